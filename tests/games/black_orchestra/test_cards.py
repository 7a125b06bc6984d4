"""Each conspirator card that is not a plot, and each ability."""

import pytest

from blacktable.games.black_orchestra.content import CONTENT
from tests.games.black_orchestra.scenes import Scene, plotter


def apart():
    """Kordt and Oster are together, and Olbricht is elsewhere."""
    return Scene().set("olbricht", space="zeughaus")


def test_the_deck_has_12_plots_15_restricted_cards_and_24_others():
    kinds = ["plot" if card in CONTENT.plots else card in CONTENT.restricted for card in CONTENT.deck]
    assert [kinds.count(kind) for kind in ("plot", True, False)] == [12, 15, 24]


def test_the_cards_that_are_restricted_and_those_that_come_twice():
    assert {
        "leaflets", "itinerary", "word-abroad", "witness", "broadcast", "false-trail",
        "cables", "warder", "rehearsal", "complacency", "pistol", "double-game",
    } == CONTENT.restricted  # fmt: skip
    assert {card for card in CONTENT.deck if CONTENT.deck.count(card) == 2} == {
        "leaflets", "itinerary", "word-abroad", "new-plan", "old-notes", "quartermaster",
        "travel-papers", "alibi", "steady-nerves", "delay", "quiet-week",
    }  # fmt: skip


def test_a_card_costs_an_action_and_is_discarded():
    scene = Scene().play("alibi")
    assert (scene.tracks("suspicion"), scene.state.actions, scene.state.discards) == (
        [0, 1, 1],
        2,
        ("alibi",),
    )


def test_leaflets_lower_support_or_raise_motivation_here():
    assert apart().set(support=5).play("leaflets").do("undermine").state.support == 4
    assert apart().play("leaflets").do("rally_here").tracks("motivation") == [1, 1, 0]


def test_an_altered_itinerary_moves_hitler_or_a_conspirator_up_to_three():
    scene = Scene().play("itinerary")
    assert scene.asked[1].match({"verb": "send", "who": "hitler", "to": "tannenberg"}) is None
    assert scene.do("send", who="hitler", to="munich").state.leaders["hitler"] == "munich"
    assert scene.play("itinerary").do("send", who="oster", to="tannenberg")["oster"].space == "tannenberg"


@pytest.mark.parametrize("space", ["zurich", "stockholm"])
def test_word_to_the_allies_lowers_support_from_abroad(space):
    scene = Scene().stage(4).set(support=5).give("kordt", "word-abroad")
    assert "play" not in scene.verbs()
    assert scene.set("kordt", space=space).do("play", card="word-abroad").state.support == 4


@pytest.mark.parametrize("space", ["auschwitz", "treblinka"])
def test_bearing_witness_moves_everyone(space):
    assert "play" not in Scene().give("kordt", "witness").verbs()
    assert Scene().stage(4).set("kordt", space=space).play("witness").tracks("motivation") == [1, 1, 1]


def test_the_london_broadcast_reaches_those_here():
    assert apart().play("broadcast").tracks("motivation") == [1, 1, 0]


def test_a_false_trail_helps_everyone_and_a_dinner_those_here():
    assert apart().play("false-trail").tracks("suspicion") == [0, 0, 0]
    assert apart().play("dinner").tracks("suspicion") == [0, 0, 1]


def test_intercepted_cables_remove_or_reorder_two_events():
    scene = Scene().play("cables", "investigation", "parade").do("remove", event="investigation")
    assert (scene.view().stages[0].size, scene.do("end").state.event) == (9, "parade")
    scene = (
        Scene().play("cables", "investigation", "parade").do("reorder", events=["parade", "investigation"])
    )
    assert [scene.do("end").state.event for _ in range(2)] == ["parade", "investigation"]


def test_a_friendly_warder_frees_a_prisoner_at_medium():
    assert "play" not in Scene().give("kordt", "warder").verbs()
    scene = Scene().set("oster", space="prison", suspicion=3).play("warder")
    assert (scene["oster"].space, scene["oster"].suspicion) == ("gestapo-hq", 1)


