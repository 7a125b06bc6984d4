"""Black Stories in the page: whole games, teams, and every kind of field."""

import re

import pytest
from playwright.sync_api import expect

from blacktable.games.black_stories.model.cards import our_stories
from tests.browser.games.black_stories import (
    GAME,
    ask,
    chips,
    decide,
    drag,
    question_box,
    step,
    story_card,
    tap,
)
from tests.browser.pages import (
    LAPTOP,
    ZOOMED,
    announced,
    button,
    check_access,
    glimpse,
    log,
    my_move,
    result,
    settle,
    shot,
    verb,
)
from tests.games.black_stories import table as prepared
from tests.games.black_stories.table import BLOOD, PANTOMIME, PRISON, QUESTION, SKETCH, THIRTEEN
from tests.serving import eventually

FILM, OTHER_FILM = our_stories()[:2]
FOLK, OTHER_FOLK = our_stories()[-2:]
THREE = ["Ada", "Ben", "Cy"]


def look(name, *pages):
    """A picture of each page, and axe on the first."""
    for number, page in enumerate(pages):
        settle(page)
        shot(page, f"black-stories-{name}-{number}")
    check_access(pages[0])


@pytest.mark.slow
def test_three_people_play_all_six_kinds_of_field(site):
    table = site.table(GAME, THREE, options={"first": 0})
    ada, ben, cy = table.open("Ada"), table.open("Ben", LAPTOP), table.open("Cy")

    # Black Question
    look("wheel", ada)
    table.rig(QUESTION, FILM.id)
    tap(ada, "spin")
    first, second = ask(ben, "Does anyone die?"), ask(cy, "Is it <b>raining</b>?")
    expect(ada.get_by_text(FILM.solution)).to_have_count(0)
    button(ada, "The solution", exact=False).hover()
    ada.mouse.down()
    expect(ada.get_by_text(FILM.solution)).to_be_visible()
    ada.mouse.up()
    expect(ada.get_by_text(FILM.solution)).to_have_count(0)
    button(ada, "Yes").click()
    expect(first).to_contain_text("Yes")
    look("question", ada, ben)
    button(ada, "Irrelevant").click()
    expect(second).to_contain_text("Irrelevant")
    button(ada, "Insights and hints").click()
    button(ada.locator("[data-insight='1']"), "Ben").click()
    look("notes", ada)
    button(ada, "Send hint 1").click()
    expect(cy.get_by_role("region", name="Known so far")).to_contain_text(FILM.hints[0])
    expect(cy.get_by_role("img", name=re.compile("1 of . key insights"))).to_be_visible()
    decide(ada, "solved")
    ada.get_by_role("spinbutton", name="Ben").fill("3")
    ada.get_by_role("spinbutton", name="Cy").fill("2")
    ada.get_by_role("spinbutton", name="Cy").blur()
    look("reward", ada)
    tap(ada, "reward")
    button(ben, "Name the film").click()
    ben.get_by_role("textbox", name="one guess").fill(FILM.film.lower())
    ben.keyboard.press("Enter")
    tap(cy, "pass")
    expect(cy.get_by_role("img", name="Named the film")).to_be_visible()
    for seat, held in enumerate([5, 6, 5]):
        expect(chips(cy, seat).get_by_role("img", name=f"{held} chips")).to_be_visible()
    look("solution", cy)

    # Black Sketch
    table.rig(SKETCH, FOLK.id)
    tap(ben, "spin")
    sheet = ben.get_by_role("application")
    drag(ben, sheet, (0.3, 0.8), (0.3, 0.4), (0.5, 0.15), (0.7, 0.4), (0.7, 0.8), (0.3, 0.8))
    button(ben, "Red").click()
    drag(ben, sheet, (0.45, 0.8), (0.45, 0.55), (0.55, 0.55), (0.55, 0.8))
    expect(ada.locator("[data-ink]")).to_have_count(2)
    expect(ada.locator("[data-ink=red]")).to_have_attribute(
        "d", ben.locator("[data-ink=red]").get_attribute("d")
    )
    ask(cy, "Is that a house?")
    look("sketch", ada, ben)
    chat = ben.get_by_role("textbox", name="Chat")
    chat.fill("Psst")
    expect(button(ben, "Send")).to_be_disabled()
    with pytest.raises(AssertionError, match="silent"):
        table.command("Ben", "chat", text="Psst")
    decide(ben, "stuck")
    expect(button(ben, "Send")).to_be_enabled()
    step(ada)
    step(cy)
    expect(ada.get_by_text(FOLK.solution).first).to_be_visible()
    expect(story_card(ada).locator("[data-ink]")).to_have_count(2)

    # Black Pantomime
    table.rig(PANTOMIME, OTHER_FOLK.id)
    tap(cy, "spin")
    arm = ben.locator("[data-limb=rightHand] path").nth(1)
    hanging = arm.get_attribute("d")
    drag(cy, button(cy, "Right hand"), (0.5, 0.5), (1.5, -2.5))
    expect(arm).not_to_have_attribute("d", hanging)
    button(cy, "Afraid").click()
    button(cy, "Running").click()
    expect(ben.get_by_role("img", name="The puppet: Running, Afraid")).to_be_visible()
    look("pantomime", cy, ben)
    with glimpse(ben, "[data-gesture=yes]"):
        button(cy, "Nod").click()
    tap(cy, "stage")
    expect(ben.get_by_text("Watch Cy, in the room")).to_be_visible()
    step(cy)
    step(cy)

    # Fresh Blood, Prison and a debt: Ada has 5 + 3 chips, and Ben 6 + 2
    table.rig(BLOOD, SKETCH, PRISON, SKETCH)
    tap(ada, "spin")
    expect(my_move(ada)).to_contain_text("Fresh Blood")
    tap(ada, "spin")
    expect(chips(ben, 0).get_by_role("img", name="11 chips")).to_be_visible()
    tap(ben, "spin")
    expect(my_move(ben)).to_contain_text("Prison")
    tap(ben, "spin")
    expect(chips(ada, 1).get_by_role("img", name="5 chips")).to_be_visible()

    # Black 13: Ben draws until he is dry
    table.rig(THIRTEEN, "8", "7", "2", "6", "garlic", "2", "2", "3")
    tap(cy, "spin")
    tap(cy, "draw")
    tap(ada, "step_out")
    tap(ben, "draw")
    button(ben, "Vampire 7 of Ada").click()
    look("garlic", ben)
    tap(ben, "destroy")
    for _ in range(3):
        tap(ben, "draw")
    ben.get_by_role("spinbutton", name="Chips to borrow").fill("4")
    ben.keyboard.press("Tab")
    tap(ben, "borrow")
    expect(chips(ada, 1).get_by_role("img", name="the dog, owes 4")).to_be_visible()
    expect(ada.locator("[data-hand='2']")).to_contain_text("dead")
    expect(ada.locator("[data-hand='0']")).to_contain_text("stepped out")
    look("thirteen", ada)
    tap(ben, "step_out")
    expect(result(cy)).to_contain_text("Ada is the dark genius, with 10 chips.")
    assert table.state()["result"]["scores"] == [10, 8, 5]
    look("ending", ada)


