"""What is promised may not go or change. BLACKTABLE_REWRITE_GOLDEN=1 adds new promises, and removes none."""

import doctest
import inspect
import os
from pathlib import Path

import pytest
import typer

import blacktable
from blacktable import games, sdk
from blacktable.agents import Agents
from blacktable.cli import app
from blacktable.engine.options import describe_options
from blacktable.games.black_stories import riddle_master
from tests.serving import Server

PROMISES = Path(__file__).with_name("public-surface.txt")
MATCH = ["prompts", "play", "view", "describe", "rules", "result", "clone", "save"]
REPLY = ["verdict", "understood", "solved", "foreign"]
KIT_MEMBERS = {
    "Agents": "bots encoding figures imagine",
    "Bot": "advise choose",
    "Cards": "content content_type decks",
    "Encoding": "describe unused_verbs values version",
    "Features": "counts number one_of",
    "Lobby": "notes over_days",
    "Offer": "fields sample verb",
    "OneOf": "values",
    "Pile": "cards deal draw peek put_on_top put_under shuffle_in shuffled",
    "Post": "move seat",
    "PostKind": "offers replies",
    "Posts": "kinds",
    "Presentation": "draw words",
    "Prompt": "about default offers required sample values_of",
    "SomeOf": "max min values",
    "Turn": "log pick reveal roll seat stay then whisper",
}
KIT_STRUCTS = [
    "Advice",
    "Card",
    "Die",
    "Hand",
    "Message",
    "Range",
    "Split",
    "Stack",
    "Text",
    "Token",
    "Track",
]


def kit_members():
    for name, members in KIT_MEMBERS.items():
        yield from (
            f"python blacktable.sdk.{name}.{m}" for m in members.split() if hasattr(getattr(sdk, name), m)
        )
    for name in KIT_STRUCTS:
        for place, field in enumerate(inspect.signature(getattr(sdk, name)).parameters):
            yield f"python blacktable.sdk.{name} argument {place}: {field}"


def python_names():
    things = {f"{m.__name__}.{name}": getattr(m, name) for m in (blacktable, sdk) for name in m.__all__}
    things |= {f"blacktable.Match.{name}": getattr(blacktable.Match, name) for name in MATCH}
    name, master = "blacktable.games.black_stories.riddle_master", riddle_master("milk-run")
    things |= {name: riddle_master, f"{name}().ask": type(master).ask}
    things |= {f"{name}().ask().{field}": getattr(master.ask("did anyone die"), field) for field in REPLY}
    for name, thing in things.items():
        yield f"python {name}"
        if inspect.isfunction(thing):
            for place, parameter in enumerate(inspect.signature(thing).parameters.values()):
                # The default is part of the line, so that a new argument without one shows up in review.
                yield f"python {name} argument {place}: {parameter.replace(annotation=parameter.empty)}"


def flags(command, words):
    yield f"command {words}"
    for parameter in command.params:
        for flag in [*parameter.opts, *parameter.secondary_opts]:
            yield f"command {words} {flag}{' (required)' * parameter.required}"
        if parameter.envvar:
            yield f"command {words} ${parameter.envvar}"
    for name, inner in getattr(command, "commands", {}).items():
        yield from flags(inner, f"{words} {name}")


def game_options():
    for game in games.installed().values():
        yield from (f"game {game.id} bot {bot}" for bot in Agents.of(game).bots())
        for name, info in describe_options(game.options_type).items():
            yield from (f"game {game.id} option {name}={value}" for value in info.values or [info.kind])


def leaves(node, path):
    if isinstance(node, dict) and node:
        for key, value in node.items():
            if not (key in ("description", "summary", "title") and isinstance(value, str)):
                yield from leaves(value, f"{path} {key}")
    elif isinstance(node, list):
        for item in node:
            yield from leaves(item, path)
    else:
        yield f"{path} = {node}"


def socket_messages(server):
    """The fields of every message of a real exchange on the public socket."""
    (ann,) = server.table("black-market", bots=["random"])
    hello, done = {"after": 0}, {"prompt": ann.state()["prompt"]["id"], "move": {"verb": "done"}}
    with ann.socket("v1", **hello) as socket:
        assert socket.do("move", **done)["type"] == "ack"
        assert socket.do("move", **done)["type"] == "error"
    yield from (f"socket takes hello {field}" for field in ("token", *hello))
    yield from (f"socket takes move {field}" for field in ("key", *done))
    for message in socket.received:
        sends = f"socket sends {message['type']}"
        yield from (f"{sends} {field}" for field in message)
        yield from (f"{sends} error {field}" for field in message.get("error", ()))
        yield from (f"{sends} event {field}" for event in message.get("events", ()) for field in event)


def test_every_promise_is_kept_and_every_public_thing_is_promised(tmp_path):
    with Server(tmp_path) as server:
        document = server.http.get("/api/v1/openapi.json").raise_for_status().json()
        messages = list(socket_messages(server))
    routes = leaves({part: document[part] for part in ("paths", "components")}, "openapi")
    present = {*python_names(), *flags(typer.main.get_command(app), "blacktable"), *game_options()}
    present |= {*routes, *messages, *kit_members()}
    promised = set(PROMISES.read_text("utf-8").splitlines())
    if os.environ.get("BLACKTABLE_REWRITE_GOLDEN"):
        promised |= present
        PROMISES.write_text("\n".join(sorted(promised)) + "\n", encoding="utf-8")
    assert not promised - present, "These were promised."
    assert not present - promised, "These would be promised for good. Keep them private, or record them."


@pytest.mark.parametrize("page", ["agents.md", "api.md", "lab.md"])
def test_the_manuals_examples_run(page):
    outcome = doctest.testfile(str(Path(__file__).parents[1] / "docs" / page), module_relative=False)
    assert outcome.attempted
    assert not outcome.failed
