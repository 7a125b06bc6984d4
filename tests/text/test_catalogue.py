from blacktable.text.catalogue import Bundle, Catalogue

ENGLISH = """
-firm = Acme
greeting = Hello from { -firm }, { parting.short }
# A comment = no message
parting =
    Goodbye
    for now = for ever
    .short = bye
round = { trip }
trip = Trip
"""
GERMAN = """
-firm = Muster
parting = { broken
trip = Reise
trip = Fahrt
"""


def said(key, *sources):
    bundle = Bundle("en", [Catalogue(source) for source in sources])
    pattern = bundle.pattern(key)
    return pattern and bundle.format(pattern, {})


def test_a_message_brings_those_that_it_refers_to():
    assert said("greeting", ENGLISH) == ("Hello from Acme, bye", [])
    assert said("parting", ENGLISH) == ("Goodbye\nfor now = for ever", [])


def test_the_first_whole_entry_counts():
    assert said("greeting", GERMAN, ENGLISH) == ("Hello from Muster, bye", [])
    assert said("round", GERMAN, ENGLISH) == ("Reise", [])


def test_only_messages_are_found():
    assert [said(key, ENGLISH) for key in ("-firm", "firm", "for", "parting.long")] == [None] * 4
    assert said("greeting", "") is None