def test_b5_eight_people_play_as_four_teams(site):
    names = [*THREE, "Di", "Ed", "Flo", "Gus", "Hal"]
    table = site.table(GAME, names, start=False)
    table.command("Ada", "form_teams", teams=4)
    table.start(luck=[0, QUESTION, FOLK.id])
    teams = [[name for name in names if table.state(name)["seat"] == seat] for seat in range(4)]
    assert [len(team) for team in teams] == [2] * 4

    spinner, partner, asker, helper = (table.open(name) for name in teams[0] + teams[1])
    tap(spinner, "spin")
    button(partner, "The solution", exact=False).press("Enter")
    expect(partner.get_by_text(FOLK.solution)).to_be_visible()
    partner.keyboard.press("Enter")
    ask(asker, "Was it murder?")
    ask(helper, "Was it at night?")
    expect(spinner.locator("[data-question] bdi")).to_have_text(teams[1][::-1])
    button(partner, "No").click()
    expect(helper.locator("[data-question='1']")).to_contain_text("No")
    expect(log(asker)).to_contain_text(f"{' & '.join(teams[0])} are the Master")
    asker.keyboard.press("Escape")
    look("teams", asker)
    step(spinner)
    settle(spinner)
    table.sync(partner, teams[0][1])
    step(partner)
    for page in (asker, helper):
        expect(chips(page, 0).get_by_role("img", name="5 chips")).to_be_visible()
    expect(verb(helper, "spin")).to_be_visible()


