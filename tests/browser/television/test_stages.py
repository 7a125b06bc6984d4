"""Every phase of every game on the shared screen. BLACKTABLE_SHOTS=1080, or 720, saves the pictures."""

from importlib import import_module
from typing import get_args, get_type_hints

import pytest

from tests.browser.pages import ROOT
from tests.browser.television.screen import Screen
from tests.harness import scripted

STAGED = sorted(path.parent.name for path in (ROOT / "web" / "src" / "games").glob("*/Stage.svelte"))


@pytest.mark.parametrize("language", ["en", pytest.param("de", marks=pytest.mark.slow)])
@pytest.mark.parametrize("game", STAGED)
def test_the_room_can_read_every_phase_and_sees_no_secret(site, game, language):
    screen = Screen(site, game.replace("_", "-"), language)
    try:
        import_module(f"tests.browser.television.{game}").play(screen)
    finally:
        if screen.faults:
            pytest.fail("\n".join(screen.faults), pytrace=False)
    view = screen.table.match.view(None)
    assert screen.phases == set(get_args(get_type_hints(type(view))["phase"]))


def test_the_check_finds_what_a_room_could_not_read(site):
    screen = Screen(site, "black-market", "en")
    screen.show(scripted("black-market", 2))
    spoilt = {
        "header h2": {"fontSize": "0.95rem"},
        "header .muted": {"position": "relative", "top": "5rem", "left": "-30rem", "zIndex": -1},
        "[data-trader] .goods": {"width": "2rem", "overflow": "hidden", "whiteSpace": "nowrap"},
    }
    for selector, style in spoilt.items():
        screen.page.locator(selector).first.evaluate("(one, style) => Object.assign(one.style, style)", style)
    screen.look("spoilt", secrets=["Turn 1 of 12"])
    for fault in ("text of 23 px", "covered", "cut off", "shows the secret"):
        assert any(fault in found for found in screen.faults), screen.faults
