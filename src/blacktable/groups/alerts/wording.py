"""What an alert says. It draws only on what a spectator could see."""

from collections.abc import Sequence

from blacktable import text
from blacktable.tables.model.jobs import Occasion
from blacktable.tables.model.record import Person, Record, now
from blacktable.text import server


def title(record: Record, group: str | None, language: str) -> str:
    say = text.Speaker(record.rules, language=language)
    game = say("title") if say.has("title") else record.game
    return f"{game} · {group}" if group else game


def to_person(record: Record, person: Person | None, occasion: Occasion, about: int, language: str) -> str:
    if occasion == "deadline":
        minutes = max(1, round((about - now()) / 60_000))
        if minutes < 90:
            return server.say("alert-deadline.minutes", {"count": minutes}, language)
        return server.say("alert-deadline.hours", {"count": round(minutes / 60)}, language)
    if occasion == "result" and record.result and person and person.seat in record.result.winners:
        return server.say("alert-won", {}, language)
    if occasion in ("turn", "nudge"):
        return server.say(f"alert-{occasion}", {}, language)
    return to_channel(record, occasion, (), language)


def to_channel(record: Record, occasion: Occasion, awaited: Sequence[int], language: str) -> str:
    names = record.seat_names()
    if record.result:
        winners = ", ".join(names[seat] for seat in record.result.winners)
        return server.say("alert-result" if winners else "alert-lost", {"names": winners}, language)
    if occasion == "table":
        host = record.person(record.host)
        return server.say("alert-table", {"name": host.name if host else ""}, language)
    return server.say(
        f"alert-{occasion}.channel", {"names": ", ".join(names[seat] for seat in awaited)}, language
    )