def test_b8_a_flicked_knife_turns_at_least_once_and_stops_where_the_server_said(site):
    table = site.table(GAME, ["Ada", "Ben"], options={"first": 0}, luck=[BLOOD])
    page = table.open("Ada", LAPTOP, motion=True)
    page.evaluate(
        """() => {
            const real = Element.prototype.animate;
            Element.prototype.animate = function (frames, options) {
                const animation = real.call(this, frames, options);
                if (this.matches('.knife') && options.easing)
                    animation.finished.then(() => (window.turn = [
                        ...frames.map(f => parseFloat(f.transform.slice('rotate('.length))),
                        document.querySelector('[data-awaited]').textContent,
                    ]));
                return animation;
            };
        }"""
    )
    drag(page, page.get_by_role("img", name="The knife points"), (0.5, 0.1), (0.3, 0.2), (0.1, 0.5))
    start, end, words = eventually(lambda: page.evaluate("window.turn"))
    assert "Fresh Blood" not in words, "the words wait for the knife"
    assert end <= start - 360, "it follows the flick, anticlockwise"
    assert round(end % 360 / (360 / 13), 3) == BLOOD
    expect(my_move(page)).to_contain_text("Fresh Blood")


def test_a_half_typed_question_and_a_half_made_split_are_kept(site):
    table = site.table(GAME, THREE, options={"first": 0}, start=False)
    table.start(match=prepared.story())
    ada, ben = table.open("Ada"), table.open("Ben")
    question_box(ben).fill("Was he a")
    table.play("Cy", "ask", text="Dead?")
    table.play("Ada", "answer", question=1, verdict="no")
    table.sync(ben, "Ben")
    expect(question_box(ben)).to_have_value("Was he a")
    expect(question_box(ben)).to_be_focused()

    table.play("Ada", "solved")
    share = ada.get_by_role("spinbutton", name="Ben")
    share.fill("1")
    share.press("Enter")
    table.command("Cy", "chat", text="Me, me!")
    table.sync(ada, "Ada")
    expect(share).to_be_focused()
    ada.reload()
    expect(share).to_have_value("1")


def test_black_13_needs_no_colour_and_no_pointer(site):
    match = prepared.thirteen("8", "7", "2", "3", seats=4, chips=[5, 5, 5, 5], people=[0, 1, 2])
    match.state.purses[2].debt = 2
    table = site.table(GAME, THREE, bots=1, start=False)
    table.start(match=match)
    page = table.open("Cy", ZOOMED)
    table.rig("6", "garlic", "5")
    table.play("Ada", "draw")
    eventually(lambda: "Ada is dead" in " ".join(announced(page)))
    assert " ".join(announced(page)).count("Ada is dead") == 1
    table.play("Ben", "step_out")
    settle(page, table.state("Cy")["version"])
    verb(page, "draw").press("Enter")
    button(page, "Vampire 7 of Ben").press("Space")
    settle(page)
    verb(page, "destroy").press("Enter")
    expect(page.locator("[data-hand='3'] [data-card]")).to_have_count(2)
    expect(page.locator("[data-hand='0']")).to_contain_text("dead")
    expect(page.locator("[data-hand='1']")).to_contain_text("stepped out")
    expect(page.locator("[data-hand='2']")).to_contain_text("−2")
    shot(page, "black-stories-zoomed")
    assert page.evaluate("document.activeElement !== document.body")
    check_access(page)


def test_the_television_shows_the_story_and_the_drawing_but_not_the_back(site):
    table = site.table(GAME, THREE, bots=3, options={"first": 0}, luck=[SKETCH, OTHER_FILM.id])
    television, ada = table.television(), table.open("Ada")
    shot(television, "black-stories-wheel-television")
    tap(ada, "spin")
    ada.get_by_role("application").focus()
    for key in ("Space", "ArrowRight", "ArrowDown", "Space"):
        ada.keyboard.press(key)
    table.play("Ben", "ask", text="Does anyone die?")
    expect(television.locator("[data-ink]")).to_have_count(1)
    expect(story_card(television)).to_contain_text(OTHER_FILM.riddle)
    assert OTHER_FILM.solution not in television.content()
    look("television", television, ada)
