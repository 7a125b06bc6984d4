"""Who is in a story, and whom a pronoun may mean."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...bank import Person, Pronoun
from .phrases import Tag, noun_phrases, tagged
from .words import base, listed, tokens

MEN = listed(
    "man boy husband father son brother uncle grandfather king prince lord gentleman boyfriend groom dad guy "
    "bridegroom widower monk priest waiter policeman postman salesman fisherman businessman nephew grandpa"
)
WOMEN = listed(
    "woman girl wife mother daughter sister aunt grandmother queen princess lady girlfriend bride widow nun "
    "waitress actress maid niece mum mom grandma mistress"
)
PEOPLE = (
    MEN
    | WOMEN
    | listed(
        "stranger friend neighbour neighbor doctor nurse surgeon soldier officer captain sailor pilot driver "
        "passenger prisoner guard judge lawyer detective inspector killer murderer victim thief burglar "
        "child baby teacher pupil student guest host visitor boss clerk farmer hunter writer actor singer "
        "patient owner servant cook spy priest witness lover keeper diver climber magician musician painter "
        "minister traveller foreigner governor barrister client juror expert partner undertaker suspect "
        "rancher accomplice assassin colleague boxer gardener butler chef scientist professor president "
        "kid parent family police cop person people relative twin customer worker enemy robber kidnapper"
    )
)
PRONOUNS: dict[str, Pronoun] = {
    "he": "he", "him": "he", "his": "he", "she": "she", "her": "she", "they": "they", "them": "they",
}  # fmt: skip
_MUTUAL = listed("each both together related married friends same lovers twins siblings couple")
Words = tuple[str, ...]


def people(text: str) -> list[str]:
    """The nouns for people, in the order of their first mention."""
    nouns = (word.lower().removesuffix("'s") for word in tokens(text))
    return list(dict.fromkeys(noun for noun in nouns if noun in PEOPLE))


def guessed_cast(riddle: str) -> tuple[Person, ...]:
    """For a card with no bank. "A doctor" who opens the riddle takes the pronoun that it leaves over."""
    nouns, used = people(riddle), {PRONOUNS.get(word) for word in tokens(riddle.lower())}
    spare: Pronoun = "she" if "she" in used and "he" not in used and not WOMEN.intersection(nouns) else "he"
    opening = people(" ".join(riddle.split()[:8]))
    return tuple(
        Person(f"the {noun}", _gender(noun) or spare) for noun in nouns if _gender(noun) or noun in opening
    )


def _gender(noun: str) -> Pronoun | None:
    if noun in ("police", "family", "people") or (noun != base(noun) and base(noun) in PEOPLE):
        return "they"
    return "he" if noun in MEN else "she" if noun in WOMEN else None


class Mention(NamedTuple):
    words: Words
    """As the players know them."""
    pronoun: Pronoun | None
    person: Person | None


class Cast:
    def __init__(self, persons: Sequence[Person], riddle: str) -> None:
        self.persons = tuple(persons)
        self._by_name = {_bare(alias): each for each in persons[::-1] for alias in each.aliases}
        self._by_name |= {_bare(each.name): each for each in persons[::-1]}
        told = tuple(tokens(riddle.lower()))
        self.in_riddle = [
            Mention(words, each.pronoun, each) for each in persons if (words := _as_told(each, told, persons))
        ]

    def mention(self, phrase: Words) -> Mention | None:
        """Whom a noun phrase names, if anyone."""
        head = phrase[: phrase.index("of")] if "of" in phrase[1:] else phrase
        noun = head[-1].removesuffix("'s")
        person = next((self._by_name[head[n:]] for n in range(len(head)) if head[n:] in self._by_name), None)
        if person is None and noun not in PEOPLE and (noun == base(noun) or base(noun) not in PEOPLE):
            return None
        words = ("the", *phrase[1:]) if phrase[0] in ("a", "an", "his", "her", "their") else phrase
        pronoun = _gender(noun) or (person.pronoun if person else None)
        return Mention(words if len(words) > 1 else ("the", *words), pronoun, person)

    def mentions(self, words: Words) -> Iterator[tuple[slice, Mention]]:
        for span in noun_phrases(words):
            phrase = words[span]
            if mention := self.mention(phrase):
                yield span, mention
            for end, word in enumerate(phrase[:-1]):
                if word.endswith("'s") and (owner := self.mention((*phrase[:end], word[:-2]))):
                    yield slice(span.start, span.start + end + 1), owner

    def named(self, words: Words, recent: Sequence[tuple[float, Mention]]) -> list[tuple[float, Words]]:
        """The sentence with its pronouns named, in each likely way, and how unlikely each is."""
        found = [(0.0, words)]
        for pronoun in ("he", "she", "they"):
            found = [
                (cost + more, changed)
                for cost, each in found
                for more, changed in self._name_first(each, pronoun, recent)
            ]
        return sorted(found, key=lambda pair: pair[0])[:4]

    def _name_first(
        self, words: Words, pronoun: str, recent: Sequence[tuple[float, Mention]]
    ) -> list[tuple[float, Words]]:
        place = next((n for n, word in enumerate(words) if PRONOUNS.get(word) == pronoun), None)
        if (
            place is None
            or words[place + 1 :][:1] == ("own",)
            or (pronoun == "they" and _MUTUAL.intersection(words))
        ):
            return [(0.0, words)]
        owns = tagged(words)[place] is Tag.OWNER
        here = [(span, m) for span, m in self.mentions(words) if words[span.start] not in ("a", "an")]
        is_object = not owns and words[place] in ("him", "her", "them")
        if not is_object and any(span.stop <= place and m.pronoun == pronoun for span, m in here):
            # "Did the man know that he would die?" A second man in the riddle leaves it open.
            return [(0.0, words)]
        taken = [m.person or m.words for _, m in here]
        options = [
            (cost, m)
            for cost, m in (*recent, *((0.12 + 0.1 * n, m) for n, m in enumerate(self._fitting(pronoun))))
            if m.pronoun in (pronoun, None if pronoun != "they" else pronoun)
            and (m.person or m.words) not in taken
        ]
        if pronoun == "they":
            # It may as well mean things, or two people.
            options = [(cost, m) for cost, m in options if cost < 0.1 or m.person in self.persons[:1]]
        best: dict[object, tuple[float, Words]] = {}
        for cost, mention in sorted(options, key=lambda pair: pair[0]):
            name = mention.words
            if owns:
                name = (*name[:-1], name[-1] + ("'" if name[-1].endswith("s") else "'s"))
            best.setdefault(
                mention.person or mention.words, (cost, (*words[:place], *name, *words[place + 1 :]))
            )
        if pronoun == "they" or not best:
            best[None] = (0.1, words)
        least = min(cost for cost, _ in best.values())
        return [(cost - least, changed) for cost, changed in best.values()][:3]

    def _fitting(self, pronoun: str) -> list[Mention]:
        fitting = [each for each in self.in_riddle if each.pronoun == pronoun]
        if fitting or pronoun == "they":
            return fitting
        # Players guess at the sex of "a passenger", and may guess wrong.
        open_ = [
            each for each in self.in_riddle[:1] if not _gender(each.words[-1]) and each.pronoun != "they"
        ]
        return [Mention(each.words, None, each.person) for each in open_]


def _bare(name: str) -> Words:
    words = tuple(tokens(name.lower()))
    return words[1:] if words[0] in ("the", "a", "an", "his", "her") and len(words) > 1 else words


def _as_told(person: Person, riddle: Words, cast: Sequence[Person]) -> Words | None:
    """What the riddle calls a person. The bank's own name might give the story away."""
    told = {word.removesuffix("'s") for word in riddle}
    names = {_bare(other.name) for other in cast if other != person}
    for name in (_bare(person.name), *(_bare(alias) for alias in person.aliases)):
        if name not in names and told.issuperset(name):
            return ("the", *name)
    head = _bare(person.name)[-1:]
    return ("the", *head) if person == cast[0] and told.issuperset(head) else None
