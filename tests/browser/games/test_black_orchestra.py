"""Black Orchestra, played by clicking."""

import json
import re
from contextlib import closing
from random import Random

import pytest
from playwright.sync_api import expect

from blacktable.games.black_orchestra.model.terms import COMMITTED, EXTREME, HIGH, LOW, SKEPTICAL
from tests.browser.games.orchestra import GAME, act, end_turn, go, scene, step, tap
from tests.browser.pages import (
    LAPTOP,
    ZOOMED,
    announced,
    button,
    check_access,
    confirm,
    log,
    moment,
    result,
    settle,
    shot,
    status,
)
from tests.browser.site import Site
from tests.harness import arrange
from tests.serving import Server
from tests.wire import record_messages

PLOTTER = {"space": "deutschlandhalle", "motivation": COMMITTED, "cards": ("poisoned-meal",)}
SIX_DICE = {**PLOTTER, "cards": ("poisoned-meal", "rehearsal"), "items": ("poison", "poison", "intel")}


def odds(page):
    return page.locator("[data-planner] [data-odds]")


def strike(page):
    tap(page, ".dock [data-card=poisoned-meal]")
    tap(page, "[data-verb=attempt]")


def test_a_far_space_is_one_move_and_what_cannot_be_done_says_why(site):
    table = site.table(GAME, match=scene())
    page = table.open("Ada", LAPTOP)
    pawn = page.locator("[data-pawn=olbricht]")

    tap(page, "[data-space=prague]")
    expect(page.locator("[data-place]")).to_contain_text("Opens in stage 3")
    expect(page.locator("[data-place] [data-verb]")).to_have_count(0)
    go(page, "munich")
    expect(pawn).to_have_attribute("data-at", "munich")
    expect(page.locator("[data-actions]")).to_have_text("1 action left")
    tap(page, "[data-space=zeughaus]")
    expect(page.locator("[data-place]")).to_contain_text("it takes 3 actions, and you have 1")

    page.keyboard.press("Escape")
    act(page, "ability")
    expect(page.locator("[data-choices]")).to_contain_text("works from Positive Motivation up")
    page.keyboard.press("Escape")
    act(page, "end")
    expect(page.get_by_role("dialog")).to_contain_text("If Goering is still here")
    check_access(page)
    button(page, "Cancel").click()
    button(page, re.compile("^Undo")).click()
    expect(pawn).to_have_attribute("data-at", "train-station")


def test_the_map_is_dragged_and_pinched_without_picking_a_space(site):
    page = site.table(GAME, match=scene()).open("Ada")
    touch = page.context.new_cdp_session(page)

    def where(space):
        box = page.locator(f"[data-space={space}]").bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def swipe(*moments):
        for index, fingers in enumerate(moments):
            points = [{"x": x, "y": y} for x, y in fingers]
            kind = "touchMove" if index else "touchStart"
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    x, y = where("ministry")
    gap = where("gestapo-hq")[0] - x
    swipe([(x, y)], [(x - 30, y - 20)], [(x - 60, y - 40)])
    assert [round(now - then) for now, then in zip(where("ministry"), (x, y), strict=True)] == [-60, -40]
    swipe(*([(180 - reach, 330), (180 + reach, 330)] for reach in (40, 60, 80)))
    assert round((where("gestapo-hq")[0] - where("ministry")[0]) / gap, 1) == 2
    expect(page.locator("[data-place]")).to_have_count(0)


def test_the_planner_gives_exact_odds_and_a_win_is_recorded_once(site):
    luck = ["2", "target", "eagle", "target", "target"]
    table = site.table(GAME, match=scene(olbricht={**SIX_DICE, "suspicion": LOW}, luck=luck))
    page = table.open("Ada")

    tap(page, "[data-action=attempt]")
    expect(odds(page)).to_have_text(["32%", "62%", "6%"])
    tap(page, "[data-boost=intel]")
    expect(odds(page)).to_have_text(["21%", "75%", "4%"])
    check_access(page)
    shot(page, "orchestra-planner")
    tap(page, "[data-verb=attempt]")
    expect(page.locator("[data-boost=intel]")).to_have_attribute("aria-pressed", "false")
    button(page, "Roll 5 dice").click()

    expect(result(page)).to_contain_text("31 million")
    assert table.match.state.team["olbricht"].items == ("intel",)
    page.reload()
    expect(page.get_by_role("row", name="Olbricht").get_by_role("cell").nth(1)).to_have_text("1 / 1")


