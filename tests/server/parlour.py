"""A game for the server's tests, with what ours have too little of: hidden moves, and bots that go wrong.

Seat 0 presides. The others may whisper to themselves, which nobody else should ever notice.
"""

import os
import time
from pathlib import Path

from msgspec import Struct

from blacktable import engine
from blacktable.agents import Advice, Agents, Bot
from blacktable.engine import Ask, Game, Message, Result, Text, may, must, offer, repeatable
from blacktable.presentation import Document, Presentation


class Options(engine.Options, frozen=True):
    seconds: int = 0
    in_turn: bool = False


class State(engine.State, kw_only=True):
    options: Options
    notes: list[list[str]]
    said: list[str] = []
    motto: str = ""


class View(Struct):
    said: list[str]
    notes: list[str]
    motto: str
    people: tuple[int, ...]


class Motto(Ask[State], frozen=True):
    def prompts(self, state):
        return {1: may("motto", [offer("motto", text=Text(1, 20))])}

    def on_motto(self, state, turn, text):
        state.motto = text


class Talk(Ask[State], frozen=True):
    def prompts(self, state):
        say = repeatable("say", text=Text(1, 60_000))
        private = [repeatable("jot", text=Text(1, 20)), repeatable("whisper", text=Text(1, 20))]
        prompts = {seat: may("chime", [say, *private]) for seat in range(len(state.notes))}
        speaker = len(state.said) % len(state.notes) if state.options.in_turn else 0
        prompts[speaker] = must(
            "preside",
            [offer("say", text=Text(1, 20)), offer("roll"), offer("fail"), offer("end")],
            default={"verb": "say", "text": "hm"},
            seconds=state.options.seconds or None,
        )
        return {speaker: prompts[speaker]} if state.options.in_turn else prompts

    def on_say(self, state, turn, text):
        state.said = [*state.said, text[:20]][-500:]
        turn.log("said", seat=turn.seat, text=text)
        turn.stay()

    def on_jot(self, state, turn, text):
        state.notes[turn.seat].append(text)
        turn.stay()

    def on_whisper(self, state, turn, text):
        turn.whisper([turn.seat], "whispered", text=text)
        turn.stay()

    def on_roll(self, state, turn):
        turn.log("rolled", pips=turn.roll())
        turn.stay()

    def on_fail(self, state, turn):
        state.said.append("half done")
        raise RuntimeError("A bug in the rules.")

    def on_end(self, state, turn):
        state.result = Result.highest([len(notes) for notes in state.notes])


class Normal(Bot):
    def choose(self, view, prompt, rng):
        return {"verb": "say", "text": "yes"} if prompt.required else None

    def advise(self, view, prompt, rng):
        return Advice({"verb": "roll"}, Message("why", {"notes": view.notes}))


class Chatty(Bot):
    def choose(self, view, prompt, rng):
        return {"verb": "say", "text": "blah"}


class Shy(Bot):
    """It would speak if it were asked about the same table twice."""

    asked = set()

    def choose(self, view, prompt, rng):
        again = tuple(view.said) in self.asked
        self.asked.add(tuple(view.said))
        return {"verb": "say", "text": "again?"} if again else None


class Raising(Bot):
    def choose(self, view, prompt, rng):
        raise RuntimeError("A bug in a bot.")


class Cheating(Bot):
    def choose(self, view, prompt, rng):
        return {"verb": "win"}


class Distant(Bot):
    workload = "search"

    def choose(self, view, prompt, rng):
        return {"verb": "say", "text": str(os.getpid())} if prompt.required else None


class Crashing(Bot):
    workload = "language"

    def choose(self, view, prompt, rng):
        os._exit(1)


class ParlourPresentation(Presentation):
    def document(self, content, view, name, say):
        if name == "endless":
            Path(os.environ["BLACKTABLE_DATA_DIR"], name).write_text(str(os.getpid()))
            time.sleep(200)
        text = f"{say.seat(0)}: {view.said} {view.notes}"
        return Document("text/html", text.encode(), 'Straße\r\n"1".html') if name == "minutes" else None


class ParlourAgents(Agents):
    def bots(self):
        return {
            bot.__name__.lower(): bot for bot in (Normal, Chatty, Shy, Raising, Cheating, Distant, Crashing)
        }


class Parlour(Game[State, View]):
    id = "parlour"
    min_seats = 2
    max_seats = 4
    state_type = State
    view_type = View
    options_type = Options
    asides = Motto()
    parts = (ParlourPresentation(), ParlourAgents())

    def start(self, setup):
        return State(steps=[Talk()], options=setup.options, notes=[[] for _ in range(setup.seats)])

    def view(self, state, seat):
        return View(
            list(state.said), [] if seat is None else list(state.notes[seat]), state.motto, state.people
        )


class Pondering(Normal):
    """As a coach it notes that it has been asked, and thinks until there is a file called `enough`."""

    workload = "search"

    def advise(self, view, prompt, rng):
        folder = Path(os.environ["BLACKTABLE_DATA_DIR"])
        with (folder / "pondered").open("a") as file:
            file.write("asked\n")
        while not (folder / "enough").exists():
            time.sleep(0.02)
        return super().advise(view, prompt, rng)


class StudyAgents(Agents):
    def bots(self):
        return {"normal": Normal, "expert": Pondering}


class Study(Parlour):
    id = "study"
    parts = (StudyAgents(),)


GAME, STUDY = Parlour(), Study()
