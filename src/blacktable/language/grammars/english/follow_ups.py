"""Completing a fragment from the question before it: "was her family murdered", "and the girl?"."""

import re
from collections.abc import Iterator
from itertools import islice

from .fragments import DEATHS, REASONS, REVERSED, alone, stripped
from .people import PEOPLE, Cast, Words
from .phrases import OBJECTS, VERBS, Tag, noun_phrases, tagged
from .words import (
    AUXILIARIES,
    BE,
    DETERMINERS,
    DO,
    FUNCTION_WORDS,
    base,
    inflect,
    is_participle,
    kinds,
    listed,
)

Options = Iterator[tuple[float, Words]]
"""Whole sentences, each with how unlikely it is as the one meant."""

_CONTRAST = re.compile(r"^(?:\w+ )?(?:and|what about|how about) | (?:too|as well|also)$")
_MANNER = re.compile(
    r"\b(?:on purpose|by accident|by mistake|on accident|accidentally|deliberately|intentionally)\b"
)
_SOMEONE = listed("someone somebody anyone anybody who")
_SOMETHING = listed("something anything")
_PERSONAL = listed("he she they him her them himself herself everyone") | _SOMEONE
_SUBJECT_FORM = {"him": "he", "her": "she", "them": "they"}
_MATTERS = listed("matter matters important relevant significant")


