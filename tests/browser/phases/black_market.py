"""Wartime Black Market: six seats and six lots, with a famine in the last turn."""

from blacktable.games.black_market.turn import BeginTurn
from tests.browser.pages import button, result, verb
from tests.browser.walker import NAMES
from tests.games.black_market.test_rules import GOODS, stock
from tests.harness import arrange, scripted

LOTS = {
    "cow": (3, 2),
    "bread": (2, 1),
    "potatoes": (2, 1),
    "fuel": (1, 1),
    "medicine": (1, 5),
    "vodka": (1, 6),
}


def full_market(**options):
    """Four seats hold goods, the first of them two of each, and a famine takes one of each."""
    match = scripted("black-market", 6, options=options)
    state = match.state
    state.bag, state.lots = dict.fromkeys(GOODS, 12), {}
    for seat, trader in enumerate(state.traders[:4]):
        for good in GOODS[seat:]:
            trader.goods[good] = 2
            state.bag[good] -= 2
    state.turn, state.active, state.steps = 0, 0, [BeginTurn()]
    return arrange(match, *stock(**LOTS))


def play(walk):
    me, *rivals = NAMES[:6]
    table = walk.site.table("black-market", [me, *rivals], match=full_market(turns=1))
    page = table.open(me)

    def bid(good):
        return page.locator(f"[data-good={good}] [data-verb=bid]").first

    walk.look(page, "selling", main="[data-verb=sell]")
    button(page, "Sell yours at 6").click()
    walk.tap(verb(page, "sell"))
    for name in rivals[:3]:
        table.play(name, "sell", goods=[])
    for name, good, quantity in zip(
        rivals, ["cow", "cow", "bread", "bread", "fuel"], [2, 2, 2, 2, 1], strict=True
    ):
        table.play(name, "bid", good=good, quantity=quantity, price=3)
    for name in rivals[3:]:
        table.play(name, "bid", good="vodka", quantity=1, price=6)
    table.sync(page, me)
    walk.tap(bid("potatoes"))
    walk.look(page, "bidding", main="[data-good=vodka] [data-verb=bid]")
    walk.tap(page.locator("[data-good=medicine] h3 button"), moves=0)
    walk.look(page, "bid-sheet")
    walk.tap(verb(page.get_by_role("dialog"), "bid"))
    walk.tap(verb(page, "done"))
    walk.look(page, "waiting")

    for name in rivals:
        if (prompt := table.state(name)["prompt"]) and prompt["required"]:
            table.play(name, "done")
    for _ in ("cow", "bread"):
        table.sync(page, me)
        while (more := page.locator("[data-tie] [aria-label^=More]:not([aria-disabled])")).count():
            more.first.click()
        walk.look(page, "sharing", main="[data-verb=share]")
        walk.tap(verb(page, "share"))
    walk.tap(verb(page, "share").first)
    result(page).wait_for()
    walk.look(page, "result")
