"""Environments and matches under `copy` and `pickle`."""

import copy
import os
import pickle
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from blacktable import new_match, pettingzoo_env, to_json
from blacktable.agents import next_bot_move
from tests import plug_ins
from tests.harness import seat_bots

OURS = ["black-market", "black-orchestra", "black-stories", "mekhane"]


def pickled(thing):
    return pickle.loads(pickle.dumps(thing))


WAYS = [copy.copy, copy.deepcopy, pickled]


class Counting:
    """A user's bot whose moves depend on how many it has made."""

    def __init__(self):
        self.moves = 0

    def choose(self, view, prompt, rng):
        self.moves += 1
        bids = [offer["fields"] for offer in prompt["offers"] if offer["verb"] == "bid"]
        if not bids or self.moves % 3 == 0:
            return prompt.get("default")
        bid = bids[self.moves % len(bids)]
        chosen = {name: bid[name]["values"][0] for name in ("good", "quantity")}
        return {"verb": "bid", **chosen, "price": bid["price"]["min"]}


def trace(env, steps):
    """All that agents see as they sample their action spaces, going on into new episodes."""
    seen = []
    for _ in range(steps):
        if not env.agents:
            env.reset()
        agent, (observed, reward, over, _, info) = env.agent_selection, env.last()
        seen.append((agent, observed["observation"].tobytes(), reward, over, info))
        env.step(None if over else env.action_space(agent).sample(observed["action_mask"]))
    return seen


def started(game, seats=3, **settings):
    env = pettingzoo_env(game, seats, **settings)
    env.reset(seed=2)
    for agent in env.agents:
        env.action_space(agent).seed(2)
    return env


def within_a_move(env):
    for _ in range(500):
        trace(env, 1)
        observed = zip(env.feature_names, env.observe(env.agent_selection)["observation"], strict=True)
        if any(value for name, value in observed if name.startswith("spelled verb:")):
            return env
    raise AssertionError("No move took two steps.")


def assert_copies_go_on_alike(env, steps=25):
    """The copies play first, so anything that they share with the original shows."""
    traces = [trace(way(env), steps) for way in WAYS]
    assert traces == [trace(env, steps)] * len(WAYS)


@pytest.mark.parametrize("game", OURS)
def test_a_copy_goes_on_as_the_original_does_between_moves_and_within_one(game):
    env = started(game, opponents={1: "normal"})
    assert_copies_go_on_alike(env)
    assert_copies_go_on_alike(within_a_move(env))


@pytest.mark.parametrize("game", ["tic-tac-toe", "sampler"])
def test_a_plug_in_game_with_the_default_encoding_is_copied_too(game):
    with plug_ins.installed():
        assert_copies_go_on_alike(within_a_move(started(game, 2, opponents={1: "random"})))


def test_a_copy_has_its_own_bots_and_the_same_ending_and_next_episodes():
    env = started("black-market", options={"turns": 1}, opponents={1: f"{__name__}:Counting"})
    first = env.match
    assert_copies_go_on_alike(env, steps=60)
    assert env.match is not first
    while not env.match.result:
        trace(env, 1)
    assert_copies_go_on_alike(env)


@pytest.mark.parametrize("way", WAYS)
def test_an_environment_can_be_copied_before_its_first_reset(way):
    env = pettingzoo_env("black-market", 2)
    twin = way(env)
    env.reset()
    twin.reset()
    assert twin.match.save() == env.match.save()


def test_another_process_goes_on_from_a_pickle():
    envs = [within_a_move(started(game, opponents={1: "normal"})) for game in OURS]
    program = (
        f"import pickle, sys; from {__name__} import trace; "
        "pickle.dump([trace(env, 25) for env in pickle.load(sys.stdin.buffer)], sys.stdout.buffer)"
    )
    answer = subprocess.check_output(
        [sys.executable, "-c", program],
        input=pickle.dumps(envs),
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": "random"},
    )
    assert pickle.loads(answer) == [trace(env, 25) for env in envs]


def played_on(match, moves):
    bots, rng, events = seat_bots(match, "random"), Random(0), []
    while moves and (chosen := next_bot_move(match, bots, rng)):
        events += match.play(*chosen)
        moves -= 1
    return to_json([events, match.prompts(), match.view(0)])


@pytest.mark.parametrize("game", OURS)
def test_a_copy_of_a_match_goes_on_as_the_original_does(game):
    match = new_match(game, 3, seed=1)
    played_on(match, 20)
    assert [played_on(way(match), 30) for way in WAYS] == [played_on(match, 30)] * len(WAYS)


def test_a_pickled_match_keeps_its_pack_when_the_file_is_gone(tmp_path):
    pack = tmp_path / "stories.csv"
    rows = [f"s{n},Story {n},Why was door {n} open?,The wind opened door {n}." for n in range(30)]
    pack.write_text("\n".join(["id,title,riddle,solution", *rows]))
    match = new_match("black-stories", 3, seed=1, packs={"stories": pack})
    stored = pickle.dumps(match)
    pack.unlink()
    twin = pickle.loads(stored)
    assert twin.state.content == match.state.content != new_match("black-stories", 3).state.content
    assert played_on(twin, 30) == played_on(match, 30)
