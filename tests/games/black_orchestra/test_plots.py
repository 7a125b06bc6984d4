"""Plots, their odds, and the win."""

from collections import Counter
from functools import cache
from itertools import product

import pytest
from msgspec.structs import replace

from blacktable import IllegalMove
from blacktable.games.black_orchestra import GAME
from blacktable.games.black_orchestra.content import CONTENT
from blacktable.games.black_orchestra.model.terms import FACES, ITEMS
from blacktable.games.black_orchestra.rules.odds import odds
from blacktable.presentation import Presentation
from tests.games.black_orchestra.scenes import Scene, plotter

# plot: its best plotter, where Hitler may be, where he may not, and the dice and cancelled eagles that it
# gets from two of each item, with the whole team at hand.
PLOTS = {
    "point-blank": ("olbricht", "chancellery", None, {"affiliation": 1, "weapons": 1, "badge": 1}),
    "briefcase": ("olbricht", "wolfsschanze", "berghof", {"affiliation": 1, "explosives": 1, "badge": 1}),
    "derailment": ("kordt", None, None, {"affiliation": 1, "intel": 1, "map": 1}),
    "bomb-on-board": ("oster", None, None, {"affiliation": 1, "explosives": 1, "map": 1}),
    "time-bomb": ("kordt", "munich", "chancellery", {"affiliation": 1, "explosives": 2, "keys": 1}),
    "coup": ("kordt", "chancellery", "munich", {"team": 2, "signature": 2}),
    "air-shaft": ("oster", "chancellery", "zeughaus", {"affiliation": 1, "poison": 2, "keys": 1}),
    "marksman": ("oster", "berghof", None, {"affiliation": 1, "weapons": 1, "intel": 2}),
    "abduction": ("olbricht", "vienna", "prague", {"affiliation": 1, "weapons": 2, "signature": 1}),
    "parcel": ("kordt", None, None, {"signature": 1, "poison": 1, "map": 1}),
    "poisoned-meal": ("kordt", "zeughaus", "hannover", {"affiliation": 1, "poison": 2, "intel": 1}),
    "roadblock": ("kordt", "borisov", "vienna", {"team": 2, "keys": 1, "badge": 2}),
}


@pytest.mark.parametrize("plot", CONTENT.plots)
def test_o21_a_plot_has_its_optional_elements_and_only_a_starred_item_counts_twice(plot):
    who, _, _, expected = PLOTS[plot]
    scene = plotter(plot, who).all(space="zeughaus")
    scene[who].items = ITEMS * 2
    gained = {}
    for boost in scene.view().plots[0].boosts:
        gained[boost.id] = gained.get(boost.id, 0) + boost.dice + boost.cancels
    assert gained == expected


@pytest.mark.parametrize("plot", [plot for plot, row in PLOTS.items() if row[1]])
def test_o21_a_plot_needs_its_place_and_its_motivation(plot):
    who, fit, unfit, _ = PLOTS[plot]
    needed = 4 if plot in ("point-blank", "marksman") else 3
    scene = plotter(plot, who, motivation=needed).stage(5).leaders(hitler=fit)
    assert "attempt" not in scene.set(who, space="train-station").verbs()
    assert "attempt" not in scene.set(who, space=fit, motivation=needed - 1).verbs()
    assert scene.set(who, motivation=needed).strike(plot, "1").state.attempt.outcome == "quiet"
    if unfit:
        assert "attempt" not in scene.leaders(hitler=unfit).set(who, space=unfit).verbs()


@pytest.mark.parametrize(("plot", "stages"), [("abduction", {1, 2}), ("roadblock", {3, 4, 5})])
def test_o21_two_plots_ask_for_a_space_of_certain_stages(plot, stages):
    scene = plotter(plot).stage(5)
    assert stages == {
        CONTENT.spaces[space].stage
        for space in ("zeughaus", "vienna", "prague", "riga", "borisov")
        if "attempt" in scene.leaders(hitler=space).set("kordt", space=space).verbs()
    }


def test_the_parcel_is_sent_from_one_space_away_to_an_unfortified_hitler():
    scene = plotter("parcel")
    assert "attempt" not in scene.verbs()
    assert "attempt" not in scene.set("kordt", space="hannover").verbs()
    assert scene.set("kordt", space="chancellery").strike("parcel", "1").state.attempt.outcome == "quiet"
    assert "attempt" not in scene.leaders(hitler="chancellery").set("kordt", space="zeughaus").verbs()


