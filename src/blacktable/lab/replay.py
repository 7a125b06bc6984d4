"""A simulated game as an exported table, which any server opens as a replay."""

import gzip

import msgspec

from blacktable import to_json
from blacktable.engine import Cards, Match
from blacktable.tables.history import export
from blacktable.tables.model.journal import StoredEvent
from blacktable.tables.model.record import now
from blacktable.tables.model.snapshot import raw

from .simulation import Plan, deal_game, moves_of


def export_game(plan: Plan, number: int) -> bytes:
    match, at = deal_game(plan, number), now()
    frames = [_frame(match, at), *(_frame(match, at) for _ in moves_of(plan, number, match))]
    assert match.result
    seats = [f"{bot} {seat}" for seat, bot in sorted(plan.seating(number).items())]
    summary = export.ExportSummary(seats, to_json(plan.setup().options), match.result)
    content = Cards.of(match.game).open_content(match.state.content)
    header = export.ExportHeader(
        "blacktable-table", export.VERSION, plan.game, len(frames), raw(summary), raw(content)
    )
    return gzip.compress(msgspec.json.Encoder().encode_lines([header, *frames]))


def _frame(match: Match, at: int) -> export.ExportFrame:
    events = [StoredEvent("game", event.key, event.args, event.audience) for event in match.last.events]
    return export.ExportFrame(at, events, [raw(match.view(seat)) for seat in [*range(match.seats), None]])
