"""Prison, and each option of each interrogation."""

import re

import pytest

from blacktable import to_json
from blacktable.games.black_orchestra.content import CONTENT
from blacktable.games.black_orchestra.rules.effects.interrogations import RemoveTiles
from blacktable.games.black_orchestra.rules.events import DrawEvent, EventDue
from tests.games.black_orchestra.scenes import Scene


def jailed(motivation=0):
    return Scene().set("oster", space="prison", motivation=motivation)


def questioned(scene, number):
    return scene.turn_of("oster", "1", f"interrogation-{number}")


def test_o18_nothing_touches_a_prisoner_who_can_do_nothing():
    scene = jailed(2).give("oster", "head-start", "map").give("kordt", "keys")
    assert (scene.verbs(1), scene.values("give", "who"), scene.view().team[1].able) == (
        set(),
        {"olbricht"},
        False,
    )
    assert scene.play("false-trail").tracks("suspicion") == [0, 1, 0]


def test_o18_an_arrest_ends_the_turn_and_the_event_follows_once():
    scene = (
        Scene()
        .set("olbricht", space="prison")
        .set("kordt", space="gestapo-hq")
        .do("release", "eagle", "parade", who="olbricht")
    )
    assert (scene.state.event, scene.state.active) == ("parade", "oster")
    scene = Scene().set("kordt", suspicion=3).event("raid-2")
    assert (len(scene.said("event")), scene.state.active) == (1, "oster")


def test_o18_a_prisoner_loses_the_slots_of_an_ability():
    scene = Scene("tresckow", "oster", "kordt").set("tresckow", motivation=2, suspicion=3)
    scene.give("tresckow", "map", "keys", "intel", "badge").event("raid-2").do("discard", what=["map"])
    assert (scene["tresckow"].space, len(scene["tresckow"].items)) == ("prison", 3)


def test_o19_restricted_cards_go_and_as_many_others_but_never_a_plot():
    scene = jailed(4).give("oster", "pistol", "coup", "alibi", "dinner").turn_of("oster")
    assert scene.values("discard", "what") == {"alibi", "dinner"}
    assert scene.do("discard", "1", "parade", what=["alibi"])["oster"].cards == ("coup", "dinner")


def test_o19_each_restricted_card_costs_another_card():
    scene = jailed(4).give("oster", "pistol", "warder", "alibi", "dinner", "courier").turn_of("oster")
    assert scene.do("discard", "1", "parade", what=["alibi", "courier"])["oster"].cards == ("dinner",)


@pytest.mark.parametrize(
    ("motivation", "holds"), list(enumerate(["", "target", "target 3", "target 3 2", "target 3 2 1"]))
)
def test_o19_motivation_sets_the_faces_that_resist(motivation, holds):
    faces = ["target", "3", "2", "1", "eagle"]
    assert [
        face for face in faces if jailed(motivation).turn_of("oster", face).said("resisted")
    ] == holds.split()


def test_o19_a_target_frees_even_one_who_broke_but_gives_no_actions():
    scene = jailed().turn_of("oster", "target", "interrogation-2").do("confess", "parade", option="a")
    assert (scene["oster"].space, scene["oster"].suspicion, scene.state.active) == (
        "gestapo-hq",
        2,
        "olbricht",
    )


def test_o20_only_the_prisoner_sees_the_card_and_takes_no_advice():
    scene = questioned(jailed(), 2)
    assert (scene.view(1).interrogation, scene.asked[1].silent) == ("interrogation-2", True)
    for seat in (0, None):
        assert "interrogation-2" not in str(
            to_json([scene.view(seat), [e for e in scene.log if e.visible_to(seat)], scene.asked[1].args])
        )
    scene.do("confess", "parade", option="a")
    assert [event.key for event in scene.log][:3] == ["confessed", "does-support", "support"]
    assert questioned(scene, 2).view(1).interrogation == "interrogation-2"


def test_o20_only_what_can_be_done_in_full_can_be_chosen():
    assert questioned(jailed().give("kordt", "coup"), 1).values("confess", "option") == {"a"}
    assert questioned(jailed().set(support=6).set("kordt", suspicion=3), 2).values("confess", "option") == {
        "b"
    }
    assert questioned(jailed().set("olbricht", space="prison"), 6).values("confess", "option") == {"b"}


def test_o20_a_card_with_no_choice_is_replaced():
    scene = jailed().all(suspicion=3).turn_of("oster", "1", "interrogation-3", "interrogation-2")
    assert scene.said("interrogation") == [{"who": "oster", "card": "interrogation-2"}]


@pytest.mark.parametrize("stage", [1, 7])
def test_o20_only_open_spaces_lose_tiles(stage):
    scene = questioned(jailed().stage(stage), 5).do("confess", option="b")
    assert scene.values("clear", "spaces") == set(scene.state.tiles) & set(scene.view().open)
    assert len(scene.values("clear", "spaces")) < len(scene.state.tiles)


def test_o20_tiles_on_closed_spaces_are_nothing_to_give_away():
    scene = jailed().stage(7).give("kordt", "coup")
    for space in set(scene.state.tiles) & set(scene.view().open):
        scene.clear(space)
    assert questioned(scene, 5).values("confess", "option") == {"c"}
    assert questioned(jailed().stage(7), 22).values("confess", "option") == {"c"}


