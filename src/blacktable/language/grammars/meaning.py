"""What a sentence says, in a form that can be compared. Nothing here depends on the language."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple


class Part(Enum):
    NOUN = auto()
    INDEFINITE = auto()
    """A noun such as "a doctor", which is nobody in particular."""
    OWNER = auto()
    VERB = auto()
    PASSIVE = auto()
    BY = auto()
    """What leads a passive's agent."""
    PREPOSITION = auto()
    LINK = auto()
    """The start of another clause."""
    NOT = auto()
    OTHER = auto()


class Term(NamedTuple):
    """A word's base form, or the first of its synonyms. A person of the story is "@" and a number."""

    name: str
    part: Part
    plural: bool = False


class Meaning(NamedTuple):
    signature: tuple[str, ...]
    """Equal for two sentences that differ only in tense, voice, articles and synonyms."""
    terms: frozenset[str]
    agents: frozenset[tuple[str, str]]
    """A verb, and a term for who does it."""
    patients: frozenset[tuple[str, str]]
    """A verb, and a term for whom it is done to."""
    subject: str
    """The person that it is about, if any."""
    negative: bool


MAIN = "@0"
SOMEONE = "someone"
_NAMING = (Part.NOUN, Part.INDEFINITE, Part.OTHER, Part.OWNER)
_UNTELLING = (Part.PREPOSITION, Part.BY, Part.LINK, Part.NOT)


def meaning_of(terms: Sequence[Term]) -> Meaning:
    subject = next((t.name for t in terms if t.name[0] == "@" and t.part is not Part.OWNER), "")
    # "His wife" and "the wife" are the same, unless she is someone else's.
    terms = _active([t for t in terms if not (t.part is Part.OWNER and t.name in (MAIN, subject))])
    if len(terms) > 1 and terms[0].name == SOMEONE and terms[1].part is Part.VERB:
        terms = terms[1:]
    agents: list[tuple[str, str]] = []
    patients: list[tuple[str, str]] = []
    for place, term in enumerate(terms):
        if term.part is Part.VERB:
            agents += [(term.name, each.name) for each in _run(terms[:place][::-1])]
            patients += [(term.name, each.name) for each in _run(terms[place + 1 :])]
    return Meaning(
        tuple(term.name for term in terms if term.part is not Part.LINK or term.name != ","),
        frozenset(term.name for term in terms if term.part not in _UNTELLING),
        frozenset(agents),
        frozenset(patients),
        subject,
        sum(term.part is Part.NOT for term in terms) % 2 == 1,
    )


def joined(meanings: Sequence[Meaning]) -> Meaning:
    """Several sentences as one, which is about the last one's subject."""
    return Meaning(
        tuple(name for each in meanings for name in each.signature),
        frozenset().union(*(each.terms for each in meanings)),
        frozenset().union(*(each.agents for each in meanings)),
        frozenset().union(*(each.patients for each in meanings)),
        meanings[-1].subject,
        meanings[-1].negative,
    )


def roles_swapped(one: Meaning, other: Meaning) -> bool:
    """Whether the doer in one is the done-to in the other."""
    crossed = len(one.agents & other.patients) + len(one.patients & other.agents)
    return crossed > 0 and crossed > len(one.agents & other.agents) + len(one.patients & other.patients)


def _run(terms: Sequence[Term]) -> Sequence[Term]:
    """The terms of the first phrase."""
    return terms[: next((n for n, term in enumerate(terms) if term.part not in _NAMING), len(terms))]


def _active(terms: list[Term]) -> list[Term]:
    """With each passive turned round: "he was shot by her" as "she shot him"."""
    for place in [n for n, term in enumerate(terms) if term.part is Part.PASSIVE]:
        start = place - len(_run(terms[:place][::-1]))
        patient, rest = terms[start:place], terms[place + 1 :]
        agent: list[Term] = []
        if rest and rest[0].part is Part.BY:
            agent = list(_run(rest[1:]))
            rest = rest[1 + len(agent) :]
        if [term.name for term in patient] == [SOMEONE] and not agent:
            patient = []
        # Fillers keep later passives in their places.
        turned = [*terms[:start], *agent, Term(terms[place].name, Part.VERB), *patient]
        terms = [*turned, *[Term("", Part.OTHER)] * (len(terms) - len(turned) - len(rest)), *rest]
    return [term for term in terms if term.name]
