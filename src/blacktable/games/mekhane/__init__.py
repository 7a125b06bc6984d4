"""Mekhane: a story, told by Gods, that one of seven survives. The numbered rules are in text/en/rules.md."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any

import msgspec

from blacktable.agents import Agents, Bot, Draw, RandomBot
from blacktable.engine import Cards, Deck, Decks, Event, Game, Lobby, Message, Offer, Prompt, Setup, Text
from blacktable.language.endpoint import endpoint
from blacktable.presentation import Document, Presentation, Say

from .bots.encoding import MekhaneEncoding
from .bots.expert import Expert
from .bots.normal import Normal
from .bots.storyteller import ExpertStoryteller, Storyteller
from .bots.suggestions import suggestions
from .model.cards import KINDS, Content, ours
from .model.options import Options
from .model.state import CHAPTERS, RESERVE, State
from .presentation import art, describing
from .presentation.book import Book
from .presentation.posts import MekhanePosts
from .presentation.reference import Reference, reference_of
from .presentation.view import View, state_of, view_of
from .rules import dealing, memory
from .rules.asides import Captions
from .rules.chapter import won_by

if TYPE_CHECKING:
    from rich.console import RenderableType

FATE_CANNOT_WIN = 7
"""From this many seats on, every position is on some God's card."""


class MekhaneCards(Cards):
    content_type = Content
    decks = {deck: Deck(kind, partial(ours, deck)) for deck, kind in KINDS.items()}

    def content(self, decks: Decks) -> Content:
        return Content(**{deck: {card.id: card for card in decks[deck]} for deck in KINDS})


class MekhaneLobby(Lobby):
    def notes(self, seats: int, options: Options) -> list[Message]:
        return [Message("note-fate-cannot-win")] if seats >= FATE_CANNOT_WIN else []

    def may_take(self, state: State, seat: int, seen: Collection[int]) -> bool:
        """Until the end, nobody who has seen a God's secrets may take over Fate's seat (M15)."""
        return seat != state.fate or state.result is not None or all(other == seat for other in seen)

    def remember(self, state: State) -> Mapping[str, Any]:
        return {"fate": state.fate, "chosen": state.options.fate, "met": memory.remember(state)}


class MekhanePresentation(Presentation):
    described_events = describing.EVENTS

    def describe(self, content: Content, view: View, prompt: Prompt | None, say: Say) -> Iterable[str]:
        return describing.describe(content, view, say)

    def value_names(self, content: Content, view: View) -> Mapping[tuple[str, Any], str]:
        return describing.character_names(content, view)

    def reference(self, content: Content) -> Reference:
        return reference_of(content)

    def words(self, content: Content) -> Mapping[str, str]:
        return {card.key: card.name for cards in content.decks().values() for card in cards.values()}

    def picture(self, content: Content, name: str) -> Document | None:
        svg = art.picture(content, name)
        return Document("image/svg+xml", svg.encode()) if svg else None

    def document(self, content: Content, view: View, name: str, say: Say) -> Document | None:
        book = Book(content, view, say)
        match name:
            case "book.html":
                return Document("text/html; charset=utf-8", book.html().encode(), book.filename(".html"))
            case "book.md":
                return Document(
                    "text/markdown; charset=utf-8", book.markdown().encode(), book.filename(".md")
                )
        if asked := re.fullmatch(r"suggestions-([1-7])\.json", name):
            lines = suggestions(content, view, int(asked[1]), say.language)
            return Document("application/json", msgspec.json.encode(lines))
        return None

    def draw(self, content: Content, view: View, say: Say) -> "RenderableType":
        from .presentation.terminal import draw

        return draw(content, view, say)


class MekhaneAgents(Agents):
    def bots(self) -> Mapping[str, type[Bot[View]]]:
        if endpoint():
            return {"random": RandomBot, "normal": Storyteller, "expert": ExpertStoryteller}
        return {"random": RandomBot, "normal": Normal, "expert": Expert}

    def imagine(self, view: View, content: Content, rng: Random) -> State:
        return state_of(view, content, rng)

    def for_model(self, view: View, prompt: Prompt) -> Prompt | None:
        """It interjects only at the last call, and never leaves a telling empty."""
        if not prompt.required and prompt.about != "ask-last-call":
            return None
        offers = [
            Offer(
                offer.verb, {n: Text(1, f.max) if isinstance(f, Text) else f for n, f in offer.fields.items()}
            )
            for offer in prompt.offers
        ]
        return msgspec.structs.replace(prompt, offers=offers)

    def encoding(self) -> type[MekhaneEncoding]:
        return MekhaneEncoding

    def figures(self, state: State) -> Mapping[str, float | str]:
        survivor = state.living()[0]
        winner = state.result.winners[0] if state.result else state.fate
        return {
            "won by": won_by(state.destinies[winner], survivor),
            "Fate wins": int(winner == state.fate),
            "survivor's position": str(survivor),
            "interjections": sum(telling.kind == "interjection" for telling in state.story),
        }

    def draws(self, state: State, events: Sequence[Event]) -> Iterator[Draw]:
        """The cards that lie on the table count for Fate."""
        stage = state.stage
        yield from (Draw("locations", stage.location, state.fate), Draw("dangers", stage.danger, state.fate))
        yield from (Draw("characters", card, state.fate) for card in stage.cast)
        for event in events:
            if event.key in ("dealt", "drew") and event.audience:
                yield from (Draw("tales", card, event.audience[0]) for card in event.args["cards"])


class Mekhane(Game[State, View]):
    id = "mekhane"
    min_seats = 3
    max_seats = 8
    minutes = 30
    min_age = 14
    icon = "drama-masks"
    state_type = State
    view_type = View
    options_type = Options
    asides = Captions()
    parts = (MekhaneCards(), MekhaneLobby(), MekhanePosts(), MekhanePresentation(), MekhaneAgents())

    def start(self, setup: Setup) -> State:
        return dealing.start(setup)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def check(self, state: State) -> None:
        played = [telling.card for telling in state.story if telling.card]
        held = [card for hand in state.hands for card in hand]
        assert sorted([*played, *held, *state.undrawn()]) == sorted(state.content.tales)
        assert len(state.undrawn()) >= sum(state.reserves)
        assert len(state.hands[state.fate]) == len(state.gaps)
        assert (
            len(set(state.dead))
            == len(state.dead)
            == (CHAPTERS if state.result else max(state.chapter - 1, 0))
        )
        assert len({state.destinies[seat] for seat in state.gods()} - {None}) == len(state.gods())
        assert all(state.unfinished(one.seat) == one for one in state.story if one.unfinished)
        assert all(0 <= reserve <= RESERVE for reserve in state.reserves)

    def disguise(self, state: State, seat: int | None, rng: Random) -> None:
        others = [other for other in range(len(state.hands)) if other != seat]
        unseen = state.undrawn() + [card for other in others for card in state.hands[other]]
        rng.shuffle(unseen)
        for other in others:
            state.hands[other] = [unseen.pop() for _ in state.hands[other]]
        if state.result is None:
            own = None if seat is None else state.destinies[seat]
            destinies = [destiny for destiny in state.options.destinies if destiny != own]
            rng.shuffle(destinies)
            for other in others:
                state.destinies[other] = None if other == state.fate else destinies.pop()


GAME = Mekhane()
