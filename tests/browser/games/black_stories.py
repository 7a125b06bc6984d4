"""Playing Black Stories by clicking."""

from playwright.sync_api import expect

from tests.browser.pages import confirm, settle, verb

GAME = "black-stories"


def tap(page, name, index=0):
    settle(page)
    verb(page, name).nth(index).click()


def decide(page, name):
    """For the moves that can't be undone, which ask first."""
    tap(page, name)
    confirm(page)


def story_card(page):
    return page.locator("[data-phase]").get_by_role("article")


def question_box(page):
    return page.get_by_role("textbox", name="Ask a yes-or-no question")


def ask(page, text):
    """Returns the question's row in the record."""
    question_box(page).fill(text)
    settle(page)
    question_box(page).press("Enter")
    expect(question_box(page)).to_have_value("")
    return page.locator("[data-question]", has_text=text)


def phase(page):
    return page.locator("[data-phase]").get_attribute("data-phase")


def chips(page, seat):
    return page.locator(f"[data-purse='{seat}']")


def point(element, x, y):
    """A place on the screen, given as shares of the element's width and height."""
    box = element.bounding_box()
    return box["x"] + x * box["width"], box["y"] + y * box["height"]


def drag(page, element, *places):
    element.scroll_into_view_if_needed()
    points = [point(element, *place) for place in places]
    page.mouse.move(*points[0])
    page.mouse.down()
    for place in points[1:]:
        page.mouse.move(*place, steps=4)
    page.mouse.up()


def step(page):
    """Make one move that gets the game on, on a page that is awaited."""
    settle(page)
    match phase(page):
        case "guessing":
            decide(page, "solved" if verb(page, "solved").count() else "give_up")
        case "garlic":
            page.locator("button[data-card]").first.click()
            tap(page, "destroy")
        case other:
            verbs = {"spin_again": "spin", "verdict": "missed", "film": "pass", "linger": "go_on"}
            tap(page, {**verbs, "dare": "step_out"}.get(other, other))