def test_a_rehearsal_adds_two_dice_to_its_holders_plot_only():
    scene = plotter("briefcase", hitler="chancellery").give("oster", "rehearsal")
    assert scene.view().plots[0].boosts == ()
    scene = plotter("briefcase", hitler="chancellery").give("kordt", "rehearsal")
    assert scene.strike("briefcase", "1", "1", "1", use=["rehearsal"]).state.discards == ("rehearsal",)


def test_complacent_guards_add_a_die_to_anyones_plot_from_support_five():
    scene = plotter("time-bomb").give("oster", "complacency").set(support=4).strike("time-bomb", "1")
    scene.set(support=5).do("attempt", card="time-bomb", target="hitler")
    assert (scene.asked[0], scene.about) == (1, "ask-lend")
    assert scene.do("pass").values("roll", "use") == {"affiliation"}
    scene.do("roll", "1", use=[], dice=1).do("attempt", card="time-bomb", target="hitler")
    scene.do("react", card="complacency").do("roll", "1", "2", use=["complacency"], dice=2)
    assert (len(scene.state.attempt.faces), scene["oster"].cards) == (2, ())


def test_a_pocket_pistol_counts_as_weapons_in_plots_alone():
    scene = plotter("abduction", hitler="chancellery").clear("chancellery").give("kordt", "pistol")
    assert "deliver" not in scene.verbs()
    scene.give("kordt", "weapons").strike("abduction", "1", "1", "1", use=["pistol", "weapons"])
    assert (scene["kordt"].cards, scene["kordt"].items) == (("abduction",), ())


def test_a_pocket_pistol_is_spent_first_where_weapons_count_once():
    scene = plotter("marksman", motivation=4).give("kordt", "pistol", "weapons")
    assert scene.do("attempt", card="marksman", target="hitler").values("roll", "use") == {"pistol"}


def test_a_double_game_gains_nothing_from_targets_beside_an_eagle():
    scene = apart().give("olbricht", "double-game").do("conspire", "target", "eagle", dice=2)
    assert (scene["olbricht"].suspicion, scene.state.dissent) == (2, 1)


def test_a_double_game_profits_from_targets_until_an_eagle_ends_it():
    scene = (
        apart()
        .set("olbricht", suspicion=3)
        .give("olbricht", "double-game")
        .do("conspire", "target", "target", dice=2)
    )
    assert (scene["olbricht"].suspicion, scene.state.dissent) == (1, 2)
    scene.turn_of("oster").do("conspire", "eagle", dice=1)
    assert (scene["olbricht"].suspicion, scene["olbricht"].cards) == (2, ())


def test_a_new_plan_finds_a_plot_if_the_deck_has_one():
    scene = Scene().play("new-plan", "coup")
    assert (scene["kordt"].cards, len(scene.state.deck)) == (("coup",), 49)
    plots = tuple(card for card in scene.state.deck if card in CONTENT.plots)
    scene.set(
        deck=tuple(card for card in scene.state.deck if card not in plots),
        discards=scene.state.discards + plots,
    )
    assert scene.play("new-plan").said("no-plot-found")


def test_old_notes_bring_back_a_discarded_card_but_not_themselves():
    assert "play" not in Scene().give("kordt", "old-notes").verbs()
    scene = Scene().play("alibi").play("dinner").play("old-notes")
    assert scene.values("keep", "what") == {"alibi", "dinner"}
    assert scene.do("keep", what="alibi")["kordt"].cards == ("alibi",)


def test_the_quartermaster_brings_back_a_discarded_item():
    scene = (
        Scene()
        .clear("zeughaus")
        .set("kordt", space="zeughaus")
        .give("kordt", "keys")
        .do("deliver", item="keys")
    )
    assert scene.play("quartermaster")["kordt"].items == ("keys",)


def test_travel_papers_reach_any_open_space():
    scene = Scene().stage(4).play("travel-papers")
    assert "smolensk" not in scene.values("send", "to")
    scene.do("send", who="kordt", to="stockholm")
    assert (scene["kordt"].space, scene["kordt"].suspicion, scene.state.actions) == ("stockholm", 2, 2)


