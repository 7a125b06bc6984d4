"""The voice and the music. Headless Chromium has no voices, so a stand-in records what it is given."""

import json
import re

from playwright.sync_api import expect

from tests.browser.pages import PHONE, TELEVISION, glimpse, menu, settle, shot, verb
from tests.games.black_stories import table as stories

_VOICES = """
    window.said = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    const voices = [
        { voiceURI: 'far', name: 'Far', lang: 'en-GB', localService: false, default: true },
        { voiceURI: 'near', name: 'Near', lang: 'en-US', localService: true, default: false },
        { voiceURI: 'nah', name: 'Nah', lang: 'de-DE', localService: true, default: false },
    ];
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = utterance => {
        if (utterance.text) said.push([utterance.voice.voiceURI, utterance.text]);
        if (!window.stuck) setTimeout(() => { utterance.onstart?.(); utterance.onend?.(); });
    };
"""
# As a browser that wants a key first. Playwright's own scripts would count as one.
_AUDIO = """
    Object.assign(window, { contexts: [], notes: 0 });
    const tapped = new Promise(allow => addEventListener('keydown', allow));
    window.AudioContext = class extends AudioContext {
        constructor() { super(); contexts.push(this); }
        resume() { return tapped.then(() => super.resume()); }
    };
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...args) { notes++; start.apply(this, args); };
"""
_RESTING = "() => contexts.length && contexts.every(audio => audio.state === 'suspended')"


def opened(table, name=None, script="", **settings):
    """The television, or with a name that person's phone."""
    page = table.site.devices.new(PHONE if name else TELEVISION, media=True)
    kept = {
        "settings": settings,
        "tables": {table.code: {"tokens": [table.tokens[name]], "at": 1}} if name else {},
    }
    for key, value in kept.items():
        script += (
            f";if (origin !== 'null') localStorage['blacktable:{key}'] ??= {json.dumps(json.dumps(value))}"
        )
    page.add_init_script(_VOICES + _AUDIO + script)
    page.goto(table.url + ("" if name else "/screen"))
    settle(page)
    # The part for sound comes later, and makes room for captions.
    page.wait_for_load_state("networkidle")
    return page


def hear(page, words):
    """Waits until these words have been said, and returns all that has been, as voices and texts."""
    page.wait_for_function("words => said.some(([, text]) => text.includes(words))", arg=words)
    return page.evaluate("said")


def test_the_television_reads_in_the_tables_language_with_a_voice_of_its_own(site):
    options = {"first": 0, "mode": "riddles", "master": "spinner"}
    table = site.table("black-stories", ["Ada", "Ben"], options=options, start=False)
    table.command("Ada", "configure", language="de")
    television = opened(table)
    table.start()
    riddle = table.state()["view"]["front"]["translations"]["de"]["riddle"]
    assert {voice for voice, _ in hear(television, riddle[:20])} == {"nah"}


def test_no_secret_is_spoken_even_on_the_masters_own_device(site):
    match = stories.table(people=[0])
    table = site.table("black-stories", ["Ada"], bots=2, match=match)
    page = opened(table, "Ada", player={"narration": True})
    table.rig(stories.QUESTION, stories.KEEPER.id)
    verb(page, "spin").click()
    hear(page, "turns off a light")
    table.play("Ada", "hint", number=2)
    spoken = str(hear(page, "Think of the sea"))
    assert "Zanzibarb" in str(table.state("Ada")["view"])
    assert not any(secret in spoken for secret in ("Zanzibarb", "quixotically", "lighthouse", "You alone"))
    assert "'far'" not in spoken
    table.play("Ada", "solved")
    hear(page, "Zanzibarb")


def test_play_goes_on_while_a_voice_hangs_and_a_picked_voice_is_used(site):
    table = site.table("black-stories", ["Ada"], bots=2, match=stories.table(people=[0]))
    page = opened(table, "Ada", "window.stuck = true", player={"narration": True}, voices={"en": "far"})
    table.rig(stories.QUESTION, stories.KEEPER.id)
    with glimpse(page, "[data-caption]", "turns off a light"):
        verb(page, "spin").click()
        expect(verb(page, "solved")).to_be_visible()
    shot(page, "sound/caption-phone")
    assert {voice for voice, _ in page.evaluate("said")} == {"far"}
    menu(page, "You").get_by_label("Voice").select_option("near")
    assert hear(page, "This is the voice")[-1][0] == "near"
    shot(page, "sound/settings-phone")


def test_the_television_asks_for_a_tap_then_plays_and_rests_when_muted(site):
    table = site.table("black-market", ["Ada", "Ben"])
    table.command("Ada", "post", kind="promise", move={"verb": "promise", "to": 1, "text": "The next cow"})
    television = opened(table, script="window.stuck = true")
    asking = television.locator("[data-tap-for-sound]")
    expect(asking).to_be_visible()
    shot(television, "sound/tap-television")
    assert television.evaluate("notes") == 0
    television.keyboard.press("Enter")
    expect(asking).to_have_count(0)
    television.wait_for_function("() => notes > 20 && contexts[0].state === 'running'")
    menu(television, "You").get_by_role("switch", name="Sounds").click()
    television.wait_for_function(_RESTING)


def test_a_phone_downloads_and_plays_music_only_once_it_is_turned_on(site):
    page = opened(site.table("mekhane", ["Ada", "Ben", "Cem"]), "Ben")
    loaded = (
        "() => performance.getEntriesByType('resource').filter(({ name }) => /TableAudio/.test(name)).length"
    )
    music = menu(page, "You").get_by_role("switch", name=re.compile("^Music"))
    expect(music).not_to_be_checked()
    page.keyboard.press("Shift")
    assert (page.evaluate(loaded), page.evaluate("notes")) == (0, 0)
    music.click()
    page.wait_for_function("() => notes > 3")
    assert page.evaluate(loaded)
    music.click()
    page.wait_for_function(_RESTING)


def test_the_winner_is_read_out_at_the_end(site):
    table = site.table("black-market", ["Ada", "Ben"], options={"turns": 1})
    television = opened(table)
    hear(television, "Last turn")
    table.autoplay()
    hear(television, "coins each" if len(table.match.result.winners) > 1 else "wins with")
