"""An encoding for a game that has none, worked out from the views and offers of a few random matches."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random
from typing import Any

from blacktable import to_json
from blacktable.agents import Encoding, Features, RandomBot, next_bot_move
from blacktable.engine import Game, Match, OneOf, Seeded, Setup, SomeOf, Split, dealing

MATCHES = 30
MOST_MOVES = 300
"""Of each match."""
MOST_WORDS = 300
"""A place in the view that shows more different strings than this holds free text, and is left out."""

Fact = tuple[str, float | str]
"""A place in the view, and a number or a word that is there."""


class _CardId(str):
    __slots__ = ()


class DefaultEncoding(Encoding[Any]):
    spare_actions = 32

    def __init__(self, game: Game[Any, Any], setup: Setup) -> None:
        super().__init__(setup.seats, setup.options, None)
        self._offered: dict[str, Any] = {}
        views = []
        for number, match in enumerate(_moments(game, setup)):
            views.append(to_json(match.view(number % setup.seats)))
            for prompt in match.prompts().values():
                for field in (field for offer in prompt.offers for field in offer.fields.values()):
                    if isinstance(field, OneOf | SomeOf | Split):
                        self._offered |= {repr(value): value for value in field.values}

        lengths: defaultdict[str, set[int]] = defaultdict(set)
        for view in views:
            _measure_lists(view, "view", lengths)
        self._fixed = {place for place, seen in lengths.items() if len(seen) == 1}

        numbers: defaultdict[str, set[float]] = defaultdict(set)
        words: defaultdict[str, set[str]] = defaultdict(set)
        most: defaultdict[str, int] = defaultdict(lambda: 1)
        cards, card_places = set(), set()
        for view in views:
            seen_numbers, seen_words = self._read(view)
            for place, number_ in seen_numbers.items():
                numbers[place].add(number_)
            for place, listed in seen_words.items():
                words[place].update(listed)
                most[place] = max(most[place], *map(listed.count, listed))
                if ids := [word for word in listed if isinstance(word, _CardId)]:
                    cards.update(ids)
                    card_places.add(place)
        self._numbers = {place: (min(0, *seen), max(1, *seen)) for place, seen in sorted(numbers.items())}
        # A card that was seen anywhere may turn up wherever cards do.
        self._words = {
            place: (sorted(seen | cards if place in card_places else seen), most[place])
            for place, seen in sorted(words.items())
            if place in card_places or len(seen) <= MOST_WORDS
        }

    def values(self) -> list[Any]:
        return [value for _, value in sorted(self._offered.items())]

    def describe(self, view: Any, features: Features) -> None:
        numbers, words = self._read(to_json(view))
        for place, (low, high) in self._numbers.items():
            features.number(place, numbers.get(place, 0) - low, high - low)
        for place, (among, most) in self._words.items():
            features.counts(place, words.get(place, ()), among, most)

    def _read(self, view: Any) -> tuple[dict[str, float], dict[str, list[str]]]:
        numbers: dict[str, float] = {}
        words: dict[str, list[str]] = {}
        for place, value in self._facts(view, "view"):
            if isinstance(value, str):
                words.setdefault(place, []).append(value)
            else:
                numbers[place] = value
        return numbers, words

    def _facts(self, value: Any, place: str) -> Iterator[Fact]:
        match value:
            case None:
                yield f"{place} is none", 1
            case {"piece": "card"}:
                card = _CardId(value.get("id", "face down"))
                yield place, card
                if "seat" in value:
                    yield f"{place} of seat {value['seat']}", card
            case dict():
                for key, item in value.items():
                    if key not in _LOOKS or "piece" not in value:
                        yield from self._facts(item, f"{place}.{key}")
            case list():
                if place not in self._fixed:
                    yield f"{place} length", len(value)
                if place in self._fixed or not all(map(_is_word, value)):
                    for index, item in enumerate(value):
                        yield from self._facts(item, f"{place}.{index}")
                elif value:
                    for item in value:
                        yield from self._facts(item, place)
                    yield from self._facts(value[0], f"{place}.first")
                    yield from self._facts(value[-1], f"{place}.last")
            case _:
                yield place, value


_LOOKS = ("piece", "icon", "colour", "verb")


def _is_word(value: Any) -> bool:
    return isinstance(value, str) or (isinstance(value, dict) and value.get("piece") == "card")


def _measure_lists(value: Any, place: str, lengths: defaultdict[str, set[int]]) -> None:
    if isinstance(value, list):
        lengths[place].add(len(value))
    if isinstance(value, list | dict):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            _measure_lists(item, f"{place}.{key}", lengths)


def _moments(game: Game[Any, Any], setup: Setup) -> Iterator[Match]:
    """The same at every call, so that the spaces are too."""
    for seed in range(MATCHES):
        match, rng = dealing.deal(game, setup, Seeded(seed)), Random(seed)
        bots = dict.fromkeys(range(setup.seats + game.officers(match.state)), RandomBot())
        for _ in range(MOST_MOVES):
            yield match
            if not (chosen := next_bot_move(match, bots, rng)):
                break
            match.play(*chosen)
