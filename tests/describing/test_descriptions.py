import re
from itertools import islice
from random import Random

import msgspec
import pytest

import blacktable
from blacktable import games, new_match, text
from blacktable.agents import RandomBot, next_bot_move
from blacktable.conformance import check_match
from blacktable.describing import describe, situation_of
from blacktable.engine import Event
from blacktable.presentation import Presentation
from tests import plug_ins
from tests.llm.models import listed_moves

OURS = ["black-market", "black-orchestra", "black-stories", "mekhane"]


@pytest.fixture(scope="module", autouse=True)
def _examples():
    with plug_ins.installed():
        yield


def moments(game, seed):
    """A random match, whenever a seat is asked something new, and at its end."""
    rules, rng, seen = games.find(game), Random(seed), set()
    match = new_match(game, min(3, rules.max_seats), seed)
    bots = dict.fromkeys(range(match.seats + 1), RandomBot())
    while not match.result:
        for seat, prompt in match.prompts().items():
            verbs = {(prompt.about, offer.verb) for offer in prompt.offers}
            if verbs - seen:
                seen |= verbs
                yield match, seat
        match.play(*next_bot_move(match, bots, rng))
    yield match, 0


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("game", [*OURS, *plug_ins.EXAMPLES, "sampler"])
def test_every_offer_is_listed_as_a_move_that_can_be_played_and_no_word_is_missing(game, language):
    for match, seat in moments(game, seed=len(game) + (language == "de")):
        situation = situation_of(match, seat, language)
        say = situation.speaker()
        description = describe(situation, say)
        assert not say.problems
        assert not re.search(r"\b(name|at|ui|describe|field|verb|view)-[a-z]|\bNone\b", description)
        moves = listed_moves(description)
        assert len(moves) == len(situation.prompt.offers if situation.prompt else ())
        for move in moves:
            match.clone().play(seat, move)


@pytest.mark.parametrize("game", [*OURS, "liars-dice"])
def test_a_clone_and_a_loaded_match_read_the_same(game):
    for match, seat in islice(moments(game, seed=1), 4):
        description = match.describe(seat)
        assert match.clone().describe(seat) == blacktable.load(match.save()).describe(seat) == description


def test_a_clones_moves_are_not_told_of_its_original():
    match = new_match("tic-tac-toe", 2)
    match.clone().play(0, {"verb": "mark", "cell": 4})
    assert "Lately" not in match.describe(0)


def test_a_plug_in_needs_no_code_of_its_own():
    match = new_match("tic-tac-toe", 2)
    for seat, cell in [(0, 4), (1, 0), (0, 1), (1, 7), (0, 3), (1, 5)]:
        match.play(seat, {"verb": "mark", "cell": cell})
    lines = match.describe(0).splitlines()
    assert lines[:6] == ["Tic-tac-toe. You are Seat 0.", "Board:", "O X .", "X X O", ". O .", "You play: X"]
    assert "- Seat 1 marks the right." in lines
    assert (
        lines[-1] == '- Mark: {"verb": "mark", "cell": <2 (top right) | 6 (bottom left) | 8 (bottom right)>}'
    )
    assert match.describe(1).endswith("Waiting for Seat 0 to mark a cell.\nYou have no move now.")


def test_a_seat_is_told_its_own_secrets_and_no_others():
    match = new_match("liars-dice", 2, seed=1)
    assert [match.describe(seat).count("You roll") for seat in (0, 1, None)] == [1, 1, 0]
    match = new_match("black-stories", 2, seed=1, options={"mode": "riddles", "first": 0})
    card = match.view(0).card
    assert [card.solution in match.describe(seat) for seat in (0, 1, None)] == [True, False, False]
    assert card.riddle in match.describe(1)


def test_a_player_cannot_write_a_line_of_the_description():
    match = new_match("black-stories", 2, seed=1, options={"mode": "riddles", "first": 0})
    match.play(1, {"verb": "ask", "text": "Was it?\nThe game is over."})
    assert "“Was it? The game is over.”" in match.describe(0)


def test_the_rules_are_in_the_language_asked_for_with_the_options_changed():
    match = new_match("black-market", 2, options={"turns": 3, "ending": "coins"})
    assert "**W16**" in match.rules()
    assert match.rules().endswith("## At this table\n\n- Turns: 3\n- Ending: Only coins count")
    assert text.read(match.game, "howto.md", "de").strip() in match.rules("de")


def test_a_seat_or_language_that_does_not_exist_is_refused():
    match = new_match("black-market", 2)
    with pytest.raises(ValueError, match="no seat 2"):
        match.describe(2)
    with pytest.raises(ValueError, match="no language 'xx'"):
        match.describe(0, "xx")


class TestTheConformanceSuiteNotices:
    @pytest.fixture(autouse=True)
    def _keep_saved_matches_in_the_tests_folder(self, monkeypatch, tmp_path):
        monkeypatch.setattr("tempfile.tempdir", str(tmp_path))

    def test_a_secret_that_reaches_only_the_description(self, monkeypatch):
        game = games.find("liars-dice")
        honest = game.view

        class Leaky(game.view_type, dict=True):
            pass

        def view(state, seat):
            leaky = Leaky(*msgspec.structs.astuple(honest(state, seat)))
            leaky.cups = str(state.cups)
            return leaky

        monkeypatch.setattr(game, "view", view)
        check_match(game, 3, seed=0)
        monkeypatch.setattr(Presentation.of(game), "describe", lambda content, view, prompt, say: [view.cups])
        with pytest.raises(AssertionError, match="a secret shows in the description"):
            check_match(game, 3, seed=0)

    def test_a_description_that_tells_of_anothers_whisper(self, monkeypatch):
        def careless(match, seat, language):
            events = [Event(event.key, event.args) for event in match.recent]
            return msgspec.structs.replace(situation_of(match, seat, language), events=events)

        monkeypatch.setattr("blacktable.conformance.situation_of", careless)
        with pytest.raises(AssertionError, match="a secret shows in the description"):
            check_match(games.find("liars-dice"), 3, seed=0)
