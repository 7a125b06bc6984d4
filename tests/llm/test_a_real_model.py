"""SmolLM2-135M-Instruct plays each game. With `-s`, the counts and its words are printed."""

import pytest

from tests.llm.models import endpoint_of, play
from tests.llm.small_player import SmallPlayer

SETUPS = {
    "black-market": (["llm", "normal"], {"turns": 3}),
    "black-orchestra": (["llm", *["expert"] * 4], {"difficulty": "easy", "first": 1}),
    "black-stories": (["llm"], {"mode": "riddles", "master": "machine", "rounds": 1}),
    "mekhane": (["llm", "normal", "normal"], {"fate": 1}),
}


@pytest.mark.slow
@pytest.mark.timeout(1800)
@pytest.mark.parametrize("game", SETUPS)
def test_it_plays_to_the_end(game):
    with endpoint_of(SmallPlayer(), TIMEOUT="600"):
        bot, moves = play(game, *SETUPS[game])
    print(game, bot.counts(), *moves, sep="\n")
    assert not bot.faults["error"]
    assert not bot.faults["timeout"]
    assert bot.defaults < bot.decisions / 2
    if game in ("black-stories", "mekhane"):
        assert any(move.get("text") for move in moves)
