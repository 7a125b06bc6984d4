"""The shared screen with motion on: what it plays out, that it rests, and that phones load none of it."""

import pytest
from playwright.sync_api import expect

from tests.browser.games.mekhane import far_along
from tests.browser.pages import COUNT_FRAMES, check_access, result, status
from tests.browser.phases.black_orchestra import ATTEMPT, PEOPLE, PLOT, five
from tests.harness import NAMES
from tests.serving import GAMES

_AT_REST = "() => !pending.size && !document.getAnimations().some(one => one.playState === 'running')"
_LOADED = "performance.getEntriesByType('resource').map(({ name }) => name).join()"


@pytest.mark.parametrize("game", GAMES)
def test_a_stage_rests_while_the_table_waits(site, game):
    table = site.table(game, NAMES[:3])
    page = site.devices.new({"viewport": {"width": 960, "height": 540}}, motion=True)
    page.add_init_script(COUNT_FRAMES)
    page.goto(f"{table.url}/screen")
    page.wait_for_selector("[data-stage]")
    page.wait_for_function(_AT_REST, polling=100)
    check_access(page)


def test_a_phone_downloads_nothing_of_the_television(site):
    table = site.table("black-market", NAMES[:2])
    phone, television = table.open("Ada"), table.television()
    for part in ("/Stage-", "/Television-"):
        assert part in television.evaluate(_LOADED)
        assert part not in phone.evaluate(_LOADED)


@pytest.mark.slow
def test_a_plots_dice_fall_one_by_one_and_its_verdict_leaves_by_itself(site):
    table = site.table("black-orchestra", PEOPLE, match=five({**PLOT, "cards": ("poisoned-meal",)}))
    page = table.television(motion=True)
    table.play(PEOPLE[0], "attempt", **ATTEMPT)
    table.rig("target", "1", "2", "3", "1", "1")
    table.autoplay(until=lambda match: match.state.attempt.outcome)
    page.wait_for_selector("[data-attempt=open]:has(.target .on):has([aria-label='not rolled yet'])")
    page.wait_for_selector("[data-attempt=quiet]")
    expect(page.locator("[data-curtain]")).to_have_count(0)


@pytest.mark.slow
def test_the_destinies_are_turned_before_the_winner_is_named(site):
    table = far_along(site, 4, lambda view: view.chapter == 6 and view.phase == "death")
    page = table.television(motion=True)
    table.autoplay()
    page.wait_for_selector("[data-told=death]")
    page.wait_for_selector("main:has([data-destiny=up]):has([data-destiny=down]):not(:has([data-result]))")
    expect(result(page).locator("[data-destiny=up]")).to_have_count(3)
    expect(status(page)).to_contain_text("wins")
