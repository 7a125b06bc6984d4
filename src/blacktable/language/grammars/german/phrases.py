"""The noun phrases of a clause, and which of them is its subject."""

from functools import lru_cache
from typing import NamedTuple

from .clauses import Clause, Tag, Word
from .words import INDEFINITES, listed

_GENITIVE = listed("des eines seines ihres dieses keines")
_MAYBE_GENITIVE = listed("der einer seiner ihrer dieser")
_OBJECTS = listed(
    "den dem einen einem seinen seinem ihren ihrem diesen diesem keinen keinem ihn ihm ihnen sich jemanden "
    "jemandem wen wem irgendwen irgendjemanden irgendjemandem uns mir mich"
)
_TAKES_VON = listed(
    "werden kommen stammen wissen erfahren bekommen kriegen fallen springen stürzen essen trinken leben"
)
_SUBJECTS = listed("er man wer irgendwer ich wir")


class Phrase(NamedTuple):
    start: int
    """In the sentence, with its preposition."""
    preposition: Word | None
    words: tuple[Word, ...]
    """From its article to its noun, or a pronoun."""
    owner: "Phrase | None" = None
    """A genitive, or a phrase with "von", that follows it."""

    @property
    def first(self) -> int:
        """The place of its own first word."""
        return self.start + bool(self.preposition)

    @property
    def stop(self) -> int:
        return self.owner.stop if self.owner else self.first + len(self.words)

    @property
    def head(self) -> Word:
        return self.words[-1]

    @property
    def is_object(self) -> bool:
        """Whether its case shows that it is no subject."""
        return self.words[0].text in _OBJECTS or (self.head.text == "ihr" and self.head.tag is Tag.PRONOUN)

    @property
    def is_indefinite(self) -> bool:
        return self.words[0].text in INDEFINITES

    @property
    def is_plural(self) -> bool:
        head, article = self.head, self.words[0].text
        if head.tag is not Tag.NOUN or article in ("der", "das", "dem", "des") or self.is_indefinite:
            return False
        if article in ("die", "seine", "ihre") and head.text.endswith(("er", "en")):
            return head.text not in ("mutter", "tochter", "schwester")
        return head.text != head.lemma.lower() and article not in _OBJECTS


@lru_cache(maxsize=16_384)
def phrases(clause: Clause) -> tuple[Phrase, ...]:
    words = clause.words
    found: list[Phrase] = []
    takes_von = any(word.lemma in _TAKES_VON for word in words)
    is_copular = any(word.lemma == "sein" for word in words) and not any(w.tag is Tag.VERB for w in words)
    for place, word in enumerate(words):
        if word.tag not in (Tag.NOUN, Tag.PRONOUN):
            continue
        first = place
        while word.tag is Tag.NOUN and first and words[first - 1].tag in (Tag.ADJECTIVE, Tag.DETERMINER):
            first -= 1
        led = first > 0 and words[first - 1].tag is Tag.PREPOSITION
        phrase = Phrase(
            clause.start + first - led, words[first - 1] if led else None, words[first : place + 1]
        )
        # "Ist der Nachbar der Mörder?"
        is_predicate = is_copular and len(found) == 1 and place == len(words) - 1
        if found and _owns(phrase, found, takes_von, is_predicate):
            found[-1] = _owned(found[-1], phrase)
        else:
            found.append(phrase)
    return tuple(found)


def subject_of(clause: Clause) -> Phrase | None:
    """The first phrase whose case allows it, unless a later one can be nothing else."""
    free = [each for each in phrases(clause) if not each.preposition and not each.is_object]
    certain = [each for each in free if each.head.text in _SUBJECTS]
    if not any(word.lemma == "sein" for word in clause.words) or any(w.tag is Tag.VERB for w in clause.words):
        certain += [each for each in free if each.words[0].text == "der"]
        # "Hat sie jemand gesehen?" asks whether she was seen.
        if [each.head.text for each in free[:2]] == ["sie", "jemand"]:
            certain.append(free[1])
    telling = [each for each in free if each.head.name != "it"]
    if free[1:] and free[0].head.name == "it" and telling and not certain:
        return telling[0]
    return next(iter(certain + free), None)


def _owns(phrase: Phrase, found: list[Phrase], takes_von: bool, is_predicate: bool) -> bool:
    last, opening = found[-1], phrase.words[0].text
    if last.stop != phrase.start or (last.head.tag is not Tag.NOUN and last.head.name != "someone"):
        return False
    if phrase.preposition:
        return (
            phrase.preposition.text in ("von", "vom")
            and not (takes_von or is_predicate)
            and last.head.tag is Tag.NOUN
        )
    if phrase.head.tag is not Tag.NOUN:
        return False
    has_subject = any(not each.preposition and not each.is_object for each in found)
    return opening in _GENITIVE or (opening in _MAYBE_GENITIVE and has_subject and not is_predicate)


def _owned(phrase: Phrase, owner: Phrase) -> Phrase:
    return phrase._replace(owner=_owned(phrase.owner, owner) if phrase.owner else owner)
