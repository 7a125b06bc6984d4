"""Tracks, setting up, and the actions of a turn."""

from collections import Counter

import pytest

from blacktable import IllegalMove
from blacktable.games.black_orchestra.content import CONTENT
from blacktable.games.black_orchestra.model.terms import FACES
from tests.games.black_orchestra.scenes import Scene, plotter
from tests.harness import awaited, play, scripted

FIVE = ("kordt", "oster", "olbricht", "canaris", "bonhoeffer")


def test_o1_ten_dice_less_those_on_the_dissent_track():
    assert sorted(FACES) == ["1", "2", "3", "eagle", "target", "target"]
    scene = plotter("coup", "beck", "oster").set("oster", space="zeughaus").set(dissent=2, support=5)
    scene.give("beck", "signature", "signature", "signature", "rehearsal", "complacency")
    scene.do("attempt", card="coup", target="hitler")
    assert scene.asked[1].default["dice"] == 8
    scene.set(dissent=0)
    assert scene.asked[1].default["dice"] == 10


@pytest.mark.parametrize(("seats", "cards", "items"), [(1, 6, 4), (2, 6, 4), (3, 5, 3), (4, 5, 3), (5, 4, 3)])
def test_o2_o6_limits_follow_motivation_and_the_number_of_players(seats, cards, items):
    scene = Scene(*FIVE[: max(2, seats)], seats=seats)
    assert (scene.view().team[0].hand_limit, scene.view().team[0].item_limit) == (2, items)
    assert scene.set("kordt", motivation=1).view().team[0].hand_limit == cards


def test_o2_an_ability_needs_positive_and_a_plot_committed():
    scene = plotter("time-bomb", motivation=1)
    assert not {"foresee", "attempt"} & scene.verbs()
    assert {"foresee", "attempt"} & scene.set("kordt", motivation=2).verbs() == {"foresee"}
    assert "attempt" in scene.set("kordt", motivation=3).verbs()


@pytest.mark.parametrize(("suspicion", "limit"), [(0, 3), (1, 2), (2, 1), (3, 1)])
def test_o3_suspicion_sets_the_eagles_that_detect_a_plot(suspicion, limit):
    def outcome(eagles):
        scene = plotter("time-bomb").set("kordt", suspicion=suspicion).give("kordt", "keys")
        scene.strike("time-bomb", *["eagle"] * eagles, *["1"] * (3 - eagles), use=["affiliation", "keys"])
        return scene.state.attempt.outcome

    assert (outcome(limit - 1), outcome(limit)) == ("quiet", "detected")


@pytest.mark.parametrize(("difficulty", "start"), [("easy", 2), ("standard", 3), ("hard", 4)])
def test_o4_support_stays_between_its_start_and_seven(difficulty, start):
    scene = Scene(difficulty=difficulty)
    assert scene.state.support == start
    assert scene.event("hess-flies").state.support == start
    assert scene.set(support=6).event("kyiv").state.support == 7


def test_o5_a_full_dissent_track_pays_once_and_starts_again():
    scene = Scene().set(dissent=2, support=5).do("conspire", "target", "target", "1", dice=3)
    assert scene.state.dissent == 1
    scene.do("rally", who="oster")
    assert (scene.tracks("motivation"), scene.state.support) == ([0, 1, 0], 5)

    scene = Scene().set(support=5).do("conspire", "target", "target", "target", dice=3).do("undermine")
    assert (scene.state.dissent, scene.state.support) == (0, 4)


def test_o5_nobody_is_asked_when_only_one_reward_would_do_anything():
    scene = Scene().all(motivation=4).set(dissent=2, support=4).do("conspire", "target", dice=1)
    assert (scene.about, scene.state.support) == ("ask-act", 3)


def test_o6_whoever_is_over_a_limit_discards_at_once_for_no_action():
    scene = Scene().give("kordt", "coup", "pistol").do("draw", "alibi")
    assert scene.values("discard", "what") == {"coup", "pistol", "alibi"}
    scene.do("discard", what=["coup"])
    assert (scene["kordt"].cards, scene.state.actions) == (("pistol", "alibi"), 2)

    scene.give("kordt", "map", "keys", "intel").set("kordt", space="zeughaus").do("search", "poison").do(
        "procure"
    )
    assert scene.do("discard", what=["keys"])["kordt"].items == ("map", "intel", "poison")
    assert scene.view(None).team[0].items == ("map", "intel", "poison")


def test_o6_falling_to_timid_shrinks_the_hand():
    scene = Scene().set("oster", motivation=1).give("oster", "coup", "alibi", "parcel").event("sea-lion")
    assert (scene.asked[0], scene.about) == (1, "ask-discard")


def test_o7_conspirators_are_chosen_in_turn_and_the_table_says_who_starts():
    match = scripted("black-orchestra", 2, options={"conspirators": "chosen", "first": 1})
    play(match, 0, "become", who="beck")
    with pytest.raises(IllegalMove):
        play(match, 1, "become", who="beck")
    play(match, 1, "become", who="oster")
    assert (match.state.active, awaited(match)) == ("oster", {1})
    assert {(m.space, m.motivation, m.suspicion, m.cards, m.items) for m in match.view(0).team} == {
        ("train-station", 0, 1, (), ())
    }


