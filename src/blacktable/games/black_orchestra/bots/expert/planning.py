"""The goals that the expert weighs on its turn: all that can be done here, and much that is a walk away."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from msgspec.structs import replace

from blacktable.engine import Move, Offer, Seeded, Turn, make_move

from ...model.state import State
from ...model.terms import HITLER, LOW, PRISON
from ...rules.actions import Act
from ...rules.hands import spend
from ...rules.legal_actions import MARCH, turn_prompts
from ...rules.tracks import deputies, walk
from ..goals import END, Goal
from .answers import belongs_to_person, key_spaces, moves
from .evaluator import Evaluator
from .features import MOMENTS
from .lookahead import STOPS, after, after_luck, onward, settled
from .luck import copy
from .plot_options import roll_options
from .worth import Best, Discounted, Worth

Weighed = tuple[Worth, Goal]

_AFTER_A_WALK = ("procure", "search", "deliver", "attempt", "inspire", "release", "play")
_ONLY_HERE = ("draw", "conspire", "give", "take", "order", "cover", "foresee", "blend")
_SHORT_WALK = 2
_TOO_MANY_WAYS = ("foresee", "play foresee", "play draw-up-to")
"""The luck of these is left to the network."""


def what_follows(evaluator: Evaluator, state: State) -> Worth:
    """One step further than the position at which looking had stopped."""
    if not isinstance(state.steps[-1], Act):
        return onward(evaluator, state)
    if state.you.space == PRISON or not state.actions:
        return onward(evaluator, _ended(state))
    return Best([worth for worth, _ in candidates(evaluator, state)])


def candidates(evaluator: Evaluator, state: State) -> Iterator[Weighed]:
    you = state.you
    yield ending(evaluator, state), Goal("end", you.id, you.space, END)
    yield from _actions_here(evaluator, state, walked=False)
    marks, pace = key_spaces(state, you), MARCH if state.can(you, "logistics") else 1
    for space in state.atlas.within(you.space, pace * state.actions):
        there, turn = copy(state), Turn(you.seat, Seeded(0))
        cost = ceil(walk(there, turn, there.you, space) / pace)
        there.actions -= cost
        if there.actions and not turn.pending and (cost <= _SHORT_WALK or space in marks):
            yield from _actions_here(evaluator, there, walked=True)
        if cost == 1 or space in marks:
            worth = settled(evaluator, there, turn)
            # Else it may wander to and fro, for gains that it never takes.
            yield Discounted(worth) if there.actions else worth, _walk(state, space, there.actions)


def ending(evaluator: Evaluator, state: State) -> Worth:
    """With the event, or without it for a card."""
    state = _ended(state)
    with_event, skipped = evaluator.stopped(state, "event due"), copy(state)
    if holder := skipped.holder("skip"):
        spend(skipped, holder, state.content.card_with["skip"])
        return Best([with_event, evaluator.position(skipped, "event over")])
    return with_event


def _ended(before: State) -> State:
    state = copy(before)
    make_move(state, Turn(state.you.seat, Seeded(0)), END, stop=STOPS)
    return state


def free_cards(evaluator: Evaluator, state: State, seat: int, offers: list[Offer]) -> Iterator[Weighed]:
    you, card_with = state.you, state.content.card_with
    for offer in offers:
        move: Move = {"verb": offer.verb}
        if offer.verb == "hurry":
            move["card"] = card_with["hurry"]
        elif offer.verb == "summon":
            taken = {member.space for member in state.free()}
            pair = sorted(deputies(state), key=lambda deputy: state.leaders[deputy] not in taken)[:2]
            away = max(state.atlas.open, key=state.atlas.distance[you.space].__getitem__)
            move |= {"card": card_with["summon"], "deputies": pair, "to": away}
        else:
            continue
        yield after(evaluator, state, seat, move), Goal(offer.verb, you.id, you.space, move)


def _walk(state: State, space: str, actions_left: int) -> Goal:
    """A walk for its own sake, named for its likeliest purpose."""
    you = state.you
    if (entry := state.content.spaces[space].entry) and entry.motivation:
        return Goal("witness", space, space, END)
    if not actions_left and you.space in state.leaders.values() and space not in state.leaders.values():
        return Goal("evade", space, space, END)
    for other in state.at(space):
        return Goal("join", other.id, space, END)
    return Goal("go", space, space, END)


def _actions_here(evaluator: Evaluator, state: State, walked: bool) -> Iterator[Weighed]:
    you = state.you
    for offer in turn_prompts(state)[you.seat].offers:
        if offer.verb in _AFTER_A_WALK or (offer.verb in _ONLY_HERE and not walked):
            for move in moves([offer]):
                if move["verb"] == "search" and state.can(you, "supply"):
                    move["verb"] = "seize"
                if _sensible(state, move, walked):
                    yield _worth(evaluator, state, move), Goal(*_purpose(state, move), you.space, move)


def _sensible(state: State, move: Move, walked: bool) -> bool:
    match move["verb"]:
        case "play":
            return not walked or bool(state.content.cards[move["card"]].at)
        case "deliver":
            delivery = state.content.spaces[state.you.space].delivery
            relieved = state.free() if delivery and delivery.team else [state.you]
            return any(member.suspicion > LOW for member in relieved)
        case "take":
            return not belongs_to_person(state, state.team[move["who"]])
        case "order":
            other, far = state.team[move["who"]], state.atlas.distance[state.leaders[HITLER]]
            helps = far[move["to"]] < far[other.space] or move["to"] in key_spaces(state, other)
            return helps and not belongs_to_person(state, other)
        case "foresee":
            deck = state.stages[state.stage - 1]
            return len(deck) > 1 and not all(layer.known_to(None) for layer in deck.layers[:3])
    return True


def _worth(evaluator: Evaluator, state: State, move: Move) -> Worth:
    """Where luck comes next, the evaluator weighs the position in which it has been paid for."""
    verb = move["verb"]
    moment = f"conspire {move['dice']}" if verb == "conspire" else verb
    if verb == "play":
        moment = f"play {state.content.cards[move['card']].effects[0].word()}"
    if moment not in MOMENTS and verb != "attempt":
        return after(evaluator, state, state.you.seat, move)
    paid = copy(state)
    paid.actions -= move.get("dice", 1)
    if verb == "attempt":
        return Best(roll_options(evaluator, paid, paid.you, move["card"], move["target"]))
    if verb == "conspire":
        paid.clock = replace(paid.clock, conspired=True)
    elif verb == "play":
        spend(paid, paid.you, move["card"])
    if moment in _TOO_MANY_WAYS or (verb == "draw" and state.can(state.you, "sift")):
        return evaluator.position(paid, moment)
    return evaluator.position(paid, moment, partial(after_luck, evaluator, state, move))


def _purpose(state: State, move: Move) -> tuple[str, str]:
    """A goal's `aim` and `what`."""
    you = state.you
    match move["verb"]:
        case "procure":
            return "fetch", state.tiles[you.space] or ""
        case "search" | "seize":
            return "search", you.space
        case "deliver" | "cover":
            return "calm", move["item"]
        case "attempt":
            return "strike", move["card"]
        case "play":
            return "play", move["card"]
        case "give":
            return "bring", move["what"]
        case "take":
            return "collect", move["what"]
        case "release":
            return "free", move["who"]
        case verb:
            return verb, move.get("who", you.id)
