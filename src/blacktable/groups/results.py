"""A group's finished games: recording each once, and what is worked out from them."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct, msgpack

from blacktable.store import Item, Store
from blacktable.tables.model.record import Record

from .model import Group, Result, Standing

KIND = "result"
_BEST_KEPT = 10
_EVENING_GAP = 6 * 60 * 60 * 1000


class Evening(Struct):
    """Games with under six hours between one's end and the next's."""

    at: int
    tables: list[str]
    winners: list[str]
    """The members who won most of them. Nobody, if none won or all won alike."""


def add(group: Group, record: Record) -> list[Item]:
    """Writing the items is a conflict if this table's result is there already."""
    assert record.result
    players, scores = record.seat_names(), record.result.scores
    members = [
        [person.member for person in record.team(seat) if person.member is not None]
        for seat in range(len(players))
    ]
    result = Result(
        table=record.code,
        game=record.game,
        at=record.ended or record.changed,
        players=players,
        winners=[players[seat] for seat in record.result.winners],
        scores=scores,
        members=members,
        winning_members=[member for seat in record.result.winners for member in members[seat]],
        locked=record.locked,
    )
    for team, score in zip(members, scores, strict=True):
        for member in filter(group.member, team):
            standing = group.standings.setdefault(record.game, {}).setdefault(member, Standing())
            standing.played += 1
            standing.wins += member in result.winning_members
            standing.best = score if standing.best is None else max(score, standing.best)
    if record.rules.cooperative and result.winners:
        wins = [*group.best_wins.get(record.game, []), result]
        group.best_wins[record.game] = sorted(wins, key=lambda win: -max(win.scores))[:_BEST_KEPT]
    body = msgpack.encode(result)
    # Once among all results, and once among its game's, so that either list is one look in an index.
    return [Item(group.code, _kind(game), record.code, result.at, body, 1) for game in (None, record.game)]


async def newest(
    store: Store, group: Group, most: int, game: str | None = None, before: int | None = None
) -> list[Result]:
    items = await store.newest_items(group.code, _kind(game), most, before)
    return [msgpack.decode(item.body, type=Result) for item in items]


def standings(group: Group) -> Iterator[tuple[str, str, Standing]]:
    """Each game's members, the most wins first, as (game, name, standing)."""
    for game, by_member in sorted(group.standings.items()):
        for member, standing in sorted(by_member.items(), key=lambda row: (-row[1].wins, row[1].played)):
            yield game, group.require(member).name, standing


def evenings(group: Group, newest_first: Sequence[Result]) -> list[Evening]:
    runs: list[list[Result]] = []
    for result in newest_first:
        if not runs or runs[-1][-1].at - result.at >= _EVENING_GAP:
            runs.append([])
        runs[-1].append(result)
    return [Evening(run[0].at, [result.table for result in run], _winners(group, run)) for run in runs]


def _winners(group: Group, run: Sequence[Result]) -> list[str]:
    wins = Counter(member for result in run for member in result.winning_members)
    played = {member for result in run for team in result.members for member in team}
    most = max(wins.values(), default=None)
    best = [member for member in wins if wins[member] == most]
    if len(best) == len(played) > 1:
        return []
    return [member.name for member in group.members if member.id in best]


def _kind(game: str | None) -> str:
    return f"{KIND} {game}" if game else KIND
