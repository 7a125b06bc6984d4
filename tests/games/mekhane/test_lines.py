"""What every written line must satisfy, and the filling of its blanks."""

import re
from collections import Counter

import pytest
from msgspec.structs import replace

from blacktable.engine import Cards
from blacktable.games.mekhane import GAME
from blacktable.games.mekhane.model.cards import Character
from blacktable.games.mekhane.model.state import Stage
from blacktable.games.mekhane.narration.german import cases
from blacktable.games.mekhane.narration.grammar import BLANK, LANGUAGES, fill, grammar
from blacktable.games.mekhane.narration.setting import Setting, written_in

CONTENT = Cards.of(GAME).our_content
CARDS = [card for deck in CONTENT.decks().values() for card in deck.values()]
STAGE = Stage("manor", "fog", ("x",))
EVERY_LANGUAGE = pytest.mark.parametrize("language", LANGUAGES)


def wordings(card, language):
    """Its first and second, each as its lines by field."""
    settings = [Setting(CONTENT, replace(STAGE, retold=retold), language) for retold in ((), (card.key,))]
    return [{name: getattr(one.worded(card), name) for name in card.LINES} for one in settings]


def flat(lines):
    return [line for value in lines for line in ([value] if isinstance(value, str) else value)]


def names_other(line):
    return bool(re.search(r"\{other\d?\}", line))


@EVERY_LANGUAGE
def test_every_card_has_all_its_lines_in_two_wordings_and_shares_none(language):
    written = flat(grammar(language).lines.values())
    for card in CARDS:
        first, second = wordings(card, language)
        retold = [name for name in card.LINES if hasattr(card, f"{name}_again")]
        assert all(first[name] for name in card.LINES if (card.DECK, name) != ("characters", "called")), (
            card.key
        )
        written += flat(wording[name] for wording in (first, second) for name in retold)
        assert written_in(card) == "en"
        assert language == "en" or {"name", "description"} <= card.translations[language].keys()
    assert [line for line, count in Counter(written).items() if count > 1] == []


@EVERY_LANGUAGE
def test_a_translation_has_the_same_lines_and_brings_in_the_same_people(language):
    pairs = [(grammar("en").lines, grammar(language).lines)]
    for card in CARDS:
        pairs += zip(wordings(card, "en"), wordings(card, language), strict=True)
    for english, translated in pairs:
        assert english.keys() == translated.keys()
        for name in english.keys() - {"spots"}:
            ours, theirs = flat([english[name]]), flat([translated[name]])
            assert list(map(names_other, ours)) == list(map(names_other, theirs)), ours


@EVERY_LANGUAGE
@pytest.mark.parametrize("pronoun", ["she", "he", "they"])
def test_every_tale_fits_every_pronoun(pronoun, language):
    content = replace(CONTENT, characters={"x": Character("x", "Xan", pronoun=pronoun)})
    setting = Setting(content, STAGE, language)
    for tale in CONTENT.tales.values():
        for lines in wordings(tale, language):
            for name in ("meets", "boon", "bane", "death"):
                fitted = setting.fit(lines[name], 1, other="Yol")
                assert re.fullmatch(r"[A-ZÄÖÜ“„][^{}]*[.”“]", fitted), fitted
                assert not re.search(r"\b(s?he were|they was)\b", fitted, re.IGNORECASE), fitted
            assert "{name" in lines["meets"], tale.id
            assert "{name" in lines["death"], tale.id


def test_a_death_needs_nobody_whom_its_bane_did_not_bring_in():
    for tale in CONTENT.tales.values():
        for lines in wordings(tale, "en"):
            assert names_other(lines["meets"] + lines["bane"]) or not names_other(lines["death"]), tale.id
            assert not names_other(lines["after_boon"] + lines["after_bane"]), tale.id


