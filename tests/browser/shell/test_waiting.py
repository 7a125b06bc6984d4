"""A page that waits does nothing, so that a phone's battery lasts. benchmarks/page.py measures it."""

import pytest

from tests.browser.pages import COUNT_FRAMES, menu
from tests.serving import GAMES

_KEEP_AUDIO = """
    window.contexts = [];
    window.AudioContext = class extends AudioContext {
        constructor() { super(); contexts.push(this); }
        resume() { return super.resume().then(() => void (this.woke = true)); }
    };
"""
_AT_REST = """() => contexts.length && contexts.every(audio => audio.woke && audio.state === 'suspended')
    && !pending.size && !document.getAnimations().some(animation => animation.playState === 'running')"""


@pytest.mark.parametrize("game", GAMES)
def test_after_a_tap_no_animation_runs_and_the_audio_rests(site, game):
    table = site.table(game, ["Ada", "Ben", "Cem"])
    page = table.open("Ben", motion=True)
    page.add_init_script(_KEEP_AUDIO + COUNT_FRAMES)
    page.reload()
    menu(page, "People")
    page.keyboard.press("Escape")
    page.wait_for_function(_AT_REST, polling=100)
