import copy
import hashlib
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import msgspec
import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from blacktable import BadSetup, IllegalMove, new_match, pettingzoo_env, to_json
from blacktable.agents import Agents, Features, next_bot_move
from blacktable.engine import Cards, OneOf, Prompt, Range, SomeOf, Split, offer
from blacktable.lab.action_tokens import END, MORE, Spelling, value_token
from tests.harness import seat_bots

# Paths into a view's JSON. Changing any one of them alone must change the observation.
FACTS = {
    "black-market": "phase turn active bag prices traders.1.coins traders.2.goods traders.0.done lots.0.bids",
    "black-orchestra": "phase stage actions support dissent leaders tiles event discards active team.1.space "
    "team.0.motivation team.2.suspicion team.1.items stages.0.size raid_chance turn.conspired",
    "black-stories": "phase turn spinner knife purses.1.chips purses.0.debt bet.pot bet.standings "
    "stack.unplaced case.kind case.master",
    "mekhane": "phase chapter fate turn interjector dead gaps hand seats.1.reserve "
    "seats.0.destiny seats.2.passed",
}
every_game = pytest.mark.parametrize("game", FACTS)


@every_game
@pytest.mark.filterwarnings("ignore::UserWarning")  # Its advice against dict observations, which masks need.
def test_pettingzoos_own_tests(game):
    api_test(pettingzoo_env(game, seats=3, render_mode="ansi"), num_cycles=300)
    seed_test(lambda: pettingzoo_env(game, seats=3, opponents={1: "normal"}), num_cycles=100)


@every_game
def test_masked_play_ends_with_the_winners_rewarded(game):
    env, rng = pettingzoo_env(game, seats=4, render_mode="ansi", opponents={2: "normal"}), Random(0)
    env.reset(seed=4)
    at_first, rewards = env.render(), {}
    for agent in env.agent_iter(50_000):
        seen, rewards[agent], over, _, _ = env.last()
        env.step(None if over else rng.choice(seen["action_mask"].nonzero()[0]))
    assert {int(agent[-1]) for agent, won in rewards.items() if won} == set(env.match.result.winners) - {2}
    assert env.render() != at_first


def spell(taken, move):
    """The tokens of a move, written out in full."""
    yield f"verb:{move['verb']}"
    for name, field in taken.fields.items():
        value = move[name]
        yield f"field:{name}"
        match field:
            case OneOf():
                yield value_token(value)
            case Range():
                yield from [MORE] * (value // 20) + [value_token(value % 20)]
            case SomeOf():
                yield from [*map(value_token, value), END]
            case Split():
                yield from (
                    value_token(to) for to, part in zip(field.values, value, strict=True) for _ in range(part)
                )
    yield END


def reaches(prompt, taken, move, actions):
    spelling, tokens = Spelling(prompt), list(spell(taken, move))
    while True:
        token = tokens[len(spelling.tokens)]
        assert token in spelling.choices() <= actions
        if spelling.add(token):
            return spelling.move == move


def positions(game, seed, seats=3):
    match, rng = new_match(game, seats, seed), Random(seed)
    bots = seat_bots(match, "normal" if seed % 2 else "random")
    while not match.result:
        yield match
        match.play(*next_bot_move(match, bots, rng))


@every_game
def test_every_offer_can_be_reached_through_the_mask(game):
    actions, rng = set(pettingzoo_env(game, seats=3).action_names), Random(0)
    for seed in range(8):
        for match in positions(game, seed):
            for prompt in match.prompts().values():
                for taken in rng.sample(prompt.offers, min(4, len(prompt.offers))):
                    assert reaches(prompt, taken, taken.sample(rng), actions)


def test_no_number_is_out_of_reach_and_none_beyond_the_offer_is_within_it():
    def endings(tokens):
        spelling = Spelling(Prompt(1, True, [offer("bid", price=Range(18, 61))], "ask-bid"))
        if any(map(spelling.add, tokens)):
            return [spelling.move["price"]]
        return [price for token in spelling.choices() for price in endings([*tokens, token])]

    assert sorted(endings([])) == list(range(18, 62))


@every_game
def test_the_facts_that_matter_are_encoded(game):
    samples = [to_json(match.view(0)) for seed in range(6) for match in positions(game, seed)]
    match, rng = new_match(game, 3), Random(0)
    encoding = Agents.of(match.game).encoding()(
        3, match.state.options, Cards.of(match.game).open_content(match.state.content)
    )

    def encoded(view):
        features = Features()
        encoding.describe(msgspec.json.decode(msgspec.json.encode(view), type=match.game.view_type), features)
        return features.values

    def holder(view, path):
        for key in path:
            view = view[int(key)] if isinstance(view, list) and int(key) < len(view) else view and view[key]
        return view

    def gist(value):
        return sorted(value, key=str) if isinstance(value, list) and game != "black-stories" else value

    for fact in FACTS[game].split():
        *path, name = fact.split(".")
        having = [view for view in samples if holder(view, path)]
        pairs = ((rng.choice(having), holder(rng.choice(having), path)[name]) for _ in range(2000))
        changes = [(view, other) for view, other in pairs if gist(holder(view, path)[name]) != gist(other)][
            :10
        ]
        assert changes, fact
        for view, other in changes:
            changed = copy.deepcopy(view)
            holder(changed, path)[name] = other
            assert encoded(changed) != encoded(view), fact


def test_an_observation_holds_no_other_seats_secret():
    env = pettingzoo_env("mekhane", seats=4, options={"fate": 0})
    env.reset(seed=1)
    before = {agent: env.observe(agent)["observation"] for agent in ("player_1", "player_2")}
    env.match.game.disguise(env.match.state, 1, Random(1))
    assert [np.array_equal(env.observe(agent)["observation"], seen) for agent, seen in before.items()] == [
        True,
        False,
    ]


def test_mistakes_are_refused():
    env = pettingzoo_env("black-market", seats=2)
    env.reset(seed=0)
    with pytest.raises(IllegalMove, match="mask"):
        env.step(env.action_names.index("verb:share"))
    for wrong in (
        {"opponents": {0: "normal", 1: "normal"}},
        {"opponents": {1: "clever"}},
        {"render_mode": "3d"},
    ):
        with pytest.raises(BadSetup):
            pettingzoo_env("black-market", seats=2, **wrong)


@pytest.mark.slow
def test_the_training_example_learns_to_beat_random_bots():
    example = Path(__file__).parents[2] / "examples" / "train_market.py"
    said = subprocess.check_output([sys.executable, example, "--batches=12", "--trials=20"], text=True)
    untrained, trained = map(float, re.findall(r"random bots: ([\d.]+)% won", said))
    assert untrained < 40
    assert trained > 60


# Of each released environment at four seats. Other spaces need a new version, and a line of their own.
SPACES = {
    "black_market_v0": "447703f87b8d9cd3",
    "black_orchestra_v0": "9e728325b9f5c77e",
    "black_stories_v0": "210372d4da370316",
    "mekhane_v0": "3b25d5b56cb38aff",
}


@pytest.mark.parametrize("game", ["black-market", "black-orchestra", "black-stories", "mekhane"])
def test_an_environments_actions_and_features_change_only_with_its_version(game):
    env = pettingzoo_env(game, 4)
    spaces = repr((env.action_names, env.feature_names)).encode()
    assert hashlib.sha256(spaces).hexdigest()[:16] == SPACES[env.metadata["name"]]
