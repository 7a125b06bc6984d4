"""Bot partners: their play, their reasons, and their talk with people."""

from random import Random

import pytest

from benchmarks.orchestra.soak import soak
from blacktable import IllegalMove, new_match, text
from blacktable.agents import make_bot, next_bot_move
from blacktable.games.black_orchestra import GAME
from blacktable.games.black_orchestra.bots.expert.search import NO_SEARCH
from blacktable.games.black_orchestra.content import CONTENT
from tests.games.black_orchestra.scenes import Scene, plotter
from tests.harness import NAMES, scripted, seat_bots

both = pytest.mark.parametrize("bot", ["normal", "expert"])


def advice(scene, bot):
    seat, prompt = scene.asked
    return make_bot(GAME, bot, CONTENT).advise(scene.view(seat), prompt, Random(0))


def take_turn(scene, bot):
    """Until the active conspirator ends the turn, which it does with the move returned."""
    while (move := advice(scene, bot).move)["verb"] not in ("end", "plan"):
        scene.do(**move)
    return move


def test_in_100_games_every_card_takes_effect_unless_it_needs_a_plot_or_a_far_space():
    """test_plots.py and test_cards.py play each of those."""
    for_plots = {CONTENT.card_with[power] for power in ("own-dice", "any-die", "ignore", "weapons")}
    far = {card.id for card in CONTENT.cards.values() if card.at}
    assert not soak(games=100, bot_every=5).unresolved - {*CONTENT.plots, *for_plots, *far}


@pytest.mark.slow
def test_three_normal_bots_win_40_to_70_of_100_games_on_easy():
    def wins(seed):
        match, rng = new_match(GAME.id, 3, seed, {"difficulty": "easy"}), Random(seed)
        bots = seat_bots(match)
        while not match.result:
            match.play(*next_bot_move(match, bots, rng))
        return bool(match.result.winners)

    # Three standard deviations round the 55% that 1,000 games give.
    assert 40 <= sum(map(wins, range(100))) <= 70


@both
@pytest.mark.parametrize("seats", [1, 2, 5])
def test_a_bot_gives_a_reason_for_every_move_whatever_it_is_asked(bot, seats):
    options = {"deputy_plots": True, "shared_items": True}
    match, rng = scripted(GAME.id, seats, options=options, seed=seats, people=[0]), Random(seats)
    coach, said = make_bot(GAME, bot, CONTENT), {}
    # Reasons don't depend on the search, and the short game has it.
    if seats > 1:
        coach.effort = NO_SEARCH
    while not match.result:
        if (asides := match.asides(0)) and rng.random() < 0.05:
            said |= {event.key: event for event in match.play_aside(0, rng.choice(asides).sample(rng))}
        seat, prompt = next((seat, prompt) for seat, prompt in match.prompts().items() if prompt.required)
        advised = coach.advise(match.view(seat), prompt, rng)
        said |= {message.key: message for message in [advised.reason, *match.play(seat, advised.move)]}
    for language in text.LANGUAGES:
        say = text.Speaker(GAME, CONTENT, NAMES, language)
        assert all(say(message.key, **message.args) for message in said.values())
        assert not say.problems


@both
def test_a_bot_walks_to_hitler_and_strikes_at_good_odds(bot):
    scene = plotter("time-bomb", difficulty="easy").give("kordt", "explosives", "explosives", "keys")
    scene.set("kordt", space="train-station")
    assert (advice(scene, bot).move, advice(scene, bot).reason.key) == (
        {"verb": "move", "to": "zeughaus"},
        "reason-strike",
    )
    assert advice(scene.do("move", to="zeughaus"), bot).move["verb"] == "attempt"


@both
def test_a_bot_does_not_waste_its_items_on_hopeless_odds(bot):
    scene = plotter("time-bomb").give("kordt", "explosives", "keys").set(support=6)
    assert advice(scene, bot).move["verb"] != "attempt"


def with_a_person():
    """Oster, a bot, is about to act, and Kordt is a person."""
    return Scene("oster", "kordt", people=[1])


