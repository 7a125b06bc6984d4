"""The same checks on every installed game."""

import re
from itertools import cycle
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from blacktable import games, new_match, text
from blacktable.agents import Agents, RandomBot, next_bot_move, seat_bots
from blacktable.conformance import check_match, setups
from blacktable.engine import Cards, Game
from blacktable.engine.options import describe_options

GAMES = games.installed()
TESTS = Path(__file__).parents[1]

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def case_id(case):
    game, seats, options = case
    return "-".join([game.id, str(seats), *(f"{name}={value}" for name, value in options.items())])


@pytest.mark.parametrize("case", [(g, *setup) for g in GAMES.values() for setup in setups(g)], ids=case_id)
def test_each_seat_count_and_option(case):
    game, seats, options = case
    check_match(game, seats, seed=len(case_id(case)) + seats, options=options, every=25)


@every_game
@settings(
    max_examples=3,
    derandomize=True,
    deadline=None,
    database=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
@given(data=st.data(), seed=st.integers(0, 2**64))
def test_every_check_at_every_move(game, data, seed):
    seats, options = data.draw(st.sampled_from(list(setups(game))))
    check_match(game, seats, seed, options)


@every_game
def test_imagined_secrets_vary_where_there_are_secrets(game):
    match, rng = new_match(game.id, max(game.min_seats, 3), seed=1), Random(1)
    bots = dict.fromkeys(range(match.seats + 1), RandomBot())
    content = Cards.of(game).open_content(match.state.content)
    disguised = varied = False
    while not match.result and not (disguised and varied):
        state = match.clone().state
        game.disguise(state, None, rng)
        disguised |= state != match.state
        varied |= Agents.of(game).imagine(match.view(None), content, rng) != Agents.of(game).imagine(
            match.view(None), content, rng
        )
        match.play(*next_bot_move(match, bots, rng))
    has_secrets = type(game).disguise is not Game.disguise
    assert (disguised, varied) == (has_secrets, has_secrets)


@every_game
def test_each_bot_plays_legal_moves_to_the_end_and_repeats_with_its_seed(game):
    def play():
        match, rng = new_match(game.id, max(game.min_seats, 3), seed=2), Random(2)
        bots = seat_bots(match, dict(zip(range(match.seats), cycle(Agents.of(game).bots()))))
        while not match.result:
            match.play(*next_bot_move(match, bots, rng))
        return match.snapshot()

    assert play() == play()


@every_game
def test_each_numbered_rule_has_a_test(game):
    rules = set(re.findall(r"\*\*([A-Z]\d+)\b", text.read(game, "rules.md", "en")))
    sources = "".join(
        path.read_text("utf-8") for path in (TESTS / "games" / game.id.replace("-", "_")).glob("*.py")
    )
    cited = {word.upper() for name in re.findall(r"def test_(\w+)", sources) for word in name.split("_")}
    assert rules
    assert not rules - cited


@every_game
def test_german_has_every_message_and_rule(game):
    def ids(name, language, pattern):
        return set(re.findall(pattern, text.read(game, name, language), re.MULTILINE))

    for name in ("messages.ftl", "rules.md", "howto.md"):
        assert text.read(game, name, "de") != text.read(game, name, "en"), name
    assert ids("rules.md", "de", r"\*\*([A-Z]\d+)\b") == ids("rules.md", "en", r"\*\*([A-Z]\d+)\b")
    interface = r"^((?:ask|verb|field|option|note)-[\w-]+) ="
    assert not ids("messages.ftl", "en", interface) - ids("messages.ftl", "de", interface)


@every_game
def test_the_lobby_has_words_for_the_game_and_its_options(game):
    say = text.Speaker(game)
    for key in ["title", "tagline", *(f"option-{name}" for name in describe_options(game.options_type))]:
        assert say.has(key), key
