"""Black Orchestra on a phone: slips of the thumb, what is at stake, and the map's room."""

import pytest
from playwright.sync_api import expect

from blacktable.games.black_orchestra.model.terms import COMMITTED, LOW
from tests.browser.games.orchestra import GAME, act, scene, tap
from tests.browser.pages import LAPTOP, PHONE, button, check_access, confirm, glimpse, result, settle
from tests.browser.phases.black_orchestra import FULL, PEOPLE, RARE, five, play_rare, read_everything
from tests.browser.touch import GAPS, double_tap
from tests.browser.walker import DoubleTapWalk, LayoutWalk

PLOTTER = {"space": "deutschlandhalle", "motivation": COMMITTED, "cards": ("poisoned-meal",)}
QUIET = (1, "parade", "investigation", "berlin-speech")


def personal(page, cause):
    return page.locator(f"[data-report={cause}][data-personal]")


def test_go_there_tapped_twice_is_one_move_and_unused_actions_are_asked_about(site):
    table = site.table(GAME, match=scene(events=QUIET))
    page = table.open("Ada")
    for space, gap in ("zeughaus", 0.5), ("sportpalast", 1.2):
        tap(page, f"[data-space={space}]")
        double_tap(page.locator("[data-place] [data-verb=move]"), gap)
    state = table.match.state
    assert (state.you.space, state.actions, state.clock.number) == ("sportpalast", 1, 1)

    act(page, "end")
    expect(page.get_by_role("dialog")).to_contain_text("You still have 1 action")
    button(page, "Cancel").click()
    assert table.match.state.clock.number == 1


def test_the_dice_chosen_in_the_planner_are_the_dice_rolled(site):
    plotter = {**PLOTTER, "suspicion": LOW, "items": ("poison", "poison", "intel")}
    table = site.table(GAME, match=scene(olbricht=plotter, luck=["1"] * 4))
    page = table.open("Ada")
    act(page, "attempt")
    button(page, "Less: Dice").click()
    expect(page.locator("[data-planner]")).to_contain_text("still spent")
    button(page, "Attempt it with 3 dice").click()
    expect(button(page, "Roll 3 dice")).to_be_in_viewport(ratio=1)

    button(page, "Less: Dice").click()
    button(page, "Roll 2 dice").click()
    expect(page.get_by_role("dialog")).to_contain_text("can’t succeed")
    button(page, "Cancel").click()
    button(page, "More: Dice").click()
    tap(page, "[data-verb=roll]")
    assert len(table.match.state.attempt.faces) == 3


def test_a_penalty_stays_in_view_until_it_is_read_and_so_does_ones_own_hand(site):
    kordt = {"space": "munich", "cards": ("alibi",), "items": ("map",)}
    table = site.table(GAME, ["Ada", "Ben"], match=scene(seats=2, events=QUIET, kordt=kordt))
    page = table.open("Ben")
    expect(page.locator("[data-own=kordt] [data-card=alibi]")).to_be_in_viewport(ratio=1)
    expect(page.locator("[data-playing=olbricht]")).to_contain_text("3 actions left")

    table.play("Ada", "end")
    for _ in ("live", "after a reload"):
        expect(personal(page, "penalty")).to_contain_text("Kordt starts the turn with Goering")
        expect(personal(page, "penalty")).to_contain_text("Kordt discards Map")
        expect(personal(page, "penalty")).to_be_in_viewport(ratio=1)
        page.reload()
    check_access(page)
    tap(page, "[data-reports] button")
    page.reload()
    settle(page)
    expect(page.locator("[data-action=end]")).to_be_visible()
    expect(personal(page, "penalty")).to_have_count(0)


def test_ones_own_rolls_are_told_in_full_and_outlast_the_next_players_move(site):
    places = {"olbricht": {"space": "sportpalast"}, "kordt": {"space": "hannover"}}
    match = scene(seats=2, events=(1, "himmler-1"), luck=["target"], **places)
    table = site.table(GAME, ["Ada", "Ben"], match=match)
    page = table.open("Ada", motion=True)
    with glimpse(page, "[data-report=conspired]", "now holds 1 of 3"):
        table.play("Ada", "conspire", dice=1)

    table.play("Ada", "end")
    table.rig("2")
    page.locator("[data-verb=accept]").click()
    expect(personal(page, "gambled")).to_be_visible()
    table.play("Ben", "draw")
    expect(page.locator("[data-playing=kordt]")).to_contain_text("2 actions left")
    expect(personal(page, "gambled")).to_contain_text("Olbricht's Motivation rises")


