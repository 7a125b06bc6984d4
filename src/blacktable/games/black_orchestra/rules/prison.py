"""A prisoner's turn (O19, O20)."""

from functools import lru_cache

from blacktable.engine import Ask, Prompts, Step, Turn

from ..model.cards import Interrogation
from ..model.effect import Effect
from ..model.state import State
from ..model.terms import FACES, HIGH, RESISTS
from .effects.interrogations import in_silence
from .hands import Discard, discard, restricted_cards
from .prompting import ask, pick
from .tracks import release


class Confiscate(Step[State], frozen=True):
    def run(self, state: State, turn: Turn) -> None:
        if found := restricted_cards(state, state.you):
            discard(state, turn, state.you, found, "prison")
            turn.then(Discard(state.active, "not-plot", len(found)))
        turn.then(Resist())


class Resist(Step[State], frozen=True):
    def run(self, state: State, turn: Turn) -> None:
        face = turn.pick(FACES)
        if face in RESISTS[state.you.motivation]:
            turn.log("resisted", who=state.active, face=face)
        else:
            turn.log("broke", who=state.active, face=face)
            _interrogate(state, turn)
        if face == "target":
            turn.then(WalkFree())


def choices(state: State, card: Interrogation) -> tuple[str, ...]:
    return tuple([letter for letter, effect in card.options.items() if effect.in_full(state)])


def _has_a_choice(state: State, card: Interrogation) -> bool:
    for effect in card.options.values():  # noqa: SIM110 (any() takes twice as long)
        if effect.in_full(state):
            return True
    return False


def usable_cards(state: State) -> list[str]:
    return [card.id for card in state.content.interrogations.values() if _has_a_choice(state, card)]


def _interrogate(state: State, turn: Turn) -> None:
    """A card with no choice on it is replaced."""
    deck = list(state.content.interrogations)
    while deck:
        card = turn.pick(deck)
        if _has_a_choice(state, state.content.interrogations[card]):
            state.interrogation = card
            turn.whisper([state.you.seat], "interrogation", who=state.active, card=card)
            turn.then(Confess())
            return
        deck.remove(card)
    turn.log("nothing-to-tell", who=state.active)


_rule_of = lru_cache(maxsize=256)(Effect.rule)


class Confess(Ask[State], frozen=True):
    """Asked even with one choice, or the others would learn that there was no other."""

    def _card(self, state: State) -> Interrogation:
        assert state.interrogation
        return state.content.interrogations[state.interrogation]

    def prompts(self, state: State) -> Prompts:
        offers = pick("confess", "option", choices(state, self._card(state)))
        return in_silence(ask(state.you, "ask-interrogation", offers))

    def on_confess(self, state: State, turn: Turn, option: str) -> None:
        effect = self._card(state).options[option]
        state.interrogation = None
        turn.log("confessed", who=state.active)
        rule = _rule_of(effect)
        turn.reveal(rule.key, **rule.args)
        turn.then(effect)


class WalkFree(Step[State], frozen=True):
    def run(self, state: State, turn: Turn) -> None:
        release(turn, state.you, HIGH)
