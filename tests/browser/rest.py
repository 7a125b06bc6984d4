"""What keeps a waiting page at work: frames, timers, sound and video. They are counted, never timed."""

from contextlib import suppress

from playwright.sync_api import Error

from tests.browser.pages import COUNT_FRAMES
from tests.serving import eventually

WATCH = f"""{COUNT_FRAMES}
    window.contexts = [];
    window.AudioContext = class extends AudioContext {{
        constructor() {{ super(); this.wakings = 0; contexts.push(this); }}
        resume() {{ return super.resume().then(() => void this.wakings++); }}
    }};
    window.timers = new Map();
    for (const kind of ['Timeout', 'Interval']) {{
        const [set, clear] = [window['set' + kind], window['clear' + kind]];
        window['set' + kind] = (then, delay = 0, ...rest) => {{
            const id = set(() => {{ if (kind === 'Timeout') timers.delete(id); then(...rest); }}, delay);
            timers.set(id, {{ kind, delay }});
            return id;
        }};
        window['clear' + kind] = id => {{ timers.delete(id); clear(id); }};
    }}
"""
"""An init script. A timer that repeats has always set its next turn, which `timers` would show."""

# Timers of ten seconds or more, such as the ping, cost nothing to speak of.
_WORK = """() => [
    ...[...pending].map(() => 'an animation frame'),
    ...[...timers.values()].filter(({ delay }) => delay < 10_000).map(({ kind }) => kind),
    ...document.getAnimations().filter(each => each.playState === 'running').map(() => 'an animation'),
    ...contexts.filter(audio => !audio.wakings || audio.state !== 'suspended').map(() => 'audio'),
    ...[...document.querySelectorAll('video')].filter(video => !video.paused && !video.srcObject)
        .map(() => 'a video file'),
    ...[...document.querySelectorAll('textarea:focus, input:focus:read-write')]
        .filter(box => CSS.supports('caret-animation: manual'))
        .filter(box => getComputedStyle(box).caretAnimation !== 'manual')
        .map(() => 'a blinking cursor'),
]"""


def wait_for_rest(page):
    """Until the page has nothing left to do, but for the next second of a countdown."""
    allowed = ["Timeout"] * page.get_by_role("timer").count()
    with suppress(AssertionError):
        eventually(lambda: page.evaluate(_WORK) == allowed, 30)
        return
    assert page.evaluate(_WORK) == allowed


def frames_drawn(page, seconds=1.1):
    """A screencast gets the first frame and each new one, but costs CPU even with none."""
    session, frames = page.context.new_cdp_session(page), []

    def drawn(frame):
        frames.append(frame)
        with suppress(Error):
            session.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    session.on("Page.screencastFrame", drawn)
    session.send("Page.startScreencast", {"format": "jpeg", "maxWidth": 64, "maxHeight": 64})
    page.wait_for_timeout(1000 * seconds)
    session.detach()
    return len(frames[1:])
