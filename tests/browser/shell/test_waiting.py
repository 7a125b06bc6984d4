"""A page that waits does nothing, so that a phone's battery lasts. benchmarks/page.py measures it."""

import pytest

from tests.browser.pages import menu
from tests.serving import GAMES

_KEEP_AUDIO = """
    window.contexts = [];
    window.AudioContext = class extends AudioContext {
        constructor() { super(); contexts.push(this); }
        resume() { return super.resume().then(() => void (this.woke = true)); }
    };
"""
# A loop of animation frames has always asked for the next one, which `pending` would show.
_COUNT_FRAMES = """
    const [ask, cancel] = [requestAnimationFrame, cancelAnimationFrame];
    window.pending = new Set();
    window.requestAnimationFrame = then => {
        const id = ask(time => { pending.delete(id); then(time); });
        pending.add(id);
        return id;
    };
    window.cancelAnimationFrame = id => { pending.delete(id); cancel(id); };
"""
_AT_REST = """() => contexts.length && contexts.every(audio => audio.woke && audio.state === 'suspended')
    && !pending.size && !document.getAnimations().some(animation => animation.playState === 'running')"""


@pytest.mark.parametrize("game", GAMES)
def test_after_a_tap_no_animation_runs_and_the_audio_rests(site, game):
    table = site.table(game, ["Ada", "Ben", "Cem"])
    page = table.open("Ben", motion=True)
    page.add_init_script(_KEEP_AUDIO + _COUNT_FRAMES)
    page.reload()
    menu(page, "People")
    page.keyboard.press("Escape")
    page.wait_for_function(_AT_REST, polling=100)
