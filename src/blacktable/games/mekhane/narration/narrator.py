"""Composes a passage from the public table alone, so its words can't betray a Destiny.

The same table always gives the same passage, and the same events in every language. That is how the rules
know a passage when a bot or a player submits it, and find its translations.
"""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from blacktable.engine.chance import derive_seed

from ..model.cards import Content, Tale
from ..model.state import CHAPTERS, LONGEST_DEATH, LONGEST_OPENING, LONGEST_TALE, Public, Telling
from .grammar import BLANK, sentences
from .setting import Setting, written_in
from .tone import as_written, tone

DEALING_RATE = 0.45
"""How often a rescue or a betrayal follows lines that name only one Character."""
LOYALTY = 0.3
"""How far a friend or an enemy is preferred to a stranger, so that their story goes on."""

# By whether the telling is kind, and whether the two were friends (1) or enemies (-1) before it.
_DEALINGS = {
    (True, 0): "rescues",
    (True, 1): "friendships",
    (True, -1): "amends",
    (False, 0): "betrayals",
    (False, 1): "turnings",
    (False, -1): "feuds",
}
_DEATHS = {1: "sacrifices", 0: "deaths", -1: "desertions"}
_MOURNING = {1: "grief", 0: "mourning", -1: "remorse"}


class Passage(NamedTuple):
    text: str
    lines: tuple[str, ...] = ()
    other: int | None = None
    """These two are kept in the `Telling`."""
    complete: bool = True
    """False where general lines stand in for those that the card has only in another language."""