def test_o21_dice_may_be_declined_but_one_is_rolled_and_what_is_used_is_spent():
    scene = (
        plotter("time-bomb")
        .give("kordt", "explosives", "explosives", "keys")
        .do("attempt", card="time-bomb", target="hitler")
    )
    with pytest.raises(IllegalMove):
        scene.do("roll", use=[], dice=0)
    scene.do("roll", use=["explosives"], dice=5)
    assert (len(scene.state.attempt.faces), scene["kordt"].items) == (2, ("explosives", "keys"))


def test_o21_a_badge_and_the_current_event_change_the_eagles():
    def outcome(event, use, *faces):
        scene = (
            plotter("briefcase", "olbricht", hitler="chancellery").set("olbricht", suspicion=2).current(event)
        )
        return scene.give("olbricht", "badge").strike("briefcase", *faces, use=use).state.attempt.outcome

    assert outcome(None, ["badge"], "eagle") == "quiet"
    assert outcome("parade", ["affiliation"], "eagle", "eagle") == "quiet"
    assert outcome("first-bombs", [], "1") == "detected"
    assert outcome("first-bombs", ["badge"], "1") == "quiet"


def test_o21_the_whole_team_is_not_together_while_one_is_in_prison():
    scene = plotter("coup").all(space="zeughaus").set("oster", space="prison")
    assert scene.view().plots[0].boosts == ()


def test_o22_detection_beats_any_number_of_targets():
    scene = (
        plotter("time-bomb", difficulty="easy")
        .set("kordt", suspicion=2)
        .set("oster", motivation=2)
        .give("kordt", "keys")
    )
    scene.do("attempt", card="time-bomb", target="hitler")
    scene.do("roll", "target", "target", "eagle", "investigation", use=["affiliation", "keys"], dice=3)
    assert (scene.state.discards, scene.state.leaders["hitler"]) == (("time-bomb",), "chancellery")
    assert (scene.tracks("motivation"), scene.state.prisoners(), scene.match.result) == (
        [2, 1, 0],
        ("kordt",),
        None,
    )


def test_o23_enough_targets_kill_hitler_and_the_deputies_with_him():
    scene = (
        plotter("time-bomb", difficulty="easy")
        .leaders(hess="zeughaus")
        .strike("time-bomb", "target", "target", use=["affiliation"])
    )
    assert (scene.match.result.winners, scene.said("deputy-dies")) == ([0, 1, 2], [{"leader": "hess"}])
    assert scene.match.result.scores == [32, 32, 32]


def test_o24_a_quiet_failure_keeps_the_card_for_another_action():
    scene = (
        plotter("time-bomb")
        .strike("time-bomb", "target", "target", use=["affiliation"])
        .strike("time-bomb", "eagle")
    )
    assert (scene["kordt"].cards, scene.state.actions, scene.state.prisoners()) == (("time-bomb",), 1, ())


@pytest.mark.parametrize("plot", ["derailment", "bomb-on-board"])
def test_o25_a_plot_that_follows_hitler_gets_one_free_try_on_anyones_turn(plot):
    scene = Scene().set("olbricht", motivation=3, space="tannenberg").give("olbricht", plot).event("parade")
    assert (scene.asked[0], scene.about) == (2, "ask-follow")
    scene.strike(plot, "1")
    assert (scene.about, scene.state.active, scene.state.actions) == ("ask-act", "oster", 3)
    assert "attempt" not in scene.turn_of("olbricht").verbs()


def test_o25_each_of_the_two_plots_has_its_own_try():
    scene = Scene().set("kordt", motivation=3).give("kordt", "derailment", "bomb-on-board").event("parade")
    assert scene.strike("derailment", "1").values("attempt", "card") == {"bomb-on-board"}
    assert scene.strike("bomb-on-board", "1").about == "ask-act"


def test_o25_nothing_follows_unless_an_event_really_moved_him():
    def ready():
        return Scene().set("kordt", motivation=3).give("kordt", "derailment")

    assert ready().leaders(hitler="zeughaus").event("parade").about == "ask-act"
    assert ready().give("oster", "delay").event("parade").do("react", card="delay").about == "ask-act"
    assert ready().play("itinerary").do("send", who="hitler", to="zeughaus").about == "ask-act"
    assert ready().set("kordt", motivation=2).event("parade").about == "ask-act"


