import json
import re
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt
from msgspec.structs import replace
from rich.console import Console

from blacktable.engine import Cards
from blacktable.games.mekhane import GAME
from blacktable.presentation import Presentation
from blacktable.text import Speaker
from tests.games.mekhane.table import by_bots, dealt, finish, opened, speak, tell
from tests.harness import NAMES, play

MARKUP = [
    "<script>alert(1)</script><img src=x>",
    "# Heading",
    "1. list",
    "- item *bold* _it_ `code` ~~gone~~ &amp; \\",
    "[link](x) ![picture](x) <mailto:a@b.test>",
    "> quote | a | b |",
    "---",
]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.sources, self.text = [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.sources += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data


def book(match, name, seat=None, names=NAMES, language="en"):
    say = Speaker(GAME, match.state.content, names, language)
    made = Presentation.of(GAME).document(match.state.content, match.view(seat), name, say)
    assert not say.problems
    return made and made.body.decode()


def page(match, name, **how):
    text = book(match, name, **how)
    return Page(MarkdownIt("commonmark").enable("strikethrough").render(text) if name == "book.md" else text)


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("name", ["book.html", "book.md"])
def test_the_book_holds_the_whole_story_in_order(name, language):
    match = by_bots()
    text = page(match, name, language=language).text
    places = [text.index(telling.text) for telling in match.state.story]
    assert places == sorted(places)
    assert match.view(None).epilogue in text


def test_the_html_is_one_file_with_a_picture_for_every_card():
    match = by_bots()
    sources = page(match, "book.html").sources
    assert len(sources) > sum(bool(telling.card) for telling in match.state.story)
    assert all(source.startswith(("data:image/svg+xml", "#at-")) for source in sources)


@pytest.mark.parametrize("name", ["book.html", "book.md"])
@pytest.mark.parametrize("words", MARKUP)
def test_players_words_and_names_stay_text(name, words):
    plain, marked = opened(), opened()
    tell(plain, 1, 1, "Plain.")
    tell(marked, 1, 1, words)
    shown = page(finish(marked, 1), name, names=[words] * 4)
    assert shown.tags == page(finish(plain, 1), name).tags
    assert shown.text.count(words) > 4


@pytest.mark.parametrize("name", ["book.html", "book.md"])
def test_each_passage_names_its_character_and_credits_only_what_its_teller_did(name):
    match = opened(people=range(4))
    tell(match, 1, 1, "He finds it.")
    speak(match, 2, 2)
    play(match, 2, "finish", outcome="badly")
    play(match, 1, "interject")
    tell(match, 1, 3, "Not so fast.")
    match.play(3, match.prompts()[3].default)
    content, state = match.state.content, match.state
    endings = [
        "Hefindsit.toldbyBen",
        "toldaloudbyCy·itwentbadly",
        "Notsofast.Interjection·toldbyBen",
        "playedbyDi,withnothingwrittendown",
    ]
    passages = [
        f"{content.characters[state.who(told.character)].name}:{content.tales[told.card].name}{ending}"
        for told, ending in zip(state.story[1:], endings, strict=True)
    ]
    assert "".join(passages).replace(" ", "") in re.sub(r"[\s()]", "", page(match, name).text)


def test_each_passage_pictures_its_character_from_one_copy_of_the_portrait():
    match = by_bots()
    html = book(match, "book.html")
    pictured = re.findall(r'class="passage (?!survivor)\w+"><svg [^>]*><use href="#at-(\d)"', html)
    assert list(map(int, pictured)) == [telling.character for telling in match.state.story[1:]]
    assert re.findall(r'<image id="at-(\d)"', html) == list("1234567")


def test_a_cards_line_in_a_game_saved_by_the_first_release_is_kept_but_credited_to_nobody():
    match = opened()
    tell(match, 1, 1, "")
    match.state.story = (match.state.story[0], replace(match.state.story[1], text="A stock line."))
    assert "A stock line. (played by Ben, with a caption)" in page(match, "book.md").text


@pytest.mark.parametrize("name", ["book.html", "book.md", "suggestions-1.json"])
def test_a_document_in_mid_game_is_the_same_for_a_god_as_for_anyone(name):
    match = by_bots(until=lambda view: view.chapter == 3)
    assert book(match, name, seat=1) == book(match, name)
    assert "Destin" not in book(match, name, seat=1)


def test_lines_are_suggested_for_the_opening_any_card_and_a_death():
    assert "seven" in json.loads(book(dealt(), "suggestions-1.json"))["opening"].lower()
    match = by_bots(until=lambda view: view.phase == "death" and view.chapter == 2)
    position = match.view(None).living()[0]
    name = Cards.of(GAME).our_content.characters[match.state.who(position)].name
    lines = json.loads(book(match, f"suggestions-{position}.json"))
    assert name in lines["death"]
    assert all(name in line for card in match.view(1).hand for line in lines["tales"][card])
    assert not any(json.loads(book(match, f"suggestions-{match.state.dead[0]}.json")).values())
    assert book(match, "suggestions-8.json") is None


def test_the_terminal_shows_a_god_its_own_secrets_and_nobody_else():
    def drawn(seat):
        console = Console(width=100)
        with console.capture() as captured:
            console.print(
                Presentation.of(GAME).draw(
                    Cards.of(GAME).our_content, match.view(seat), Speaker(GAME, names=NAMES)
                )
            )
        return captured.get()

    match = by_bots(until=lambda view: view.chapter == 2)
    card = Cards.of(GAME).our_content.tales[match.view(1).hand[0]].name
    assert [card in drawn(seat) for seat in (1, 2, None)] == [True, False, False]
    assert ["Your Destiny" in drawn(seat) for seat in (1, 0)] == [True, False]
    assert drawn(None).count("†") == 1
