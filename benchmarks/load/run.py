"""The server under load, on loopback. Each part stops by itself; docs/figures.md has the figures.

npm install --prefix benchmarks
uv run --group peers benchmarks/load/run.py [peer] [market] [thinking] [postgres] [stored] [history]
"""

import argparse
import asyncio
import gc
import resource
import sqlite3
import statistics
import sys
import tempfile
import time
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, asynccontextmanager, closing
from pathlib import Path

import msgspec
import servers
import uvloop
from players import OurTable, Table, TheirTable, keep_playing, request, rng

from blacktable.engine import Prompt

QUESTIONS = [
    "Did somebody die?",
    "Was it an accident?",
    "Did they know each other?",
    "Did it happen at night?",
]


def percentile(times: list[float], share: float) -> float:
    return 1000 * sorted(times)[int(len(times) * share)]


async def measure(
    server: servers.Running, tables: list[Table], rate: int, seconds: float, collecting: bool = False
) -> tuple[float, float]:
    """Prints a line, and returns the CPU for each move and the p99, in ms."""
    # The players' own collector must not pause the clock.
    gc.disable()
    await keep_playing(tables, rate, 4)
    cpu, heard, started = server.cpu_seconds(), sum(table.bytes_heard for table in tables), time.monotonic()
    others = servers.others_cpu_seconds(server)
    if collecting:
        asyncio.get_running_loop().call_later(seconds / 2, server.collect_garbage)
    times = await keep_playing(tables, rate, seconds)
    reached = len(times) / (time.monotonic() - started)
    others = (servers.others_cpu_seconds(server) - others) / (time.monotonic() - started)
    gc.enable()
    each = 1000 * (server.cpu_seconds() - cpu) / len(times)
    size = (sum(table.bytes_heard for table in tables) - heard) / len(times) / 4
    print(
        f"{reached:6.0f} moves/s, {each:.3f} CPU ms a move, updates of {size:.0f} B,"
        f" p50 {percentile(times, 0.5):.1f} ms, p99 {percentile(times, 0.99):.1f} ms;"
        f" other programs took {max(0, others):.1f} cores",
        flush=True,
    )
    return each, percentile(times, 0.99)


def new_tables(server: servers.Running, game: str, count: int) -> list[OurTable]:
    with ThreadPoolExecutor(50) as pool:
        return list(pool.map(lambda _: OurTable(server.port).create(game), range(count)))


async def our_tables(server: servers.Running, game: str, count: int) -> list[Table]:
    return [await table.open() for table in new_tables(server, game, count)]


async def peer(folder: Path, asked: argparse.Namespace) -> None:
    seconds = asked.seconds
    print("250 tables of 4, 500 moves/s\n  ours, every move on disk:  ", end="")
    with servers.ours(folder) as server:
        own, _ = await measure(server, await our_tables(server, "relay", 250), 500, seconds)
    stores = [("in memory: ", None), ("file store:", folder / "theirs")]
    for title, files in stores[: 1 + asked.file_store]:
        print(f"  boardgame.io, {title}  ", end="")
        with servers.boardgame_io(files) as server:
            tables: list[Table] = [await TheirTable(server.port).open() for _ in range(250)]
            theirs, _ = await measure(server, tables, 500, seconds)
        print(f"    our CPU for each move is {own / theirs:.2f} times its")


async def market(folder: Path, asked: argparse.Namespace, thinking: bool = False) -> None:
    seconds = asked.seconds
    print(f"Black Market, 1,000 tables of 4, at {asked.rate} moves/s")
    model = {"BLACKTABLE_MODEL": "large", "BLACKTABLE_MODEL_DOWNLOAD": "yes"} if thinking else {}
    with servers.ours(folder, **model) as server:
        # The server exempts from collection what exists once it has loaded its games: no table must.
        request(server.port, "GET", "/api/page/games", None)
        await our_tables(server, "black-market", 1)
        await asyncio.sleep(2)
        empty = server.memory()
        tables = await our_tables(server, "black-market", 1000)
        for rate in asked.rate:
            _, calm = await measure(server, tables, rate, seconds, collecting=not thinking)
        print(f"  {(server.memory() - empty) / 1000 / 1024:.0f} KB a table")
        if thinking:
            async with ten_thinking_tables(server):
                print("The same, while experts and the machine Master think at ten more")
                _, busy = await measure(server, tables, rate, seconds)
            print(f"  p99 is {busy / calm:.2f} times what it was")


