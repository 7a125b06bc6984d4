"""The strict Master on a phone, where the log is out of sight."""

from playwright.sync_api import expect

from tests.browser.games.black_stories import GAME, question_box


def test_a_guesser_sees_how_many_questions_are_left_and_why_one_was_refused(site):
    table = site.table(GAME, ["Ada", "Ben"], options={"master": "strict", "mode": "riddles"})
    page = table.open("Ada")
    expect(question_box(page)).to_have_attribute("placeholder", "You have 25 questions left.")

    for name in ("Ben", "Ada"):
        table.play(name, "ask", text=f"Was it murder or an accident, {name}?")
    expect(page.locator("[data-question='2']")).to_contain_text("Ask it another way")
    expect(question_box(page)).to_have_attribute("placeholder", "You have 24 questions left.")
    expect(page.get_by_text("one short yes-or-no question at a time")).to_be_visible()
