"""Scenes of Black Orchestra, and the taps that play it."""

from blacktable.engine import Pile
from tests.browser.pages import confirm, settle
from tests.harness import arrange, play, scripted

GAME = "black-orchestra"
PAIR = ("olbricht", "kordt")


def scene(seats=1, team=PAIR, luck=(), events=None, options=None, bots=0, **conspirators):
    """The first turn, after each named conspirator has been given these fields.

    `events` is a stage and the events on top of its deck. The earlier decks are used up.
    """
    options = {"conspirators": "chosen", "first": 0, **(options or {})}
    match = scripted(GAME, seats, options=options, people=tuple(range(seats - bots)))
    for index, who in enumerate(team):
        play(match, index % seats, "become", who=who)
    state = match.state
    for who, fields in conspirators.items():
        for name, value in fields.items():
            setattr(state.team[who], name, value)
        state.deck = _less(state.deck, fields.get("cards", ()))
        state.hidden_items = _less(state.hidden_items, fields.get("items", ()))
    if events:
        state.stage, *top = events
        deck = Pile.shuffled(_less(state.content.stage_decks[state.stage - 1], top))
        deck.put_on_top(top)
        state.stages[: state.stage] = [*(Pile.shuffled(()) for _ in range(state.stage - 1)), deck]
    return arrange(match, *luck)


def _less(things, taken):
    left = list(things)
    for thing in taken:
        left.remove(thing)
    return tuple(left)


def tap(page, selector):
    settle(page)
    page.locator(selector).filter(visible=True).first.click()
    settle(page)


def act(page, action):
    tap(page, f"[data-action={action}]")


def go(page, space):
    tap(page, f"[data-space={space}]")
    tap(page, "[data-place] [data-verb=move]")


def end_turn(page):
    """With actions left."""
    act(page, "end")
    confirm(page)
    settle(page)


_READY = ":not([aria-disabled=true])"
_TAPS = (
    "[data-continue], [data-confirm]",
    f"[data-verb=confess]{_READY}, [data-verb=roll]",
    f"dialog :is([data-verb], [data-option], [data-submit]){_READY}",
    "dialog .head button",
    f"[data-choice] :is(.stepper button:last-child, [data-verb], [data-option], [data-submit]){_READY}",
    f":is([data-choices] [data-verb], [data-interrogation] [data-option], [data-verb=become]){_READY}",
    "[data-action][data-lit], .dock [data-card].lit",
)


def step(page, rng):
    """One tap, at random, towards a move. False if the page offers none."""
    settle(page)
    page.wait_for_selector("[data-loading]", state="detached")
    for selector in _TAPS:
        controls = page.locator(selector).filter(visible=True)
        if count := controls.count():
            controls.nth(rng.randrange(count)).click()
            return True
    return False
