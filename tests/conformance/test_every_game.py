"""The same checks on every installed game."""

import re
from itertools import cycle
from pathlib import Path
from random import Random

import pytest
from fluent.syntax import parse
from fluent.syntax.ast import Junk, Message
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from blacktable import games, new_match, text
from blacktable.agents import Agents, RandomBot, next_bot_move, seat_bots
from blacktable.conformance import check_match, setups
from blacktable.engine import Cards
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


def random_positions(game):
    for seed in range(20):
        match, rng = new_match(game.id, max(game.min_seats, 3), seed), Random(seed)
        bots = dict.fromkeys(range(match.seats + 1), RandomBot())
        while not match.result:
            yield match
            match.play(*next_bot_move(match, bots, rng))


def seats_views(match, state):
    """A secret is what some seat can see. The order of a face-down pile is none, since it has no meaning."""
    return [match.game.view(state, seat) for seat in range(match.seats + match.game.officers(state))]


games_with_secrets = pytest.mark.parametrize("name", ["black-orchestra", "black-stories", "mekhane"])


@games_with_secrets
def test_a_disguise_changes_what_some_seat_knows(name):
    def changes_a_secret(match):
        state = match.clone().state
        match.game.disguise(state, None, rng)
        return seats_views(match, state) != seats_views(match, match.state)

    rng = Random(1)
    assert any(map(changes_a_secret, random_positions(GAMES[name])))


@games_with_secrets
def test_a_spectator_imagines_different_secrets_each_time(name):
    def imagined(match):
        content = Cards.of(match.game).open_content(match.state.content)
        state = Agents.of(match.game).imagine(match.view(None), content, rng)
        state.content = state.content or content
        return seats_views(match, state)

    rng = Random(1)
    assert any(imagined(match) != imagined(match) for match in random_positions(GAMES[name]))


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


def message_ids(game, language):
    entries = parse(text.read(game, "messages.ftl", language)).body
    assert not [entry.content for entry in entries if isinstance(entry, Junk)]
    messages = [entry for entry in entries if isinstance(entry, Message)]
    return {message.id.name for message in messages} | {
        f"{message.id.name}.{attribute.id.name}"
        for message in messages
        for attribute in message.attributes
        # These list other spellings that a spreadsheet may use, and each language has its own.
        if not message.id.name.startswith(("pack-", "deck-"))
    }


@every_game
def test_german_has_every_message_and_rule(game):
    def rules(language):
        return set(re.findall(r"\*\*([A-Z]\d+)\b", text.read(game, "rules.md", language)))

    for name in ("messages.ftl", "rules.md", "howto.md"):
        assert text.read(game, name, "de") != text.read(game, name, "en"), name
    assert rules("de") == rules("en")
    assert not message_ids(game, "en") - message_ids(game, "de")


@every_game
def test_the_lobby_has_words_for_the_game_and_its_options(game):
    say = text.Speaker(game)
    for key in ["title", "tagline", *(f"option-{name}" for name in describe_options(game.options_type))]:
        assert say.has(key), key