def test_a_confessions_cost_and_a_release_reach_those_they_touch(site):
    match = scene(seats=2, events=QUIET, olbricht={"space": "gestapo-hq"}, kordt={"space": "prison"})
    match.state.leaders["himmler"] = "munich"
    table = site.table(GAME, ["Ada", "Ben"], match=match)
    ada, ben = table.open("Ada"), table.open("Ben")
    table.rig("1", "interrogation-2")
    table.play("Ada", "end")
    table.play("Ben", "confess", option="c")
    expect(personal(ada, "confessed")).to_contain_text("Kordt gives something away")
    expect(personal(ada, "confessed")).to_contain_text("Olbricht's Suspicion rises")

    table.rig("2")
    act(ada, "release")
    tap(ada, "[data-verb=release]")
    confirm(ada)
    for page in ada, ben:
        expect(page.locator("[data-report=release-roll]")).to_contain_text("Kordt walks out")
    expect(ada.locator("[data-report=confessed]")).to_have_count(0)


def test_the_last_one_free_is_warned_and_the_loss_is_told(site):
    olbricht = {**PLOTTER, "items": ("poison", "poison", "intel")}
    luck = ["target", "target", "1", "1", "eagle"]
    table = site.table(GAME, match=scene(olbricht=olbricht, kordt={"space": "prison"}, luck=luck))
    page = table.open("Ada")
    act(page, "attempt")
    expect(page.get_by_role("dialog")).to_contain_text("If the plot is detected, the game is lost")
    for control in ("[data-verb=attempt]", "[data-verb=roll]", "[data-continue]"):
        tap(page, control)
    table.play("Ada", "move", to="gestapo-hq")
    table.sync(page, "Ada")

    act(page, "release")
    expect(page.locator("[data-choices]")).to_contain_text("the last one free")
    tap(page, "[data-verb=release]")
    expect(page.get_by_role("dialog")).to_contain_text("An eagle (1 in 6) arrests him, and the game is lost")
    assert not table.match.result
    confirm(page)
    expect(result(page).locator("[data-cause]")).to_contain_text("rolls: eagle. Olbricht is arrested")
    expect(result(page)).to_contain_text("With A Poisoned Meal, Olbricht was one target short")
    check_access(page)


def test_an_abduction_is_not_announced_as_a_death(site):
    plotter = {**PLOTTER, "cards": ("abduction",), "items": ("weapons", "signature")}
    table = site.table(GAME, match=scene(olbricht=plotter, luck=["target"] * 4))
    page = table.open("Ada", motion=True)
    table.play("Ada", "attempt", card="abduction", target="hitler")
    page.locator("[data-verb=roll]").click()
    expect(page.locator("[data-attempt=success]")).to_contain_text("Hitler is taken")


def test_requests_name_who_asked_and_none_is_replaced_unasked(site):
    match = scene(seats=3, bots=1, team=("olbricht", "kordt", "oster"), kordt={"space": "prison"})
    table = site.table(GAME, ["Ada", "Ben"], bots=1, match=match)
    ada, ben = table.open("Ada"), table.open("Ben")
    for page in ada, ben:
        tap(page, "[data-tab=team]")
        tap(page, "[data-ask=oster]")
    tap(ben, "[data-wish=free]")
    expect(ada.locator("dialog [data-requests]")).to_be_visible()
    button(ada.get_by_role("dialog"), "Poison").click()
    both = ["Kordt (Ben) asks: Get me out", "Then Olbricht (Ada): Bring me: Poison"]
    lines = ben.locator("[data-sheet=oster] [data-requests] li")
    expect(lines).to_have_count(2)
    assert [
        " ".join(line.replace("\u2068", "").replace("\u2069", "").split()) for line in lines.all_inner_texts()
    ] == both

    tap(ben, "[data-wish=calm]")
    expect(ben.get_by_role("dialog").last).to_contain_text("You have already asked: “Get me out”")
    button(ben, "Cancel").click()
    assert table.match.state.requests["oster"].wish == "free"