def test_steady_nerves_reroll_one_die_of_anyones_plot():
    scene = plotter("time-bomb", difficulty="easy").give("oster", "steady-nerves")
    scene.strike("time-bomb", "target", "2", use=["affiliation"])
    assert scene.asked[0] == 1
    assert scene.do("reroll", "target", card="steady-nerves", face="2").state.ending == "killed"


def test_a_blind_eye_ignores_one_eagle():
    scene = plotter("time-bomb").set("kordt", suspicion=2).give("oster", "blind-eye").strike("time-bomb", "1")
    assert scene.about == "ask-act"
    assert scene.strike("time-bomb", "eagle").do("react", card="blind-eye").state.attempt.outcome == "quiet"


def test_an_unexpected_delay_keeps_hitler_but_not_his_deputies():
    scene = Scene().give("oster", "delay").event("parade").do("react", card="delay")
    assert (scene.state.leaders["hitler"], scene.state.leaders["hess"]) == ("deutschlandhalle", "zeughaus")
    assert Scene().give("oster", "delay").event("parade").do("pass").state.leaders["hitler"] == "zeughaus"


def test_o17_a_quiet_week_skips_the_event_before_it_is_seen():
    scene = Scene().event("parade").give("kordt", "quiet-week").do("end")
    assert (scene.asked[0], scene.view().stages[0].size) == (0, 9)
    scene.do("react", card="quiet-week")
    assert (scene.state.event, scene.view().stages[0].size, scene.state.active) == ("parade", 9, "olbricht")


def test_o17_a_window_opens_only_for_a_free_holder_and_for_each_in_turn():
    assert (
        Scene().give("olbricht", "quiet-week").set("olbricht", space="prison").event("parade").about
        == "ask-act"
    )
    assert Scene().give("oster", "delay").event("investigation").about == "ask-act"
    scene = Scene().give("oster", "quiet-week").give("olbricht", "quiet-week").do("end")
    assert [scene.asked[0], scene.do("pass").asked[0], scene.do("pass", "parade").state.event] == [
        1,
        2,
        "parade",
    ]


def test_asking_around_draws_up_to_three_for_suspicion():
    scene = (
        Scene()
        .set("kordt", motivation=1)
        .play("ask-around")
        .do("draw", "coup")
        .do("draw", "alibi")
        .do("draw", "parcel")
    )
    assert (len(scene["kordt"].cards), scene["kordt"].suspicion, scene.about) == (3, 2, "ask-act")


def test_the_courier_fetches_a_tile_from_any_open_space():
    scene = Scene().play("courier")
    assert "prague" not in scene.values("fetch", "space")
    assert scene.do("fetch", "poison", space="munich")["kordt"].items == ("poison",)
    assert "munich" not in scene.state.tiles


def test_a_fresh_start_shuffles_the_discards_in_and_draws():
    scene = Scene().play("dinner").play("fresh-start", "dinner")
    assert (scene["kordt"].cards, scene.state.discards) == (("dinner",), ("fresh-start",))


def test_o17_an_urgent_call_sends_two_deputies_away_on_anothers_turn():
    scene = Scene().give("oster", "urgent-call")
    scene.do("summon", seat=1, card="urgent-call", deputies=["himmler", "goebbels"], to="munich")
    assert (scene.state.leaders["himmler"], scene.state.leaders["goebbels"], scene.state.actions) == (
        "munich",
        "munich",
        3,
    )


def test_o17_a_head_start_gives_the_active_player_an_action():
    scene = Scene().give("oster", "head-start").do("move", to="tannenberg")
    assert (scene.do("hurry", seat=1, card="head-start").state.actions, scene.verbs(1)) == (1, set())


def test_a_false_bottom_hides_restricted_cards_from_a_raid():
    scene = Scene().give("kordt", "false-bottom", "pistol").event("raid-2").do("discard", what=[])
    assert (scene["kordt"].suspicion, len(scene["kordt"].cards)) == (1, 2)


def positive(who):
    return Scene(
        who,
        *(other for other in ("kordt", "oster") if other != who),
        *(["olbricht"] * (who in ("kordt", "oster"))),
    ).set(who, motivation=2)


