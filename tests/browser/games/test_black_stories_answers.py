"""Questions and answers on a phone: what the machine understood, earlier answers, votes, and acting bots."""

import pytest
from playwright.sync_api import expect

from tests.browser.games.black_stories import GAME, decide, point, question_box, story_card, tap
from tests.browser.pages import button, check_access, my_move, result, settle, shot, verb
from tests.browser.touch import GAPS, double_tap
from tests.browser.walker import DoubleTapWalk
from tests.games.black_stories import table as prepared
from tests.games.black_stories.table import KEEPER, PANTOMIME, QUESTION, SKETCH
from tests.harness import play


def test_the_machines_remarks_are_shown_and_a_misread_question_is_withdrawn_with_a_tap(site):
    match = prepared.table(1, mode="riddles", master="machine", stories=[KEEPER], rounds=1)
    prepared.interpret(match, "was the man tired", "yes")
    prepared.interpret(match, "was it sort of his fault", "rephrase", unsure=True)
    misread = {"understood": "Was the light tired?", "insights": [1], "missing": "why", "corrects": 1}
    prepared.interpret(match, "and the light?", "yes", **misread)
    page = site.table(GAME, match=match).open("Ada")
    first, second, third = (page.locator(f"[data-question='{number}']") for number in (1, 2, 3))
    expect(first).to_contain_text("corrected: it was “Yes”")
    expect(second).to_contain_text("I'm not sure: put it another way")
    expect(third).to_contain_text("Was the light tired?")
    expect(page.locator("[data-missing]")).to_contain_text("why it happened. If you think")
    shot(page, "black-stories-remarks")
    check_access(page)

    tap(page, "withdraw")
    expect(third).to_contain_text("withdrawn")
    expect(question_box(page)).to_have_value("and the light?")
    expect(page.get_by_role("img", name="0 of 2 key insights")).to_be_visible()
    expect(first).not_to_contain_text("corrected")

    decide(page, "turn_card")
    tap(page, "had_it")
    expect(result(page).get_by_text(KEEPER.solution)).to_be_in_viewport(ratio=1)
    expect(result(page).locator(".emblem, .score").filter(visible=True)).to_have_count(0)
    shot(page, "black-stories-solo-ending")
    check_access(page)


def test_yes_tapped_twice_answers_one_of_two_questions(site):
    match = prepared.story()
    for seat in (1, 2):
        play(match, seat, "ask", text="Dead?")
    table = site.table(GAME, ["Ada", "Ben", "Cy"], match=match)
    double_tap(verb(table.open("Ada"), "answer").first, 0.8)
    assert [question["verdict"] for question in table.state()["view"]["case"]["questions"]] == ["yes", None]


@pytest.mark.parametrize("field", [QUESTION, SKETCH, PANTOMIME])
def test_a_guesser_sees_earlier_answers_upright_and_sideways(site, field):
    match = prepared.story(field, seats=4)
    for number in range(1, 6):
        play(match, 1 + number % 3, "ask", text=f"Was it number {number}?")
        play(match, 0, "answer", question=number, verdict="no")
    table = site.table(GAME, ["Ada", "Ben", "Cy", "Di"], match=match)
    table.open("Ada")
    page = table.open("Ben")
    for size in ({"width": 360, "height": 740}, {"width": 740, "height": 360}):
        page.set_viewport_size(size)
        expect(question_box(page)).to_be_in_viewport(ratio=1)
        for number in (5, 4, 3):
            expect(page.get_by_text(f"Was it number {number}?", exact=True)).to_be_in_viewport(ratio=1)

    page.set_viewport_size({"width": 360, "height": 740})
    question_box(page).focus()
    page.set_viewport_size({"width": 360, "height": 420})  # the keyboard is up
    page.keyboard.type("Was it")
    shot(page, "black-stories-keyboard")
    latest = page.locator("[data-question='5']")
    expect(latest).to_be_in_viewport(ratio=1)
    expect(question_box(page)).to_be_in_viewport(ratio=1)
    assert point(latest, 0, 1)[1] <= point(page.locator(".dock"), 0, 0)[1]


def test_be_the_master_is_one_tap_away_and_the_bots_say_that_they_act(site):
    page = site.visit()
    button(page, "Be the Master").click()
    expect(story_card(page)).to_be_visible()
    for number in (1, 2):
        expect(page.locator(f"[data-question='{number}']")).to_contain_text("waiting")
        settle(page)
        button(page.locator(".dock"), "Irrelevant").press("Enter")
    expect(page.locator("[data-question='3']")).to_contain_text("from the script")
    expect(page.get_by_role("region", name="Known so far")).to_contain_text("The bots are acting")
    expect(my_move(page)).to_contain_text("A question is waiting")
    shot(page, "black-stories-be-the-master")
    check_access(page)


@pytest.mark.slow
def test_the_rarer_moves_take_one_tap_of_two(site):
    """Those that the walk through the phases leaves out."""
    walk, cards = DoubleTapWalk(site, GAPS), [prepared.FILMED, KEEPER]
    table = site.table(GAME, ["Ada", "Ben"], match=prepared.story(seats=2, stories=cards))
    ada, ben = table.open("Ada"), table.open("Ben")
    walk.tap(verb(ben, "know"))
    walk.tap(verb(ada, "redraw"), moves=0)
    walk.tap(ada.locator("[data-confirm]"))
    table.play("Ben", "ask", text="Dead?")
    table.play("Ada", "answer", question=1, verdict="no")
    walk.tap(button(ada.locator("[data-question='1']"), "No"), moves=0)
    walk.tap(verb(ada, "amend").first)
    walk.tap(button(ada, "Insights and hints"), moves=0)
    ada.get_by_role("textbox", name="A hint in your own words").fill("Warm")
    walk.tap(button(ada.get_by_role("dialog"), "Send"))
    table.play("Ada", "solved")
    button(ben, "Name the film").click()
    ben.get_by_role("textbox", name="one guess").fill("Psycho")
    walk.tap(button(ben.locator(".dock"), "Send"))


def test_a_question_under_way_when_the_riddle_is_solved_is_not_sent_as_the_film(site):
    film = prepared.FILMED
    table = site.table(GAME, ["Ada", "Ben"], match=prepared.story(QUESTION, film, seats=2, stories=[film]))
    ben = table.open("Ben")
    question_box(ben).fill("Was he")
    table.play("Ada", "solved")
    table.sync(ben, "Ben")
    ben.keyboard.type(" asleep?\n")
    expect(ben.locator(".dock").get_by_role("textbox")).to_have_count(0)
    shot(ben, "stories-film")
    button(ben, "Name the film").click()
    guess = ben.get_by_role("textbox", name="one guess")
    expect(guess).to_be_focused()
    expect(guess).to_have_value("")
    ben.keyboard.type("Psy")
    shot(ben, "stories-film-open")
    ben.reload()
    expect(guess).to_have_value("Psy")
    assert not table.match.state.open_case().film_guesses
