"""Every phase of every game, on a phone. The games' modules are in `phases/`."""

import importlib
import pkgutil

import pytest

from tests.browser import phases
from tests.browser.rest import WATCH
from tests.browser.touch import GAPS
from tests.browser.walker import DoubleTapWalk, LayoutWalk, PressWalk, RestWalk, every_click_a_tap

pytestmark = [
    pytest.mark.parametrize("game", [module.name for module in pkgutil.iter_modules(phases.__path__)]),
    pytest.mark.slow,
    pytest.mark.timeout(900),
]


def play(game, walk):
    importlib.import_module(f"{phases.__name__}.{game}").play(walk)


def test_every_phase_can_be_read_and_reached(site, game):
    walk = LayoutWalk(site, game)
    try:
        play(game, walk)
    finally:
        assert not walk.faults, "\n".join(walk.faults)


def test_every_control_shows_a_press(site, game):
    walk = PressWalk(site)
    with every_click_a_tap(walk):
        play(game, walk)


def test_every_phase_comes_to_rest(site, game, monkeypatch):
    new = site.devices.new

    def watched(*device, **options):
        page = new(*device, **options | {"motion": True})
        page.add_init_script(WATCH)
        return page

    monkeypatch.setattr(site.devices, "new", watched)
    play(game, RestWalk(site))


def test_a_second_tap_makes_no_second_move(site, game):
    play(game, DoubleTapWalk(site, GAPS))


@pytest.mark.parametrize("gap", GAPS)
def test_a_second_tap_makes_no_second_move_at_any_gap(site, game, gap):
    play(game, DoubleTapWalk(site, [gap]))
