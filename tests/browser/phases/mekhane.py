"""Mekhane: eight seats, as a God and as Fate, through the first chapter and the end of the last."""

from tests.browser.games.mekhane import draft, far_along, hand, portrait, send
from tests.browser.pages import button, result, verb
from tests.browser.walker import NAMES
from tests.games.mekhane.table import dealt

FATE, GOD, *OTHERS = NAMES
LONG = "The rope held for a moment longer than anyone had a right to expect, and then it did not. " * 6


def play(walk):
    first_chapter(walk)
    last_death(walk)


def first_chapter(walk):
    match = dealt(8, people=range(8), last_call=120)
    # So that the last call waits for nobody who has no page open.
    match.state.reserves[2:] = [0] * len(OTHERS)
    table = walk.site.table("mekhane", NAMES, match=match)
    fate, god = table.open(FATE), table.open(GOD)

    def tell(name, position):
        table.play(name, "tell", card=table.state(name)["view"]["hand"][0], character=position, text=LONG)

    walk.look(fate, "opening")
    draft(fate).fill("Seven came.")
    walk.tap(button(fate, "Tell"))

    table.sync(god, GOD)
    walk.look(god, "choosing", main=".hand")
    hand(god).first.click()
    portrait(god, 1).click()
    walk.tap(verb(god, "speak"))
    walk.look(god, "speaking", main="[data-verb=finish]")
    walk.tap(verb(god, "finish"))
    for name in OTHERS:
        tell(name, 1)

    table.sync(fate, FATE)
    portrait(fate, 2).click()
    walk.look(fate, "gaps", main=".hand")
    for position in range(2, 8):
        tell(FATE, position)

    table.sync(god, GOD)
    walk.look(god, "last-call", main="[data-verb=pass]")
    walk.tap(verb(god, "interject"), moves=0)
    walk.tap(god.locator("[data-confirm]"))
    hand(god).first.click()
    portrait(god, 1).click()
    draft(god).fill(LONG)
    walk.look(god, "writing", main=".composer .primary")
    walk.tap(button(god, "Tell"))
    walk.tap(verb(god, "pass"))


def last_death(walk):
    table = far_along(
        walk.site, 8, lambda view: view.chapter == 6 and view.phase == "call", NAMES, telling="spoken"
    )
    fate = table.open(FATE)
    walk.look(fate, "closing", main="[data-verb=close]")
    walk.tap(verb(fate, "close"))
    portrait(fate, table.match.state.living()[0]).click()
    draft(fate).fill("So it ended.")
    walk.look(fate, "death", main=".composer .primary")
    walk.tap(send(fate))
    result(fate).wait_for()
    walk.look(fate, "result")
