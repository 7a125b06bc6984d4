"""What is true of each conspirator."""

from typing import NamedTuple, get_args

from ....model.state import State
from ....model.terms import ACTIONS, EAGLE_LIMIT, GESTAPO_HQ, HITLER, ITEMS, LEADERS, PRISON, Ability
from .blocks import FAR, Blocks, Groups, level, nearness, one_of
from .card_traits import total
from .plot_chances import TeamMeans, means_of, plot_chances

_ABILITIES = get_args(Ability)


class Partners(NamedTuple):
    """The seats that can't be counted on to play as the expert would."""

    others: frozenset[int] = frozenset()
    out_of_reach: frozenset[int] = frozenset()
    """People, whose pawns and hands a bot leaves alone."""


ALL_EXPERTS = Partners()


def conspirators(blocks: Blocks, state: State, moment: str, partners: Partners) -> bytes:
    packed, team, free = blocks.packed, list(state.team.values()), state.free()
    first = list(state.team).index(state.active)
    acting = moment not in ("event due", "event over")
    event, stage, prisoners = state.current, state.stage, len(team) > len(free)
    leaders = tuple(map(state.leaders.get, LEADERS))
    tiles, lying = tuple(state.tiles), tuple(state.tiles.values())
    spaces = [member.space for member in free]
    experts = tuple([m.space for m in free if m.seat not in partners.others]) if partners.others else ()

    means: TeamMeans = blocks.kept[means_of](*[(member.cards, member.items) for member in free])
    able = {member.ability: member.space for member in free if state.able(member)}
    together = not prisoners and spaces.count(spaces[0]) == len(spaces)
    shared = (means.plots, means.pooled, means.rerolls, state.support, state.support_floor)
    scene = (state.leaders[HITLER], stage, together, "command" in able)
    room = means.ignores - (event.eagles if event else 0)

    parts: list[bytes] = []
    for order, member in enumerate(team[first:] + team[:first]):
        space, cards, items, seat = member.space, member.cards, member.items, member.seat
        works, moves = member.ability in able, acting and not order
        at_hand = items
        if state.options.shared_items:
            at_hand = tuple([item for other in free if other.space == space for item in other.items])
        parts += (
            packed[_standing](
                member.ability, works, member.motivation, member.suspicion, space == PRISON, order,
                state.actions if moves else 0,
            ),
            packed[_hand](cards, items, state.hand_limit(member), state.item_limit(member)),
            packed[_company](space, stage, leaders, prisoners, able.get("inspire"), *spaces),
            packed[_errands](space, stage, tiles, lying, items, means.wanted, member.affiliation),
            packed[_way_to_play](space, stage, cards),
            plot_chances(
                blocks, cards, at_hand, member.affiliation, member.motivation, space,
                EAGLE_LIMIT[member.suspicion] + room, able.get("command") == space,
                state.actions if moves else ACTIONS, works and member.ability == "logistics",
                *shared, *scene,
            ),
            packed[_player](space, stage, experts, seat in partners.out_of_reach, seat in partners.others),
        )  # fmt: skip
    return b"".join(parts)


def _standing(
    _: Blocks,
    ability: str,
    able: bool,
    motivation: int,
    suspicion: int,
    jailed: bool,
    order: int,
    actions: int,
) -> Groups:
    return {
        "ability": one_of(ability, _ABILITIES),
        "working ability": one_of(able and ability, _ABILITIES),
        "motivation": level(motivation, 4),
        "suspicion": level(suspicion, 3),
        "in prison": [jailed],
        "turns to wait": one_of(order, range(5)),
        "actions": level(actions, 4),
    }


def _hand(
    blocks: Blocks, cards: tuple[str, ...], items: tuple[str, ...], hand_limit: int, item_limit: int
) -> Groups:
    content = blocks.content
    papers = 0 if content.card_with["safe"] in cards else sum(map(content.restricted.__contains__, cards))
    return {
        "in hand": total(blocks, cards),
        "items": [*map(items.count, ITEMS)],
        "held": [len(cards) / 4, len(items) / 2, papers / 2],
        "plots held": level(sum(map(content.plots.__contains__, cards)), 2),
        "room": [*level(hand_limit - len(cards), 2), *level(item_limit - len(items), 1)],
    }


def _player(
    blocks: Blocks, space: str, stage: int, experts: tuple[str, ...], out_of_reach: bool, other: bool
) -> Groups:
    """The network tells the experts' conspirators from the others' by their last number."""
    far = _distances(blocks, space, stage) if other else {}
    return {
        "to an expert": nearness(min([FAR, *[far.get(there, FAR) for there in experts]]), 3),
        "out of reach": [out_of_reach],
        "no expert": [other],
    }