@both
def test_a_bot_ends_its_turn_by_saying_what_it_will_do_next(bot):
    scene = with_a_person()
    move = take_turn(scene, bot)
    scene.do(**move)
    assert scene.view(1).plans["oster"].key == f"plan-{move['aim']}"
    assert "plan" not in scene.verbs(1)


@both
def test_bring_me_the_poison(bot):
    scene = with_a_person().set("oster", space="zeughaus").do("search", "poison").set(actions=3)
    scene.match.play_aside(1, {"verb": "request", "who": "oster", "wish": "bring", "what": "poison"})
    move = take_turn(scene, bot)
    assert scene["kordt"].items == ("poison",)
    assert scene.do(**move).said("request-met")
    assert not scene.view().requests


@both
def test_get_me_out(bot):
    scene = with_a_person().set("kordt", space="prison").set("oster", space="hannover", suspicion=2)
    scene.match.play_aside(1, {"verb": "request", "who": "oster", "wish": "free"})
    scene.do(**advice(scene, bot).move)
    assert advice(scene, bot).move == {"verb": "release", "who": "kordt"}


@both
def test_come_to_me_and_stay(bot):
    scene = with_a_person().set("kordt", space="hannover")
    scene.match.play_aside(1, {"verb": "request", "who": "oster", "wish": "come"})
    assert scene.do(**take_turn(scene, bot)).said("request-met")


@both
def test_lie_low(bot):
    scene = with_a_person().clear("zeughaus").give("oster", "keys").set("oster", suspicion=2)
    scene.match.play_aside(1, {"verb": "request", "who": "oster", "wish": "calm"})
    take_turn(scene, bot)
    assert scene["oster"].suspicion == 0


def test_only_people_ask_and_only_bots_are_asked():
    scene = with_a_person()
    assert scene.match.asides(0) == []
    with pytest.raises(IllegalMove):
        scene.match.play_aside(1, {"verb": "request", "who": "kordt", "wish": "come"})
    scene.match.play_aside(1, {"verb": "request", "who": "oster", "wish": "come"})
    scene.match.play_aside(1, {"verb": "withdraw", "who": "oster"})
    assert not scene.view().requests


def with_three_people():
    return Scene("oster", "kordt", "olbricht", "beck", people=[1, 2, 3])


def request(scene, seat, wish, **fields):
    return scene.match.play_aside(seat, {"verb": "request", "who": "oster", "wish": wish, **fields})


def queue(scene):
    view = scene.view()
    return [(each.by, each.wish) for each in (*view.requests.values(), *view.later_requests.get("oster", ()))]


def test_requests_wait_in_turn_and_get_me_out_goes_first():
    scene = with_three_people().set("kordt", space="prison")
    request(scene, 2, "bring", what="poison")
    request(scene, 1, "free")
    request(scene, 3, "calm")
    assert queue(scene) == [("kordt", "free"), ("olbricht", "bring"), ("beck", "calm")]
    assert advice(scene, "normal").move == {"verb": "move", "to": "gestapo-hq"}

    scene.match.play_aside(2, {"verb": "withdraw", "who": "oster"})
    assert queue(scene) == [("kordt", "free"), ("beck", "calm")]
    scene.do("move", to="gestapo-hq").do("release", "2", who="kordt").do("end")
    assert queue(scene) == [("beck", "calm")]


def test_a_second_request_from_one_person_withdraws_the_first_aloud():
    scene = with_three_people()
    request(scene, 1, "calm")
    assert [event.key for event in request(scene, 1, "come")] == ["request-withdrawn", "requested"]
    assert queue(scene) == [("kordt", "come")]


def test_a_request_that_cannot_be_served_holds_up_no_other():
    scene = with_three_people().set("olbricht", space="hannover")
    request(scene, 1, "bring", what="poison")
    request(scene, 2, "come")
    assert advice(scene.set("kordt", space="prison"), "normal").move == {"verb": "move", "to": "hannover"}
