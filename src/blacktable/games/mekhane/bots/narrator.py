"""Tellings made from the cards' written lines. It never looks at a Destiny, so its words can't betray one."""

import re
from collections.abc import Iterable
from random import Random

from ..model.cards import Character, Content, Tale
from ..model.state import CHAPTERS, Telling
from ..presentation.view import View
from ..rules.lines import BLANK, Setting, capital, mention, sentences
from ..rules.telling import DEATH, OPENING, TALE
from .assessment import as_written, holds, tone

# For cards that come with a name alone. Each boon and bane holds a word that Fate's judge can read.
_MEETINGS = (
    "Then {card} came into {name}’s story.",
    "{name} had not counted on {card}.",
    "For {name}, everything now turned on {card}.",
    "{name} was the first to learn of {card}.",
    "It was left to {name} to reckon with {card}.",
    "{name} could no longer ignore {card}.",
    "What came next for {name} was {card}.",
)
_BOONS = (
    "It was the luck that {they} needed.",
    "For once, {they} {were} safe.",
    "It gave {them} new strength.",
    "That was how {they} escaped {danger}.",
    "It put fresh courage into {them}.",
    "The help came just in time.",
    "{They} came out of it unharmed.",
    "It would protect {them} for a while yet.",
    "Hope came back into {their} face.",
    "It showed {them} the way to shelter.",
)
_BANES = (
    "It left {them} badly hurt.",
    "Too late, {they} saw that it was a trap.",
    "It made {them} weak when {they} could least afford it.",
    "Because of it, {they} faced {danger} alone.",
    "From then on {they} {were} afraid.",
    "It cost {them} a good deal of blood.",
    "It hung on {them} like a curse.",
    "It drove {them} close to despair.",
    "By the end of it {they} {were} hopelessly lost.",
    "The pain of it stayed with {them}.",
)
_DEATHS = (
    "It all went back to {card}: but for that, {danger} would never have caught {name}.",
    "{name} staked everything on {card}, and died of the mistake.",
    "{name} never got over {card}, and {danger} did the rest.",
    "In the end it was {card} that killed {name}, and not {danger} at all.",
    "{name} was still thinking of {card} when {danger} took {them}.",
    "{Others} found {name} dead {spot}, and laid the blame on {card}.",
)
_RECALLS = (
    "with {card} still on {their} mind",
    "trying not to think about {card}",
    "changed by the affair of {card}",
    "having said all that {they} meant to say about {card}",
    "still puzzling over {card}",
    "no longer sure what to make of {card}",
)
_MOURNING = (
    "with {dead}’s last look still before {their} eyes",
    "wearing the coat that had been {dead}’s",
    "unable to stop listening for {dead}’s step",
    "having said a few clumsy words over {dead}",
    "determined not to end like {dead}",
    "wishing that {they} had been kinder to {dead}",
)
_TIMES = (
    "meanwhile",
    "within the hour",
    "a little later",
    "in the middle of an argument",
    "in a lull",
    "not long afterwards",
    "at about the same time",
    "before anyone had slept",
    "some time after midnight",
    "towards evening",
)
_INTERRUPTIONS = (
    "But that was not all.",
    "Or so it seemed.",
    "And yet there was more to tell.",
    "The gods had not finished.",
    "Then the thread took another twist.",
    "There it might have rested.",
    "One thing has been left out.",
    "But wait.",
    "Somewhere above, a god leaned forward.",
    "It did not end there.",
)
_CLASHES = {
    "she": re.compile(r"\b(she|her|woman|lady|bride)\b", re.IGNORECASE),
    "he": re.compile(r"\b(he|him|his|gentleman|priest|boy)\b", re.IGNORECASE),
    "they": re.compile(r"\b(they|them|their)\b", re.IGNORECASE),
}
_FIRST_PRONOUN = re.compile(r"\{[Tt]hey\}(?P<were> \{were\})?|\{them\}|(?P<their>\{[Tt]heir\})(?! own)")


