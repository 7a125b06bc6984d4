"""The banks against their cards, against each other and against themselves."""

from collections import defaultdict

import pytest
from msgspec.structs import replace

from blacktable.games.black_stories.bots.riddles import BANKS, bank_of, riddle_of
from blacktable.games.black_stories.model.cards import our_stories
from blacktable.language import answer
from blacktable.language.bank import common_questions
from blacktable.language.judges.knowledge import Source, knowledge

COMMON = common_questions(BANKS / "en")
# A yes to any key on the left is a yes to each on the right.
IMPLIED = [
    ("deaths he-dies murder he-kills suicide natural-death corpse", "death"),
    ("he-murdered", "murder he-dies he-victim"),
    ("he-suicide", "suicide he-dies"),
    ("murder theft blackmail he-criminal", "crime"),
    ("he-hurt", "injury"),
    ("car plane boat", "vehicle"),
    ("he-ill", "illness"),
    ("ghost", "supernatural"),
    ("he-drunk", "alcohol"),
    ("he-old he-married", "he-adult"),
]
EXCLUSIVE = [("past", "future"), ("present", "future"), ("present", "past"), ("supernatural", "realistic")]
DEATH = {
    "en": ("did anyone die", "is anybody dead?", "did somone die"),
    "de": ("Ist jemand gestorben?", "is wer tot", "gibts tote"),
}
WARNED = {"murder": "murder execution war torture", "suicide": "suicide", "cannibalism": "cannibalism"}

each_card = pytest.mark.parametrize("card", our_stories(), ids=lambda card: card.id)


def granted(card):
    return {entry.key for entry in bank_of(card).entries if entry.key and entry.verdict == "yes"}


each_language = pytest.mark.parametrize("language", ["en", "de"])


@each_language
def test_there_is_one_bank_for_each_card(language):
    assert common_questions(BANKS / language).keys() == COMMON.keys()
    assert {file.stem for file in (BANKS / language).iterdir()} == {
        "common",
        *(card.id for card in our_stories()),
    }


@each_card
@each_language
def test_a_bank_is_whole(card, language):
    bank = bank_of(card, language)
    assert len(bank.people) == len(bank_of(card).people)
    own = [entry for entry in bank.entries if not entry.key]
    assert sorted(entry.key for entry in bank.entries if entry.key) == sorted(COMMON)
    assert len(own) >= 100
    assert "rephrase" not in {entry.verdict for entry in bank.entries}
    assert set(bank.path) <= {entry.question for entry in own}
    assert len(bank.insights) == len(card.insights)
    assert all(len(insight.said) >= 5 and insight.near for insight in bank.insights)
    assert all((bank.matters, bank.no_matter, bank.theories.solved, bank.theories.wrong))


@each_card
def test_common_answers_agree_with_each_other_and_with_the_warnings(card):
    yes = granted(card)
    assert not [
        (left, right) for left, right in IMPLIED if yes & {*left.split()} and not yes >= {*right.split()}
    ]
    assert not [pair for pair in EXCLUSIVE if yes >= set(pair)]
    assert not [key for key in yes & WARNED.keys() if not set(WARNED[key].split()) & set(card.warnings)]


@each_card
@each_language
def test_did_anyone_die_and_no_question_has_two_answers(card, language):
    riddle = replace(riddle_of(card, language), translations=())
    expected = next(entry.verdict for entry in riddle.bank.entries if entry.key == "death")
    for typed in DEATH[language]:
        given = answer(riddle, [], typed)
        assert (given.verdict, given.solved) == (expected, False)

    verdicts = defaultdict(set)
    for line in knowledge(riddle).lines:
        if line.source is Source.BANK:
            verdicts[line.claim.question, line.meaning.signature].add(line.verdict == "yes")
    assert [" ".join(words) for (words, _), answers in verdicts.items() if len(answers) > 1] == []
