"""What a bot guesser needs of a language. Each language's package has a `questions.PHRASEBOOK`."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import NamedTuple

from .lexicon import GRAMMARS

Sequels = Mapping[str, Sequence[str]]
"""Questions, each with those worth asking next."""


class Phrasebook(NamedTuple):
    """In its questions {who} is the riddle's first person, {other} another one, and {thing} a thing."""

    name: str
    """The language's, in English."""
    openings: Sequence[str]
    after_yes: Sequels
    after_no: Sequels
    about_a_thing: Sequels
    about_a_person: Sequels
    does_it_matter: str
    is_this_it: str
    """What leads a whole theory."""
    somebody: str
    """Stands for {who} where the riddle names nobody."""
    people: Callable[[str], Sequence[str]]
    things: Callable[[str], Sequence[str]]
    words: Callable[[str], tuple[str, ...]]
    """The base forms of the words that carry meaning, in their order."""
    is_closed: Callable[[str], bool]
    """Whether yes or no can answer it."""

    def content(self, text: str) -> frozenset[str]:
        return frozenset(self.words(text))


def phrasebook(language: str) -> Phrasebook:
    package = GRAMMARS.get(language, "english")
    found: Phrasebook = import_module(f".{package}.questions", __package__).PHRASEBOOK
    return found