class Narrator:
    def __init__(self, content: Content, view: View, rng: Random) -> None:
        self.setting = Setting(content, view.stage)
        self.tales = content.tales
        self.view = view
        self.rng = rng
        self.told = " ".join(telling.text for telling in view.story)

    def opening(self) -> str:
        cast = [self.setting.character(position) for position in self.view.living()]
        entrances = [
            self.setting.fit(one.enters or "{name} was there, for reasons of {their} own.", position)
            for position, one in enumerate(cast, 1)
        ]
        whole = all(one.enters for one in cast)
        return _cut(self.setting.opening(sentences(*entrances) if whole else ""), OPENING.max)

    def tale(self, card: str, position: int, kind: bool) -> str:
        tale = self.tales[card]
        meets = tale.meets or self._any(_MEETINGS)
        outcome = (tale.boon or self._any(_BOONS)) if kind else (tale.bane or self._any(_BANES))
        character = self.setting.character(position)
        outcome = _unmistakable(outcome, meets, character, one_other=self.view.chapter == CHAPTERS)
        if self.view.interjector is not None and self.view.story[-1].character == position:
            line = sentences(self._fresh(_INTERRUPTIONS), meets, outcome)
        else:
            line = sentences(self._led(meets, position), outcome)
        return _cut(self._fit(line, position, tale), TALE.max)

    def death(self, position: int) -> str:
        """By the card that did this Character most harm, or else by the latest."""
        past = self._past(position)
        cause = self.tales[max(past, key=self._blame).card or ""]
        danger = self.setting.danger
        line = sentences(
            "".join(danger.stages[self.view.chapter - 1 : self.view.chapter]),
            cause.death or self._any(_DEATHS),
            self.setting.character(position).epitaph,
            danger.ending if self.view.chapter == CHAPTERS else "",
        )
        return _cut(self._fit(line, position, cause), DEATH.max)

    def _fit(self, line: str, position: int, tale: Tale) -> str:
        rest = [self.setting.character(other).name for other in self.view.living() if other != position]
        others = "the others" if rest[1:] else "".join(rest)
        return self.setting.fit(line, position, self._spot(), card=mention(tale), others=others)

    def _blame(self, telling: Telling) -> float:
        return telling.id / len(self.view.story) - tone(telling, self.tales[telling.card or ""])

    def _past(self, position: int) -> list[Telling]:
        return [telling for telling in self.view.story if telling.card and telling.character == position]

    def _led(self, meets: str, position: int) -> str:
        """Tie the sentence to what came before, as far as its grammar allows."""
        if meets.startswith("{name} "):
            lead = self._personal_lead(position)
            return f"{capital(lead)}, {meets}" if lead else meets
        follows = self.view.story[-1].chapter == self.view.chapter
        happens = meets.startswith(("A ", "An ")) and not re.search(" (was|had) ", meets)
        if follows and happens and (time := self._fresh(_TIMES, 0.4)):
            return f"{capital(time)}, {meets[0].lower()}{meets[1:]}"
        return meets

    def _personal_lead(self, position: int) -> str:
        view = self.view
        if view.story[-1].kind == "death" and (mourning := self._fresh(_MOURNING, 0.7)):
            return mourning.replace("{dead}", self.setting.character(view.dead[-1]).name)
        if (past := self._past(position)) and (recall := self._recall(past[-1])):
            return recall
        return self._fresh(self.setting.character(position).manners, 0.6)

    def _recall(self, telling: Telling) -> str:
        tale: Tale = self.tales[telling.card or ""]
        written = as_written(telling.text, tale)
        phrase = tale.after_boon if written > 0 else tale.after_bane if written else ""
        if phrase:
            return self._fresh([phrase], 0.9)
        return self._fresh(_RECALLS, 0.5).replace("{card}", mention(tale))

    def _spot(self) -> int:
        """The one that has gone unmentioned for longest."""
        spots = self.setting.location.spots
        order = self.rng.sample(range(len(spots)), len(spots))
        return min(order, key=lambda index: self.told.rfind(spots[index][1:]), default=0)

    def _fresh(self, lines: Iterable[str], chance: float = 1.0) -> str:
        """A line that this story has not had, or nothing."""
        unused = [line for line in lines if not holds(self.told, line)]
        return self.rng.choice(unused) if unused and self.rng.random() < chance else ""

    def _any(self, lines: tuple[str, ...]) -> str:
        return self._fresh(lines) or self.rng.choice(lines)


def _unmistakable(line: str, before: str, character: Character, *, one_other: bool) -> str:
    """Name the Character again where a pronoun could be taken for somebody else."""
    clash = _CLASHES[character.pronoun].search(BLANK.sub("", f"{before} {line}"))
    if not (clash or character.pronoun == "they" or (one_other and line.startswith("{Others}"))):
        return line
    named = _FIRST_PRONOUN.sub(
        lambda blank: "{name} was" if blank["were"] else "{name}’s" if blank["their"] else "{name}",
        line,
        count=1,
    )
    # A later "were" may hang on the pronoun that has gone.
    return line if "{were}" in named else named


def _cut(text: str, limit: int) -> str:
    """A pack's lines may be longer than a telling."""
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"