class Narrator:
    def __init__(self, content: Content, table: Public, language: str, *, interjecting: bool = False) -> None:
        self.setting = Setting(content, table.stage, language)
        self.content, self.table, self.interjecting = content, table, interjecting
        self.used = {line for telling in table.story for line in telling.lines}
        self.moment = derive_seed(table.stage.cast) % 1000 + len(table.story)
        self._subject = ""
        self._lines: list[str] = []

    def opening(self) -> Passage:
        location = self.content.locations[self.table.stage.location]
        return Passage(
            _cut(self.setting.opening(), LONGEST_OPENING), complete=self.setting.can_tell(location)
        )

    def tale(self, card: str, position: int, kind: bool) -> Passage:
        self._subject, self._lines = f"{card} {position}", ["boon" if kind else "bane"]
        tale, original = self.setting.tale(card), self._original(card)
        paired = _names_other(original.meets + (original.boon if kind else original.bane))
        other = self._partner(position, 1 if kind else -1, loyal=paired)
        bond = self._bond(position, other)

        meets = tale.meets or self._any("meetings")
        if paired and bond == (-1 if kind else 1):
            meets = sentences(self._fresh("reconciled" if kind else "estranged"), meets)
        elif self.interjecting and self.table.story[-1].character == position:
            meets = sentences(self._fresh("interruptions"), meets)
        else:
            meets = self._led(meets, position)
        outcome = (tale.boon or self._any("boons")) if kind else (tale.bane or self._any("banes"))
        dealing = ""
        if not paired and self._luck("dealing") < DEALING_RATE:
            dealing = self._fresh(_DEALINGS[kind, bond])

        line = sentences(meets, outcome, dealing)
        return self._passage(line, position, other, card, LONGEST_TALE)

    def death(self, position: int) -> Passage:
        """It follows from the latest bane, or else from whom the Character has loved or crossed."""
        self._subject, self._lines = f"death {position}", []
        other = max(self._others(position), key=lambda one: self._closeness(position, one))
        bond, card = self._bond(position, other), None
        if cause := self._cause(position):
            card = cause.card or ""
            death = self.setting.tale(card).death or self._any("blames")
            if _names_other(self._original(card).death) and cause.other:
                other, bond = cause.other, -1
        else:
            card = self._blamed(position)
            death = (card and self._fresh("blames")) or self._fresh(_DEATHS[bond]) or self._any("deaths")

        danger, chapter = self.setting.danger, self.table.chapter
        line = sentences(
            *danger.stages[chapter - 1 : chapter],
            death,
            self.setting.character(position).epitaph,
            self._fresh(_MOURNING[bond]) or self._fresh("mourning"),
            danger.ending if chapter == CHAPTERS else "",
        )
        passage = self._passage(line, position, other, card, LONGEST_DEATH)
        return passage if cause else passage._replace(complete=True)

    def _passage(self, line: str, position: int, other: int, card: str | None, limit: int) -> Passage:
        setting = self.setting
        words = setting.called("other", other)
        if len(self._others(position)) == 1:
            words["others"] = words["other"]
        if self.table.dead:
            words |= setting.called("dead", self.table.dead[-1])
        if card:
            words["card"] = setting.grammar.mention(setting.tale(card).name)
        return Passage(
            _cut(setting.fit(line, position, self.moment, **words), limit),
            tuple(self._lines),
            other if _names_other(line) else None,
            not card or setting.can_tell(self.content.tales[card]),
        )

    # What has happened so far

    def _past(self, position: int) -> list[Telling]:
        return [telling for telling in self.table.story if telling.card and telling.character == position]

    def _others(self, position: int) -> list[int]:
        return [other for other in self.table.living() if other != position]

    def _original(self, card: str) -> Tale:
        """Choices go by this, so that they are the same in every language."""
        tale = self.content.tales[card]
        return self.setting.worded(tale, written_in(tale))

    def _cause(self, position: int) -> Telling | None:
        """The latest bane whose death can be told: whoever that needs must be alive, and still an enemy."""
        enemies = [other for other in self._others(position) if self._bond(position, other) < 0]
        for telling in reversed(self._past(position)):
            card = telling.card or ""
            if as_written(telling, self.content.tales[card]) < 0:
                death = self._original(card).death
                if death and (not _names_other(death) or telling.other in enemies):
                    return telling
        return None

    def _blamed(self, position: int) -> str | None:
        """The latest card that went badly in its teller's own words, or in general ones."""
        for telling in reversed(self._past(position)):
            tale = self.content.tales[telling.card or ""]
            if tone(telling, tale) < 0 and not (tale.death and as_written(telling, tale)):
                return telling.card
        return None

    def _bond(self, one: int, other: int) -> int:
        """1 if the two last parted as friends, -1 as enemies, and 0 if they have had no dealings."""
        return self._bonds.get(frozenset((one, other)), 0)

    @cached_property
    def _bonds(self) -> dict[frozenset[int | None], int]:
        dealings = (telling for telling in self.table.story if telling.other)
        return {frozenset((one.character, one.other)): 1 if "boon" in one.lines else -1 for one in dealings}

    def _closeness(self, one: int, other: int) -> float:
        return abs(self._bond(one, other)) + self._luck(other)

    def _partner(self, position: int, side: int, *, loyal: bool) -> int:
        """A card's own lines go to somebody who needs no change of heart, if there is one."""

        def fitness(other: int) -> float:
            bond = self._bond(position, other)
            return self._luck(other) + (-1 if loyal and bond == -side else LOYALTY * abs(bond))

        return max(self._others(position), key=fitness)

    # Choosing lines

    def _led(self, meets: str, position: int) -> str:
        """Tie the sentence to what came before, as far as its grammar allows."""
        kept = len(self._lines)
        led = self.setting.grammar.led(self._lead(position), meets, self.setting.character(position))
        if not led:
            del self._lines[kept:]
        return led or meets

    def _lead(self, position: int) -> str:
        if self.table.story[-1].kind == "death" and (lead := self._fresh("losses")):
            return lead
        past = self._past(position)
        if past and past[-1].chapter >= self.table.chapter - 1 and (lead := self._recall(past[-1])):
            return lead
        manners = dict(enumerate(self.setting.character(position).manners))
        return self._pick(f"manners-{position}", manners) if self._luck("manner") < 0.5 else ""

    def _recall(self, telling: Telling) -> str:
        tale = self.setting.tale(telling.card or "")
        written = as_written(telling, self.content.tales[tale.id])
        phrase = tale.after_boon if written > 0 else tale.after_bane if written else ""
        if self._luck("recall") > (0.75 if phrase else 0.5):
            return ""
        if phrase:
            return phrase
        name = self.setting.grammar.mention(tale.name)
        return self._fresh("recalls").replace("{card}", name).replace("{Card}", tale.name)

    def _fresh(self, kind: str) -> str:
        """One of the narrator's lines that this story has not had, or nothing."""
        return self._pick(kind, self.setting.general(kind))

    def _any(self, kind: str) -> str:
        """For a line that the passage can't do without, even if it must come twice."""
        lines = list(self.setting.general(kind).values())
        return self._fresh(kind) or lines[self.moment % len(lines)]

    def _pick(self, kind: str, lines: Mapping[int, str]) -> str:
        unused = [number for number in lines if f"{kind} {number}" not in self.used]
        if not unused:
            return ""
        number = unused[int(self._luck(kind) * len(unused))]
        self._lines.append(f"{kind} {number}")
        return lines[number]

    def _luck(self, question: object) -> float:
        """From 0 to 1. It depends on what is asked, and not on what a language has asked before."""
        return derive_seed(self.moment, self._subject, question) % 2**32 / 2**32


def _names_other(line: str) -> bool:
    return any(blank.lower().rstrip("123456789") == "other" for blank in BLANK.findall(line))


def _cut(text: str, limit: int) -> str:
    """A pack's lines may be longer than a telling."""
    return text.strip() if len(text) <= limit else text[: limit - 1].strip() + "…"