def _distances(blocks: Blocks, space: str, stage: int) -> dict[str, int]:
    """None from prison."""
    return blocks.content.atlases[stage].distance.get(space, {})


def _camps(blocks: Blocks) -> list[str]:
    return [space.id for space in blocks.content.spaces.values() if space.entry and space.entry.motivation]


def _place(blocks: Blocks, space: str, stage: int) -> tuple[list[float], int]:
    far = _distances(blocks, space, stage)
    return one_of(space, blocks.content.spaces), min(far.get(camp, FAR) for camp in blocks.kept[_camps]())


def _company(
    blocks: Blocks,
    space: str,
    stage: int,
    leaders: tuple[str | None, ...],
    prisoners: bool,
    inspirer: str | None,
    *free: str,
) -> Groups:
    far, others = _distances(blocks, space, stage), list(free)
    if space != PRISON:
        others.remove(space)
    place, to_a_camp = blocks.kept[_place](space, stage)
    return {
        "space": place,
        "leaders here": one_of(space, leaders),
        "to hitler": nearness(far.get(leaders[0] or "", FAR), 4),
        "to the gestapo": nearness(far.get(GESTAPO_HQ, FAR)),
        "to a prisoner": nearness(far.get(GESTAPO_HQ, FAR) if prisoners else FAR),
        "to a partner": nearness(min([far.get(other, FAR) for other in others], default=FAR)),
        "partners here": [others.count(space) / 2],
        "to the inspirer": nearness(far.get(inspirer, FAR) if inspirer in others else FAR),
        "to a camp": nearness(to_a_camp),
    }


def _errands(
    blocks: Blocks,
    space: str,
    stage: int,
    tiles: tuple[str, ...],
    lying: tuple[str | None, ...],
    items: tuple[str, ...],
    wanted: frozenset[str],
    affiliation: str,
) -> Groups:
    """How many actions away each kind of thing is. A tile is in the way of a delivery."""
    far = _distances(blocks, space, stage)
    hidden, shown, in_the_way = blocks.kept[_tile_places](stage, tiles, lying)
    alone, for_all = blocks.kept[_deliveries](stage, frozenset(items), affiliation)
    if not far:
        hidden = shown = alone = for_all = ()
    return {
        "to a hidden tile": nearness(min([FAR, *map(far.__getitem__, hidden)])),
        "to an item": nearness(min([FAR, *map(far.__getitem__, shown)])),
        "to a useful item": nearness(min([FAR, *[far[there] for there in shown if shown[there] in wanted]])),
        "to a delivery": nearness(min([FAR, *[far[there] + in_the_way.get(there, 0) for there in alone]])),
        "to a team delivery": nearness(
            min([FAR, *[far[there] + in_the_way.get(there, 0) for there in for_all]])
        ),
        "useful items": [sum(map(wanted.__contains__, items)) / 2],
    }


def _tile_places(
    blocks: Blocks, stage: int, tiles: tuple[str, ...], lying: tuple[str | None, ...]
) -> tuple[list[str], dict[str, str], dict[str, int]]:
    """The open spaces with a hidden tile, those with an item, and the actions that clear each."""
    is_open = blocks.content.atlases[stage].distance
    there = {space: item for space, item in zip(tiles, lying, strict=True) if space in is_open}
    return (
        [space for space, item in there.items() if not item],
        {space: item for space, item in there.items() if item},
        {space: 1 if item else 2 for space, item in there.items()},
    )


def _deliveries(
    blocks: Blocks, stage: int, items: frozenset[str], affiliation: str
) -> tuple[list[str], list[str]]:
    """Where one of these items would help its bearer, and where the team."""
    alone, for_all = [], []
    for name in blocks.content.atlases[stage].open if items else ():
        space = blocks.content.spaces[name]
        if delivery := space.delivery:
            anything = delivery.only == affiliation or (delivery.only == "stage" and space.stage == stage)
            if delivery.team and delivery.item in items:
                for_all.append(name)
            elif anything or delivery.item in items:
                alone.append(name)
    return alone, for_all


def _way_to_play(blocks: Blocks, space: str, stage: int, cards: tuple[str, ...]) -> Groups:
    """For the cards that can be played only in some spaces. The camps have a number of their own."""
    far, known, camps = _distances(blocks, space, stage), blocks.content.cards, blocks.kept[_camps]()
    places = [there for card in cards if card in known for there in known[card].at if there not in camps]
    return {"to a card's space": nearness(min([FAR, *[far.get(there, FAR) for there in places]]))}
