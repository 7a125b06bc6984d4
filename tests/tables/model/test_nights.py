from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from blacktable.tables.commands import kinds
from blacktable.tables.model import nights
from tests.tables.drafts import ANN, Drafts, refused

HOUR = 3_600_000


def in_berlin(text):
    return int(datetime.fromisoformat(text).replace(tzinfo=ZoneInfo("Europe/Berlin")).timestamp() * 1000)


@pytest.mark.parametrize(
    ("start", "hours", "due"),
    [
        ("2026-06-01 12:00", 4, "2026-06-01 16:00"),
        ("2026-06-01 21:00", 4, "2026-06-02 11:00"),
        ("2026-06-01 23:30", 1, "2026-06-02 09:00"),
        ("2026-06-02 03:00", 14, "2026-06-02 22:00"),
        ("2026-06-01 12:00", 24, "2026-06-02 22:00"),
        ("2026-03-28 21:00", 2, "2026-03-29 09:00"),
    ],
)
def test_a_clock_rests_from_ten_at_night_to_eight_also_when_summer_time_begins(start, hours, due):
    assert nights.after(in_berlin(start), hours * HOUR, "Europe/Berlin") == in_berlin(due)
    assert nights.after(in_berlin(start), hours * HOUR, None) == in_berlin(start) + hours * HOUR


def test_over_days_a_rules_few_seconds_become_an_hour_and_a_live_table_keeps_them():
    table = Drafts(seconds=10)
    assert table.record.clocks[0].span == 10_000
    table.do(ANN, kinds.Configure, over_days=True)
    assert table.record.clocks[0].span == HOUR


@pytest.mark.parametrize("zone", ["Mars/Olympus", "../../etc/passwd", "Europe", "\0"])
def test_an_unknown_zone_is_refused(zone):
    with refused("bad_request"):
        Drafts().do(ANN, kinds.Configure, zone=zone)