def test_o7_a_lone_player_runs_two_who_alternate():
    scene = Scene("beck", "oster", seats=1)
    assert (scene.event("investigation").state.active, scene.asked[0]) == ("oster", 0)
    assert scene.event("november-pogrom").state.active == "beck"


def test_o8_leaders_and_tiles_start_in_their_places():
    view = Scene().view()
    assert view.leaders == {
        "hitler": "deutschlandhalle", "himmler": "gestapo-hq", "hess": "hannover",
        "goering": "munich", "goebbels": "ministry", "bormann": "nuremberg",
    }  # fmt: skip
    assert view.tiles == {space.id: None for space in CONTENT.spaces.values() if space.delivery}
    assert len(view.tiles) == 24
    assert list(Counter(Scene().state.hidden_items).values()) == [3] * 8


def test_o8_the_board_has_its_thirty_spaces():
    spaces = CONTENT.spaces.values()
    assert [
        len(spaces),
        *(sum(getattr(s, kind) for s in spaces) for kind in ("fortified", "closes", "berlin")),
    ] == [30, 9, 13, 7]
    assert all(space.id in CONTENT.spaces[link].links for space in spaces for link in space.links)
    assert sum(len(space.links) for space in spaces) == 2 * (21 + 31)
    assert all(
        len(atlas.routes["train-station"]) == len(atlas.open) - 1 for atlas in CONTENT.atlases.values()
    )


def test_o9_two_events_of_each_twelve_are_removed_unseen():
    assert [len(deck) for deck in CONTENT.stage_decks] == [12] * 7
    stages = Scene().view().stages
    assert [(stage.size, stage.seen) for stage in stages] == [(10, ())] * 7
    assert [stage.raids for stage in stages] == [0, 1, 2, 2, 3, 3, 3]


def beside(leader, **fields):
    return Scene().set("oster", space="zeughaus", **fields).leaders(**{leader: "zeughaus"})


def test_o10_each_leader_has_his_penalty():
    assert beside("hitler", motivation=2).turn_of("oster")["oster"].motivation == 1
    assert beside("himmler").turn_of("oster")["oster"].suspicion == 2
    assert beside("hess").give("oster", "coup", "map").turn_of("oster").state.discards == ("coup",)
    assert beside("goering").give("oster", "coup", "map").turn_of("oster").state.discarded_items == ("map",)
    assert "conspire" not in beside("bormann").turn_of("oster").verbs()
    scene = beside("goebbels", motivation=2).turn_of("oster")
    assert not scene.view().team[1].able
    assert scene.event("investigation").view().team[1].able


def test_o10_hitler_comes_first_and_goerdeler_draws_after_the_penalties():
    scene = Scene("kordt", "goerdeler").set("goerdeler", space="zeughaus", motivation=2)
    scene.leaders(hitler="zeughaus", himmler="zeughaus").turn_of("goerdeler")
    assert [args["leader"] for args in scene.said("penalty")] == ["hitler", "himmler"]
    assert scene["goerdeler"].cards == ()


def test_o10_losing_an_ability_loses_its_slots():
    scene = Scene("kordt", "tresckow", "oster").set("tresckow", space="ministry", motivation=2)
    scene.give("tresckow", "map", "keys", "intel", "badge").turn_of("tresckow")
    assert (scene.about, scene.asked[1].args["count"]) == ("ask-discard", 1)


def test_o10_meeting_a_leader_later_in_the_turn_does_nothing():
    scene = Scene().do("move", to="nuremberg")
    assert "conspire" in scene.verbs()


def test_o11_three_actions_and_the_event_waits_for_the_end_of_the_turn():
    scene = Scene().do("move", to="zeughaus").do("search", "map").do("procure")
    assert (scene["kordt"].items, scene.verbs(), scene.state.event) == (("map",), {"end"}, None)


def test_o11_conspire_once_a_turn_for_suspicion_dissent_and_actions():
    scene = Scene().set("olbricht", space="zeughaus").do("conspire", "eagle", "target", "3", dice=3)
    assert (scene.tracks("suspicion"), scene.state.dissent, scene.state.actions) == ([2, 2, 1], 1, 3)
    assert "conspire" not in scene.verbs()
    with pytest.raises(IllegalMove):
        Scene().do("move", to="zeughaus").do("conspire", dice=3)


def test_o11_every_eagle_of_a_conspire_counts_and_its_numbers_add_up():
    assert Scene().do("conspire", "eagle", "eagle", dice=2).tracks("suspicion") == [3, 3, 3]
    assert Scene().do("conspire", "2", "3", "1", dice=3).state.actions == 6


