"""A German and an English player at one table."""

from itertools import count

import pytest
from playwright.sync_api import expect

from blacktable.engine import localized
from blacktable.games.black_stories.model.cards import our_stories
from tests.browser.german import english_on
from tests.browser.pages import LAPTOP, PHONE, button, menu, result, settle, shot, verb
from tests.browser.shell.test_packs import upload
from tests.browser.site import HOSTNAME
from tests.packs.samples import HEADER, table

GERMAN, ENGLISH = "Dörte", "Ada"
STORY = next(story for story in our_stories() if story.id == "a-clean-getaway")
RIDDLES = {"mode": "riddles", "master": "spinner", "rounds": 1}
TYPED = "Was the lawn poisoned?"

# Bots, options, and who ends the game soonest.
GAMES = {
    "black-market": (0, {"turns": 4}, "normal"),
    "black-orchestra": (0, {}, "random"),
    "mekhane": (1, {}, "normal"),
}


class Evening:
    """The German's phone is looked at, and all the English on it is collected."""

    def __init__(self, site, game, bots=0, options=None, **deal):
        self.table = site.table(game, [GERMAN, ENGLISH], bots, options, start=False)
        self.table.command(GERMAN, "configure", language="de")
        self.page = self.table.open(GERMAN, PHONE, locale="de-DE")
        self.found, self.allowed = {}, [GERMAN, ENGLISH, self.table.code, site.url, HOSTNAME, TYPED]
        self.look()
        self.table.start(**deal)

    def look(self):
        self.table.sync(self.page, GERMAN)
        self.found |= english_on(self.page, self.allowed)

    def look_at_the_log(self):
        button(self.page, "Verlauf und Chat", exact=False).click()
        expect(self.page.get_by_role("log")).to_be_visible()
        while (earlier := self.page.get_by_role("log").get_by_role("button")).count():
            earlier.dispatch_event("click")
        self.look()
        self.page.keyboard.press("Escape")

    def play(self, moves, bot="normal"):
        made = count()
        self.table.autoplay(lambda _: next(made) >= moves, bot=bot)
        self.look()

    def play_out_of_sight(self, bot):
        self.page.goto("about:blank")
        self.table.autoplay(bot=bot)
        self.page.goto(self.table.url)

    def end(self):
        expect(result(self.page)).to_be_visible(timeout=60_000)
        self.look_at_the_log()
        assert self.found == {}


@pytest.mark.parametrize("game", GAMES)
def test_the_german_reads_no_english(site, game):
    bots, options, closer = GAMES[game]
    evening = Evening(site, game, bots, options)
    evening.look()
    for _ in range(3):
        evening.play(4)
    shot(evening.page, f"german/{game}")
    english = evening.table.open(ENGLISH)
    assert len(english_on(english, evening.allowed)) > 5, "The check would not notice English."
    english.close()
    evening.play_out_of_sight(closer)
    evening.end()


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_german_reads_no_english_at_any_move(site, game):
    evening = Evening(site, game, GAMES[game][0], seed=1)
    while not evening.table.match.result:
        evening.play(1)
    evening.end()


def test_each_reads_the_story_in_their_own_language_and_the_television_in_the_tables(site):
    evening = Evening(site, "black-stories", options={**RIDDLES, "first": 1}, luck=[STORY.id, "half-each"])
    party, german, card = evening.table, evening.page, localized(STORY, "de")
    english, television = party.open(ENGLISH, LAPTOP), party.television()
    for page, riddle in ((german, card.riddle), (english, STORY.riddle), (television, card.riddle)):
        expect(page.get_by_role("article").get_by_text(riddle)).to_be_visible()
    assert english_on(television, evening.allowed) == {}
    television.close()

    party.play(ENGLISH, "hint", number=1)
    expect(german.locator(".hint")).to_have_text(card.hints[0])
    expect(english.get_by_role("log")).to_contain_text(STORY.hints[0])
    evening.look()
    shot(german, "german/black-stories")

    menu(english, "You").get_by_role("combobox", name="Language").select_option("de")
    expect(english.get_by_role("log")).to_contain_text(card.hints[0])
    english.close()

    party.play(GERMAN, "give_up")
    expect(german.get_by_text(card.solution).first).to_be_visible()
    evening.look()
    party.play(GERMAN, "go_on")
    party.play(ENGLISH, "ask", text=TYPED)
    evening.look()
    button(german, "Erkenntnisse und Tipps").click()
    expect(german.get_by_role("dialog")).to_be_visible()
    evening.look()
    german.keyboard.press("Escape")
    settle(german)
    verb(german, "answer").first.click()
    settle(german)
    party.play(ENGLISH, "give_up")
    evening.end()

    german.goto(f"{party.url}/replay?move=1")
    expect(german.locator("p.prose", has_text=card.riddle)).to_be_visible()


def test_a_card_without_german_is_marked_as_english_and_a_decks_fault_is_german(site):
    party = site.table("black-stories", [GERMAN], start=False)
    page = party.open(GERMAN, LAPTOP, locale="de-DE")
    page.locator("[aria-labelledby=decks] button").click()
    sheet = page.get_by_role("dialog")
    upload(sheet, **{"mine.csv": table([HEADER, ["Owl", "Who calls?", ""]])})
    expect(sheet).to_contain_text("Zeile 2, Spalte 'solution': Sie ist leer")
    upload(sheet, **{"mine.csv": table([[*HEADER, "language"], ["Owl", "Who calls?", "An owl.", "en"]])})
    button(sheet, "Nur diese spielen").click()
    expect(sheet).to_be_hidden()
    party.start()
    expect(page.locator("p.prose[lang=en]")).to_have_text("Who calls?")
    expect(page.get_by_role("log").locator("[lang=en]")).to_have_text(["Owl", "Who calls?"])