def test_the_map_keeps_its_room_under_any_open_action(site):
    page = site.table(GAME, PEOPLE, match=five(FULL)).open(PEOPLE[0])

    def height(page):
        return page.locator("[data-pannable]").bounding_box()["height"]

    assert height(page) >= 235
    for action in ("conspire", "share", "ability"):
        act(page, action)
        assert height(page) >= 235
        page.keyboard.press("Escape")

    for control, panel in (
        ("[data-action=conspire]", "[data-choices]"),
        ("[data-space=zeughaus]", "[data-place]"),
    ):
        tap(page, control)
        expect(page.locator(panel)).to_be_visible()
        page.go_back()
        expect(page.locator(panel)).to_have_count(0)
        expect(page.locator("[data-action=end]")).to_be_visible()


# Sets a copy of one space's pawns beside every space, and of one leader's name above each.
_OVERLAPS = """() => {
    const box = (element) => element.getBoundingClientRect();
    const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
    const space = (id) => document.querySelector(`[data-space=${id}]`);
    const moved = (element, from, to) => {
        const { x, y, width, height } = box(element);
        const [[fromX, fromY], [toX, toY]] = [middle(box(from)), middle(box(to))];
        return new DOMRect(x + toX - fromX, y + toY - fromY, width, height);
    };
    const meet = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
    const spaces = [...document.querySelectorAll('[data-space]')];
    const leader = document.querySelector('[data-leader=goebbels] > span');
    const found = new Set();
    for (const here of spaces)
        for (const pawn of document.querySelectorAll('[data-pawn]'))
            for (const other of spaces) {
                const at = moved(pawn.firstElementChild, space(pawn.dataset.at), here);
                const parts = {
                    space: box(other),
                    name: box(other.querySelector('.name')),
                    leader: moved(leader, space('ministry'), other),
                };
                for (const [part, taken] of Object.entries(parts))
                    if (meet(at, taken)) found.add(`${here.dataset.space}: ${other.dataset.space} ${part}`);
            }
    return [...found];
}"""


@pytest.mark.parametrize(("device", "locale"), [(PHONE, "de-DE"), (LAPTOP, "en-GB")], ids=["phone", "laptop"])
def test_pawns_cover_no_space_and_no_name_wherever_they_stand(site, device, locale):
    table = site.table(GAME, PEOPLE, match=five(actions=9, events=(6,)))
    page = table.open(PEOPLE[0], device, locale=locale)
    page.locator("[data-pawn] b").first.wait_for()
    page.evaluate("document.fonts.ready")
    assert not page.evaluate(_OVERLAPS)
    table.play(PEOPLE[0], "move", to="zeughaus")
    table.play(PEOPLE[0], "order", who="tresckow", to="ministry")
    table.sync(page, PEOPLE[0])
    assert not page.evaluate(_OVERLAPS)


def test_a_part_of_the_board_that_fails_to_load_says_so(site):
    page = site.table(GAME, match=scene()).open("Ada")
    page.route("**/assets/parts-*.js", lambda route: route.abort())
    act(page, "move")
    expect(page.locator("main [role=alert]")).to_contain_text("could not be loaded")
    page.unroute_all()
    with page.expect_navigation():
        button(page, "Reload").click()
    act(page, "move")
    expect(page.locator("[data-to=zeughaus]")).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize("name", RARE)
def test_a_rare_prompt_can_be_read_and_tapped_twice(site, name):
    walk = LayoutWalk(site, "black_orchestra")
    play_rare(walk, name)
    assert not walk.faults, "\n".join(walk.faults)
    play_rare(DoubleTapWalk(site, [GAPS[list(RARE).index(name) % len(GAPS)]]), name)


@pytest.mark.slow
def test_every_tab_and_sheet_can_be_read(site):
    walk = LayoutWalk(site, "black_orchestra")
    read_everything(walk)
    assert not walk.faults, "\n".join(walk.faults)