def test_o11_a_move_costs_an_action_a_link_through_open_spaces():
    scene = Scene()
    assert {"tannenberg", "munich"} < scene.values("move", "to")
    assert "prague" not in scene.values("move", "to")
    scene.do("move", to="munich")
    assert ([args["to"] for args in scene.said("moved")], scene.state.actions) == (["nuremberg", "munich"], 1)
    assert scene.values("move", "to") == {"nuremberg", "tannenberg"}


@pytest.mark.parametrize(
    ("start", "space", "after"),
    [
        ("munich", "zurich", (0, 3, 3)),
        ("riga", "stockholm", (0, 3, 3)),
        ("prague", "auschwitz", (2, 3, 3)),
        ("warsaw", "treblinka", (2, 3, 3)),
        ("wolfsschlucht", "paris", (0, 0, 4)),
    ],
)
def test_o11_some_spaces_change_whoever_enters(start, space, after):
    scene = Scene().stage(4).set("kordt", space=start, suspicion=2).do("move", to=space)
    assert (scene["kordt"].motivation, scene["kordt"].suspicion, scene.state.support) == after


def test_o11_a_space_changes_one_who_passes_through_or_is_sent():
    scene = Scene().stage(4).set("kordt", space="prague").do("move", to="anlage-sued")
    assert (scene["kordt"].motivation, scene["kordt"].suspicion) == (2, 2)
    scene = Scene().stage(4).play("itinerary").do("send", who="oster", to="zurich")
    assert scene.tracks("suspicion") == [1, 2, 1]


def test_o11_an_empty_deck_is_rebuilt_from_the_discards():
    scene = Scene()
    scene.set(discards=scene.state.deck, deck=()).do("draw", "coup")
    assert (len(scene.state.deck), scene.state.discards) == (50, ())


def test_o11_a_plot_can_be_given_up_for_an_action():
    scene = Scene().give("kordt", "coup").do("drop", card="coup")
    assert (scene.state.discards, scene.state.actions) == (("coup",), 2)


def test_o11_a_delivery_waits_until_the_tile_is_gone_and_wants_its_item():
    scene = Scene().give("kordt", "keys").set("kordt", space="zeughaus", suspicion=3).do("search", "map")
    assert "deliver" not in scene.verbs()
    assert scene.do("procure").values("deliver", "item") == {"keys"}
    assert scene.do("deliver", item="keys")["kordt"].suspicion == 1


def test_o11_a_team_delivery_is_shared_among_the_free_anywhere():
    scene = (
        Scene()
        .stage(3)
        .all(suspicion=2)
        .give("kordt", "signature")
        .clear("prague")
        .set("kordt", space="prague")
    )
    assert scene.do("deliver", item="signature").do("relieve", shares=[0, 2, 1]).tracks("suspicion") == [
        2,
        0,
        1,
    ]


@pytest.mark.parametrize(
    ("space", "stage", "welcome"),
    [
        ("hannover", 5, True), ("nuremberg", 5, False), ("berghof", 5, True), ("munich", 1, True),
        ("munich", 2, False), ("vienna", 2, True), ("vienna", 3, False), ("riga", 5, True),
        ("wolfsschlucht", 5, False), ("wehrwolf", 5, False),
    ],
)  # fmt: skip
def test_o11_some_spaces_take_any_item_on_a_condition(space, stage, welcome):
    scene = (
        Scene()
        .stage(stage)
        .clear(space)
        .give("kordt", "map")
        .leaders(hitler="berghof")
        .set("kordt", space=space)
    )
    assert ("deliver" in scene.verbs()) == welcome


def test_o11_sharing_goes_both_ways_within_the_receivers_limits():
    scene = (
        Scene()
        .give("kordt", "coup", "map")
        .give("oster", "alibi", "parcel")
        .set("olbricht", space="zeughaus")
    )
    assert (scene.values("give", "who"), scene.values("give", "what")) == ({"oster"}, {"map"})
    scene.do("take", who="oster", what="alibi").do("give", who="oster", what="coup")
    assert (scene["kordt"].cards, scene["oster"].cards, scene.state.actions) == (
        ("alibi",),
        ("parcel", "coup"),
        1,
    )


def test_o11_an_item_is_not_shared_with_one_whose_slots_are_full():
    scene = Scene().give("kordt", "poison", "coup").give("oster", "map", "keys", "intel")
    assert scene.set("olbricht", space="zeughaus").values("give", "what") == {"coup"}


def test_o11_a_release_frees_a_prisoner_at_extreme_or_ends_in_arrest():
    def at_hq(suspicion=1):
        return Scene().set("oster", space="prison").set("kordt", space="gestapo-hq", suspicion=suspicion)

    scene = at_hq().do("release", "2", who="oster")
    assert (scene["oster"].space, scene.tracks("suspicion")) == ("gestapo-hq", [2, 3, 1])
    assert at_hq().do("release", "eagle", "investigation", who="oster").state.prisoners() == (
        "kordt",
        "oster",
    )
    assert "release" not in at_hq(suspicion=3).verbs()