async def thinking(folder: Path, asked: argparse.Namespace) -> None:
    await market(folder, asked, thinking=True)


@asynccontextmanager
async def ten_thinking_tables(server: servers.Running) -> AsyncIterator[None]:
    """Five with three experts each, and five where somebody keeps asking the real model."""

    def next_move(prompt: Prompt | None) -> dict | None:
        if prompt and any(offer.verb == "ask" for offer in prompt.offers):
            return {"verb": "ask", "text": f"{rng.choice(QUESTIONS)[:-1]} in {rng.randrange(1900, 2000)}?"}
        return (prompt.default or prompt.sample(rng)) if prompt and prompt.required else None

    async def keep_busy(table: OurTable) -> None:
        while True:
            asked = await asyncio.to_thread(request, table.port, "GET", table.path, None, table.tokens[0])
            if move := next_move(prompt := msgspec.convert(asked["prompt"], Prompt | None)):
                table.play(table.sockets[0], prompt, move)
            await asyncio.sleep(1)

    def workers_cpu() -> float:
        return sum(sum(child.cpu_times()[:2]) for child in server.process.children())

    experts = [OurTable(server.port).create("black-orchestra", 1, bots=["expert"] * 3) for _ in range(5)]
    riddles = {"mode": "riddles", "master": "machine"}
    masters = [OurTable(server.port).create("black-stories", 1, options=riddles) for _ in range(5)]
    tasks = [asyncio.create_task(keep_busy(await table.open())) for table in experts + masters]
    await asyncio.sleep(25)
    before = workers_cpu()
    yield
    print(f"  the workers thought for {workers_cpu() - before:.1f} CPU-seconds meanwhile")
    for task in tasks:
        task.cancel()


async def postgres(folder: Path, asked: argparse.Namespace) -> None:
    """It needs PostgreSQL's programs. With two nodes, each table has two players on each."""
    sys.path.append(str(servers.HERE.parents[1]))
    from tests.postgres import Postgres

    print("Black Market, 100 tables of 4, each moving as fast as it can")
    with Postgres() as database:
        for title, nodes in [("SQLite", 1), ("PostgreSQL, one node", 1), ("PostgreSQL, two nodes", 2)]:
            flags = () if title == "SQLite" else ("--db", database.new_database())
            with ExitStack() as stack:
                running = [stack.enter_context(servers.ours(folder / str(n), *flags)) for n in range(nodes)]
                tables = new_tables(running[0], "black-market", 100)
                for table in tables:
                    table.other_port = running[-1].port
                    await table.open()
                await flat_out(tables, 1)
                cpu, started = sum(node.cpu_seconds() for node in running), time.monotonic()
                times = await flat_out(tables, asked.seconds)
                each = 1000 * (sum(node.cpu_seconds() for node in running) - cpu) / len(times)
                print(
                    f"  {title}: {len(times) / (time.monotonic() - started):.0f} moves/s,"
                    f" {each:.2f} ms of the nodes' CPU a move, p99 {percentile(times, 0.99):.0f} ms"
                )


async def flat_out(tables: list[OurTable], seconds: float) -> list[float]:
    end, times = time.monotonic() + seconds, []

    async def play(table: OurTable) -> None:
        while time.monotonic() < end and not table.over:
            taken = await table.move()
            times.extend([] if table.over else [taken])

    await asyncio.gather(*map(play, tables))
    return times


