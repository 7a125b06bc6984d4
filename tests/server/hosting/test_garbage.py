"""Reference counts free tables and sockets, and the cycle collector has little to look at while they live."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from blacktable.tables.limits import RateLimit


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    """In a process of its own, where no other test's threads make objects."""
    folder = tmp_path_factory.mktemp("garbage")
    command = [sys.executable, Path(__file__).with_name("garbage.py"), folder / "tables.db"]
    env = os.environ | {"BLACKTABLE_DATA_DIR": str(folder), "BLACKTABLE_MODEL": "none"}
    return json.loads(subprocess.check_output(command, env=env, timeout=120))


def test_a_table_and_its_sockets_are_freed_without_the_collector(found):
    assert (found["in play"]["Table"], found["in play"]["WebSocket"]) == (1, 4)
    assert found["left"] == {}


def test_the_collector_sees_few_of_a_tables_objects(found):
    assert 30 < found["tracked"] < 120


def test_memory_does_not_grow_with_the_tables_that_have_come_and_gone(found):
    # Each socket that stayed would keep ten blocks, and each table hundreds.
    assert found["blocks a table"] < 10


def test_a_rate_limit_forgets_callers_who_have_long_been_quiet(monkeypatch):
    limit = RateLimit(5)
    for minute in range(100):
        monkeypatch.setattr("blacktable.tables.limits.time.monotonic", lambda minute=minute: 60.0 * minute)
        limit.spend(minute)
    assert list(limit._buckets) == [99]