def test_beck_adds_a_die_in_his_space_and_shrugs_off_leaders():
    scene = plotter("time-bomb", "kordt", "beck").set("beck", motivation=2)
    assert [boost.id for boost in scene.view().plots[0].boosts] == ["affiliation"]
    scene.set("beck", space="zeughaus").strike("time-bomb", "1", "2", use=["beck"])
    assert scene.leaders(himmler="zeughaus").turn_of("beck").tracks("motivation") == [3, 2]
    assert scene["beck"].suspicion == 1


def test_beck_adds_no_die_until_he_is_positive():
    scene = plotter("time-bomb", "kordt", "beck").set("beck", motivation=1, space="zeughaus")
    assert [boost.id for boost in scene.view().plots[0].boosts] == ["affiliation"]


def test_olbricht_moves_two_spaces_or_another_one():
    scene = positive("olbricht").do("march", to="munich").do("order", who="oster", to="hannover")
    assert (scene.tracks("space"), scene.state.actions) == (["munich", "train-station", "hannover"], 1)
    assert "munich" not in scene.values("order", "to")


def test_stauffenberg_has_four_actions_from_the_moment_he_is_positive():
    assert positive("stauffenberg").turn_of("stauffenberg").state.actions == 4
    scene = positive("stauffenberg").set("stauffenberg", motivation=1).play("broadcast")
    assert scene.state.actions == 3
    assert scene.play("leaflets").do("rally_here").state.actions == 2
    alone = positive("stauffenberg").set("stauffenberg", motivation=1, space="zeughaus")
    assert alone.play("broadcast").state.actions == 3


def test_tresckow_carries_more_takes_hidden_tiles_and_scouts():
    scene = positive("tresckow").set("tresckow", space="zeughaus").give("tresckow", "map", "keys", "intel")
    scene.do("seize", "poison").do("scout", "badge", space="munich")
    assert (len(scene["tresckow"].items), scene.state.tiles["munich"], scene.state.actions) == (4, "badge", 1)


def test_bonhoeffer_inspires_the_others_once_a_turn():
    scene = positive("bonhoeffer").set("oster", space="zeughaus").do("inspire")
    assert (scene.tracks("motivation"), "inspire" in scene.verbs()) == ([2, 1, 0], False)


def test_canaris_spends_items_on_anyones_suspicion():
    scene = positive("canaris").give("canaris", "map", "keys").set("oster", space="munich")
    scene.do("cover", item="map", who="oster").do("cover", item="keys", who="canaris")
    assert (scene.tracks("suspicion"), scene["canaris"].items) == ([0, 1, 0], ())


def test_oster_sees_two_cards_and_keeps_one():
    scene = positive("oster").do("draw", "coup", "alibi").do("keep", what="alibi")
    assert (scene["oster"].cards, scene.state.discards, scene.state.actions) == (("alibi",), ("coup",), 2)


def test_goerdeler_draws_for_free_and_holds_two_more():
    scene = positive("goerdeler").turn_of("goerdeler", "coup")
    assert (scene["goerdeler"].cards, scene.state.actions, scene.view().team[0].hand_limit) == (
        ("coup",),
        3,
        7,
    )


def test_kordt_reorders_three_events_of_the_current_stage():
    order = ["anschluss", "parade", "investigation"]
    scene = positive("kordt").do("foresee", *reversed(order))
    assert scene.verbs() == {"reorder"}
    assert scene.do("reorder", events=order).view(1).stages[0].known == tuple(order)
    assert [scene.do("end").state.event for _ in order] == order
    assert "foresee" not in positive("kordt").stage(2).set(stage=1).verbs()


def test_o12_with_this_deck_empty_cables_look_at_the_next_and_kordt_does_not():
    scene = Scene().stage(2).set(stage=1).set("kordt", motivation=2)
    assert "foresee" not in scene.verbs()
    [looked] = scene.play("cables", "sudetenland", "raid-2").said("foresaw")
    assert looked["events"] == ("sudetenland", "raid-2")