def test_in_a_tale_he_and_she_always_mean_its_character():
    for tale in CONTENT.tales.values():
        for lines in wordings(tale, "en"):
            assert not re.findall(r"\b(?:s?he|him|his|her)\b", " ".join(lines.values()), re.I), tale.id


def test_no_german_possessive_has_an_adjective_that_a_name_would_leave_in_the_wrong_case():
    """ "seinem alten Hut" would become "Pips alten Hut"."""
    for tale in CONTENT.tales.values():
        for lines in wordings(tale, "de"):
            assert not re.search(r"\{[Ss]eine[mnrs]?\} [a-zäöü]", " ".join(lines.values())), tale.id


def test_no_german_preposition_is_followed_by_a_nominative():
    lines = flat(grammar("de").lines.values())
    lines += flat(line for card in CARDS for one in wordings(card, "de") for line in one.values())
    prepositions = "an|auf|aus|bei|durch|für|gegen|hinter|in|mit|nach|neben|ohne|über|um|unter|von|vor|zu"
    assert not re.findall(
        rf"(?i)\b(?:{prepositions}) \{{(?:name|other|danger|dead|er)\}}.*", "\n".join(lines)
    )


def test_a_german_preposition_merges_with_the_dangers_article_and_no_other():
    line = "Der Weg, zu dem sie wollten, führte zu {danger3}."
    assert Setting(CONTENT, STAGE, "de").fit(line) == "Der Weg, zu dem sie wollten, führte zum Nebel."


@pytest.mark.parametrize(
    "forms",
    [
        "Sergej / Sergejs / Sergej / Sergej",
        "Oberst Voss / Oberst Voss’ / Oberst Voss / Oberst Voss",
        "Herr Kolbe / Herrn Kolbes / Herrn Kolbe / Herrn Kolbe",
        "der alte Fischer / des alten Fischers / dem alten Fischer / den alten Fischer",
        "der Junge vom Hafen / des Jungen vom Hafen / dem Jungen vom Hafen / den Jungen vom Hafen",
        "der Student / des Studenten / dem Studenten / den Studenten",
        "der Geist / des Geists / dem Geist / den Geist",
        "die kleine Hexe / der kleinen Hexe / der kleinen Hexe / die kleine Hexe",
        "die Fremde / der Fremden / der Fremden / die Fremde",
        "das stumme Kind / des stummen Kindes / dem stummen Kind / das stumme Kind",
        "die Schar der Toten / der Schar der Toten / der Schar der Toten / die Schar der Toten",
    ],
)
def test_german_names_are_declined(forms):
    assert " / ".join(cases(forms.partition(" / ")[0])) == forms


@pytest.mark.parametrize(
    ("character", "told"),
    [
        (Character("x", "Ilse", pronoun="she"), "Ilse fror. Es half Ilse, dass sie ihren Hut hatte."),
        (Character("x", "Pip"), "Pip fror. Es half Pip, dass Pip Pips Hut hatte."),
        (Character("x", "Der Soldat"), "Der Soldat fror. Es half dem Soldaten, dass er seinen Hut hatte."),
        (Character("x", "Das Kind"), "Das Kind fror. Es half dem Kind, dass es seinen Hut hatte."),
        (
            Character("x", "Fremder", pronoun="he", called="ein Fremder / eines Fremden / einem Fremden"),
            "Ein Fremder fror. Es half einem Fremden, dass er seinen Hut hatte.",
        ),
    ],
)
def test_a_german_line_fits_any_character(character, told):
    line = "{name} fror. Es half {name3}, dass {er} {seinen} Hut hatte."
    assert fill(line, grammar("de").person(character)) == told


def test_a_packs_line_cannot_reach_past_its_blanks():
    words = grammar("en").person(Character("x", "{they}"))
    line = "{name.__class__} {0} {nonsense} {Their} {"
    assert fill(line, words) == "{name.__class__} {0} {nonsense} Their {"
    assert BLANK.search(fill("{name}", words))
