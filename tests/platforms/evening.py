"""What every way of installing must be able to do."""

import json
import re

from playwright.sync_api import expect

from blacktable.games.black_stories.model.cards import our_stories
from tests.browser.games.black_stories import GAME, ask, story_card, tap
from tests.browser.pages import button, result
from tests.language.cards import KEEPER
from tests.platforms.installs import run
from tests.serving import play_until

MODEL_PATIENCE = 600_000


def solve_a_riddle_in_the_browser(devices, server):
    """A whole game against the machine Master, by clicking and typing."""
    story = next(story for story in our_stories() if story.id == "a-cold-welcome")
    memory = json.dumps({"met": [other.id for other in our_stories() if other != story], "solved": []})
    page = devices.new()
    page.goto(server.url)
    page.evaluate(f"localStorage['blacktable:memory:{GAME}'] = {json.dumps(memory)}")
    button(page, "An easy riddle").click()
    expect(story_card(page)).to_contain_text(story.riddle)
    expect(ask(page, "Is she unable to see?")).to_contain_text("key insight", timeout=MODEL_PATIENCE)
    ask(page, "She is blind and broke the lamps to leave him in the dark, but the fridge light let him see.")
    expect(story_card(page)).to_contain_text("Solved", timeout=MODEL_PATIENCE)
    tap(page, "pass")
    expect(result(page)).to_be_visible()
    assert server.http.get("/api/page/model").json()["state"] == "ready"
    check_no_trouble(server)


def play_with_an_expert(server, midway=lambda: None):
    """Black Orchestra to its end. Its expert thinks in a worker process, with the trained network."""
    (ann,) = server.table("black-orchestra", bots=["expert"])
    play_until([ann], lambda state: state["version"] > 12)
    midway()
    play_until([ann])
    check_no_trouble(server)


def check_no_trouble(server):
    """A bot or a model that fails is replaced by a simpler one, and only the log tells."""
    lines = server.output.splitlines()
    assert not [line for line in lines if re.search("Traceback|ERROR|WARNING (?!.*NumPy alone)", line)], lines


def check_the_model_answers(folder, *blacktable, **env):
    """About words that the riddle never uses. Returns whether it said that it ran on NumPy alone."""
    labels = {"Did he take his own life?": "yes", "Did everyone on the ship survive?": "no"}
    cases = [
        {"riddle": KEEPER.riddle, "solution": KEEPER.solution, "guess": guess, "label": label}
        for guess, label in labels.items()
    ]
    (folder / "cases.jsonl").write_text("\n".join(map(json.dumps, cases)))
    command = [*blacktable, "master", "eval", "cases.jsonl", "--json"]
    score = json.loads(run("/bin/sh", "-c", '"$@" 2>errors', "sh", *command, cwd=folder, **env))
    assert (score["judges"], score["accuracy"]) == ({"model": 2}, 1)
    return "NumPy alone" in (folder / "errors").read_text(errors="replace")
