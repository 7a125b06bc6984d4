import json
import os
import sys
from pathlib import Path
from unittest import mock

import pytest

from blacktable.cli import main


@pytest.fixture(autouse=True)
def _own_folders(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path, str(Path(__file__).parent)])
    with mock.patch.dict(os.environ, BLACKTABLE_DATA_DIR=str(tmp_path / "data")):
        yield


@pytest.fixture
def command(capfd):
    """The JSON of a command that succeeds."""

    def run(line):
        jobs = [] if "--jobs" in line else ["--jobs", "1"]
        status = main([*line.split(), *jobs, "--json"])
        printed = capfd.readouterr()
        assert status == 0, printed.err
        run.errors = printed.err
        return json.loads(printed.out)

    return run


@pytest.fixture
def refusal(capfd):
    def run(line):
        assert main([*line.split(), "--jobs", "1"]) == 1
        return capfd.readouterr().err

    return run