async def opening_and_moving(
    server: servers.Running, tables: list[OurTable], moves: int
) -> tuple[float, float]:
    """Medians, in ms, for tables that are not yet in memory."""
    opening, moving = [], []
    for table in tables:
        table.port, started = server.port, time.perf_counter()
        await table.open()
        opening.append(time.perf_counter() - started)
        moving += [await table.move() for _ in range(moves)]
        table.close()
    return percentile(opening, 0.5), percentile(moving, 0.5)


async def compare(cases: dict[str, tuple[Path, list[OurTable]]], moves: int) -> None:
    """In alternating rounds, each from a new start."""
    rounds: dict[str, list[tuple[float, ...]]] = {title: [] for title in cases}
    for _ in range(5):
        for title, (folder, tables) in cases.items():
            with servers.ours(folder) as server:
                await asyncio.sleep(2)
                rounds[title].append(
                    (1000 * server.startup_seconds, *await opening_and_moving(server, tables, moves))
                )
    medians = [[statistics.median(column) for column in zip(*rows, strict=True)] for rows in rounds.values()]
    for title, (start, opening, move) in zip(cases, medians, strict=True):
        print(f"  {title}: start-up {start:.0f} ms, opening {opening:.2f} ms, a move {move:.2f} ms")
    print("  ratios:", ", ".join(f"{large / small:.2f}" for small, large in zip(*medians, strict=True)))


async def stored(folder: Path, _: argparse.Namespace) -> None:
    print("Stored tables")
    cases = {}
    for count in (10_000, 100_000):
        with servers.ours(folder / str(count)) as server:
            tables = [OurTable(server.port).create("black-market") for _ in range(100)]
        with closing(sqlite3.connect(folder / str(count) / "tables.db")) as db, db:
            # Copies of those hundred, under codes that sort among them.
            db.execute("CREATE TEMP TABLE copies (original, code)")
            codes = [code for (code,) in db.execute("SELECT code FROM tables")]
            db.executemany(
                "INSERT INTO copies VALUES (?, ?)",
                [(c, f"{c[:3]}{n}{c}") for c in codes for n in range(count // 100 - 1)],
            )
            for name in ("journal", "tables"):
                rest = ", ".join(
                    f"t.{column[1]}" for column in db.execute(f"PRAGMA table_info({name})").fetchall()[1:]
                )
                db.execute(
                    f"INSERT INTO {name} SELECT copies.code, {rest}"
                    f" FROM copies JOIN {name} t ON t.code = original"
                )
        cases[f"{count:,}"] = (folder / str(count), tables)
    await compare(cases, moves=3)


async def history(folder: Path, _: argparse.Namespace) -> None:
    print("A table's length")
    cases = {}
    for count in (500, 5000):
        with servers.ours(folder / str(count), "--limit", "moves_per_minute=1000000") as server:
            tables = [await OurTable(server.port).create("relay").open() for _ in range(9)]
            for _ in range(count):
                await asyncio.gather(*(table.move() for table in tables))
        cases[f"move {count:,}"] = (folder / str(count), tables)
    await compare(cases, moves=10)


def main() -> None:
    parts = {part.__name__: part for part in (peer, market, thinking, postgres, stored, history)}
    parser = argparse.ArgumentParser()
    parser.add_argument("parts", nargs="*", default=["peer", "market", "stored", "history"])
    parser.add_argument("--seconds", type=float, default=20, help="of each measured stretch")
    parser.add_argument("--rate", type=int, nargs="+", default=[1000], help="moves a second in the market")
    parser.add_argument("--file-store", action="store_true", help="also measure boardgame.io's")
    arguments = parser.parse_args()
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 20_000), most))
    for name in arguments.parts:
        # In the current folder, since a temporary one may be in memory, where a sync costs nothing.
        with tempfile.TemporaryDirectory(prefix=".load-", dir=".") as folder:
            uvloop.run(asyncio.wait_for(parts[name](Path(folder).resolve(), arguments), 1800))


if __name__ == "__main__":
    main()
