"""What is true of the whole table."""

from ....model.state import State
from ....model.terms import HITLER, ITEMS, STAGES
from .blocks import Blocks, Groups, level, one_of
from .card_traits import OF_CARDS, total
from .forecast import coming

MOMENTS = (
    *("acting", "event due", "event over"),
    *("conspire 1", "conspire 2", "conspire 3", "draw", "search", "seize", "foresee"),
    *("play dig", "play reshuffle", "play draw-up-to", "play foresee"),
)
"""After the first three come what has been paid for, and whose luck is yet to fall."""


def table(blocks: Blocks, state: State, moment: str) -> bytes:
    packed, clock = blocks.packed, state.clock
    acting = moment not in ("event due", "event over")
    may_conspire = acting and not (clock.conspired or clock.watched)
    return b"".join(
        (
            packed[_tracks](state.support_floor, state.support, state.dissent, len(state.team), state.stage),
            packed[_moment](
                moment, acting * state.actions, may_conspire, acting and clock.inspired, clock.doubled
            ),
            packed[_variants](state.options.deputy_plots, state.options.shared_items),
            packed[_hitlers_space](state.leaders[HITLER], state.event),
            _coming(blocks, state),
            packed[_deck](state.deck or state.discards, len(state.deck)),
            packed[_discards](state.discards),
            packed[_tiles](
                state.stage, tuple(state.tiles), tuple(state.tiles.values()), state.discarded_items
            ),
        )
    )


def _tracks(_: Blocks, floor: int, support: int, dissent: int, team: int, stage: int) -> Groups:
    return {
        "floor": one_of(floor, (2, 3, 4)),
        "support": level(support - 2, 5),
        "support over the floor": level(support - floor, 4),
        "dissent": level(dissent, 2),
        "team": one_of(team, (2, 3, 4, 5)),
        "stage": one_of(stage, range(1, STAGES + 1)),
    }


def _variants(_: Blocks, deputy_plots: bool, shared_items: bool) -> Groups:
    return {"variants": [deputy_plots, shared_items]}


def _moment(
    _: Blocks, moment: str, actions: int, may_conspire: bool, inspired: bool, doubled: bool
) -> Groups:
    return {
        "moment": one_of(moment, MOMENTS),
        "actions": [*level(actions, 6), actions / 4],
        "clock": [may_conspire, inspired, doubled],
    }


def _hitlers_space(blocks: Blocks, name: str, current: str | None) -> Groups:
    space, event = blocks.content.spaces[name], blocks.content.events[current] if current else None
    return {
        "hitler's space": one_of(name, blocks.content.spaces),
        "its kind": [space.fortified, space.berlin, space.stage <= 2],
        "current event": [event.eagles / 2, *one_of(event.lasting, ("rally", "uprising"))]
        if event
        else [0] * 3,
    }


def _coming(blocks: Blocks, state: State) -> bytes:
    key = state.key_event is not None
    for stage, deck in enumerate(state.stages, 1):
        if layers := deck.layers:
            known = tuple([layer.cards[0] for layer in layers if layer.known is None])
            return blocks.packed[coming](stage, known, layers[-1].cards, len(deck), key)
    return blocks.packed[coming](STAGES, (), (), 0, key)


def _deck(blocks: Blocks, drawn_from: tuple[str, ...], size: int) -> Groups:
    share = 4 / (len(drawn_from) + 4)
    sums = total(blocks, drawn_from, share)
    return {"deck": [size / 25, sums[len(OF_CARDS)] / 2], "in the deck": sums[: len(OF_CARDS)]}


def _discards(blocks: Blocks, discards: tuple[str, ...]) -> Groups:
    return {
        "plots discarded": [sum(map(blocks.content.plots.__contains__, discards)) / 6],
        "in the discards": total(blocks, dict.fromkeys(discards), 1 / 2),
    }


def _tiles(
    blocks: Blocks,
    stage: int,
    spaces: tuple[str, ...],
    items: tuple[str | None, ...],
    discarded: tuple[str, ...],
) -> Groups:
    is_open = blocks.content.atlases[stage].distance
    there = [item for space, item in zip(spaces, items, strict=True) if space in is_open]
    return {
        "tiles": [there.count(None) / 8, *[there.count(item) / 2 for item in ITEMS]],
        "items discarded": [(item in discarded) / 2 for item in ITEMS],
    }
