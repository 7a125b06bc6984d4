"""The parts of Mekhane's board, and tables that are already under way."""

from tests.games.mekhane.table import by_bots
from tests.harness import NAMES


def hand(page):
    return page.locator(".hand button")


def portrait(page, position):
    return page.locator(f"[data-position='{position}'] button")


def draft(page):
    return page.locator(".dock").get_by_role("textbox")


def send(page):
    """The button beside the draft: "Tell", or "Kill" and a name."""
    return page.locator(".composer textarea + button")


def name_of(page, position):
    return page.locator(".mekhane .name").nth(position - 1).text_content()


def story(page):
    return page.get_by_role("region", name="The story so far")


def pick(page, position=None):
    """The first card in the hand and a Character, unless the board has had no choice but to pick them."""
    if not draft(page).count() and hand(page).count() and not page.locator(".hand .selected").count():
        hand(page).first.click()
    if not draft(page).count():
        (portrait(page, position) if position else page.locator("[data-position] .lit").first).click()


def far_along(site, seats, until, names=NAMES, **options):
    """A table of people that goes on from where bots have brought it. The first of them is Fate."""
    match = by_bots(seats, seed=11, until=until, people=range(seats), last_call=120, **options)
    return site.table("mekhane", names[:seats], match=match)
