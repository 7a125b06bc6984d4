"""The bots at Black 13."""

from random import Random

import pytest

from blacktable.agents import make_bot
from blacktable.engine import Pile
from blacktable.games.black_stories import GAME
from blacktable.games.black_stories.bots import playout
from blacktable.text import Speaker
from tests.games.black_stories.table import THIRTEEN, spin, table, thirteen
from tests.harness import NAMES, arrange, play


def advice(match, bot):
    ((seat, prompt),) = match.prompts().items()
    return make_bot(GAME, bot, None).advise(match.view(seat), prompt, Random(0))


@pytest.mark.parametrize("bot", ["normal", "expert"])
@pytest.mark.parametrize(("own", "rival", "verb"), [("2", "8", "draw"), ("8", "2", "step_out")])
def test_against_a_rival_who_is_out_a_bot_draws_only_when_behind(bot, own, rival, verb):
    match = thirteen(rival, own, seats=2)
    play(match, 0, "step_out")
    assert advice(match, bot).move == {"verb": verb}


def test_the_expert_sees_that_destroying_its_own_card_makes_13():
    match = thirteen("1/10", "8", "3", "5", "4", "garlic", seats=2)
    for seat, verb in [(0, "draw"), (1, "draw"), (0, "draw"), (1, "step_out"), (0, "draw")]:
        play(match, seat, verb)
    match.state.bet.hands[1] = ["2", "2", "2", "3", "3"]
    counsel = advice(arrange(match), "expert")
    assert counsel.move == {"verb": "destroy", "seat": 0, "card": "4"}
    assert Speaker(GAME, names=NAMES)(counsel.reason.key, **counsel.reason.args).startswith(
        "That leaves Ada on 13"
    )


def test_the_coach_gives_the_odds():
    match = thirteen("8", "7", "5", seats=2)
    play(match, 0, "draw")
    play(match, 1, "step_out")
    reason = advice(match, "expert").reason
    assert "kills you 82 times in 100" in Speaker(GAME)(reason.key, **reason.args)


@pytest.mark.parametrize("seats", [2, 4, 6])
def test_a_playout_pays_what_the_rules_would(seats, monkeypatch):
    """The real match replays a playout's choices, from any point of a hand, on the same stack."""
    choices, dares, victim = [], playout._dares, playout._victim
    monkeypatch.setattr(playout, "_dares", lambda *args: choices.append(dares(*args)) or choices[-1])
    monkeypatch.setattr(playout, "_victim", lambda *args: choices.append(victim(*args)) or choices[-1])
    for seed in range(60):
        rng, match = Random(seed), table(seats)
        spin(match, THIRTEEN, *rng.sample(match.state.options.number_cards(), seats))
        stack = list(match.view(None).stack.unplaced)
        rng.shuffle(stack)
        match.state.stack = Pile()
        match.state.stack.put_on_top(stack[::-1])
        match = arrange(match)
        view, seat = match.view(None), match.state.bet.seat
        move = match.prompts()[seat].default
        choices[:] = [(move["seat"], playout.code(move["card"])) if view.phase == "garlic" else True]
        gain = playout.Playout(view).gain(choices[0], [playout.code(card) for card in stack])

        script = (choice for choice in choices if choice is not None)
        while match.state.bet.won is None:
            ((mover, prompt),) = match.prompts().items()
            if prompt.about == "ask-borrow":
                match.play(mover, prompt.default)
            elif isinstance(choice := next(script), bool):
                play(match, mover, "draw" if choice else "step_out")
            else:
                card = next(
                    card for card in match.state.bet.hands[choice[0]] if playout.code(card) == choice[1]
                )
                play(match, mover, "destroy", seat=choice[0], card=card)
        assert gain == match.state.purses[seat].worth - view.purses[seat].worth
