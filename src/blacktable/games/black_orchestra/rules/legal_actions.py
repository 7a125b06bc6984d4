"""What can be done during a turn (O11, O17). `why_not` says why the rest can't."""

from functools import lru_cache

from blacktable.engine import Offer, OneOf, Prompt, Prompts, Range, just, offer, some_of

from ..model.board import Delivery
from ..model.cards import Card
from ..model.state import Conspirator, State, distinct
from ..model.terms import COMMITTED, DEPUTIES, EXTREME, GESTAPO_HQ, HITLER, LOW, NUREMBERG, PRISON
from .plots import targets
from .prompting import pick
from .talk import plan_offer
from .tracks import deputies, may_blend

MOST_CONSPIRE_DICE = 3
MARCH = 2

END, DRAW, SEARCH, PROCURE, BLEND = map(offer, ("end", "draw", "search", "procure", "blend"))
CONSPIRE = {dice: offer("conspire", dice=Range(1, dice)) for dice in range(1, MOST_CONSPIRE_DICE + 1)}


def turn_prompts(state: State) -> Prompts:
    you = state.team[state.active]
    if you.space == PRISON:
        return {}
    offers = _actions(state, you) if state.actions else []
    if you.space == NUREMBERG and may_blend(state):
        offers.append(BLEND)
    offers.append(END)
    if state.people and you.seat not in state.people:
        offers.append(plan_offer(state))
    args = {"name": you.id, "actions": state.actions}
    prompts = {you.seat: Prompt(0, True, offers, "ask-act", args, {"verb": "end"})}
    free_cards = state.content.free_cards
    for member in state.team.values():
        if member.cards and not free_cards.isdisjoint(member.cards) and member.space != PRISON:
            _add_free_cards(state, member, prompts)
    return prompts


def _actions(state: State, you: Conspirator) -> list[Offer]:
    offers = [state.content.atlases[state.stage].move_offer(you.space, state.actions), DRAW]
    if not (state.clock.conspired or state.clock.watched):
        offers.append(CONSPIRE.get(state.actions) or CONSPIRE[MOST_CONSPIRE_DICE])
    if you.cards:
        _add_cards(state, you, offers)
    if you.space in state.tiles:
        offers.append(PROCURE if state.tiles[you.space] else SEARCH)
    elif you.items:
        offers += pick("deliver", "item", deliverable(state, you))
    for other in state.team.values():
        if other.space == you.space and other is not you:
            if (you.cards or you.items) and (things := shareable(state, you, other)):
                offers.append(Offer("give", {"who": OneOf((other.id,)), "what": OneOf(things)}))
            if (other.cards or other.items) and (things := shareable(state, other, you)):
                offers.append(Offer("take", {"who": OneOf((other.id,)), "what": OneOf(things)}))
    if you.space == GESTAPO_HQ and you.suspicion < EXTREME:
        offers += pick("release", "who", state.prisoners())
    if state.able(you):
        offers += ability_offers(state, you)
    return offers


def _add_cards(state: State, you: Conspirator, offers: list[Offer]) -> None:
    content = state.content
    playable: tuple[str, ...] = ()
    plots: tuple[str, ...] = ()
    for card in you.cards:
        if card in content.plots:
            plots += (card,)
        elif card not in playable and obstacle(state, content.cards[card]) is None:
            playable += (card,)
    if you.motivation >= COMMITTED:
        for card in plots:
            plot = content.plots[card]
            if plot.reach != "follow" and (aims := targets(state, you, plot)):
                offers.append(Offer("attempt", {"card": OneOf((card,)), "target": OneOf(aims)}))
    if playable:
        offers.append(Offer("play", {"card": OneOf(playable)}))
    if plots:
        offers.append(Offer("drop", {"card": OneOf(plots)}))


def obstacle(state: State, card: Card) -> str | None:
    """Why the card can't be played as an action, as a message's key."""
    if card.power:
        return "why-power"
    if card.at and state.you.space not in card.at:
        return "why-elsewhere" if card.at[1:] else "why-not-there"
    return card.effects[0].obstacle(state)


def may_deliver(state: State, member: Conspirator, space: str, delivery: Delivery) -> bool:
    """Whether the delivery's condition is met."""
    match delivery.only:
        case None:
            return True
        case "deputy":
            return any(state.leaders.get(deputy) == space for deputy in DEPUTIES)
        case "hitler":
            return state.leaders[HITLER] == space
        case "stage":
            return state.stage == state.content.spaces[space].stage
    return member.affiliation == delivery.only


def deliverable(state: State, you: Conspirator) -> tuple[str, ...]:
    delivery = state.content.spaces[you.space].delivery
    if delivery is None or not may_deliver(state, you, you.space, delivery):
        return ()
    if delivery.item is None:
        return distinct(you.items)
    return (delivery.item,) if delivery.item in you.items else ()


def shareable(state: State, giver: Conspirator, receiver: Conspirator) -> tuple[str, ...]:
    things: tuple[str, ...] = ()
    if giver.cards and len(receiver.cards) < state.hand_limit(receiver):
        things = giver.cards
    if giver.items and len(receiver.items) < state.item_limit(receiver):
        things += giver.items
    return distinct(things) if len(things) > 1 else things


def ability_offers(state: State, you: Conspirator) -> list[Offer]:
    match you.ability:
        case "logistics":
            return pick("march", "to", state.atlas.within(you.space, MARCH)) + [
                Offer("order", {"who": OneOf((other.id,)), "to": OneOf(state.atlas.within(other.space, 1))})
                for other in state.free()
                if other is not you
            ]
        case "supply":
            hidden = tuple([space for space, item in state.tiles.items() if item is None])
            return pick("scout", "space", hidden) + ([offer("seize")] if you.space in hidden else [])
        case "inspire" if not state.clock.inspired and len(state.at(you.space)) > 1:
            return [offer("inspire")]
        case "cover" if you.items:
            suspects = tuple([member.id for member in state.free() if member.suspicion > LOW])
            return [offer("cover", item=OneOf(distinct(you.items)), who=OneOf(suspects))] if suspects else []
        case "foresee" if state.stages[state.stage - 1]:
            return [offer("foresee")]
    return []


def _add_free_cards(state: State, member: Conspirator, prompts: Prompts) -> None:
    """Those that answer nothing in particular, from any seat."""
    card_with = state.content.card_with
    hurry, summon = card_with["hurry"], card_with["summon"]
    offers = [Offer("hurry", {"card": OneOf((hurry,))})] if hurry in member.cards else []
    if summon in member.cards and (left := deputies(state)):
        offers.append(_summon(summon, left, state.atlas.open))
    if member.seat in prompts:
        prompts[member.seat].offers += offers
    elif offers:
        prompts[member.seat] = Prompt(0, False, offers, "ask-free", {"name": member.id})


@lru_cache(maxsize=256)
def _summon(card: str, left: tuple[str, ...], spaces: tuple[str, ...]) -> Offer:
    pair = some_of(left, min(2, len(left)), 2)
    return offer("summon", card=just(card), deputies=pair, to=OneOf(spaces))