def test_a_saved_game_that_waits_for_more_tiles_than_are_open_goes_on():
    scene = Scene().stage(7)
    for space in sorted(set(scene.state.tiles) & set(scene.view().open) - {"zeughaus", "ministry"}):
        scene.clear(space)
    scene.state.steps.append(RemoveTiles(3))
    assert scene.set().about == "ask-act"
    assert not set(scene.state.tiles) & set(scene.view().open)


def ripe():
    """A table on which every option can be carried out."""
    scene = (
        Scene("kordt", "oster", "olbricht", "canaris")
        .stage(5)
        .all(motivation=2)
        .set("oster", space="prison", motivation=0)
    )
    scene.give("kordt", "coup", "parcel", "pistol", "warder", "map", "keys", "intel")
    return scene.set(dissent=2)


def measures(scene):
    state = scene.state
    return {
        "support": state.support,
        "suspicion": sum(scene.tracks("suspicion")),
        "motivation": sum(scene.tracks("motivation")),
        "cards": len(scene["kordt"].cards),
        "plots": len(scene.view().plots),
        "items": len(scene["kordt"].items),
        "prisoners": len(state.prisoners()),
        "dissent": state.dissent,
        "tiles": len(state.tiles),
        "events": sum(map(len, state.stages))
        - sum(isinstance(step, EventDue | DrawEvent) for step in state.steps),
        "company": list(state.leaders.values()).count("train-station"),
    }


# By card: what each of its options changes at that table.
HARMS = """
    suspicion+1 motivation-1 cards-2 | support+2 company+3 suspicion+3 | suspicion+2 motivation-2 cards-3
    events-1 suspicion+2 items-2 | dissent-2 tiles-3 plots-1 | prisoners+1 tiles-13 cards-2
    support+1 suspicion+1 items-1 | motivation-1 tiles-2 events-1 | motivation-3 suspicion+2 support+2
    suspicion+3 plots-1 events-2 | company+3 items-2 suspicion+2 | motivation-2 dissent-2 support+2
    prisoners+1 motivation-3 plots-2 | cards-2 suspicion+2 tiles-3 | events-1 cards-2 support+1
    suspicion+2 tiles-5 cards-3 | dissent-2 suspicion+1 motivation-1 | suspicion+1 support+1 tiles-2
    suspicion+1 items-1 events-1 | suspicion+1 cards-2 company+3 | motivation-1 support+2 plots-1
    tiles-3 items-2 suspicion+3 | events-3 motivation-2 suspicion+2 | prisoners+1 support+3 items-3
"""
ROWS = [card.split() for line in HARMS.strip().splitlines() for card in line.split("|")]


@pytest.mark.parametrize("number", range(1, len(CONTENT.interrogations) + 1))
def test_each_option_of_an_interrogation_does_its_harm(number):
    for option, harm in zip("abc", ROWS[number - 1], strict=True):
        # The chance to skip holds the event back until the harm has been measured.
        scene = questioned(ripe().give("canaris", "quiet-week"), number)
        before = measures(scene)
        scene.do("confess", option=option)
        while scene.about != "ask-skip":
            scene.do(**scene.asked[1].default)
        name, change = re.split("(?=[+-])", harm)
        assert measures(scene)[name] - before[name] == int(change), option


def test_two_events_are_drawn_after_one_interrogation():
    scene = questioned(jailed(), 4).do("confess", "investigation", "parade", option="a")
    assert ([args["event"] for args in scene.said("event")], scene.state.active) == (
        ["investigation", "parade"],
        "olbricht",
    )


def test_the_prisoner_names_the_victim_who_chooses_what_to_discard():
    scene = (
        jailed()
        .all(motivation=1)
        .give("kordt", "coup", "alibi", "dinner")
        .give("olbricht", "parcel", "pistol")
    )
    scene = questioned(scene, 1).do("confess", option="c")
    assert (scene.asked[0], scene.values("name", "who"), scene.asked[1].silent) == (
        1,
        {"kordt", "olbricht"},
        True,
    )
    assert (scene.do("name", who="kordt").asked[0], scene.about) == (0, "ask-discard")


def test_o19_restricted_cards_survive_a_release_before_the_prisoners_turn():
    scene = Scene().give("olbricht", "cables").set("olbricht", suspicion=3).set("oster", space="gestapo-hq")
    assert scene.event("raid-2").said("arrested") == [{"who": "olbricht"}]
    assert scene.do("release", "2", who="olbricht")["olbricht"].cards == ("cables",)


def test_o20_the_nearest_deputy_is_never_one_who_is_there_or_has_just_moved():
    scene = jailed().set("kordt", space="hannover").set("olbricht", space="hannover")
    scene.give("olbricht", "quiet-week").leaders(
        hess="hannover", himmler="train-station", goebbels="ministry", goering="munich", bormann="munich"
    )
    scene = questioned(scene, 2).do("confess", option="b")
    assert [args["leader"] for args in scene.said("leader-moved")] == ["himmler", "goebbels"]
