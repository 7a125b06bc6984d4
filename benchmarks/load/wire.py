"""Ways to send one seat's updates, compared on the same games; and the size of those games' journals.

python benchmarks/load/wire.py
"""

import time
import zlib
from collections.abc import Callable
from itertools import starmap
from random import Random
from typing import Any
from unittest.mock import patch

import msgspec

from blacktable import agents
from blacktable.engine import Cards, Seeded
from blacktable.server.page.delta_encoder import DeltaEncoder
from blacktable.server.page.encoder import PageEncoder
from blacktable.store import Commit, snapshots
from blacktable.tables.commands import lobby, moves, people
from blacktable.tables.model import journal
from blacktable.tables.model.draft import Draft
from blacktable.tables.model.snapshot import encode

SEATS, READER, OVERHEAD = 4, 1, 19
"""The overhead of an update is its frame's header, and one phone's share of the acks."""
RIDDLE = {"wheel": [{"kind": "question", "red": 1}] * 13, "first": 0, "rounds": 1, "master": "spinner"}

Packer = Callable[[bytes], bytes]
Update = tuple[Any, ...]
"""What an encoder makes an update from."""


def play(game: str, options: dict, seed: int, choose: Any) -> tuple[list[Update], list[Commit]]:
    """One reader's updates, and the commits. `choose` gives a match's next seat and move, or None."""
    draft = people.host_table(game, options, "Host", "0", "player")
    for guest in range(1, SEATS):
        people.admit(draft, f"Guest {guest}", str(guest), "player", SEATS)
    with patch.object(lobby, "Chance", lambda: Seeded(seed)):
        lobby.start(draft, draft.record.people[0])
    updates, commits, private, version = [], [], False, None
    while True:
        snapshot, commit = draft.finish(private)
        commits.append(commit)
        reader = snapshot.record.people[READER]
        if version != (version := snapshot.record.version_for(reader)):
            updates.append((snapshot, reader, journal.lines([draft.entry], READER)))
            PageEncoder().update(*updates[-1])  # The views are made now, so that no way pays for them.
        if snapshot.match.result or not (chosen := choose(snapshot.match)):
            return updates, commits
        (seat, move), draft = chosen, Draft(snapshot)
        draft.entry.by = seat
        private = moves.play(draft, seat, snapshot.prompt(seat).id, move, seat).private


def by_bots(game: str) -> list[tuple[list[Update], list[Commit]]]:
    rng = Random(0)

    def choose(match: Any) -> Any:
        return agents.next_bot_move(
            match, agents.seat_bots(match, dict.fromkeys(range(SEATS), "normal")), rng
        )

    return [play(game, {}, seed, choose) for seed in range(3)]


def long_riddle() -> list[tuple[list[Update], list[Commit]]]:
    """200 questions, each of seven words that the stories have."""
    rng, stories = Random(0), lobby.find_game("black-stories")
    cards = Cards.of(stories).our_content.stories.values()
    words = sorted({word for card in cards for word in card.solution.split() if word.isalpha()})
    script = [(0, {"verb": "spin"})]
    for n in range(1, 201):
        script.append((1 + n % 3, {"verb": "ask", "text": " ".join(rng.sample(words, 7)) + "?"}))
        script.append((0, {"verb": "answer", "question": n, "verdict": rng.choice(["yes", "no"])}))
    left = iter(script)
    return [play("black-stories", RIDDLE, 0, lambda _: next(left, None))]


def deflate_stream(window_bits: int, memory_level: int) -> Packer:
    """As a WebSocket's permessage-deflate does it."""
    stream = zlib.compressobj(6, zlib.DEFLATED, -window_bits, memory_level)
    return lambda text: (stream.compress(text) + stream.flush(zlib.Z_SYNC_FLUSH))[:-4]


def changes(old: Any, new: Any) -> Any:
    """By key or index, with a whole value in a list of one, and a list's new length under `-`."""
    if isinstance(old, list) and isinstance(new, list):
        known = dict(enumerate(old))
        return changes(dict.fromkeys(range(len(new))) | known, known | dict(enumerate(new))) | {"-": len(new)}
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        return {key: changes(old[key], value) for key, value in new.items() if old[key] != value}
    return [new]


def json_deltas(then: Packer = lambda text: text) -> Packer:
    held = None

    def pack(text: bytes) -> bytes:
        nonlocal held
        old, held = held, msgspec.json.decode(text)
        return then(encode(changes(old, held)))

    return pack


def from_whole(pack: Packer) -> Callable[..., bytes]:
    return lambda *update: pack(PageEncoder().update(*update))


WAYS: dict[str, Callable[[], Callable[..., bytes]]] = {
    "whole": lambda: PageEncoder().update,
    "deflate, 32 KB window": lambda: from_whole(deflate_stream(15, 8)),
    "deflate, 4 KB window": lambda: from_whole(deflate_stream(12, 5)),
    "JSON deltas": lambda: from_whole(json_deltas()),
    "JSON deltas, deflated with 4 KB": lambda: from_whole(json_deltas(deflate_stream(12, 5))),
    "ours": lambda: DeltaEncoder().update,
}


def main() -> None:
    played = {game: by_bots(game) for game in ("black-market", "black-orchestra", "mekhane")}
    for title, games in (played | {"a riddle": long_riddle()}).items():
        commits = [commit for _, each in games for commit in each]
        counted = len(commits) if title == "a riddle" else 250
        print(f"{title}: KB for {counted} moves, and microseconds an update")
        for way, new_packer in WAYS.items():
            sizes, started = [], time.thread_time()
            for updates, _ in games:
                sizes += map(len, starmap(new_packer(), updates))
            each = 1e6 * (time.thread_time() - started) / len(sizes)
            size = (sum(sizes) + OVERHEAD * len(sizes)) * counted / len(commits)
            print(f"  {way}: {size / 1000:.0f} KB, {each:.0f} µs")
        whole = sum(len(c.entry) + len(c.snapshot) for c in commits)
        kept = sum(
            len(c.entry) + len(snapshots.shortened(c.revision, c.snapshot, c.previous) or c.snapshot)
            for c in commits
        )
        print(
            f"  journal: {kept / len(commits):.0f} bytes a row and {kept / len(games) / 1000:.0f} KB a game,"
            f" where whole matches would take {whole / len(commits):.0f} and {whole / len(games) / 1000:.0f}"
        )


if __name__ == "__main__":
    main()
