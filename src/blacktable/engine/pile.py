"""A face-down pile. It has no hidden order to leak: a card is picked only when it is drawn or peeked at."""

from collections.abc import Iterable, Sequence
from random import Random

from msgspec import Struct

from .state import Turn

EVERYONE = None


class Layer(Struct, frozen=True, gc=False):
    cards: tuple[str, ...]
    """Unordered. Ids may repeat."""
    size: int
    """How many of them are still here; the rest were removed unseen."""
    known: tuple[int, ...] | None = ()
    """For a single card whose place is known: the seats that know it, or EVERYONE."""

    def known_to(self, seat: int | None) -> bool:
        return self.known is EVERYONE or seat in self.known


class PileView(Struct, frozen=True):
    size: int
    placed: dict[int, str]
    """The cards whose depth the viewer knows; 0 is the top."""
    unplaced: tuple[str, ...]
    """Every other card that might be in the pile, sorted."""


class Pile(Struct):
    layers: tuple[Layer, ...] = ()
    """Top first. Copies of the pile share them."""
    removed: tuple[Layer, ...] = ()
    """Cards that left the game face down."""

    @classmethod
    def shuffled(cls, cards: Iterable[str]) -> "Pile":
        listed = tuple(cards)
        return cls((Layer(listed, len(listed)),) if listed else ())

    def __len__(self) -> int:
        size = 0
        for layer in self.layers:
            size += layer.size
        return size

    def __bool__(self) -> bool:
        return bool(self.layers)

    def cards(self) -> list[str]:
        """Every card that is in the pile or was removed from it unseen. Not for views."""
        return [card for layer in (*self.layers, *self.removed) for card in layer.cards]

    def draw(self, turn: Turn) -> str:
        if not self.layers:
            raise IndexError(
                "The pile is empty. Check `if pile:` before you draw, or `shuffle_in` some cards."
            )
        turn.revealed = True
        top, below = self.layers[0], self.layers[1:]
        if len(top.cards) == 1:
            self.layers = below
            return top.cards[0]
        card = turn.pick(top.cards)
        cards = [*top.cards]
        cards.remove(card)
        rest = Layer(tuple(cards), top.size - 1)
        if rest.size:
            self.layers = (rest, *below)
        else:
            self.layers = below
            self.removed += (rest,)
        return card

    def deal(self, count: int, turn: Turn) -> list[str]:
        """Draw this many cards, or as many as there are."""
        return [self.draw(turn) for _ in range(min(count, len(self)))]

    def peek(self, count: int, seats: Sequence[int] | None, turn: Turn) -> list[str]:
        """Show the top cards, or as many as there are, to these seats or EVERYONE."""
        turn.revealed = True
        seen, shown = [], []
        for _ in range(min(count, len(self))):
            before = self.layers[0].known
            known = EVERYONE if seats is EVERYONE or before is EVERYONE else _union(before, seats)
            seen.append(self.draw(turn))
            shown.append(Layer((seen[-1],), 1, known))
        self.layers = (*shown, *self.layers)
        return seen

    def put_on_top(self, cards: Sequence[str], known: tuple[int, ...] | None = EVERYONE) -> None:
        """The first card ends up on top."""
        self.layers = (*[Layer((card,), 1, known) for card in cards], *self.layers)

    def put_under(self, card: str, known: tuple[int, ...] | None = EVERYONE) -> None:
        self.layers += (Layer((card,), 1, known),)

    def burn(self, count: int) -> int:
        """Remove the top cards unseen, and say how many there were."""
        left = count
        while left and self.layers:
            top, below = self.layers[0], self.layers[1:]
            if top.size > left:
                self.layers = (Layer(top.cards, top.size - left), *below)
                return count
            left -= top.size
            self.layers = below
            self.removed += (top,)
        return count - left

    def shuffle_in(self, cards: Iterable[str]) -> None:
        """Shuffle the whole pile with these. Only for piles that nothing was burned from."""
        everything = [*self.cards(), *cards]
        if len(self.cards()) != len(self):
            raise ValueError("Shuffling would bring back cards that were removed unseen.")
        self.layers = Pile.shuffled(everything).layers

    def seen_by(self, seat: int | None) -> PileView:
        """Only for piles whose drawn cards are public: what is left would betray a secret hand."""
        placed: dict[int, str] = {}
        unplaced: list[str] = []
        depth = 0
        for layer in self.layers:
            if layer.known_to(seat):
                placed[depth] = layer.cards[0]
            else:
                unplaced += layer.cards
            depth += layer.size
        for layer in self.removed:
            if not layer.known_to(seat):
                unplaced += layer.cards
        return PileView(depth, placed, tuple(sorted(unplaced)))

    @classmethod
    def imagined(cls, view: PileView, rng: Random) -> "Pile":
        """A pile in one of the orders that fit the view."""
        rest = rng.sample(view.unplaced, len(view.unplaced))
        layers = tuple(
            Layer((view.placed[depth],), 1, EVERYONE) if depth in view.placed else Layer((rest.pop(),), 1)
            for depth in range(view.size)
        )
        return cls(layers, (Layer(tuple(rest), len(rest)),) if rest else ())


def redeal(rng: Random, *places: Pile | list[str]) -> None:
    """Shuffle cards among these piles and hands, for `Game.disguise`.

    Each keeps its size. A card whose place in a pile is known to anyone stays there.
    """
    cards: list[str] = []
    for place in places:
        if isinstance(place, Pile):
            cards += [card for layer in place.layers if layer.known == () for card in layer.cards]
        else:
            cards += place
    rng.shuffle(cards)
    for place in places:
        if isinstance(place, Pile):
            place.layers = tuple(
                Layer(tuple(cards.pop() for _ in layer.cards), layer.size) if layer.known == () else layer
                for layer in place.layers
            )
        else:
            place[:] = [cards.pop() for _ in place]


def _union(first: Sequence[int], second: Sequence[int]) -> tuple[int, ...]:
    return tuple(sorted({*first, *second}))
