import pytest

from blacktable.tables.commands import kinds
from tests.tables.drafts import ANN, BOB, Drafts, refused


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        (kinds.Configure, {"locked": True}),
        (kinds.AddBot, {}),
        (kinds.SetBot, {"seat": 0}),
        (kinds.DropSeat, {"seat": 0}),
        (kinds.OrderSeats, {}),
        (kinds.FormTeams, {"teams": 1}),
        (kinds.Start, {}),
        (kinds.Remove, {"person": ANN}),
        (kinds.PassHost, {"person": BOB}),
        (kinds.Stand, {"person": ANN}),
    ],
)
def test_only_the_host_arranges_the_table(kind, fields):
    table = Drafts(start=False)
    with refused("not_host"):
        table.do(BOB, kind, **fields)


def test_a_command_that_is_refused_half_way_leaves_the_table_as_it_was():
    table = Drafts(start=False)
    with refused("bad_setup"):
        table.do(ANN, kinds.Configure, game="mekhane", options={"no such option": 1})
    assert table.record.game == "parlour"


def test_seats_close_up_when_someone_stands():
    table = Drafts(names=("Ann", "Bob", "Cem"), start=False)
    table.do(BOB, kinds.Stand)
    assert table.record.seat_names() == ["Ann", "Cem"]


def test_an_option_that_names_a_seat_follows_that_seat():
    table = Drafts("black-stories", start=False, first=1)
    table.do(ANN, kinds.OrderSeats, [1, 0])
    assert (table.record.seat_names(), table.record.chosen) == (["Bob", "Ann"], b'{"first":0}')


def test_a_smaller_game_drops_bots_before_it_forms_teams():
    table = Drafts("mekhane", names=("Ann", "Bob", "Cem", "Dan", "Eva"), start=False)
    table.do(ANN, kinds.AddBot)
    table.do(ANN, kinds.Configure, game="parlour")
    assert table.record.seat_names() == ["Ann & Eva", "Bob", "Cem", "Dan"]


def test_a_game_starts_only_with_enough_seats_and_only_once():
    table = Drafts(names=("Ann",), start=False)
    with refused("too_few_seats"):
        table.do(ANN, kinds.Start)
    table.do(ANN, kinds.AddBot)
    table.do(ANN, kinds.Start)
    assert (table.record.status, table.record.awaited) == ("playing", (0,))
    with refused("started"):
        table.do(ANN, kinds.Start)


def test_a_full_lobby_puts_nobody_in_a_team_until_the_host_agrees():
    table = Drafts(names=("Ann", "Bob", "Cem", "Dan"), start=False)
    eva = table.join("Eva")
    assert (table.record.require(eva).seat, table.record.require(eva).waiting) == (None, True)
    table.do(eva, kinds.AskSeat, 1)
    table.do(ANN, kinds.OrderSeats, [1, 0, 2, 3])
    assert table.record.require(eva).asking == 0
    table.do(ANN, kinds.GiveSeat, 0, eva, share=True)
    assert table.record.seat_names() == ["Bob & Eva", "Ann", "Cem", "Dan"]
    assert (table.record.require(eva).asking, table.record.require(eva).waiting) == (None, False)


def test_text_in_options_is_cleaned():
    goods = [{"name": "t\u202eea", "die": "red", "units": 12, "icon": "cow"}]
    assert b'"tea"' in Drafts("black-market", start=False, goods=goods).record.chosen
