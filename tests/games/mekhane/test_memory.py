"""What a table has met in earlier games (M16), and a snapshot that does not grow with its deck."""

import re

import pytest

from blacktable.engine import Cards, Lobby, localized
from blacktable.games.mekhane import GAME
from blacktable.games.mekhane.model.cards import Tale
from tests.games.mekhane.table import by_bots, dealt

CONTENT = Cards.of(GAME).our_content


def memory_of(match):
    return {"met": Lobby.of(GAME).remember(match.state)["met"]}


def cards_of(match):
    stage = match.state.stage
    return {
        f"l {stage.location}",
        f"d {stage.danger}",
        *stage.cast,
        *(t.card for t in match.state.story[1:] if t.card),
    }


def lines_of(match, language):
    """Its sentences without the names, so that a line counts as the same whoever it is about."""
    view, content = localized(match.view(None), language), localized(CONTENT, language)
    names = "|".join(content.characters[who].name for who in view.stage.cast)
    told = " ".join([*(telling.text for telling in view.story), view.epilogue])
    return set(re.split(r"(?<=\.) ", re.sub(names, "X", told)))


def assert_fresh(seats, seed, games):
    last = by_bots(seats, seed)
    for game in range(1, games):
        match = by_bots(seats, seed + 1000 * game, memory=memory_of(last))
        for language in ("en", "de"):
            assert lines_of(match, language) & lines_of(last, language) == set()
        last = match


@pytest.mark.parametrize("seats", range(3, 9))
def test_two_games_in_a_row_share_no_line(seats):
    for seed in range(2):
        assert_fresh(seats, seed, games=4)


@pytest.mark.slow
@pytest.mark.parametrize("seats", range(3, 9))
def test_two_games_in_a_row_share_no_line_when_every_card_has_been_met(seats):
    for seed in range(3):
        assert_fresh(seats, seed, games=20)


def test_m16_a_rematch_is_dealt_cards_that_the_table_has_not_met():
    first = by_bots(4, 1)
    assert not cards_of(first) & cards_of(by_bots(4, 1, memory=memory_of(first)))


def test_m16_the_stage_holds_nothing_that_could_not_be_there():
    for seed in range(300):
        stage = dealt(3, seed).state.stage
        cards = [CONTENT.dangers[stage.danger], *(CONTENT.characters[who] for who in stage.cast)]
        assert all(stage.location not in card.never_in for card in cards)
    barred = {
        place for card in [*CONTENT.dangers.values(), *CONTENT.characters.values()] for place in card.never_in
    }
    assert barred
    assert barred <= CONTENT.locations.keys()


def test_lists_that_a_group_has_merged_count_a_cards_latest_game():
    met = ["tales-rope 4 1", "tales-rope 3 0", "tales-key 2 1", "tales-key 3 0", "tales-gone 1 0"]
    stage = dealt(memory={"met": met}).state.stage
    assert (stage.game, stage.retold) == (5, ("tales-key",))


@pytest.mark.parametrize(
    "met", [7, "x", [None, 3, "", "tales-rope", "tales-rope x 0", "tales-rope ٣ 0", "x" * 999]]
)
def test_nonsense_from_a_device_is_ignored(met):
    assert dealt(memory={"met": met}).state.met == {}


def test_no_card_in_a_hand_is_remembered():
    match = by_bots(until=lambda view: view.chapter == 3)
    remembered = {entry.split()[0] for entry in memory_of(match)["met"]}
    assert f"tales-{match.state.story[1].card}" in remembered
    assert not remembered & {f"tales-{card}" for hand in match.state.hands for card in hand}


def test_a_snapshot_does_not_grow_with_the_deck():
    def size(count):
        return len(dealt(decks={"tales": [Tale(f"tale-{n:04}", "A") for n in range(count)]}).snapshot())

    assert size(2000) == size(100)
