"""Reactions, posts and the call, between phones, a laptop and the television."""

from playwright.sync_api import expect

from tests.browser.games import orchestra
from tests.browser.pages import (
    HOLD_MOMENTS,
    LAPTOP,
    button,
    check_access,
    log,
    menu,
    result,
    settle,
    shot,
)
from tests.games.black_stories import table as stories
from tests.harness import arrange

LONGEST = (
    "The next cow that comes to the table is yours, and I will never again bid against you for any bread."
)


def notice(page):
    return page.locator("[data-post-notice]")


def strip(television):
    return television.locator("[data-strip-post]")


def write(page, action, words):
    button(page, action).click()
    box = page.get_by_role("textbox", name="Your words")
    box.fill(words)
    box.press("Enter")
    expect(box).to_have_count(0)


def test_a_reaction_a_promise_and_the_call_at_the_market(site):
    table = site.table("black-market", ["Ada", "Ben"])
    television, ada, ben = table.television(), table.open("Ada", LAPTOP), table.open("Ben")
    log(ben)
    write(ben, "Promise a favour", LONGEST)
    expect(strip(television)).to_contain_text(f"Ben promises Ada: “{LONGEST}”")
    shot(television, "social/promise-television")
    button(ada, "Noticeboard: 1").click()
    button(ada, "Broken").click()
    expect(log(ben)).to_contain_text("Ben has broken a promise to Ada")
    ada.keyboard.press("Escape")

    options = menu(ada, "Table")
    options.get_by_label("Link to your call").fill("https://example.org/our-call")
    button(options, "Save").click()
    call = ben.get_by_role("link", name="Join the call on example.org")
    expect(call).to_have_attribute("href", "https://example.org/our-call")
    check_access(ben)

    for page in television, ada, ben:
        page.evaluate(HOLD_MOMENTS)
    button(ben, "Doomed").click()
    for page, name in (television, "television"), (ben, "phone"), (ada, "laptop"):
        expect(page.locator("[data-reaction=doom] bdi")).to_have_text("Ben")
        shot(page, f"social/reaction-{name}")
    options.get_by_role("switch", name="Reactions").click()
    expect(button(ben, "Doomed")).to_have_count(0)


def test_a_watcher_asks_the_master_and_the_dog_gets_a_forfeit(site):
    match = stories.table()
    match.state.purses[1].debt = 2
    stories.spin(match := arrange(match), stories.QUESTION, stories.KEEPER.id)
    table = site.table("black-stories", ["Ada", "Ben", "Cem"], match=match)
    table.join("Wim", "watcher")
    ada, wim = table.open("Ada"), table.open("Wim")
    log(ada)
    write(ada, "Demand a forfeit", "Fetch the drinks")
    button(ada, "Let watchers ask").click()
    ada.keyboard.press("Escape")
    write(wim, "Ask a question", "Was it <b>dark</b>?")
    expect(notice(ada)).to_contain_text("Wim, watching, asks: “Was it <b>dark</b>?”")
    shot(ada, "social/question-phone")
    button(notice(ada), "Yes").click()
    expect(notice(wim)).to_contain_text("“Was it <b>dark</b>?” Yes.")
    check_access(wim)
    ben = table.open("Ben")
    expect(notice(ben)).to_contain_text("Fetch the drinks")
    button(notice(ben), "Refuse").click()
    expect(log(wim)).to_contain_text("The dog, Ben, refuses")


def test_a_conspirator_points_and_suggests_and_the_active_one_takes_it_with_a_tap(site):
    table = site.table(orchestra.GAME, ["Ada", "Ben"], match=orchestra.scene(seats=2))
    television, ada, ben = table.television(), table.open("Ada"), table.open("Ben")
    space = (
        next(offer for offer in table.match.prompts()[0].offers if offer.verb == "move")
        .fields["to"]
        .values[0]
    )
    orchestra.tap(ben, f"[data-space={space}]")
    expect(button(ben, "Point")).to_be_visible()
    shot(ben, "social/place-phone")
    button(ben, "Point").click()
    for page in television, ada:
        expect(page.locator("[data-pointed]")).to_have_attribute("data-space", space)
    shot(television, "social/pointing-television")

    log(ben)
    button(ben, "Suggest a move").click()
    shot(ben, "social/suggesting-phone")
    ben.locator("[data-post-form] [data-verb=move]").first.click()
    expect(notice(ada)).to_contain_text("Ben suggests: Move")
    shot(ada, "social/suggestion-phone")
    button(ada, "Do it").click()
    expect(button(ada, "Do it")).to_have_count(0)
    settle(ada)
    assert table.match.state.you.space == space


def test_a_watchers_bet_is_settled_at_the_end(site):
    table = site.table("mekhane", ["Ada", "Ben", "Cem"])
    players = list(table.tokens)
    table.autoplay(lambda match: match.state.chapter == 6, players, "random")
    for name in "Wim", "Una":
        table.join(name, "watcher")
    wim, state = table.open("Wim"), table.match.state
    button(wim, "Bet on who survives").click()
    shot(wim, "social/bet-phone")
    wim.locator("[data-verb=bet]").first.click()
    expect(notice(wim)).to_contain_text("for 1 honour")
    expect(button(wim, "Bet on who survives")).to_have_count(0)
    first, second = state.living()
    table.command("Una", "post", kind="bet", move={"verb": "bet", "on": state.who(second)})
    television = table.television()
    table.autoplay(names=players, bot="random")
    winner = "Wim" if table.match.state.living() == [first] else "Una"
    expect(result(wim)).to_be_visible()
    for shown in notice(wim), strip(television):
        expect(shown).to_contain_text(f"{winner} wins 1 honour")
    shot(television, "social/bet-television")
