"""Each kind of fault, put into a sound game on purpose, is caught."""

import re
from ast import literal_eval
from pathlib import Path

import msgspec
import pytest

import blacktable
from blacktable.conformance import check_match
from blacktable.games import find
from blacktable.games.black_market import bidding
from blacktable.games.black_market.view import view_of

MARKET = find("black-market")


@pytest.fixture(autouse=True)
def keep_saved_matches_in_the_tests_folder(monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))


def saved_match(failure):
    path = re.search(r"blacktable.load in (.+)", failure.value.__notes__[-1])[1]
    return blacktable.load(Path(path).read_bytes())


def test_a_secret_in_a_view(monkeypatch):
    monkeypatch.setattr(
        MARKET, "disguise", lambda state, seat, rng: setattr(state, "famine", not state.famine)
    )
    with pytest.raises(AssertionError, match="a secret shows"):
        check_match(MARKET, 3, seed=0)


def test_a_view_that_shares_the_state(monkeypatch):
    monkeypatch.setattr(
        MARKET, "view", lambda state, seat: msgspec.structs.replace(view_of(state, seat), bag=state.bag)
    )
    with pytest.raises(AssertionError, match="shares something mutable"):
        check_match(MARKET, 3, seed=0)


def test_a_lost_piece(monkeypatch):
    monkeypatch.setattr(bidding, "hand_over", lambda state, turn, lot, shares: state.lots.pop(lot.good))
    with pytest.raises(AssertionError, match=r"cow|bread|potatoes|fuel"):
        check_match(MARKET, 3, seed=0)


def test_a_game_without_end(monkeypatch):
    monkeypatch.setattr(bidding.Bidding, "on_done", lambda self, state, turn: turn.stay())
    monkeypatch.setattr(bidding.Bidding, "on_bid", lambda self, state, turn, **bid: turn.stay())
    monkeypatch.setattr("blacktable.conformance.MOST_MOVES", 50)
    with pytest.raises(AssertionError, match="for ever"):
        check_match(MARKET, 2, seed=0, every=100)


def test_an_event_without_words(monkeypatch):
    monkeypatch.setattr(bidding.OpenMarket, "run", lambda self, state, turn: turn.log("mumble"))
    with pytest.raises(AssertionError, match="mumble: no such message"):
        check_match(MARKET, 2, seed=0)


def test_a_move_that_crashes_leaves_the_match_from_before_it(monkeypatch):
    def crash(self, state, turn, **bid):
        state.traders[0].coins = -99
        raise ZeroDivisionError

    monkeypatch.setattr(bidding.Bidding, "on_bid", crash)
    with pytest.raises(ZeroDivisionError) as failure:
        check_match(MARKET, 3, seed=0, every=1000)
    match = saved_match(failure)
    MARKET.check(match.state)
    with pytest.raises(ZeroDivisionError):
        match.play(*literal_eval(failure.value.__notes__[-1].partition("match.play")[2]))


def test_a_broken_invariant_leaves_the_match_that_breaks_it(monkeypatch):
    monkeypatch.setattr(bidding, "hand_over", lambda state, turn, lot, shares: state.lots.pop(lot.good))
    with pytest.raises(AssertionError) as failure:
        check_match(MARKET, 3, seed=0, every=1000)
    with pytest.raises(AssertionError, match=r"cow|bread|potatoes|fuel"):
        MARKET.check(saved_match(failure).state)


def test_a_state_that_does_not_load_is_reported_and_leaves_no_file(monkeypatch, tmp_path):
    monkeypatch.setattr(bidding.OpenMarket, "run", lambda self, state, turn: setattr(state, "famine", "no"))
    with pytest.raises(blacktable.BadSave) as failure:
        check_match(MARKET, 3, seed=0)
    assert "can't be saved" in failure.value.__notes__[-1]
    assert "famine" in failure.value.__notes__[-1]
    assert not list(tmp_path.iterdir())
