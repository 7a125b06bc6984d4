"""What a page's socket is sent: how little, and nothing of another's secret."""

import json
from functools import partial
from itertools import count
from random import Random

import pytest
from msgspec.structs import replace

from blacktable import games
from blacktable.agents import next_bot_move
from blacktable.server.page import encoder
from blacktable.server.page.delta_encoder import DeltaEncoder
from blacktable.server.page.encoder import PageEncoder
from blacktable.store import deltas
from blacktable.tables.commands import kinds, lobby
from blacktable.tables.model import draft, journal
from tests.harness import scripted, seat_bots
from tests.server import parlour
from tests.server.helpers import say
from tests.tables.drafts import ANN, BOB, CEM, Drafts
from tests.wire import Reader

NAMES = ("Ann", "Bob", "Cem", "Dana")
RIDDLE = {"wheel": [{"kind": "question", "red": 1}] * 13, "first": 0, "rounds": 1, "master": "spinner"}
OVERHEAD = 4 + 15
"""For each update: its frame's header, and one phone's share of the acks."""


class Phone:
    """It checks that each update comes out as it went in."""

    def __init__(self, table, person):
        self.table, self.person, self.messages = table, person, []
        self._encoder, self._reader, self._version = DeltaEncoder(), Reader(), None
        self.hear()

    def hear(self):
        snapshot, reader = self.table.snapshot, self.table.record.person(self.person)
        if self._version == (version := snapshot.record.version_for(reader)):
            return
        self._version, events = version, journal.lines(self.table.entries[-1:], reader.seat)
        self.messages.append(self._encoder.update(snapshot, reader, events))
        read = json.loads(self._reader.text_of(self.messages[-1]))
        assert read | {"now": 0} == json.loads(PageEncoder().update(snapshot, reader, events)) | {"now": 0}

    def received(self):
        return sum(len(message) + OVERHEAD for message in self.messages)


def dealt(monkeypatch, game, seed=0, edit=lambda state: None, **options):
    match = scripted(game, len(NAMES), options=options, seed=seed, people=range(len(NAMES)))
    edit(match.state)
    monkeypatch.setattr(lobby, "deal", lambda *_: match)
    return Drafts(game, NAMES, **options)


def stop_the_clock(monkeypatch):
    monkeypatch.setattr(lobby, "new_code", lambda: "BCDFGH")
    for module in (draft, encoder):
        monkeypatch.setattr(module, "now", lambda: 1_800_000_000_000)


@pytest.mark.parametrize(("game", "most"), [("black-market", 70_000), ("black-orchestra", 100_000)])
def test_250_moves_cost_a_phone_little(game, most, monkeypatch):
    rng, received, moves = Random(0), 0, 0
    for seed in count():
        table = dealt(monkeypatch, game, seed)
        phone, bots = Phone(table, BOB), seat_bots(table.snapshot.match)
        while moves < 250 and not table.snapshot.match.result:
            seat, move = next_bot_move(table.snapshot.match, bots, rng)
            table.move(seat, **move)
            phone.hear()
            moves += 1
        received += phone.received()
        if moves == 250:
            break
    assert received < most


@pytest.mark.parametrize("person", [ANN, BOB], ids=["the Master", "a guesser"])
def test_a_riddles_bytes_grow_in_step_with_its_questions(person, monkeypatch):
    table, rng = dealt(monkeypatch, "black-stories", **RIDDLE), Random(0)
    table.move(ANN, "spin")
    phone, totals = Phone(table, person), []
    for question in range(1, 201):
        table.move(1 + question % 3, "ask", text=f"Was it {rng.randbytes(20).hex()}?")
        phone.hear()
        table.move(ANN, "answer", question=question, verdict=rng.choice(["yes", "no", "irrelevant"]))
        phone.hear()
        totals.append(phone.received())
    assert totals[-1] < 150_000
    assert totals[199] - totals[149] < 1.3 * (totals[50] - totals[0])


def test_another_seats_secret_changes_no_byte_of_a_readers_stream(monkeypatch):
    stop_the_clock(monkeypatch)

    def swap_bobs_and_danas(state):
        for secrets in (state.hands, state.destinies):
            secrets[1], secrets[3] = secrets[3], secrets[1]

    heard = []
    for edit in (lambda state: None, swap_bobs_and_danas):
        table = dealt(monkeypatch, "mekhane", edit=edit, fate=0)
        phones = Phone(table, BOB), Phone(table, CEM)
        table.move(ANN, **table.snapshot.prompt(ANN).sample(Random(0)))
        for phone in phones:
            phone.hear()
        heard.append([phone.messages for phone in phones])
    (bob, cem), (other_bob, other_cem) = heard
    assert bob != other_bob
    assert cem == other_cem


