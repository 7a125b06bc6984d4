"""Black Stories: Das Spiel. A knife, grim riddles and a bet. The numbered rules are in text/en/rules.md."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any

from blacktable.agents import Agents, Bot, Draw
from blacktable.engine import BadSetup, Cards, Deck, Decks, Event, Game, Lobby, Message, Pile, Prompt, Setup
from blacktable.engine.parts import recalled
from blacktable.presentation import Presentation, Say

from .bots import Expert, Machine, Normal, RandomPlayer, imagine
from .bots.encoding import StoriesEncoding
from .bots.for_model import for_model
from .bots.riddles import riddle_master as riddle_master
from .model.cards import ALIGNED, BACK, PRINTED, Content, Story, our_stories
from .model.options import Options
from .model.state import Purse, State
from .presentation import describing
from .presentation.posts import StoriesPosts
from .presentation.view import View, view_of
from .rules.turns import ChooseFirst

if TYPE_CHECKING:
    from rich.console import RenderableType

STARTING_CHIPS = 3


class StoriesCards(Cards):
    content_type = Content
    decks = {"stories": Deck(Story, our_stories, secret=BACK, printed=PRINTED, aligned=ALIGNED)}

    def content(self, decks: Decks) -> Content:
        return Content({story.id: story for story in decks["stories"]})

    def open_content(self, content: Content) -> Content:
        """Nothing: a bot meets a story only in its view."""
        return Content({})


class StoriesLobby(Lobby):
    def suggest(self, seats: int, people: int) -> Mapping[str, Any]:
        """The machine is Master for a lone person, and a lone seat plays riddles (B32, B33)."""
        if seats == 1:
            return {"mode": "riddles", "master": "machine"}
        return {"master": "machine"} if people == 1 else {}

    def notes(self, seats: int, options: Options) -> list[Message]:
        if seats == 1:
            return [Message("note-alone")]
        return [Message("note-first")] if options.first is None else []

    def may_take(self, state: State, seat: int, seen: Collection[int]) -> bool:
        """Whoever may have read the back of the card can't guess at it."""
        case = state.case
        return case is None or case.turned or seat == case.master or case.master not in seen

    def remember(self, state: State) -> Mapping[str, Any]:
        """A table meets no story twice, even in rematches (B19)."""
        return {"met": list(state.met), "solved": list(state.cracked)}


class StoriesPresentation(Presentation):
    terminal_options = {"silent_fields": "off"}
    described_events = describing.EVENTS

    def describe(self, content: Content, view: View, prompt: Prompt | None, say: Say) -> Iterable[str]:
        return describing.describe(view, say)

    def draw(self, content: Content, view: View, say: Say) -> "RenderableType":
        from .presentation.terminal import draw

        return draw(view, say)


class StoriesAgents(Agents):
    officer = Machine
    tournament_options = {"master": "strict"}

    def bots(self) -> Mapping[str, type[Bot[View]]]:
        return {"random": RandomPlayer, "normal": Normal, "expert": Expert}

    def imagine(self, view: View, content: Content, rng: Random) -> State:
        return imagine.state_of(view, rng)

    def for_model(self, view: View, prompt: Prompt) -> Prompt | None:
        return for_model(view, prompt)

    def encoding(self) -> type[StoriesEncoding]:
        return StoriesEncoding

    def figures(self, state: State) -> Mapping[str, float | str]:
        return {
            "stories solved": state.solved,
            "stories given up": state.given_up,
            "winning chips": max(purse.worth for purse in state.purses),
            "lowest chips": min(purse.worth for purse in state.purses),
        }

    def draws(self, state: State, events: Sequence[Event]) -> Iterator[Draw]:
        """A story counts for the seat whose spin brought it."""
        ids, seat = {story.title: story.id for story in state.content.stories.values()}, 0
        for event in events:
            if event.key == "spun":
                seat = event.args["seat"]
            elif event.key == "story":
                yield Draw("stories", ids[event.args["title"]], seat)


class BlackStories(Game[State, View]):
    id = "black-stories"
    min_seats = 1
    max_seats = 6
    minutes = 45
    min_age = 16
    icon = "dripping-knife"
    state_type = State
    view_type = View
    options_type = Options
    parts = (StoriesCards(), StoriesLobby(), StoriesPosts(), StoriesPresentation(), StoriesAgents())

    def start(self, setup: Setup) -> State:
        """Every seat begins with 3 chips. One seat can only play riddles (B4, B33)."""
        options: Options = setup.options
        if setup.seats == 1 and not (options.mode == "riddles" and options.machine_presides):
            raise BadSetup(
                "One seat can only play riddles, with the machine as Master. Add a second seat.",
                wording=Message("setup-alone"),
            )
        stories = sum(map(options.admits, setup.content.stories.values()))
        if not stories:
            raise BadSetup(
                "No story is left to play. Allow another difficulty, or avoid fewer themes.",
                wording=Message("setup-no-story"),
            )
        return State(
            steps=[ChooseFirst()],
            options=options,
            purses=[Purse(STARTING_CHIPS) for _ in range(setup.seats)],
            stories=stories,
            met=recalled(setup.memory, "met"),
            cracked=recalled(setup.memory, "solved"),
            stack=Pile(),
            language=setup.language,
        )

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def officers(self, state: State) -> int:
        return 1 if state.options.machine_presides else 0

    def disguise(self, state: State, seat: int | None, rng: Random) -> None:
        imagine.disguise(state, seat, rng)

    def check(self, state: State) -> None:
        borrower = view_of(state, None).loan
        for seat, purse in enumerate(state.purses):
            assert purse.debt >= 0
            assert state.result or purse.chips >= (0 if borrower and borrower.seat == seat else 1)
        if bet := state.bet:
            cards = [*state.stack.cards(), *(card for hand in bet.hands for card in hand)]
            assert Counter(cards) == Counter(state.options.number_cards())
            assert bet.won is None or sum(bet.won) == (0 if set(bet.standings) == {"dead"} else bet.pot)
        if state.case and state.case.paid:
            assert sum(state.case.paid) == (5 if state.options.machine_presides else 7)


GAME = BlackStories()
