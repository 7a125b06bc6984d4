"""What the coming events can be expected to do."""

from collections import Counter

from ....model.terms import HITLER, STAGES
from ....rules.deck_checks import REMOVED_UNSEEN
from ....rules.effects.common import Burn, Motivate, MoveLeaders, Support, Suspect
from ....rules.effects.event_cards import Crackdown, Defeat, LeadersHome, ResetSupport, SupportAtLeast
from ....rules.effects.raid import Raid
from ....rules.effects.visits import Visit
from .blocks import Blocks, Groups, level, one_of

_TRAITS = (
    *("raid", "defeat", "more support", "less support", "reset", "high support", "heart", "doubt"),
    *("suspicion", "hitler moves", "to berlin", "to a fortress", "burn", "eagles", "key", "overtaken"),
)
_AHEAD = 3


def _traits(blocks: Blocks, name: str, key_event: bool) -> tuple[float, ...]:
    event = blocks.content.events[name]
    if key_event and event.kind == "yellow":
        return tuple(one_of("overtaken", _TRAITS))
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
                space = blocks.content.spaces[to]
                does["hitler moves"], does["to berlin"] = 1, space.berlin
                does["to a fortress"] = space.fortified
            case Visit("hitler") | LeadersHome():
                does["hitler moves"] = 1
    return tuple(does[trait] for trait in _TRAITS)


def _average(blocks: Blocks, events: tuple[str, ...], key_event: bool) -> tuple[float, ...]:
    each = [blocks.kept[_traits](event, key_event) for event in events]
    return tuple([sum(column) / len(events) for column in zip(*each, strict=True)])


def coming(
    blocks: Blocks, stage: int, known: tuple[str, ...], unseen: tuple[str, ...], size: int, key: bool
) -> Groups:
    """Each of the next three events, and the whole of the deck that they are drawn from."""
    average, later = blocks.kept[_average], blocks.content.stage_decks[stage:]
    deck = [blocks.kept[_traits](event, key) for event in known]
    deck += [average(tuple(sorted(unseen)), key)] * (size - len(known)) if size > len(known) else []
    beyond = average(later[0], False) if later else one_of("defeat", _TRAITS)
    left = size + sum(len(events) - REMOVED_UNSEEN for events in later)
    sums = zip(*deck, [0] * len(_TRAITS), strict=True)
    return {
        "next event's stage": one_of(stage, range(1, STAGES + 1)),
        "events left": [*level(size // 2, 5), *level(left // 4, 6), size / 10, left / 35],
        "events known": [len(known) / _AHEAD],
        "key event": [key],
        "next events": [trait for event in [*deck, *[beyond] * _AHEAD][:_AHEAD] for trait in event],
        "in the stage's deck": [sum(column) / _AHEAD for column in sums],
    }
