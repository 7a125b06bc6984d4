"""A story from a card on the shelf, on phones."""

from playwright.sync_api import expect

from tests.browser.games.black_stories import GAME, decide, question_box
from tests.browser.pages import button, check_access, settle, shot
from tests.games.black_stories import table as prepared
from tests.games.black_stories.table import KEEPER


def test_the_master_reads_from_a_card_of_their_own(site):
    table = site.table(GAME, ["Ada", "Ben"], match=prepared.story(seats=2))
    ada, ben = table.open("Ada"), table.open("Ben")
    expect(button(ada, "I'll read from my own card")).to_be_in_viewport()
    shot(ada, "own-card-offered")
    decide(ada, "own_card")
    expect(ben.locator("article.riddle")).to_contain_text("reads the riddle aloud")
    expect(ben.locator("article.riddle")).not_to_contain_text(KEEPER.title)
    shot(ada, "own-card-master")
    check_access(ada)
    question_box(ben).fill("Is he dead?")
    settle(ben)
    ben.keyboard.press("Enter")
    button(ada, "Yes").click()
    expect(ben.locator("[data-question]")).to_contain_text("Yes")
    shot(ben, "own-card-guesser")
    decide(ada, "solved")
    expect(ben.get_by_text("The Master reads the solution aloud.").first).to_be_visible()
    assert [purse["chips"] for purse in table.state()["view"]["purses"]] == [5, 8]
