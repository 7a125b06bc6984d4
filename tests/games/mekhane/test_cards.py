import re
from xml.etree import ElementTree

import msgspec
import pytest

from blacktable.art import icon_body
from blacktable.engine import Cards
from blacktable.games.mekhane import GAME
from blacktable.games.mekhane.bots.assessment import as_written
from blacktable.games.mekhane.model.cards import Character, Tale
from blacktable.games.mekhane.presentation.art import backdrops, palettes, portrait, scene
from blacktable.games.mekhane.rules.lines import BLANK, fill
from blacktable.presentation import Presentation

CONTENT = Cards.of(GAME).our_content
CARDS = {f"{deck}-{card.id}": card for deck, cards in CONTENT.decks().items() for card in cards.values()}
DESTINIES = [f"destiny-{first}-{second}" for first, second in GAME.options_type().destinies]
WORDS = {"danger": "the fog", "place": "the Manor", "spot": "in the attic", "others": "the others"}
PIXEL = "data:image/png;base64,iVBORw0KGgo="


def lines(card):
    for name, value in msgspec.structs.asdict(card).items():
        if name not in ("id", "name", "picture", "scene", "omen", "pronoun", "called"):
            yield from [value] if isinstance(value, str) else value


def svg(name, content=CONTENT):
    return ElementTree.fromstring(Presentation.of(GAME).picture(content, name).body)


def test_there_are_158_cards_each_with_a_picture_of_its_own():
    assert [len(cards) for cards in CONTENT.decks().values()] == [15, 15, 15, 106]
    assert len({ElementTree.tostring(svg(name)) for name in [*CARDS, *DESTINIES]}) == 158


def test_every_scene_is_composed_of_things_that_exist():
    settings = {"none", *palettes.PALETTES, *backdrops.SKIES, *backdrops.GROUNDS, *backdrops.WEATHER}
    for card in CARDS.values():
        setting, *figures = card.scene.split("; ")
        assert set(setting.split()) <= settings, card.id
        assert len(figures) >= 2, card.id
        for figure in figures:
            if bust := scene.BUST.fullmatch(figure):
                assert set(bust[4].split()) <= portrait.FEATURES, card.id
            else:
                assert icon_body(scene.FIGURE.fullmatch(figure)[1]), card.id


def test_every_card_has_all_its_lines_and_shares_none():
    written = [line for card in CARDS.values() for line in lines(card)]
    assert all(written)
    assert len(set(written)) == len(written)
    assert {len(danger.stages) for danger in CONTENT.dangers.values()} == {6}


@pytest.mark.parametrize("pronoun", ["she", "he", "they"])
def test_every_tale_fits_every_pronoun(pronoun):
    character = Character("x", "Xan", pronoun=pronoun)
    for tale in CONTENT.tales.values():
        for line in (tale.meets, tale.boon, tale.bane, tale.death):
            fitted = fill(line, character, **WORDS)
            assert re.fullmatch(r"[A-Z“][^{}]*[.”]", fitted), fitted
            assert not re.search(r"\b(s?he were|they was)\b", fitted, re.IGNORECASE), fitted
        assert "{name}" in tale.meets
        assert "{name}" in tale.death
        assert [as_written(fill(line, character, **WORDS), tale) for line in (tale.boon, tale.bane)] == [
            1,
            -1,
        ]


def test_a_packs_line_cannot_reach_past_its_blanks():
    line = "{name.__class__} {0} {nonsense} {Their} {"
    assert fill(line, Character("x", "{they}")) == "{name.__class__} {0} {nonsense} Their {"
    assert BLANK.search(fill("{name}", Character("x", "{they}")))


def test_a_bare_card_gets_a_scene_and_its_name_stays_text():
    name = '<script>"Anchor" & \x01'
    content = msgspec.structs.replace(CONTENT, tales={"a": Tale("a", name)})
    picture = svg("tales-a", content)
    assert picture.find("{*}title").text == name.replace("\x01", " ")
    assert re.search(r' d="([^"]+)', icon_body("anchor"))[1] in ElementTree.tostring(picture).decode()


@pytest.mark.parametrize(
    ("picture", "shown"),
    [
        (PIXEL, True),
        ("data:image/svg+xml;base64,AAAA", False),
        ("elsewhere.png", False),
        (PIXEL + '"/><g', False),
    ],
)
def test_a_card_may_bring_a_raster_picture_and_no_other_kind(picture, shown):
    content = msgspec.structs.replace(CONTENT, tales={"a": Tale("a", "A", picture=picture, scene="?; x 1 <")})
    assert [image.get("href") for image in svg("tales-a", content).findall("{*}image")] == [picture] * shown


def test_backs_exist_and_unknown_pictures_do_not():
    assert all(svg(f"back-{deck}") is not None for deck in [*Cards.of(GAME).decks, "destiny"])
    assert [
        Presentation.of(GAME).picture(CONTENT, name)
        for name in ("back-x", "tales-x", "destiny-8-1", "", "rope")
    ] == [None] * 5
