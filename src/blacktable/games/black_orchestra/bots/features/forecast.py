"""What the coming events can be expected to do."""

from collections import Counter
from functools import cache, lru_cache

from ...content import CONTENT
from ...model.cards import EventCard
from ...model.terms import HITLER, STAGES
from ...rules.deck_checks import REMOVED_UNSEEN
from ...rules.effects.common import Burn, Motivate, MoveLeaders, Support, Suspect
from ...rules.effects.event_cards import Crackdown, Defeat, LeadersHome, ResetSupport, SupportAtLeast
from ...rules.effects.raid import Raid
from ...rules.effects.visits import Visit
from .caching import cached_features, level, one_of

_TRAITS = (
    *("raid", "defeat", "more support", "less support", "reset", "high support", "heart", "doubt"),
    *("suspicion", "hitler moves", "to berlin", "to a fortress", "burn", "eagles", "key", "overtaken"),
)
_AHEAD = 3


@cache
def traits(name: str, key_event: bool) -> tuple[float, ...]:
    event = CONTENT.events[name]
    return tuple(one_of("overtaken", _TRAITS)) if key_event and event.kind == "yellow" else traits_of(event)


def traits_of(event: EventCard) -> tuple[float, ...]:
    does = Counter[str]()
    does["key"], does["eagles"] = event.kind == "key", event.eagles
    for effect in event.effects:
        match effect:
            case Raid() | Defeat():
                does["raid" if isinstance(effect, Raid) else "defeat"] = 1
            case ResetSupport() | SupportAtLeast():
                does["reset" if isinstance(effect, ResetSupport) else "high support"] = 1
            case Support(by):
                does["more support" if by > 0 else "less support"] = abs(by)
            case Motivate(_, by):
                does["heart" if by > 0 else "doubt"] = 1
            case Suspect("all", _) | Crackdown():
                does["suspicion"] = 1
            case Burn():
                does["burn"] = 1
            case MoveLeaders(leaders, to) if HITLER in leaders:
                space = CONTENT.spaces[to]
                does["hitler moves"], does["to berlin"] = 1, space.berlin
                does["to a fortress"] = space.fortified
            case Visit("hitler") | LeadersHome():
                does["hitler moves"] = 1
    return tuple(does[trait] for trait in _TRAITS)


@lru_cache(256)
def _average(events: tuple[str, ...], key_event: bool) -> tuple[float, ...]:
    each = [traits(event, key_event) for event in events]
    return tuple(sum(column) / len(events) for column in zip(*each, strict=True))


@cached_features
def coming(stage: int, known: tuple[str, ...], unseen: tuple[str, ...], size: int, key: bool) -> list[float]:
    """Each of the next three events, and the whole of the deck that they are drawn from."""
    deck = [traits(event, key) for event in known]
    deck += [_average(tuple(sorted(unseen)), key)] * (size - len(known)) if size > len(known) else []
    beyond = _average(CONTENT.stage_decks[stage], False) if stage < STAGES else one_of("defeat", _TRAITS)
    left = size + sum(len(later) - REMOVED_UNSEEN for later in CONTENT.stage_decks[stage:])
    return [
        *one_of(stage, range(1, STAGES + 1)),
        *level(size // 2, 5),
        *level(left // 4, 6),
        *(size / 10, left / 35, len(known) / _AHEAD, key),
        *(trait for event in [*deck, *[beyond] * _AHEAD][:_AHEAD] for trait in event),
        *(sum(event[index] for event in deck) / _AHEAD for index in range(len(_TRAITS))),
    ]
