"""One person against the machine Master."""

import json

import pytest
from playwright.sync_api import expect

from blacktable.games.black_stories.model.cards import our_stories
from tests.browser.games.black_stories import (
    GAME,
    ask,
    chips,
    decide,
    point,
    question_box,
    step,
    story_card,
    tap,
)
from tests.browser.pages import LAPTOP, button, check_access, glimpse, result, shot
from tests.browser.site import Site
from tests.games.black_stories import table as prepared
from tests.games.black_stories.table import KEEPER, PANTOMIME, QUESTION, SKETCH, THIRTEEN
from tests.serving import Server

MODEL_PATIENCE = 600_000
"""The first run fetches the model."""


@pytest.mark.timeout(900)
@pytest.mark.slow
def test_a_riddle_is_one_tap_away_and_is_solved_against_the_real_small_model(built_client, devices, tmp_path):
    story = next(story for story in our_stories() if story.id == "a-cold-welcome")
    memory = {"met": [other.id for other in our_stories() if other != story], "solved": ["an-old-one"]}
    with Server(tmp_path, env={"BLACKTABLE_MODEL": "base"}) as server:
        site = Site(server.port, devices)
        page = devices.new()
        page.goto(f"{server.url}/#owner={server.key}")
        page.evaluate(f"localStorage['blacktable:memory:{GAME}'] = {json.dumps(json.dumps(memory))}")
        button(page, "An easy riddle").click()
        expect(story_card(page)).to_contain_text(story.riddle)
        shot(page, "black-stories-alone")

        button(page, "Download").click()
        expect(page.get_by_text("language model")).to_have_count(0, timeout=MODEL_PATIENCE)
        assert site.call("GET", "model")["state"] == "ready"

        for question, verdict in [
            ("Is there a corpse in the fridge?", "No"),
            ("Is she unable to see?", "key insight"),
        ]:
            row = ask(page, question)
            expect(row).not_to_contain_text("waiting", timeout=MODEL_PATIENCE)
            expect(row).to_contain_text(verdict)
        ask(
            page,
            "She is blind and broke the lamps to leave him in the dark, but the fridge light let him see.",
        )
        expect(story_card(page)).to_contain_text("Solved", timeout=MODEL_PATIENCE)
        tap(page, "pass")
        expect(result(page)).to_contain_text("Stories solved so far: 2")
        expect(result(page).get_by_text(story.solution)).to_be_in_viewport()
        shot(page, "black-stories-alone-solved")
        check_access(page)

        button(page, "Hard").click()
        expect(story_card(page)).to_contain_text("Black Question · Hard")
        assert story.id in json.loads(page.evaluate(f"localStorage['blacktable:memory:{GAME}']"))["solved"]
        site.close()


def test_with_no_model_the_machine_says_so_mimes_and_lets_the_card_be_turned(site):
    table = site.table(GAME, bots=1, start=False)
    table.start(match=prepared.story(PANTOMIME, seats=2, people=[0], master="machine"))
    page = table.open("Ada", LAPTOP)
    expect(page.get_by_text("The Master is in simple mode")).to_be_visible()
    expect(page.get_by_role("img", name="lighthouse")).to_be_visible()
    tap(page, "want_hint")
    expect(page.get_by_role("img", name="sinking ship")).to_be_visible()
    with glimpse(page, "[data-gesture=no]"):
        row = ask(page, "Was the man a murderer?")
    shot(page, "black-stories-machine-mimes")
    button(row, "No").click()
    tap(page, "dispute")
    expect(row).to_contain_text("disputed")
    check_access(page)
    decide(page, "turn_card")
    expect(story_card(page)).to_contain_text(KEEPER.solution)
    tap(page, "had_it")
    expect(chips(page, 0).get_by_role("img", name="8 chips")).to_be_visible()


def test_the_machine_sketches_in_pictograms(site):
    table = site.table(GAME, bots=1, start=False)
    table.start(match=prepared.story(SKETCH, seats=2, people=[0], master="machine"))
    page = table.open("Ada")
    expect(
        page.get_by_role("group", name="The drawing").get_by_role("img", name="lighthouse")
    ).to_be_visible()
    occasion = "Ada spun Black Sketch · The Master draws the clues · 5 chips to win"
    expect(story_card(page).get_by_text(occasion)).to_be_in_viewport(ratio=1)
    expect(story_card(page)).to_contain_text("Round 1 of")
    shot(page, "black-stories-machine-sketches")
    expect(ask(page, "Was the man a lighthouse keeper?")).to_contain_text("key insight")


def test_a_long_story_is_read_to_its_end_and_leaves_no_draft_behind(site):
    first, second = sorted(
        (story for story in our_stories() if not story.film), key=lambda story: -len(story.solution)
    )[:2]
    setup = {"seats": 4, "people": [0], "master": "machine", "stories": [first, second]}
    match = prepared.story(QUESTION, first, **setup)
    table = site.table(GAME, bots=3, match=match)
    page = table.open("Ada")
    cue = page.get_by_text("Scroll for the rest")
    page.set_viewport_size({"width": 740, "height": 360})
    expect(story_card(page).get_by_text(first.riddle)).to_be_in_viewport(ratio=1)
    shot(page, "black-stories-riddle-sideways")

    page.set_viewport_size({"width": 360, "height": 740})
    question_box(page).fill("Was it")
    decide(page, "give_up")
    text = story_card(page).get_by_text(first.solution)
    expect(text).to_be_in_viewport(ratio=1)
    shot(page, "black-stories-long-solution")
    assert point(text, 0, 1)[1] <= point(page.locator(".dock"), 0, 0)[1]
    expect(cue).to_have_count(0)
    page.set_viewport_size({"width": 360, "height": 600})
    expect(cue).to_be_in_viewport(ratio=1)
    shot(page, "black-stories-scroll-cue")
    text.evaluate("text => text.scrollIntoView({ block: 'start' })")
    expect(cue).to_have_count(0)

    table.rig(QUESTION, second.id)
    step(page)
    expect(story_card(page)).to_contain_text(second.riddle)
    expect(question_box(page)).to_have_value("")


def test_one_person_and_bots_play_a_round_in_motion(site):
    luck = [THIRTEEN, "8", "7", "6", QUESTION, "a-cold-welcome"]
    table = site.table(GAME, bots=1, options={"first": 0, "rounds": 1}, luck=luck)
    page = table.open("Ada", motion=True)
    step(page)
    with glimpse(page, "[data-hand='1']", "wins 3"):
        tap(page, "draw")
    expect(story_card(page)).to_contain_text("Master: The machine")
    step(page)
    expect(story_card(page)).to_contain_text("Which film")
    step(page)
    expect(result(page)).to_contain_text("dark genius, with 5 chips")
