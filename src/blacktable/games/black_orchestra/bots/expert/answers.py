"""The answers to a question that are worth weighing."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations, product
from typing import Any, cast

from blacktable.engine import Move, Offer, OneOf, Prompt, Range, SomeOf, Split
from blacktable.engine.fields import Field

from ...model.state import Conspirator, State
from ...model.terms import COMMITTED, GESTAPO_HQ, HITLER, NUREMBERG, PRISON
from ...rules.effects.conspirator_cards import Travel
from ...rules.hands import restricted_cards
from ..goals import promised


def answers(state: State, prompt: Prompt) -> list[Move]:
    """Never none."""
    assert prompt.args
    first, asked = prompt.offers[0], state.team[prompt.args["name"]]
    if prompt.about == "ask-tiles":
        far = state.content.whole_map.distance[state.leaders[HITLER]]
        farthest = sorted(cast(SomeOf, first.fields["spaces"]).values, key=lambda space: -far[str(space)])
        return [{"verb": "clear", "spaces": farthest[: prompt.args["count"]]}]
    if prompt.about == "ask-draw":
        return [{"verb": "draw"}]
    if prompt.about == "ask-reorder":
        orders = dict.fromkeys(permutations(cast(SomeOf, first.fields["events"]).values))
        return [*({"verb": "reorder", "events": list(order)} for order in orders), *moves(prompt.offers[1:])]

    every = list(moves(prompt.offers))
    match prompt.about:
        case "ask-send":
            marks = {member.id: key_spaces(state, member) for member in state.free()}
            sensible = [move for move in every if _worth_sending(state, move["who"], move["to"], marks)]
        case "ask-fetch":
            sensible = list({state.tiles[move["space"]]: move for move in reversed(every)}.values())
        case "ask-raid":
            sensible = [move for move in every if set(move["what"]) <= set(restricted_cards(state, asked))]
        case "ask-discard":
            sensible = [move for move in every if promised(state, asked).isdisjoint(move["what"])]
        case _:
            sensible = every
    return sensible or every


def moves(offers: Sequence[Offer]) -> Iterator[Move]:
    for offer in offers:
        for values in product(*map(_values, offer.fields.values())):
            yield {"verb": offer.verb, **dict(zip(offer.fields, values, strict=True))}


def _values(field: Field) -> Sequence[Any]:
    match field:
        case OneOf(values):
            return values
        case Range(least, most):
            return range(least, most + 1)
        case SomeOf(values, least, most):
            sizes = range(least, most + 1)
            return [list(some) for size in sizes for some in dict.fromkeys(combinations(values, size))]
        case Split(total, _, caps):
            every = product(*(range(cap + 1) for cap in caps))
            return [list(parts) for parts in every if sum(parts) == total]
    raise TypeError(field)


def key_spaces(state: State, member: Conspirator) -> set[str]:
    """The spaces that can repay a long way."""
    marks = {state.leaders[HITLER], *(space.id for space in state.content.spaces.values() if space.entry)}
    marks |= {GESTAPO_HQ if m.space == PRISON else m.space for m in state.team.values() if m is not member}
    return marks | {NUREMBERG} if state.current and state.current.lasting == "rally" else marks


def belongs_to_person(state: State, member: Conspirator) -> bool:
    """A bot neither moves a person's pawn nor takes from their hand."""
    return member.seat in state.people and state.you.seat not in state.people


def _worth_sending(state: State, who: str, to: str, marks: dict[str, set[str]]) -> bool:
    far = state.atlas.distance[to]
    if who == HITLER:
        return any(
            far[member.space] <= 1 and not state.content.plots.keys().isdisjoint(member.cards)
            for member in state.free()
            if member.motivation >= COMMITTED
        )
    for_a_tile = isinstance(state.steps[-1], Travel) and state.tiles.get(to) and far[state.you.space] > 1
    return not belongs_to_person(state, state.team[who]) and (to in marks[who] or bool(for_a_tile))
