"""What is true of each conspirator."""

from ...content import CONTENT
from ...model.state import Conspirator, State
from ...model.terms import ACTIONS, EAGLE_LIMIT, GESTAPO_HQ, HITLER, ITEMS, LEADERS, PRISON
from .caching import CARDS, FAR, cached_features, level, nearness, one_of
from .plot_chances import means_of, plot_features

_CAMPS = tuple(space.id for space in CONTENT.spaces.values() if space.entry and space.entry.motivation)
_ABILITIES = tuple(person.ability for person in CONTENT.people.values())
_ABROAD = CONTENT.cards["word-abroad"].at


def conspirators(state: State, moment: str) -> bytes:
    team, free, plots = list(state.team.values()), state.free(), CONTENT.plots
    first = list(state.team).index(state.active)
    acting = moment not in ("event due", "event over")
    event, stage, hitler_at = state.current, state.stage, state.leaders[HITLER]
    leaders, tiles = tuple(map(state.leaders.get, LEADERS)), tuple(state.tiles.items())

    cards = [card for member in free for card in member.cards]
    held = tuple(sorted([card for card in cards if card in plots]))
    pooled = tuple(sorted([thing for member in free for thing in means_of(member.cards, member.items)]))
    able = {member.ability: member.space for member in free if state.able(member)}
    together = len({member.space for member in team}) == 1
    shared = (
        *(held, pooled, state.support, state.support_floor, hitler_at, stage, together, "command" in able),
        cards.count("steady-nerves"),
    )
    room = cards.count("blind-eye") - (event.eagles if event else 0)

    parts: list[bytes] = []
    for order, member in enumerate(team[first:] + team[:first]):
        space, works = member.space, member.ability in able
        actions = state.actions if acting and not order else 0
        others = tuple([other.space for other in free if other is not member])
        parts += (
            _standing(
                member.ability, works, member.motivation, member.suspicion, space == PRISON, order, actions
            ),
            _hand(member.cards, member.items, state.hand_limit(member), state.item_limit(member)),
            _company(space, stage, leaders, others, len(team) > len(free), able.get("inspire")),
            _goal_distances(space, stage, tiles, member.items, held, member.affiliation, _has_word(member)),
            plot_features(
                *(member.cards, member.items, member.affiliation, member.motivation, space),
                EAGLE_LIMIT[member.suspicion] + room,
                able.get("command") == space,
                actions if acting and not order else ACTIONS,
                works and member.ability == "logistics",
                *shared,
            ),
        )
    return b"".join(parts)


def _has_word(member: Conspirator) -> bool:
    return "word-abroad" in member.cards


@cached_features
def _standing(
    ability: str, able: bool, motivation: int, suspicion: int, jailed: bool, order: int, actions: int
) -> list[float]:
    return [
        *one_of(ability, _ABILITIES),
        *one_of(able and ability, _ABILITIES),
        *level(motivation, 4),
        *level(suspicion, 3),
        jailed,
        *one_of(order, range(5)),
        *level(actions, 4),
    ]


@cached_features
def _hand(cards: tuple[str, ...], items: tuple[str, ...], hand_limit: int, item_limit: int) -> list[float]:
    papers = 0 if "false-bottom" in cards else sum(card in CONTENT.restricted for card in cards)
    return [
        *map(cards.count, CARDS),
        *map(items.count, ITEMS),
        *(len(cards) / 4, len(items) / 2, papers / 2),
        *level(sum(card in CONTENT.plots for card in cards), 2),
        *level(hand_limit - len(cards), 2),
        *level(item_limit - len(items), 1),
    ]


def _distances(space: str, stage: int) -> dict[str, int]:
    """None from prison."""
    return CONTENT.atlases[stage].distance.get(space, {})


@cached_features
def _company(
    space: str,
    stage: int,
    leaders: tuple[str | None, ...],
    others: tuple[str, ...],
    prisoners: bool,
    inspirer: str | None,
) -> list[float]:
    far = _distances(space, stage)
    return [
        *one_of(space, CONTENT.spaces),
        *one_of(space, leaders),
        *nearness(far.get(leaders[0] or "", FAR), 4),
        *nearness(far.get(GESTAPO_HQ, FAR), 2),
        *nearness(far.get(GESTAPO_HQ, FAR) if prisoners else FAR, 2),
        *nearness(min([far.get(other, FAR) for other in others], default=FAR), 2),
        others.count(space) / 2,
        *nearness(far.get(inspirer, FAR) if inspirer in others else FAR, 2),
        *nearness(min(far.get(camp, FAR) for camp in _CAMPS), 2),
    ]


@cached_features
def _goal_distances(
    space: str,
    stage: int,
    tiles: tuple[tuple[str, str | None], ...],
    items: tuple[str, ...],
    plots: tuple[str, ...],
    affiliation: str,
    has_word: bool,
) -> list[float]:
    """How many actions away each kind of thing is. A tile is in the way of a delivery."""
    far, lying = _distances(space, stage), dict(tiles)
    wanted = {item for plot in plots for item in CONTENT.plots[plot].items}
    hidden = shown = useful = alone = for_all = FAR
    for there, steps in far.items():
        place = CONTENT.spaces[there]
        if item := lying.get(there):
            shown = min(shown, steps)
            useful = min(useful, steps) if item in wanted else useful
            steps += 1
        elif there in lying:
            hidden = min(hidden, steps)
            steps += 2
        if (delivery := place.delivery) and items:
            anything = delivery.only == affiliation or (delivery.only == "stage" and place.stage == stage)
            if delivery.team and delivery.item in items:
                for_all = min(for_all, steps)
            elif anything or delivery.item in items:
                alone = min(alone, steps)
    word = min(far.get(there, FAR) for there in _ABROAD) if has_word else FAR
    return [
        *(each for steps in (hidden, shown, useful, alone, for_all, word) for each in nearness(steps, 2)),
        sum(item in wanted for item in items) / 2,
    ]
