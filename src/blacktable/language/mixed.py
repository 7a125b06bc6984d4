"""A conversation in several languages, as the card in one of them takes it."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from .grammars.detection import language_of
from .grammars.lexicon import GRAMMARS
from .judges.knowledge import knowledge
from .riddle import Exchange, Riddle, Verdict

_BLANK = Exchange("", Verdict.REPHRASE)
_GAP = 4
"""No grammar looks further back than this for the question that a fragment follows."""


class Setting(NamedTuple):
    card: Riddle
    history: list[Exchange]
    added: int = 0
    """How many exchanges have been put before the real ones."""


def setting(riddle: Riddle, history: Sequence[Exchange], typed: str) -> Setting | None:
    """The card and the conversation in the question's language. None if the card lacks it."""
    cards = {each.language: replace(each, translations=()) for each in (*riddle.translations, riddle)}
    language = language_of(typed, riddle.language)
    if language not in cards or language not in GRAMMARS:
        return None
    card, found, carried = cards[language], [], []
    for place, exchange in enumerate(history):
        spoken = language_of(exchange.understood or exchange.question, language)
        if spoken == language:
            carried.append(exchange)
            continue
        is_last = place == len(history) - 1 and spoken in cards
        carried.append(
            Exchange(_translated(exchange, cards[spoken], card) if is_last else "", exchange.verdict)
        )
        # The judges weigh what has been said, so each insight is said again in the card's own words.
        found += [Exchange(card.insights[n], Verdict.YES, (n,)) for n in exchange.insights if card.insights]
    before = [*found, *[_BLANK] * _GAP] if found else []
    return Setting(card, [*before, *carried], len(before))


def _translated(exchange: Exchange, source: Riddle, target: Riddle) -> str:
    """The bank's question with the same meaning, if there is one, so that a fragment can follow it."""
    lexicon = knowledge(source).lexicon
    if not (target.bank and (words := lexicon.whole_question(exchange))):
        return ""
    claim = lexicon.claim_of(words)
    meaning, named = lexicon.meaning(claim.words), lexicon.people_in(claim.words)
    # The bank's wording must not name someone whom the players have only as "he".
    if claim.negated or any(term[0] == "@" and term not in named for term in meaning.terms):
        return ""
    lines = knowledge(target).entries.values()
    return next((line.claim.text for line in lines if line.meaning.signature == meaning.signature), "")