def test_a_detected_plot_is_staged_and_a_partner_may_react(site):
    match = scene(
        seats=2,
        olbricht={**PLOTTER, "suspicion": HIGH, "items": ("poison", "intel")},
        kordt={"cards": ("steady-nerves",)},
        luck=["target", "eagle", "eagle", "3", "parade"],
    )
    table = site.table(GAME, ["Ada", "Ben"], match=match)
    ada, ben = table.open("Ada", motion=True), table.open("Ben", LAPTOP)
    strike(ada)
    settle(ada)
    # While the dice fall, the page has not yet told what they show.
    untold = """() => document.querySelectorAll('[aria-label="not rolled yet"]').length === 1
        && !document.querySelector('[data-awaited]').textContent.includes('Ben')"""
    with moment(ada, untold):
        button(ada, "Roll 3 dice").click()

    expect(status(ben)).to_contain_text("the plot is detected")
    tap(ben, "[data-verb=reroll][data-option=eagle]")
    for page in (ada, ben):
        expect(page.locator("[data-attempt=detected]")).to_contain_text("Olbricht is arrested")
    check_access(ben)
    shot(ada, "orchestra-detected")
    tap(ben, "[data-continue]")
    expect(ben.locator("[data-sheet=olbricht]")).to_contain_text("Prison")


def test_after_a_raid_only_the_prisoner_receives_the_interrogation(site):
    match = scene(
        seats=2,
        events=(2, "raid-2", "sudetenland", "racial-laws"),
        olbricht={"suspicion": EXTREME},
        kordt={"cards": ("leaflets", "alibi")},
    )
    table = site.table(GAME, ["Ada", "Ben"], match=match)
    ada, ben = table.open("Ada"), table.open("Ben")
    frames = []
    record_messages(ben, frames)
    ben.reload()

    act(ada, "end")
    expect(ada.get_by_role("dialog")).to_contain_text("the next raid means arrest")
    confirm(ada)
    expect(status(ben)).to_contain_text("A raid!")
    tap(ben, "[data-option=leaflets]")
    tap(ben, "[data-submit]")
    assert table.match.state.team["kordt"].cards == ("alibi",)

    table.rig("1", "interrogation-2")
    end_turn(ben)
    card = ada.locator("[data-interrogation=interrogation-2]")
    title = card.get_by_role("heading").inner_text()
    check_access(ada)
    expect(status(ben)).to_contain_text("is being interrogated")
    ben.reload()
    tap(ada, "[data-option=a]")
    tap(ada, "[data-verb=confess]")
    expect(log(ben)).to_contain_text("Olbricht gives something away")

    others = json.dumps([frames, table.events("Ben"), table.events(), table.state(), ben.content()])
    assert "ask-interrogation" in others
    assert "interrogation-2" not in others
    assert title not in others
    assert "interrogation-2" in json.dumps(table.events("Ada"))
    # A face-down tile is only a space that has one.
    assert set(table.state("Ben")["view"]["tiles"].values()) == {None}


def test_dice_stand_through_undo_back_reload_and_a_restart(built_client, devices, tmp_path):
    with Server(tmp_path) as server, closing(Site(server.port, devices)) as site:
        table = site.table(GAME, options={"conspirators": "dealt"})
        page = table.open("Ada")
        go(page, "zeughaus")
        undo = button(page, re.compile("^Undo"))
        expect(undo).to_be_enabled()
        act(page, "conspire")
        with moment(page, "() => document.querySelectorAll('[data-reports] .die').length === 2"):
            button(page, "Roll 2 dice").click()
        expect(undo).to_have_count(0)
        with pytest.raises(AssertionError, match="no_undo"):
            table.command("Ada", "undo")
        rolled = table.state("Ada")["view"], table.events("Ada")

        page.go_back()
        # The page takes a second step by itself, over the entry that its panels left.
        page.wait_for_url("about:blank")
        page.go_forward(wait_until="networkidle")
        server.kill()
        server.start()
        page.reload()
        expect(page.locator("[data-action=conspire]:not([data-lit])")).to_be_visible()
        expect(undo).to_have_count(0)
        assert (table.state("Ada")["view"], table.events("Ada")) == rolled


def test_a_turn_by_keyboard_while_a_bot_plays(site):
    events = (1, "investigation", "parade", "berlin-speech")
    table = site.table(GAME, bots=1, match=scene(seats=2, bots=1, events=events))
    page = table.open("Ada", LAPTOP)
    focused = page.locator(":focus")

    def press(*keys):
        for key in keys:
            settle(page)
            page.keyboard.press(key)
        settle(page)

    def tab_to(selector):
        for _ in range(40):
            if page.locator(f"{selector}:focus").count():
                return
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {selector}")

    tab_to("[data-space]")
    press("ArrowLeft")
    expect(focused).to_have_accessible_name(
        re.compile(r"^Hannover\. 1 action\. .*Here: Hess\. Deliver any item")
    )
    press("Enter", "Enter")
    expect(page.locator("[data-pawn=olbricht]")).to_have_attribute("data-at", "hannover")

    # The list does all that the map does.
    tab_to("[data-action=move]")
    press("Enter")
    tab_to("[data-to=adlerhorst]")
    press("Enter")
    expect(focused).to_have_attribute("data-action", "move")
    press("Tab", "Enter")
    expect(focused).to_have_attribute("data-action", "procure")

    tab_to("[data-action=end]")
    press("Enter")
    expect(page.get_by_role("log")).to_contain_text("Turn 3")
    settle(page)
    expect(page.locator(".dock:focus, .dock :focus")).to_have_count(1)
    page.wait_for_function("() => document.querySelector('[data-announcer]').textContent.includes('Turn 3')")
    assert " ".join(announced(page)).count("Turn 3") == 1


