import pytest

from blacktable.tables.commands import kinds, people
from tests.tables.drafts import ANN, BOB, Drafts, refused


def test_a_second_person_of_one_name_gets_a_number():
    table = Drafts(names=("Sam", "sam"), start=False)
    assert table.record.seat_names() == ["Sam", "sam 2"]


@pytest.mark.parametrize(
    ("first", "second"),
    [("Ada", "\u0410d\u0430"), ("Ilse", "llse"), ("Ilse", "ILSE"), ("Tom", "Torn"), ("Bo", "B\u3164o\ufe0f")],
)
def test_a_name_that_looks_like_another_gets_a_number(first, second):
    assert Drafts(names=(first, second), start=False).record.seat_names() == [first, f"{second} 2"]


def test_names_that_differ_stay_as_they_are():
    for names in ("Jörg", "Jorg", "Ирина", "李明"), ("שרה", "Li", "Lil", "👩\u200d🚀"):
        assert Drafts(names=names, start=False).record.seat_names() == list(names)


@pytest.mark.parametrize(
    "name", ["\u3164", "\u2800 \u115f", "\ufe0f", "\u0301", "\u200b\u202e", "\U000e0041"]
)
def test_a_name_that_shows_nothing_is_refused(name):
    with refused("bad_name"):
        Drafts(start=False).join(name)


def test_whoever_leaves_loses_the_token_and_hands_on_the_hosts_role_and_the_seat():
    table = Drafts()
    table.do(ANN, kinds.Leave)
    assert (table.record.host, table.record.seats[0].bot) == (BOB, "normal")
    with refused("removed"):
        table.record.holder("Ann")
    with refused("removed"):
        table.do(ANN, kinds.Chat, "hello?")


def test_a_player_takes_over_only_from_an_absent_host_and_the_founder_always_can():
    table = Drafts()
    with refused("host_is_here"):
        table.do(BOB, kinds.TakeHost, here={ANN, BOB})
    table.do(BOB, kinds.TakeHost, here={BOB})
    assert table.record.host == BOB
    table.do(ANN, kinds.TakeHost, here={ANN, BOB})
    assert table.record.host == ANN


def test_a_link_to_another_device_works_once_and_nobody_else_notices():
    table = Drafts()
    before = table.versions()
    table.change(lambda draft: people.offer_transfer(draft, BOB, "secret"))
    table.change(lambda draft: people.claim_transfer(draft, "secret", "tablet"))
    assert (table.record.holder("tablet").id, table.versions()) == (BOB, before)
    with refused("bad_token"):
        table.change(lambda draft: people.claim_transfer(draft, "secret", "thief"))


def test_a_stand_in_gives_way_when_the_seats_owner_comes_back():
    table = Drafts()
    late = table.join("Cem")
    table.do(ANN, kinds.GiveSeat, 1, late)
    assert table.record.seat_names() == ["Ann", "Cem"]
    table.do(BOB, kinds.TakeBack)
    assert (table.record.seat_names(), table.record.require(late).seat) == (["Ann", "Bob"], None)


def test_a_rematch_is_a_new_table_with_the_same_people_and_is_made_once():
    table = Drafts()
    table.move(ANN, "end")
    successor = table.do(ANN, kinds.PlayAgain, start=True).successor.record
    assert (successor.code, successor.status) == (table.record.next, "playing")
    assert successor.holder("Bob").seat == 1
    assert table.do(ANN, kinds.PlayAgain).successor is None
