"""How long a group takes to open with 100 results, and with 1,000: `uv run benchmarks/load/groups.py`."""

import asyncio
import statistics
import tempfile
import time
import uuid
from pathlib import Path
from typing import NamedTuple

import httpx
import msgspec
from servers import ours

from blacktable.groups import results
from blacktable.groups.storage import Groups
from blacktable.store import store_at
from blacktable.tables.model.record import unpack

SIZES = (100, 1_000)
ROUNDS, OPENINGS = 7, 100
HOUR = 3_600_000


class Played(NamedTuple):
    group: str
    table: str
    headers: dict[str, str]


def play_one_game(http: httpx.Client) -> Played:
    """A new group, whose one member lets bots play a game of Black Market."""
    made = http.post("/api/v1/groups", json={"group_name": "Thursdays", "name": "Ann"}).json()
    headers, group = {"Authorization": f"Bearer {made['token']}"}, f"/api/v1/groups/{made['group']}"
    table = http.post(f"{group}/tables", json={"game": "black-market"}, headers=headers).json()["table"]
    commands = [{"type": "add_bot", "bot": "random"}] * 3
    for command in [*commands, {"type": "start"}, {"type": "set_bot", "seat": 0, "bot": "random"}]:
        http.post(
            f"/api/page/tables/{table}/commands", json=command | {"key": uuid.uuid4().hex}, headers=headers
        ).raise_for_status()
    while not http.get(group, headers=headers).json()["results"]:
        http.get(f"/api/v1/tables/{table}", headers=headers)
        time.sleep(0.2)
    return Played(made["group"], table, headers)


async def repeat_result(database: Path, played: Played, size: int) -> None:
    """Records the game again as other tables, an hour apart, by the code that records a real one."""
    store = store_at(str(database))
    await store.open()
    head = await store.head(played.table)
    assert head
    record = unpack(head.record)
    record.people[0].seat = 0  # A bot played for her, but the standings should grow as they would.
    earlier = [
        msgspec.structs.replace(record, code=f"T{n:05}", ended=head.changed - n * HOUR)
        for n in range(1, size)
    ]
    await Groups(store).change(
        played.group, lambda group: [item for each in earlier for item in results.add(group, each)]
    )
    await store.close()


def milliseconds(http: httpx.Client, played: Played) -> float:
    started = time.perf_counter()
    for _ in range(OPENINGS):
        http.get(f"/api/page/groups/{played.group}", headers=played.headers).raise_for_status()
    return (time.perf_counter() - started) / OPENINGS * 1000


def main(folder: Path) -> None:
    database = folder / "tables.db"
    flags = ("--db", str(database), "--bot-delay", "0")
    with ours(folder, *flags) as server, httpx.Client(base_url=f"http://127.0.0.1:{server.port}") as http:
        groups = [play_one_game(http) for _ in SIZES]
    for played, size in zip(groups, SIZES, strict=True):
        asyncio.run(repeat_result(database, played, size))
    with ours(folder, *flags) as server, httpx.Client(base_url=f"http://127.0.0.1:{server.port}") as http:
        for played, size in zip(groups, SIZES, strict=True):
            standings = http.get(f"/api/v1/groups/{played.group}", headers=played.headers).json()["standings"]
            assert standings[0]["played"] == size - 1
        rounds = [[milliseconds(http, played) for played in groups] for _ in range(ROUNDS)]
    for size, times in zip(SIZES, zip(*rounds, strict=True), strict=True):
        print(f"{size:,} results: {statistics.median(times):.1f} ms")
    ratios = [many / few for few, many in rounds]
    print(f"Ratio: {statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
