import json
import re
from collections import Counter

import pytest

from blacktable.engine import Cards, localized
from blacktable.games.mekhane import GAME
from blacktable.games.mekhane.model.cards import Character, Tale
from blacktable.games.mekhane.narration.narrator import Narrator
from blacktable.games.mekhane.narration.tone import holds
from blacktable.presentation import Presentation
from blacktable.text import Speaker
from tests.games.mekhane.table import FATE, by_bots, opened, tell, to_death
from tests.harness import NAMES, arrange, play
from tests.packs.samples import TALES, read

CONTENT = Cards.of(GAME).our_content
ENGLISH = re.compile(r"\b(the|and|with|had|of|to|it)\b", re.IGNORECASE)


def texts(match, language):
    view = localized(match.view(None), language)
    return [*(telling.text for telling in view.story), view.epilogue]


def narrated(match, seat, card, position, kind, language="en"):
    """Plays the narrator's passage for this card."""
    match.state.hands[seat][0] = card
    match = arrange(match)
    text = Narrator(match.state.content, match.view(None), language).tale(card, position, kind).text
    tell(match, seat, position, text, card)
    return match


def death_of(match, position):
    return Narrator(CONTENT, match.view(None), "en").death(position).text


@pytest.mark.parametrize("seats", [3, 5, 8])
def test_a_story_by_bots_repeats_no_sentence_and_leaves_no_blank(seats):
    for seed in range(6):
        match = by_bots(seats, seed)
        for language in ("en", "de"):
            told = " ".join(texts(match, language))
            sentences = Counter(re.split(r"(?<=\.) ", told))
            assert [sentence for sentence, count in sentences.items() if count > 1] == []
            assert not re.findall(r"[{}]|  |\. [a-zäöü]|, [A-Z]n? |,[,.]", told)


def test_bots_write_in_the_tables_language_and_each_reader_gets_their_own():
    english, german = by_bots(5, 3), by_bots(5, 3, language="de")
    assert [telling.text for telling in german.state.story] == texts(english, "de")[:-1]
    assert texts(german, "en") == texts(english, "en")
    assert not ENGLISH.findall(" ".join(texts(english, "de")))


def test_a_death_is_told_from_a_card_only_after_its_bane_and_the_dead_do_nothing_more():
    from_cards = 0
    for seed in range(8):
        story, dead = by_bots(4, seed).state.story, set()
        for telling in story:
            assert telling.other not in dead
            if telling.kind == "death":
                dead.add(telling.character)
                causes = [
                    one for one in story if one.card and holds(telling.text, CONTENT.tales[one.card].death)
                ]
                assert all("bane" in one.lines and one.character == telling.character for one in causes)
                from_cards += len(causes)
    assert from_cards > 8 * 6 * 0.7


@pytest.mark.parametrize(("kind", "follows"), [(False, True), (True, False)])
def test_a_trap_that_never_shut_kills_nobody(kind, follows):
    match = narrated(opened(), 1, "trap", 3, kind)
    assert ("steel trap" in death_of(match, 3)) == follows


def test_a_quarrel_kills_only_while_the_enemy_lives_who_then_regrets_it():
    match = narrated(opened(), 1, "quarrel", 3, kind=False)
    enemy = match.state.story[-1].other
    name = CONTENT.characters[match.state.who(enemy)].name
    assert f"{name} saw" in death_of(match, 3)
    assert death_of(match, 3).count(name) == 2
    play(to_death(match), FATE, "kill", character=enemy, text="")
    assert "quarrel" not in death_of(match, 3)


def test_characters_rescue_betray_and_mourn_each_other():
    for seed in range(5):
        story = by_bots(5, seed).state.story
        assert all(telling.other for telling in story if telling.kind == "death")
        for side in ("boon", "bane"):
            assert sum(bool(telling.other) for telling in story if side in telling.lines) >= 3


def test_a_telling_recalls_what_last_befell_the_character():
    match = narrated(opened(), 1, "trap", 3, kind=False)
    for language, lead in [
        ("en", "Leaving a red print at every other step, "),
        ("de", "Mit einer roten Spur bei jedem zweiten Schritt "),
    ]:
        narrator = Narrator(CONTENT, match.view(None), language)
        assert any(
            narrator.tale(card, 3, True).text.startswith(lead) for card in ("key", "coin", "map", "axe")
        )


def test_strangers_come_from_within_the_location():
    match = opened()
    here = CONTENT.locations[match.state.stage.location]
    text = Narrator(CONTENT, match.view(None), "en").tale("pedlar", 1, True).text
    assert any(whence in text for whence in here.whence)


def test_a_suggested_line_is_translated_until_it_is_reworded():
    match = opened(people=[1, 2])
    say = Speaker(GAME, names=NAMES, language="de")

    def suggested(seat):
        view = localized(match.view(seat), "de")
        document = Presentation.of(GAME).document(say.content, view, "suggestions-2.json", say)
        return json.loads(document.body)["tales"][view.hand[0]][0]

    line = suggested(1)
    [event] = tell(match, 1, 2, line)
    english = texts(match, "en")[1]
    assert ENGLISH.search(english)
    assert english in Speaker(GAME, names=NAMES)(event.key, **event.args)
    assert texts(match, "de")[1] == line

    match.play_aside(1, {"verb": "caption", "telling": 1, "text": "Anders."})
    assert texts(match, "en")[1] == texts(match, "de")[1] == "Anders."
    match.play_aside(1, {"verb": "caption", "telling": 1, "text": ""})
    assert (texts(match, "en")[1], texts(match, "de")[1]) == (english, line)

    tell(match, 2, 2, typed := f"{suggested(2)} Wirklich.")
    assert texts(match, "en")[2] == typed


def test_a_hosts_german_names_are_declined_and_nothing_else_is_english():
    names = ["Der alte Fischer", "Die Hexe", "Das Kind", "Der Soldat", "Kim", "Herr Kolbe", "Die Fremde"]
    decks = {
        "characters": [Character(f"c{n}", name, language="") for n, name in enumerate(names)],
        "tales": [Tale(f"t{n}", f"Der Fund {n}", language="") for n in range(60)],
    }
    told = " ".join(texts(by_bots(5, 1, decks=decks, language="de"), "de"))
    assert not ENGLISH.findall(told)
    assert not re.findall(r"\b(?:von|mit|für|zu|vor) (?:Der|Die|Das|der alte|der Soldat)\b", told)
    assert "m alten Fischer" in told


def test_a_card_with_lines_in_one_language_is_told_in_that_one_and_a_pack_may_add_another():
    rows = ["name,meets,boon,bane,meets de,boon de,bane de"]
    rows += [f"Card {n},{{name}} met the ox.,It was a luck.,It was a pity.,,," for n in range(30)]
    rows += [
        f"Karte {n},{{name}} met the elk.,It was kind.,It was not.,Ein Elch kam zu {{name3}}.,Gut.,Schlecht."
        for n in range(30)
    ]
    cards = read("\n".join(rows), TALES)
    story = localized(by_bots(5, decks={"tales": cards}, language="de").view(None), "de").story
    told = {(one.language, "the ox" in one.text, "Ein Elch" in one.text) for one in story if one.card}
    assert told == {("en", True, False), ("de", False, True)}