@pytest.mark.parametrize(("stage", "lives"), list(enumerate([36, 35, 34, 26, 20, 12, 5], 1)))
def test_o27_an_earlier_win_saves_more_lives(stage, lives):
    scene = (
        plotter("time-bomb", difficulty="easy")
        .stage(stage)
        .strike("time-bomb", "target", "target", use=["affiliation"])
    )
    assert scene.match.result.scores[0] == scene.view().lives_saved == lives - 5


def test_o28_two_targets_remove_a_deputy_in_the_variant():
    assert "attempt" not in plotter("time-bomb").set("kordt", space="gestapo-hq").verbs()
    scene = plotter("time-bomb", deputy_plots=True).set("kordt", space="gestapo-hq").set(support=7)
    scene.strike("time-bomb", "target", "target", use=["affiliation"], target="himmler")
    assert ("himmler" in scene.state.leaders, scene["kordt"].cards, scene.match.result) == (False, (), None)


def test_o29_a_plotter_may_spend_the_items_of_those_in_the_space():
    def table(**options):
        scene = plotter("time-bomb", **options).set("oster", space="zeughaus")
        return (
            scene.give("oster", "keys")
            .give("olbricht", "explosives")
            .do("attempt", card="time-bomb", target="hitler")
        )

    assert table().values("roll", "use") == {"affiliation"}
    scene = table(shared_items=True)
    assert scene.values("roll", "use") == {"affiliation", "keys"}
    assert scene.do("roll", "1", "1", use=["keys"], dice=2)["oster"].items == ()


@pytest.mark.parametrize(("limit", "success", "detected"), [(3, 32, 6), (2, 28, 26), (1, 15, 67)])
def test_six_dice_against_support_three(limit, success, detected):
    chances = odds(6, 3, limit)
    assert (round(100 * chances.success), round(100 * chances.detected)) == (success, detected)


@cache
def enumerated(faces, needed, limit, rerolls):
    """Success and detection, trying every die for every reroll."""
    detected = faces.count("eagle") >= limit
    choices = [(float(not detected and faces.count("target") >= needed), float(detected))]
    for index in range(len(faces) if rerolls else 0):
        rest = faces[:index] + faces[index + 1 :]
        outcomes = [enumerated(tuple(sorted((*rest, face))), needed, limit, rerolls - 1) for face in FACES]
        choices.append(tuple(sum(column) / 6 for column in zip(*outcomes, strict=True)))
    return max(choices, key=lambda choice: (round(choice[0], 9), -choice[1]))


@pytest.mark.parametrize("dice", range(1, 6))
def test_the_planners_odds_match_an_enumeration_of_every_roll(dice):
    table = Presentation.of(GAME).reference(CONTENT).odds
    rolls = Counter(tuple(sorted(roll)) for roll in product(FACES, repeat=dice))
    for needed, limit, rerolls in product(range(2, 5), range(4), range(3)):
        success, detected = (
            sum(count * enumerated(roll, needed, limit, rerolls)[part] for roll, count in rolls.items())
            / 6**dice
            for part in (0, 1)
        )
        assert table[f"{dice}-{needed}-{limit}-{rerolls}"] == pytest.approx(
            (success, 1 - success - detected, detected), abs=1e-5
        )


def test_the_planner_says_what_is_missing_and_what_could_be_added():
    scene = (
        Scene()
        .give("kordt", "air-shaft", "keys")
        .give("oster", "steady-nerves", "blind-eye")
        .current("first-bombs")
    )
    (plan,) = scene.view().plots
    assert [message.key for message in plan.missing] == ["needs-committed", "needs-with", "needs-fortified"]
    assert [(boost.id, boost.kind) for boost in plan.boosts] == [
        ("keys", "item"),
        ("steady-nerves", "reaction"),
        ("blind-eye", "reaction"),
    ]
    assert ([message.args["item"] for message in plan.wanted], plan.needed, plan.limit) == (["poison"], 3, 1)


def test_o23_an_abduction_takes_the_deputies_alive():
    scene = plotter("abduction", hitler="hannover", difficulty="easy").stage(3)
    scene.leaders(hitler="vienna", hess="vienna").set("kordt", space="vienna")
    scene.do("attempt", card="abduction", target="hitler")
    scene.state.attempt = replace(scene.state.attempt, needed=1)
    scene.do("roll", "target", use=[], dice=1)
    assert (scene.said("deputy-taken"), scene.said("deputy-dies")) == ([{"leader": "hess"}], [])