def sizes_heard(table, victim, *steps):
    phone = Phone(table, victim)
    for step in steps:
        step(table)
        phone.hear()
    return [len(message) for message in phone.messages]


@pytest.mark.parametrize(
    "guessing",
    [
        lambda table, guess: table.do(BOB, kinds.Chat, guess),
        lambda table, guess: table.do(BOB, kinds.Rename, guess[:20]),
        lambda table, guess: table.move(BOB, "ask", text=guess),
    ],
    ids=["chat", "a name", "a question"],
)
def test_no_size_tells_whether_typed_text_quotes_the_solution(guessing, monkeypatch):
    stop_the_clock(monkeypatch)
    guess, heard = "The captain had hidden the parrot in a barrel", []
    for solution in (guess, guess[::-1]):

        def plant(state, solution=solution):
            stories = {key: replace(card, solution=solution) for key, card in state.content.stories.items()}
            state.content = replace(state.content, stories=stories)

        table = dealt(monkeypatch, "black-stories", edit=plant, **RIDDLE)
        table.move(ANN, "spin")
        assert table.snapshot.view(ANN).card.solution == solution
        heard.append(sizes_heard(table, ANN, partial(guessing, guess=guess)))
    assert heard[0] == heard[1]


@pytest.mark.parametrize("keep", ["jot", "whisper"], ids=["in its view", "in its log"])
@pytest.mark.parametrize("secret_first", [True, False], ids=["a guess", "a guess made in advance"])
def test_nor_in_a_plug_in_that_cuts_the_text_short(keep, secret_first, monkeypatch):
    stop_the_clock(monkeypatch)
    monkeypatch.setattr(games, "find", lambda _: parlour.GAME)
    guess, heard = "under the third oak.", []
    for secret in (guess, guess[::-1]):
        steps = [
            lambda table, secret=secret: table.move(BOB, keep, text=secret),
            lambda table: table.move(CEM, "say", text=f"{guess} Or is it?"),
        ]
        heard.append(sizes_heard(Drafts(names=NAMES), BOB, *steps[:: 1 if secret_first else -1]))
    assert heard[0] == heard[1]


def compressed_parts(phone):
    parts = [b""]
    for message in phone.messages:
        parts.append(deltas.applied(parts[-1], message[1:].partition(b"\n")[2]))
    return b"".join(parts)


def test_a_game_that_takes_no_text_has_its_views_compressed_and_nothing_typed(monkeypatch):
    table = dealt(monkeypatch, "black-market")
    phone = Phone(table, ANN)
    for kind, *fields in [
        (kinds.Chat, "typed 1"),
        (kinds.Rename, "typed 2"),
        (kinds.PutUp, "promise", {"verb": "promise", "to": ANN, "text": "typed 3"}),
    ]:
        table.do(BOB, kind, *fields)
        phone.hear()
        assert b"typed" in phone.messages[-1]
    assert b'"view"' in compressed_parts(phone)
    assert b"typed" not in compressed_parts(phone)


def test_an_option_that_may_hold_text_keeps_secrets_apart_too():
    table = Drafts("black-market", NAMES, start=False)
    phone = Phone(table, BOB)
    goods = json.loads(Reader().text_of(phone.messages.pop()))["room"]["options"]["goods"]
    table.do(ANN, kinds.Configure, options={"goods": [goods[0] | {"name": "typed"}, *goods[1:]]})
    phone.hear()
    table.do(ANN, kinds.Start)
    phone.hear()
    assert b'"secrets"' in b"".join(message.partition(b"\n")[0] for message in phone.messages)


def test_a_game_that_says_it_takes_no_text_is_given_none(monkeypatch):
    table = dealt(monkeypatch, "black-stories", **RIDDLE)
    table.move(ANN, "spin")
    monkeypatch.setattr(type(table.record.rules), "takes_text", False)
    with pytest.raises(TypeError, match="takes_text"):
        table.move(BOB, "ask", text="Why?")


def test_only_a_page_that_asks_gets_deltas_and_a_pong_names_its_last_update(server):
    ann, bob = server.table("parlour", ["Ann", "Bob"])
    with bob.socket() as page, bob.socket("v1") as program:
        page.next("update")
        assert json.loads(program.connection.recv(60))["view"]["said"] == []
        version = ann.move(say("hello"))
        assert page.next("update")["view"]["said"] == ["hello"]
        assert page.sizes[-1] < len(json.dumps(page.received[-1])) / 4
        page.send("ping")
        assert page.next("pong")["version"] == version
        assert json.loads(program.connection.recv(60))["view"]["said"] == ["hello"]
