"""How far two texts say the same in the same words. This is all that the Master has with no model."""

from collections import Counter
from functools import lru_cache
from math import log

from ..english.words import content, sentences
from ..riddle import Riddle

# Words that players and cards use for the same thing.
_ALIKE = (
    "die dead death perish",
    "kill murder killer murderer slay",
    "accident accidental accidentally unintentionally",
    "deliberate deliberately purpose intentional intentionally intend",
    "alive survive survivor",
    "know aware realise realize",
    "think believe",
    "afraid fear scare frighten terrify",
    "ill illness sick disease",
    "police policeman cop detective inspector",
    "steal theft thief rob robbery robber burglar",
    "money cash fortune",
    "supernatural magic magical paranormal",
    "body corpse",
    "child kid",
    "hide conceal",
    "trick deceive fool",
    "pretend fake",
    "prison jail gaol",
    "job profession occupation",
    "colour color",
    "age old",
    "hurt injure wound harm",
    "relative family",
    "crime criminal illegal",
    "ship boat",
    "plane aeroplane airplane aircraft",
    "phone telephone",
)
_SAME = {word: group.split()[0] for group in _ALIKE for word in group.split()}


@lru_cache(maxsize=4096)
def ideas(text: str) -> frozenset[str]:
    return frozenset(_SAME.get(word, word) for word in content(text))


class Overlap:
    """Measures of shared words, in which a word that is all over the card counts for little."""

    def __init__(self, riddle: Riddle) -> None:
        lines = [*sentences(riddle.riddle), *sentences(riddle.solution), *riddle.facts, *riddle.dead_ends]
        self._lines = len(lines)
        self._counts = Counter(idea for line in lines for idea in ideas(line))

    def share(self, text: str, other: str) -> float:
        """How much of the text is in the other, from 0 to 1."""
        own = ideas(text)
        return self._weight(own & ideas(other)) / self._weight(own) if own else 0.0

    def match(self, text: str, other: str) -> float:
        """How much they have in common, from 0 to 1."""
        return float((self.share(text, other) * self.share(other, text)) ** 0.5)

    def _weight(self, words: frozenset[str]) -> float:
        return sum(log((self._lines + 2) / (self._counts[word] + 1)) for word in sorted(words))


overlap = lru_cache(maxsize=64)(Overlap)
