"""The expert's weights: how they are made, and what they say of themselves."""

import hashlib

import numpy as np
import pytest
from safetensors.numpy import save_file

from benchmarks.orchestra import correction, selfplay, train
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


@pytest.mark.parametrize("teacher", [train.FIRST_NETWORK, network.SHIPPED], ids=["first", "shipped"])
def test_the_network_that_ships_is_what_the_command_takes_from_its_teacher(teacher):
    for name, values in train.pupil_of(teacher).among_experts.items():
        assert np.allclose(values, SHIPPED.among_experts[name], rtol=1e-3, atol=1e-4), name


def test_a_game_counts_a_roll_at_its_odds_however_it_fell():
    game = selfplay.play(SHIPPED, selfplay.Table(("expert", "normal"), {"difficulty": "easy"}), seed=3)
    assert len(game.gains) == len(game.positions) > 50
    assert game.without_luck == pytest.approx(game.won - sum(game.gains))
    assert abs(game.without_luck - game.won) > 0.05


def test_the_correction_finds_how_much_too_hopeful_a_network_is():
    """Made-up games: the network says 73% throughout, and 30% are won."""
    size = len(train.lesson(SHIPPED, 1, 0).inputs[0])
    inputs = np.zeros((20, size), np.float32)
    inputs[:, 0] = 1
    games = [correction.Lesson(np.ones(20), inputs, np.zeros(20), number % 10 < 3) for number in range(300)]
    shift = correction.fit(games, LAYOUT)[0]
    assert 1 / (1 + np.exp(-1 - shift)) == pytest.approx(0.3, abs=0.03)


@pytest.mark.slow
def test_the_command_makes_the_same_weights_on_one_core_as_on_two(tmp_path):
    def trained(seed, jobs):
        train.main([str(tmp_path / "new"), "--games", "6", "--seed", str(seed), "--jobs", str(jobs)])
        return network.load(tmp_path / "new", LAYOUT).beside_others[network.CORRECTION].tolist()

    assert trained(1, 1) == trained(1, 2) != trained(2, 2)