class Earlier:
    """The question that a fragment follows."""

    def __init__(self, words: Words, cast: Cast, *, granted: bool) -> None:
        self._words, self._cast, self._granted = words, cast, granted
        self._tags = tagged(words)
        self._phrases = [span for span in noun_phrases(words) if words[span] != ("there",)]
        self._people = [span for span in self._phrases if self._is_person(words[span])]
        self._things = [span for span in self._phrases if span not in self._people]
        self._subject = self._phrases[0] if self._phrases and self._phrases[0].start <= 1 else None
        self._verb = next((n for n, tag in enumerate(self._tags) if tag in VERBS), None)
        ends = [n + 1 for n, word in enumerate(words) if self._tags[n] is Tag.OWNER or word.endswith("'s")]
        owners = [
            slice(span.start, end) for end in ends for span in self._phrases if span.start < end <= span.stop
        ]
        self._owner = next(
            (slice(o.start, o.stop + (words[o.stop : o.stop + 1] == ("own",))) for o in owners[::-1]), None
        )

    def completions(self, typed: Words) -> Options:
        words = stripped(typed)
        tags, contrast = tagged(words), bool(_CONTRAST.search(" ".join(typed)))
        phrases = noun_phrases(words)
        # "The neighbours?" may have lost its apostrophe.
        if self._owner and len(words) > 1 and words[-1].endswith("s") and words[-1][:-1] in PEOPLE:
            yield from (
                (0.05, each) for _, each in islice(self.completions((*words[:-1], words[-1][:-1] + "'s")), 1)
            )
        if words[0] in AUXILIARIES:
            yield from self._about(words[1:], self._subject)
        elif REVERSED.fullmatch(" ".join(words)):
            for other in self._people[1:2]:
                yield from self._about(self._words[other], self._subject)
        elif (words[-1].endswith("'s") or words in (("his",), ("hers",), ("theirs",))) and self._owner:
            owner = {"hers": "her", "theirs": "their"}.get(words[-1], words[-1])
            yield 0, (*self._words[: self._owner.start], *words[:-1], owner, *self._words[self._owner.stop :])
        elif len(words) > 5 and not contrast and phrases[1:] and phrases[0].start == 0:
            yield 0, alone(words)
        elif _MATTERS.intersection(self._words):
            yield 0, ("does", *words, "matter")
        elif _MANNER.fullmatch(" ".join(words)):
            yield from self._in_manner(words)
        elif tags[0] in (Tag.PREPOSITION, Tag.LINK) or words[0] in REASONS or {*tags} == {Tag.ADVERB}:
            yield from self._with_adjunct(words)
        elif phrases and phrases[0].start == 0:
            yield from (
                self._with_person(words, contrast) if self._is_person(words) else self._with_thing(words)
            )
            if len(words) == 1 and {"VERB", "ADJ"} & kinds(words[0]).keys():
                bare = not self._things and not self._granted
                yield from (
                    (cost + (0.1 if bare else 0.3), each) for cost, each in self._with_predicate(words)
                )
        else:
            yield from self._with_predicate(words)
            # "Wedding rings?" only looks like a verb and its object.
            if len(words) == 2 and all(
                "NOUN" in kinds(word) and word not in FUNCTION_WORDS for word in words
            ):
                yield from ((cost - 0.15, each) for cost, each in self._with_thing(words))
        if words[0] not in AUXILIARIES:
            # After a no, "a gun?" is often a fresh guess.
            yield (0.3 if tags[-1] is Tag.NOUN and not contrast else 0.6), alone(words)

    def sharpened(self, words: Words) -> Options:
        """For a whole question whose "it" is the earlier one: "was it his wife?", "did he do it alone?"."""
        if words[0] in BE and words[1:2] in (("it",), ("that",), ("this",)) and (rest := words[2:]):
            is_phrase = noun_phrases(rest) == [slice(0, len(rest))]
            if self._granted and (
                _MANNER.fullmatch(" ".join(rest)) or rest[0] in ("because", "for", "to", "with", "by", "so")
            ):
                if (
                    self._verb is not None
                    and self._words[self._verb] != "involved"
                    and not _MATTERS & {*self._words}
                ):
                    yield -0.25, (*self._words, *rest)
            elif self._granted and is_phrase:
                blanks = _SOMEONE if self._is_person(rest) else _SOMETHING
                for span in self._phrases:
                    if self._words[span.start] in blanks and "involved" not in self._words:
                        yield -0.3, self._put(rest, span)
                if blanks is _SOMEONE and self._is_passive() and "by" not in self._words:
                    yield -0.25, (*self._words, "by", *rest)
        yield from self._it_named(words)

    def purposes(self, words: Words) -> Options:
        """ "So he can't see her" may give the reason for what was just granted."""
        if self._granted and self._verb is not None and len(self._words) + len(words) < 22:
            is_aim = {"can", "could", "would", "will", "nobody"} & {*words[:4]} or "not" in words[2:4]
            yield (0.02 if is_aim else 0.2), (*self._words, "so", "that", *words)

    def _it_named(self, words: Words) -> Options:
        things = [self._words[s] for s in self._things if self._tags[s.stop - 1] is Tag.NOUN]
        things = [
            thing
            for thing in things
            if len(thing) > 1 and thing[0] in DETERMINERS and _agreeing("is", thing) == "is"
        ]
        if "it" not in words or not things or base(things[-1][-1]) in _EVENTS:
            return
        place, tags = words.index("it"), tagged(words)
        if any(
            tag is Tag.NOUN and not self._cast.mention(words[n : n + 1]) for n, tag in enumerate(tags[:place])
        ):
            return
        thing = things[0] if place <= 1 and self._subject in self._things else things[-1]
        if thing[0] in ("a", "an", "any", "some") and not self._granted:
            return
        thing = ("the", *thing[1:]) if thing[0] in ("a", "an", "any", "some") else thing
        if place > 1:
            is_thing = base(words[place - 1]) not in (
                "do",
                "have",
                "plan",
                "mean",
                "know",
                "make",
                "regret",
                "expect",
            )
        else:
            said = words[place + 1 : place + 2]
            is_thing = (
                bool(said) and tags[place + 1] in (*VERBS, Tag.ADJECTIVE) and base(said[0]) not in _EVENTS
            )
        if is_thing and not {base(word) for word in words} & {base(thing[-1])}:
            # "It" is so often something else that an object needs the bank's support.
            is_sure = place <= 1 and len(things) == 1
            yield (-0.1 if is_sure else 0.12), (*words[:place], *thing, *words[place + 1 :])

    def _is_person(self, phrase: Words) -> bool:
        return (phrase[0] in _PERSONAL and len(phrase) <= 1 + ("else" in phrase)) or bool(
            self._cast.mention(phrase)
        )

    def _is_passive(self) -> bool:
        return (
            self._verb is not None and self._tags[self._verb] is Tag.PASSIVE and "involved" not in self._words
        )

    def _put(self, phrase: Words, span: slice) -> Words:
        old, words = self._words[span], self._words
        if (
            old[0] in _SOMEONE | _SOMETHING
            and span != self._subject
            and self._tags[span.stop :][:1] == (Tag.ADJECTIVE,)
        ):
            span = slice(span.start, span.stop + 1)
        elif old[0] in _SOMEONE | _SOMETHING and words[span.stop :][:1] in (
            ("he",),
            ("she",),
            ("that",),
            ("who",),
        ):
            span = slice(span.start, len(words))
        if phrase[-1] in ("one", "ones", "other", "others") and self._tags[span.stop - 1] is Tag.NOUN:
            phrase = (*(phrase[:-1] if phrase[-1].startswith("one") else (*phrase[:-1], "other")), old[-1])
        elif phrase[-1].endswith("'s") or phrase[-1] == "own":
            phrase = (*phrase, old[-1])
        elif len(phrase) == 1 and phrase[0] == base(phrase[0]) and phrase[0] in PEOPLE and len(old) > 1:
            phrase = (*old[:-1], *phrase)
        if span == self._subject:
            phrase = (_SUBJECT_FORM.get(phrase[0], phrase[0]),) if len(phrase) == 1 else phrase
            if span.start == 1:
                return (_agreeing(words[0], phrase), *phrase, *words[span.stop :])
        return (*words[: span.start], *phrase, *words[span.stop :])

    def _about(self, phrase: Words, span: slice | None) -> Options:
        if span:
            changed = self._put(phrase, span)
            twice = [s for s in self._phrases if s != span and self._words[s] == phrase]
            # "Did he hate the wife?", "did the wife?"
            if twice:
                at = len(changed) - len(self._words)
                changed = (
                    *changed[: twice[0].start + at],
                    *self._words[span],
                    *changed[twice[0].stop + at :],
                )
            yield 0, changed

    def _with_person(self, phrase: Words, contrast: bool) -> Options:
        words, indefinite = (
            self._words,
            phrase[0] in ("a", "an") or (len(phrase) == 1 and phrase[0] not in _PERSONAL),
        )
        if self._granted and not contrast and self._is_passive() and "by" not in words:
            yield 0.1, (*words, "by", *phrase)
        main = self._cast.persons[0] if self._cast.persons else None
        for span in self._people:
            mention = self._cast.mention(words[span])
            if words[span] == phrase:
                continue
            opening = words[span.start]
            is_parallel = opening in ("a", "an") if indefinite else opening == phrase[0] in ("his", "her")
            if opening in _SOMEONE or is_parallel:
                cost = 0.0
            elif span == self._subject:
                is_main = mention is not None and mention.person == main
                cost = 0.45 if indefinite else 0.25 if is_main and len(self._people) > 1 else 0.12
            else:
                cost = 0.3 if words[span] == ("them",) else 0.08 if words[span.start - 1] == "by" else 0.16
            yield from (
                ((cost, each) for _, each in self._about(phrase, span))
                if span == self._subject
                else [(cost, self._put(phrase, span))]
            )
        for span in self._things[-1:]:
            yield (0.1 if indefinite or not self._people else 0.4), self._put(phrase, span)
        for place, tag in enumerate(self._tags):
            if tag is Tag.OWNER and place and len(phrase) > 1:
                start = next((s.start for s in self._phrases if s.start <= place < s.stop), place)
                yield 0.35, (*words[:start], *phrase[:-1], phrase[-1] + "'s", *words[place + 1 :])
        if phrase[0] in ("a", "an") and self._subject in self._people:
            yield 0.25, ("was", *words[self._subject], *phrase)

    def _with_thing(self, phrase: Words) -> Options:
        words, spans = self._words, self._things
        if phrase[-1] in ("one", "ones", "other", "others", "own") or phrase[-1].endswith("'s"):
            spans = [span for span in self._phrases if self._tags[span.stop - 1] is Tag.NOUN or span in spans]
        definite = phrase[0] in ("the", "his", "her", "their")
        for rank, span in enumerate(spans[::-1]):
            if words[span] == ("it",) and span == self._subject:
                if len(spans) == 1:
                    yield 0.15, (words[0] if words[0] in BE else "was", "it", *phrase)
                continue
            alike = definite == (words[span.start] in ("the", "his", "her", "their", "it"))
            blank = words[span.start] in _SOMETHING or words[span][:2] == ("one", "of")
            yield (0.0 if blank else 0.12 * rank + (0.05 if alike else 0.15)), self._put(phrase, span)
            if span == self._subject and not definite and words[0] in BE and words[span.start] == "the":
                yield 0.1, (words[0], *words[span], *phrase)
        for span in self._people[::-1][:1]:
            alike = words[span.start] in ("a", "an")
            yield (0.1 if alike else 0.3 if definite else 0.5), self._put(phrase, span)
        if (
            self._subject in self._people
            and phrase[0] in ("a", "an")
            and words[0] in BE
            and self._verb is None
        ):
            yield 0.1, (words[0], *words[self._subject], *phrase)
        if self._verb == len(words) - 1 and self._granted and "involved" not in words:
            link = "of" if base(words[-1]) == "die" else "with" if self._is_passive() else ""
            yield (0.3 if link else 0.2), (*words, *link.split(), *phrase)
        if not spans or (len(phrase) == 1 and base(phrase[0]) in _EVENTS):
            yield 0.2, alone(phrase)

    def _in_manner(self, manner: Words) -> Options:
        text = " ".join(self._words)
        if _MANNER.search(text):
            yield 0, tuple(_MANNER.sub(" ".join(manner), text).split())
        elif (
            self._verb is None or "involved" in self._words or (DEATHS & {*self._words} and not self._granted)
        ):
            yield 0, ("was", "it", *manner)
        else:
            yield -1, (*self._words, *manner)

    def _with_adjunct(self, adjunct: Words) -> Options:
        words = self._words
        starts = [
            n
            for n, tag in enumerate(self._tags)
            if n > 1 and (tag in (Tag.PREPOSITION, Tag.LINK) or words[n] == "out")
        ]
        starts = [n for n in starts if words[n] != "of" or adjunct[0] == "of"]
        # "To the enemy" says where, and "to poison them" says why.
        is_purpose = Tag.VERB in tagged(adjunct)[1:2]
        starts = [
            n
            for n in starts
            if not words[n] == adjunct[0] == "to" or (Tag.VERB in self._tags[n + 1 : n + 2]) == is_purpose
        ]
        same = [n for n in starts if words[n] == adjunct[0]]
        alike = [n for n in starts if (words[n] in REASONS) == (adjunct[0] in REASONS)]
        if same:
            yield 0, (*words[: same[-1]], *adjunct)
        elif alike:
            yield (0.2 if self._granted else 0.05), (*words[: alike[-1]], *adjunct)
        if "involved" in words or words[1:3] in (("it", "a"), ("it", "an")):
            yield 0.1, alone(adjunct)
        else:
            is_placed = words[-1] == "somewhere" and adjunct[0] in ("in", "on", "at", "under", "inside")
            yield (0.3 if same else 0.1), (*words[: len(words) - is_placed], *adjunct)

    def _with_predicate(self, predicate: Words) -> Options:
        words, head = self._words, predicate[0]
        if self._subject is None:
            yield 0.1, alone(predicate)
            return
        subject, forms = words[self._subject], kinds(head)
        be = _agreeing(words[0] if words[0] in BE else "was", subject)
        objects = [span for span in self._phrases if self._verb is not None and span.start == self._verb + 1]
        has_object = any(span.start == 1 for span in noun_phrases(predicate)) or bool(
            OBJECTS & {*predicate[1:2]}
        )
        if (
            "VERB" in forms
            and not head.endswith("ing")
            and ("ADJ" not in forms or words[0] in DO or has_object)
        ):
            verb = forms["VERB"][0]
            if has_object or not (is_participle(head) and self._is_passive()):
                yield (0 if has_object or not objects else 0.2), ("did", *subject, verb, *predicate[1:])
            if objects and not has_object and self._verb is not None:
                yield 0.05, ("did", *subject, verb, *predicate[1:], *words[self._verb + 1 :])
            if not has_object and (is_participle(head) or self._is_passive()):
                patient = words[objects[0]] if objects and not self._is_passive() else subject
                cost = 0.1 if objects else 0.0 if self._is_passive() or head != verb else 0.2
                done = head if is_participle(head) else inflect(verb, "VBN")
                yield cost - 0.01, (_agreeing("was", patient), *patient, done, *predicate[1:])
            return
        adjectives = [
            n for n, tag in enumerate(self._tags) if tag is Tag.ADJECTIVE and n >= self._subject.stop
        ]
        if adjectives and len(predicate) == 1:
            yield 0, (*words[: adjectives[-1]], head, *words[adjectives[-1] + 1 :])
        yield 0.05, (be, *subject, *predicate)
        for span in self._phrases[1:][-1:]:
            yield 0.25, (_agreeing("was", words[span]), *words[span], *predicate)
        if self._granted:
            yield 0.3, (*words, *predicate)


_EVENTS = listed(
    "accident murder suicide crime mistake revenge death trap joke game dream plan rain snow dark night day "
    "happen matter important relevant deliberate intentional accidental illegal legal possible real "
    "supernatural involve relate set take purpose fault reason way time true cold hot war"
)
_PLURAL = {"was": "were", "is": "are", "does": "do", "has": "have"}
_SINGULAR = {plural: singular for singular, plural in _PLURAL.items()}


def _agreeing(auxiliary: str, subject: Words) -> str:
    head = subject[-1]
    plural = head in ("they", "police", "people") or head not in kinds(head).get("NOUN", (head,))
    return (_PLURAL if plural else _SINGULAR).get(auxiliary, auxiliary)
