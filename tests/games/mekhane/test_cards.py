import re
from xml.etree import ElementTree

import msgspec
import pytest

from blacktable.art import icon_body
from blacktable.engine import Cards
from blacktable.games.mekhane import GAME
from blacktable.games.mekhane.model.cards import Tale
from blacktable.games.mekhane.presentation.art import backdrops, palettes, portrait, scene
from blacktable.presentation import Presentation

CONTENT = Cards.of(GAME).our_content
CARDS = {f"{deck}-{card.id}": card for deck, cards in CONTENT.decks().items() for card in cards.values()}
DESTINIES = [f"destiny-{first}-{second}" for first, second in GAME.options_type().destinies]
PIXEL = "data:image/png;base64,iVBORw0KGgo="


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
