"""What is true of the whole table."""

from ...content import CONTENT
from ...model.state import State
from ...model.terms import HITLER, ITEMS, STAGES
from .caching import CARDS, cached_features, level, one_of
from .forecast import coming

MOMENTS = (
    *("acting", "event due", "event over"),
    *("conspire 1", "conspire 2", "conspire 3", "draw", "search", "seize", "foresee"),
    *("new-plan", "fresh-start", "ask-around", "cables"),
)
"""After the first three come what has been paid for, and whose luck is yet to fall."""


def table(state: State, moment: str) -> bytes:
    clock, event, size = state.clock, state.current, len(state.team)
    acting = moment not in ("event due", "event over")
    may_conspire = acting and not (clock.conspired or clock.watched)
    return b"".join(
        (
            _tracks(state.support_floor, state.support, state.dissent, size, state.stage),
            _moment(moment, acting * state.actions, may_conspire, acting and clock.inspired, clock.doubled),
            _hitlers_space(
                state.leaders[HITLER], event.eagles if event else 0, event.lasting if event else None
            ),
            _coming(state),
            _piles(state.deck, state.discards),
            _tiles(state.stage, tuple(state.tiles.items()), state.discarded_items),
        )
    )


@cached_features
def _tracks(floor: int, support: int, dissent: int, team: int, stage: int) -> list[float]:
    return [
        *one_of(floor, (2, 3, 4)),
        *level(support - 2, 5),
        *level(support - floor, 4),
        *level(dissent, 2),
        *one_of(team, (2, 3, 4, 5)),
        *one_of(stage, range(1, STAGES + 1)),
    ]


@cached_features
def _moment(moment: str, actions: int, may_conspire: bool, inspired: bool, doubled: bool) -> list[float]:
    return [*one_of(moment, MOMENTS), *level(actions, 6), actions / 4, may_conspire, inspired, doubled]


@cached_features
def _hitlers_space(name: str, eagles: int, lasting: str | None) -> list[float]:
    space = CONTENT.spaces[name]
    kind = space.fortified, space.berlin, space.stage <= 2
    return [*one_of(name, CONTENT.spaces), *kind, eagles / 2, *one_of(lasting, ("rally", "uprising"))]


def _coming(state: State) -> bytes:
    key = state.key_event is not None
    for stage, deck in enumerate(state.stages, 1):
        if deck.layers:
            known = tuple([layer.cards[0] for layer in deck.layers if layer.known is None])
            return coming(stage, known, deck.layers[-1].cards, len(deck), key)
    return coming(STAGES, (), (), 0, key)


@cached_features
def _piles(deck: tuple[str, ...], discards: tuple[str, ...]) -> list[float]:
    drawn, share = deck or discards, 4 / (len(deck or discards) + 4)
    return [
        len(deck) / 25,
        share * sum(card in CONTENT.plots for card in drawn) / 2,
        sum(card in CONTENT.plots for card in discards) / 6,
        *(share * drawn.count(card) for card in CONTENT.cards),
        *((card in discards) / 2 for card in CARDS),
    ]


@cached_features
def _tiles(stage: int, tiles: tuple[tuple[str, str | None], ...], discarded: tuple[str, ...]) -> list[float]:
    there = [item for space, item in tiles if CONTENT.spaces[space].is_open(stage)]
    return [
        there.count(None) / 8,
        *(there.count(item) / 2 for item in ITEMS),
        *((item in discarded) / 2 for item in ITEMS),
    ]
