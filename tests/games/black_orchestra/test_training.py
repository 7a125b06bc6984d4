"""The expert's weights: how they are made, and what they say of themselves."""

import hashlib
from functools import cache

import numpy as np
import pytest
from safetensors.numpy import save_file

from benchmarks.orchestra import learning, selfplay, teacher, train
from blacktable.games.black_orchestra.bots.expert import network
from blacktable.games.black_orchestra.bots.expert.evaluator import Evaluator
from tests.games.black_orchestra.scenes import plotter

LAYOUT = train.todays_layout()
SHIPPED = network.load(network.SHIPPED, LAYOUT)


def test_the_weights_that_ship_name_their_seed_command_and_teacher():
    assert f"--seed {SHIPPED.record['seed']} " in SHIPPED.record["command"]
    assert hashlib.sha256(train.FIRST_NETWORK.read_bytes()).hexdigest() in SHIPPED.record["teacher"]


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"table": {**LAYOUT.table, "weather": 2}}, "weather"),
        ({"conspirator": {**LAYOUT.conspirator, "suspicion": 4}}, "suspicion"),
        ({"card_traits": LAYOUT.card_traits[::-1]}, "the order"),
    ],
)
def test_weights_for_other_features_are_refused(change, told):
    with pytest.raises(network.WrongWeights, match=told):
        network.load(network.SHIPPED, LAYOUT._replace(**change))


def test_weights_that_do_not_say_how_they_were_made_are_refused(tmp_path):
    save_file({"out": np.zeros(1)}, tmp_path / "w.safetensors", {"seed": "1"})
    with pytest.raises(network.WrongWeights, match="features or teacher"):
        network.load(tmp_path / "w.safetensors", LAYOUT)


def test_traits_lose_nothing_that_the_first_network_knew_of_each_card():
    """The figure is what that network gave with a number for each card, by the code that made it."""
    state = plotter("time-bomb").give("kordt", "explosives", "leaflets").give("oster", "alibi", "coup").state
    state.deck, state.discards = state.deck[3:], state.deck[:3]
    for trained in (train.pupil_of(train.FIRST_NETWORK), SHIPPED):
        assert Evaluator(state, trained=trained).position(state, "acting").chance() == pytest.approx(
            0.75078, abs=1e-4
        )


def test_a_teacher_with_other_features_hands_on_the_weights_of_those_that_stay():
    more = LAYOUT._replace(table={"weather": 2, **LAYOUT.table}, conspirator={"hat": 1, **LAYOUT.conspirator})
    tables, teams, _ = some_positions()
    wider = np.pad(tables, [(0, 0), (2, 0)], "edge"), np.pad(teams, [(0, 0), (0, 0), (1, 0)], "edge")
    for was, now in zip(SHIPPED[:2], teacher.inherit(SHIPPED, more)[:2], strict=True):
        expected = network.layers(was, tables, teams).log_odds
        assert network.layers(now, *wider).log_odds == pytest.approx(expected, abs=1e-3)


@cache
def a_game():
    return selfplay.play(SHIPPED, selfplay.Table(("expert", "normal"), {"difficulty": "easy"}), seed=3)


def some_positions():
    lesson = learning.Lesson.of(a_game(), SHIPPED.beside_others)
    return learning.batches(SHIPPED.beside_others, [lesson], 0.85, np.random.default_rng(0))[0]


def test_luck_accounts_for_most_of_the_swings_in_a_game():
    game = a_game()
    assert len(game.gains) == len(game.positions) > 50
    swings = np.diff(network.chances(SHIPPED.beside_others, game.positions), append=game.won)
    assert np.square(swings - game.gains).sum() < np.square(swings).sum() / 2


@pytest.mark.parametrize(
    ("trace", "expected"), [(0, [0.4, 0.9, 0.7]), (0.5, [0.55, 0.8, 0.7]), (1, [0.6, 0.7, 0.7])]
)
def test_a_position_is_worth_what_followed_it_less_the_luck(trace, expected):
    assert learning.worths([0.2, 0.5, 0.9], [0.1, 0, 0.3], True, trace) == pytest.approx(expected)


@pytest.mark.parametrize("name", sorted(SHIPPED.beside_others))
def test_each_slope_is_what_a_small_change_of_the_weights_does(name):
    batch = some_positions()
    weights = {name: values.astype(float) for name, values in SHIPPED.beside_others.items()}

    def loss(change):
        odds = network.layers({**weights, name: weights[name] + change}, batch.tables, batch.teams).log_odds
        return (np.logaddexp(0, odds) - batch.worths * odds).sum() / learning.BATCH

    slope = learning.slopes(weights, batch)[name]
    change = 1e-8 * np.sign(slope + np.random.default_rng(0).normal(0, slope.std(), slope.shape))
    assert loss(change) - loss(-change) == pytest.approx(2 * (slope * change).sum(), rel=1e-2, abs=0)


def test_a_network_learns_what_positions_are_worth():
    tables, teams, _ = some_positions()
    batch = learning.Batch(tables, teams, np.where(teams[:, 0, -1], 0.2, 0.6).astype(np.float32))
    adam = learning.Adam(SHIPPED.beside_others)

    def error():
        return abs(
            network.as_chance(network.layers(adam.steady, tables, teams).log_odds) - batch.worths
        ).mean()

    before = error()
    for _ in range(100):
        adam.step(batch, dict.fromkeys(adam.weights, 1e-3))
    adam.settle(1)
    assert error() < 0.05 < before / 3


@pytest.mark.slow
def test_the_command_makes_the_same_weights_on_one_core_as_on_two(tmp_path):
    def trained(seed, jobs):
        games = ["--among", "2", "--beside", "4"]
        train.main([str(tmp_path / "new"), *games, "--seed", str(seed), "--jobs", str(jobs)])
        made = network.load(tmp_path / "new", LAYOUT)
        assert made.record["command"].endswith(" ".join(games))
        return made.among_experts["deep"].tolist(), made.beside_others["direct"].tolist()

    first, again, other = trained(1, 1), trained(1, 2), trained(2, 2)
    assert first == again
    assert first[0] != other[0]
    assert first[1] != other[1]
