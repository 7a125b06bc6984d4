"""Black Orchestra: a conspiracy against Hitler. The numbered rules are in text/en/rules.md."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from blacktable.agents import Agents, Bot, Draw, RandomBot
from blacktable.engine import Event, Game, Lobby, Prompt, Setup
from blacktable.presentation import Presentation, Say

from .bots.encoding import OrchestraEncoding
from .bots.expert import Expert
from .bots.imagine import state_of
from .bots.normal import Normal
from .model.cards import Content
from .model.options import Options
from .model.state import State
from .model.terms import DISSENT_FULL, EXTREME, HITLER, LOW, MAX_SUPPORT, TILES, TIMID, ZEALOUS
from .model.view import View
from .presentation.card_text import names, reference_of
from .presentation.decks import OrchestraCards
from .presentation.describing import describe
from .presentation.posts import OrchestraPosts
from .presentation.reference import Reference
from .presentation.views import view_of
from .rules.actions import Act
from .rules.prison import usable_cards
from .rules.talk import Requests
from .rules.turns import set_up

if TYPE_CHECKING:
    from rich.console import RenderableType


class OrchestraLobby(Lobby):
    def suggest(self, seats: int, people: int) -> Mapping[str, Any]:
        return {"conspirators": "chosen"} if people else {}


class OrchestraPresentation(Presentation):
    def reference(self, content: Content) -> Reference:
        return reference_of(content)

    def words(self, content: Content) -> Mapping[str, str]:
        return names(content)

    def describe(self, content: Content, view: View, prompt: Prompt | None, say: Say) -> Iterable[str]:
        return describe(content, view, prompt, say)

    def draw(self, content: Content, view: View, say: Say) -> "RenderableType":
        from .presentation.terminal import draw

        return draw(content, view, say)


class OrchestraAgents(Agents):
    def bots(self) -> Mapping[str, type[Bot[View]]]:
        return {"random": RandomBot, "normal": Normal, "expert": Expert}

    def imagine(self, view: View, content: Content, rng: Random) -> State:
        return state_of(view, content, rng)

    def for_model(self, view: View, prompt: Prompt) -> Prompt | None:
        """It keeps its free cards for its own turn, and does not announce plans."""
        offers = [offer for offer in prompt.offers if offer.verb != "plan"]
        return replace(prompt, offers=offers) if prompt.required else None

    def encoding(self) -> type[OrchestraEncoding]:
        return OrchestraEncoding

    def figures(self, state: State) -> Mapping[str, float | str]:
        return {
            "ending": state.ending or "",
            "last stage": state.stage,
            "turns": state.clock.number,
            "plots tried": state.plots_tried,
            "arrests": state.arrests,
            "winning plot": state.attempt.card if state.attempt and state.ending == "killed" else "none",
        }

    def draws(self, state: State, events: Sequence[Event]) -> Iterator[Draw]:
        content = state.content
        for event in events:
            args = event.args
            match event.key:
                case "event" | "event-overtaken":
                    yield Draw("events", args["event"], pile=f"stage {content.events[args['event']].stage}")
                case "drew" | "sifted":
                    for card in args.get("cards") or [args["card"]]:
                        yield Draw("plots" if card in content.plots else "cards", card)
                case "interrogation":
                    yield Draw("interrogations", args["card"])
                case "joined":
                    yield Draw("sheets", args["who"])


class BlackOrchestra(Game[State, View]):
    id = "black-orchestra"
    min_seats = 1
    max_seats = 5
    minutes = 60
    min_age = 14
    icon = "briefcase"
    cooperative = True
    takes_text = False
    state_type = State
    view_type = View
    options_type = Options
    asides = Requests()
    parts = (OrchestraCards(), OrchestraLobby(), OrchestraPosts(), OrchestraPresentation(), OrchestraAgents())

    def start(self, setup: Setup) -> State:
        return set_up(setup)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def check(self, state: State) -> None:
        team = state.team.values()
        cards = [
            *state.deck,
            *state.discards,
            *state.offered,
            *(card for member in team for card in member.cards),
        ]
        assert Counter(cards + [state.playing] * bool(state.playing)) == Counter(state.content.deck)
        items = [
            *state.hidden_items,
            *state.discarded_items,
            *state.lost_items,
            *filter(None, state.tiles.values()),
        ]
        assert Counter(items + [item for member in team for item in member.items]) == Counter(TILES)
        assert list(state.tiles.values()).count(None) <= len(state.hidden_items)
        events = [
            event
            for deck in state.stages
            for layer in (*deck.layers, *(layer for layer in deck.removed if not layer.known_to(None)))
            for event in layer.cards
        ]
        assert Counter([*events, *state.seen]) == Counter(sum(state.content.stage_decks, ()))
        assert state.support_floor <= state.support <= MAX_SUPPORT
        assert 0 <= state.dissent < DISSENT_FULL
        assert state.actions >= 0
        assert all(TIMID <= m.motivation <= ZEALOUS and LOW <= m.suspicion <= EXTREME for m in team)
        if state.phase == "acting" and isinstance(state.steps[-1], Act):
            assert all(
                len(m.cards) <= state.hand_limit(m) and len(m.items) <= state.item_limit(m) for m in team
            )
            assert {*state.leaders.values(), *(m.space for m in state.free())} <= set(state.atlas.open)
            assert HITLER in state.leaders

    def disguise(self, state: State, seat: int | None, rng: Random) -> None:
        """Face-down cards and tiles have no order until chance gives them one; only O20 hides a fact."""
        state.deck = tuple(rng.sample(state.deck, len(state.deck)))
        state.hidden_items = tuple(rng.sample(state.hidden_items, len(state.hidden_items)))
        if state.interrogation and seat != state.you.seat:
            state.interrogation = rng.choice(usable_cards(state))


GAME = BlackOrchestra()
