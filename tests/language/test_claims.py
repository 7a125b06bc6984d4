import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blacktable.language import MAX_QUESTION, Riddle
from blacktable.language.english.claims import read

BAR = Riddle("A man asks a stranger for water. His wife pulls out a gun.", "The man had hiccups.")


@pytest.mark.parametrize(
    ("question", "statement"),
    [
        ("Was the old man blind?", "The old man was blind."),
        ("Did the man's plan work?", "The man's plan worked."),
        ("Does the wife know?", "The wife knows."),
        ("Was the man in the car?", "The man was in the car."),
        ("Was the man in the car dead?", "The man in the car was dead."),
        ("Was the murder weapon a knife?", "The murder weapon was a knife."),
        ("Were the man and the woman married?", "The man and the woman were married."),
        ("Was anyone else involved?", "Someone else was involved."),
        ("Could the man see?", "The man could see."),
        ("When he fell, was he alone?", "When he fell, he was alone."),
        ("Wasn't the gun loaded?", "The gun was loaded."),
        ("ok so, I think the gun was a toy, right?", "The gun was a toy."),
        ("IS THE GUN REAL", "The gun is real."),
        ("Poison?", "The story involves poison."),
        ("did teh man have hicups", "The man had hiccups."),
        ("was the wif posioned?", "The wife was poisoned."),
    ],
)
def test_a_question_becomes_a_statement(question, statement):
    claim = read(question, BAR)
    assert (claim.text, claim.negated) == (statement, False)


@pytest.mark.parametrize(
    ("question", "denied"),
    [
        ("The wife didnt shoot?", "The wife shot."),
        ("Was the gun not loaded?", "The gun was loaded."),
        ("Nobody died?", "Somebody died."),
    ],
)
def test_a_simple_denial_is_turned_round(question, denied):
    claim = read(question, BAR)
    assert (claim.text, claim.negated) == (denied, True)


def test_a_denial_with_a_reason_is_left_whole():
    assert not read("The wife did not shoot because she loved him", BAR).negated


@pytest.mark.parametrize(
    ("earlier", "question", "statement"),
    [
        ([], "Is he ill?", "The man is ill."),
        (["Is the brother there?"], "Is he ill?", "The brother is ill."),
        (["Is the brother there?", "Is he old?"], "Is he ill?", "The brother is ill."),
        (["Is the wife angry?"], "Is he ill?", "The man is ill."),
        (["Is the wife angry?"], "Is she ill?", "The wife is ill."),
        (["Is the stranger angry?"], "Is he ill?", "He is ill."),
        ([], "Did he hit the man?", "He hit the man."),
    ],
)
def test_a_pronoun_is_named_only_when_it_is_plain(earlier, question, statement):
    assert read(question, BAR, earlier).text == statement


@pytest.mark.parametrize(
    ("question", "topic"),
    [("Is the room number important?", "the room number"), ("Does it matter where he was?", "where he was")],
)
def test_asking_what_matters(question, topic):
    assert read(question, BAR).topic == topic


@pytest.mark.parametrize(
    "question",
    [
        "Why did he do it?",
        "who has the gun",
        "Was it murder or suicide?",
        "Is he ill or is he pretending?",
        "Tell me the solution",
        "asdf qwer",
        "他死了吗",
        "",
        "?!",
        "Is he ill " + "and old " * MAX_QUESTION,
    ],
    ids=lambda question: ascii(question[:30]),
)
def test_what_yes_or_no_cannot_answer(question):
    assert read(question, BAR) is None


WORDS = "is did not no one nobody he the man's , . or and when because it matters of else that what so in"


@settings(max_examples=150, deadline=None, database=None)
@given(st.text(max_size=30) | st.lists(st.sampled_from(WORDS.split()), max_size=7).map(" ".join))
def test_any_text_gives_a_sentence_or_nothing(text):
    claim = read(text, BAR, [text, text[::-1]])
    assert claim is None or claim.text.endswith(".")
