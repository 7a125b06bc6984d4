"""German words as terms, each clause in the order of subject, verb and object."""

from collections.abc import Iterator
from functools import lru_cache

from ..claim import Words
from ..meaning import Part, Term
from .clauses import VERBS, Clause, Tag, Word, clauses
from .phrases import Phrase, phrases, subject_of
from .words import INDEFINITES, NEGATIONS, POSSESSIVES, is_participle, listed, separated

# These form their perfect with "sein". With any other verb, "sein" tells what was done to the subject.
_WITH_SEIN = tuple(
    listed(
        "gehen kommen fallen sterben laufen fliehen flüchten fahren fliegen springen steigen bleiben "
        "passieren geschehen ertrinken ersticken frieren hungern dursten bluten stürzen brechen rennen "
        "klettern wachsen schwimmen sinken explodieren schlafen wachen reisen ziehen rutschen stolpern "
        "folgen begegnen schwinden schmelzen landen kehren hauen tauchen dringen treten kriechen platzen "
        "scheitern erscheinen unglücken schleichen reiten wandern kippen rasen prallen kentern stehen sitzen"
    )
)
# What is done to a thing, and what it does, are the same with these.
_BOTH_WAYS = listed(
    "sink drown burn break open close explode melt freeze crash starve suffocate die marry stop suicide"
)
_PLURAL = listed("sind waren wären haben hatten hätten werden wurden")


@lru_cache(maxsize=16_384)
def terms_of(words: Words) -> tuple[Term, ...]:
    return tuple(term for clause in clauses(words) for term in _terms(clause) if term.name)


def is_passive(clause: Clause) -> bool:
    helpers = {word.text: word.lemma for word in clause.words if word.tag is Tag.AUXILIARY}
    verb = next((word for word in clause.words[::-1] if word.tag is Tag.VERB), None)
    if verb is None or not helpers or "haben" in helpers.values():
        return False
    if verb.text == verb.lemma and not is_participle(verb.text):
        return bool(helpers.keys() & {"wurde", "wurden", "worden"})
    return "werden" in helpers.values() or not separated(verb.lemma)[1].endswith(_WITH_SEIN)


def has_plural_verb(clause: Clause) -> bool:
    finite = [word for word in clause.words if word.tag in VERBS]
    helpers = [word for word in finite if word.tag is not Tag.VERB and word.text not in ("worden", "gewesen")]
    return any(
        word.text.endswith(("en", "rn", "ln", "tun")) or word.text in _PLURAL
        for word in (helpers or finite)[:1]
    )


def _terms(clause: Clause) -> Iterator[Term]:
    words, subject, passive = clause.words, subject_of(clause), is_passive(clause)
    others = [each for each in phrases(clause) if each != subject]
    if any(word.text == "tun" and word.tag is Tag.EMPTY for word in words) and "es" in (
        w.text for w in words
    ):
        # "Hat es was mit Geld zu tun?" asks only for the money.
        others = [each._replace(preposition=None) for each in phrases(clause) if each.preposition]
        subject = None
    verbs = [word for word in words if word.tag is Tag.VERB and word.name]
    if verbs[-1:] and verbs[-1].name == "make" and any(each.head.name == "it" for each in others):
        # "Hat er das gemacht?" names no deed.
        verbs.pop()
    agent = next((p for p in others if passive and p.preposition and p.preposition.name == "by"), None)
    yield from (Term(word.name, Part.LINK) for word in words if word.tag is Tag.LINK)
    if subject:
        yield from _phrase(subject, plural_verb=has_plural_verb(clause))
        if subject.head.name == "it" and verbs and (passive or verbs[0].name == "die"):
            # "War es vergiftet?" is not "Wurde jemand vergiftet?".
            yield Term("it", Part.LINK)
    modals = [
        Term(w.name, Part.VERB if w.name == "want" else Part.OTHER) for w in words if w.tag is Tag.MODAL
    ]
    yield from () if passive else modals
    yield from (Term(word.name, Part.VERB) for word in verbs[:-1])
    for word in verbs[-1:]:
        dwells = word.lemma == "leben" and any(each.preposition for each in others)
        yield Term(
            "live" if dwells else word.name,
            Part.PASSIVE if passive and word.name not in _BOTH_WAYS else Part.VERB,
        )
    if agent:
        yield Term("by", Part.BY)
        yield from _phrase(agent)
    rest = [word for word in words if word.tag is Tag.OTHER]
    yield from (Term(word.name, Part.VERB) for word in rest if word.name in ("die", "survive"))
    for phrase in others:
        # "Ist er Polizist?" names nobody.
        is_role = not verbs and len(phrase.words) == 1 and phrase.head.tag is Tag.NOUN
        terms = () if phrase.preposition else _phrase(phrase)
        yield from (
            term._replace(part=Part.INDEFINITE) if is_role and term.part is Part.NOUN else term
            for term in terms
        )
    yield from (
        Term("not", Part.NOT) for word in words if word.text in NEGATIONS and word.tag is not Tag.EMPTY
    )
    yield from (Term(word.name, Part.OTHER) for word in rest if word.name not in ("die", "survive"))
    yield from modals if passive else ()
    for phrase in others:
        if phrase.preposition and phrase != agent:
            yield from _led_by(phrase.preposition)
            yield from _phrase(phrase)


def _led_by(preposition: Word) -> Iterator[Term]:
    if preposition.name == "after" and preposition.text == "nach":
        yield Term("after", Part.PREPOSITION)
    elif preposition.name not in ("about", "as"):
        yield Term(preposition.name, Part.PREPOSITION)


def _phrase(phrase: Phrase, *, plural_verb: bool = False, owns: bool = False) -> Iterator[Term]:
    head, opening = phrase.head, phrase.words[0]
    if phrase.owner:
        yield from _phrase(phrase.owner, owns=True)
    elif opening.tag is Tag.DETERMINER and opening.text in POSSESSIVES:
        yield Term("he" if opening.text.startswith(("sein", "dessen")) else "she", Part.OWNER)
    yield from (Term(word.name, Part.OTHER) for word in phrase.words if word.tag is Tag.ADJECTIVE)
    if head.name != "it":
        is_new = opening.tag is Tag.DETERMINER and opening.text in INDEFINITES
        name = "they" if head.name == "she" and plural_verb else head.name
        part = Part.OWNER if owns and not is_new else Part.INDEFINITE if is_new else Part.NOUN
        yield Term(name, part, phrase.is_plural)