def test_choices_of_every_kind_are_made_by_tapping(site):
    match = scene(
        events=(3, "norway", "blitz", "ghettos"),
        olbricht={
            "space": "posen",
            "motivation": COMMITTED,
            "cards": ("urgent-call", "cables"),
            "items": ("badge",),
        },
        kordt={"suspicion": EXTREME},
    )
    match.state.actions = 7
    del match.state.tiles["posen"]
    table = site.table(GAME, match=arrange(match, *["target"] * 3))
    page = table.open("Ada")

    act(page, "ability")
    tap(page, "[data-use=order]")
    tap(page, "[data-space=hannover]")
    tap(page, "[data-place] [data-verb=order]")
    assert table.match.state.team["kordt"].space == "hannover"

    tap(page, ".dock [data-card=urgent-call]")
    for control in ("[data-option=hess]", "[data-option=goering]", "[data-submit]", "[data-option=zurich]"):
        tap(page, f"dialog {control}")
    assert [table.match.state.leaders[deputy] for deputy in ("hess", "goering")] == ["zurich"] * 2

    tap(page, ".dock [data-card=cables]")
    tap(page, "dialog [data-verb=play]")
    button(page, re.compile("^Put .* sooner")).last.click()
    tap(page, "[data-choice=reorder] [data-submit]")
    assert table.match.view(0).stages[2].known[:2] == ("blitz", "norway")

    act(page, "deliver")
    tap(page, "[data-verb=deliver]")
    for _ in range(3):
        button(page, "More: Kordt").click()
    tap(page, "[data-verb=relieve]")
    assert table.match.state.team["kordt"].suspicion == LOW

    act(page, "conspire")
    button(page, "Roll 3 dice").click()
    expect(status(page)).to_contain_text("The Dissent track is full")
    tap(page, "[data-verb=rally][data-option=kordt]")
    assert table.match.state.team["kordt"].motivation == SKEPTICAL


def test_on_another_turn_a_free_card_is_at_hand_and_a_travelling_hitler_opens_a_window(site):
    kordt = {"motivation": COMMITTED, "cards": ("head-start", "derailment"), "items": ("map", "intel")}
    table = site.table(GAME, ["Ada", "Ben"], match=scene(seats=2, events=(1, "party-rally"), kordt=kordt))
    page = table.open("Ben")
    tap(page, ".dock [data-card=head-start].lit")
    tap(page, "[data-verb=hurry]")
    expect(page.locator("[data-actions]")).to_have_text("4 actions left")

    table.play("Ada", "end")
    expect(page.locator("[data-question=ask-follow] [data-odds=success]")).to_have_text("11%")
    tap(page, "[data-verb=pass]")
    expect(status(page)).to_contain_text("Kordt has 3 actions")


def test_random_taps_always_find_a_way_on(site):
    table = site.table(GAME, match=scene())
    page, rng = table.open("Ada", ZOOMED, locale="de-DE"), Random(1)
    while table.match.state.clock.number < 2:
        assert step(page, rng)
    assert "ui-" not in page.locator("main").inner_text()


def test_a_bot_partner_takes_a_request(site):
    table = site.table(GAME, bots=1, match=scene(seats=2, bots=1))
    page = table.open("Ada")
    tap(page, "[data-tab=team]")
    tap(page, "[data-ask=kordt]")
    poison = button(page.get_by_role("dialog"), "Poison")
    poison.click()
    expect(poison).to_have_attribute("aria-pressed", "true")
    assert table.match.state.requests["kordt"].what == "poison"


def test_a_loss_reaches_the_player_and_the_television(site):
    hands = {
        "beck": ("leaflets", "briefcase", "alibi", "coup"),
        "oster": ("witness", "marksman", "delay", "dinner"),
        "kordt": ("cables", "parcel", "courier", "new-plan"),
        "canaris": ("warder", "roadblock", "old-notes", "alibi"),
        "tresckow": ("pistol", "abduction", "blind-eye", "ask-around"),
    }
    fields = {who: {"motivation": COMMITTED, "cards": cards, "items": ()} for who, cards in hands.items()}
    match = scene(seats=5, team=tuple(hands), events=(7, "documents"), **fields)
    table = site.table(GAME, ["Ada", "Ben", "Cy", "Di", "Ed"], match=match)
    page, television = table.open("Ada"), table.television()

    end_turn(page)
    for screen in (page, television):
        expect(result(screen)).to_contain_text("The Gestapo has found the conspiracy")
    expect(page.get_by_role("row", name="Beck")).to_contain_text("0 / 1")
    expect(television.get_by_role("table")).to_have_count(0)
