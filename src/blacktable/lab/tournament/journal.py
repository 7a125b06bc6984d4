"""The files that a tournament writes as it goes, from which it resumes after a kill.

The resume file is JSON Lines: what is being played, and then each finished game, in order. A game's
decisions are written before its line, so that whatever follows the last whole line can be cut off both files.
"""

import hashlib
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, BinaryIO

import msgspec
from filelock import FileLock, Timeout

from blacktable.engine import BadSetup
from blacktable.store.folder import default_database

from .outcome import Outcome


class Journal:
    def __init__(
        self, path: Path, identity: dict[str, Any], decisions: Path | None, files: ExitStack
    ) -> None:
        """Neither file is changed unless both belong to this tournament."""
        self.path = path
        self.games = 0
        self._size, self._crc = 0, 0
        heading = msgspec.json.encode(identity | {"decisions": bool(decisions)}, order="sorted") + b"\n"
        self._file = files.enter_context(path.open("a+b"))
        end = self._read(heading)
        self._decisions = files.enter_context(decisions.open("a+b")) if decisions else None
        if self._decisions:
            if _crc_of(self._decisions, self._size) != self._crc:
                raise BadSetup(
                    f"{decisions} lacks the decisions of the {self.games:,} games that {path} holds. "
                    "Put it back, or delete that resume file to start again."
                )
            self._decisions.truncate(self._size)
        self._file.truncate(end)
        if not end:
            _append(self._file, heading)

    def add(self, outcome: Outcome, decisions: bytes) -> None:
        if self._decisions:
            _append(self._decisions, decisions)
            outcome.decisions = self._size, self._crc = (
                self._size + len(decisions),
                zlib.crc32(decisions, self._crc),
            )
        _append(self._file, msgspec.json.encode(outcome) + b"\n")
        self.games += 1

    def outcomes(self) -> Iterator[Outcome]:
        self._file.seek(0)
        self._file.readline()
        return (msgspec.json.decode(line, type=Outcome) for line in self._file)

    def _read(self, heading: bytes) -> int:
        """Returns where the last whole line ends."""
        self._file.seek(0)
        first = self._file.readline()
        if first != heading:
            if heading.startswith(first):
                return 0
            raise BadSetup(f"{self.path} {_mismatch(first, heading)}. Name another file, or delete it.")
        end = len(first)
        for line in self._file:
            outcome = None
            with suppress(msgspec.DecodeError, UnicodeError):
                outcome = msgspec.json.decode(line, type=Outcome)
            if not (outcome and outcome.number == self.games and line.endswith(b"\n")):
                if self._file.read(1):
                    raise BadSetup(f"{self.path} is damaged at line {self.games + 2}. Cut it off from there.")
                break
            self.games, end = self.games + 1, end + len(line)
            self._size, self._crc = outcome.decisions or (0, 0)
        return end


@contextmanager
def open_journal(
    identity: dict[str, Any], games: int, resume: Path | None, decisions: Path | None
) -> Iterator[Journal]:
    """Without `resume` the file is in the data folder, named for the command, and goes once it has served."""
    if resume and decisions and resume.resolve() == decisions.resolve():
        raise BadSetup("--resume and --decisions need a file each.")
    with ExitStack() as locks:
        if decisions and not _lock(decisions, locks):
            raise BadSetup(f"Another tournament is writing {decisions}.")
        if resume and not _lock(resume, locks):
            raise BadSetup(f"Another tournament is writing {resume}.")
        name = _digest([identity, games, str(decisions and decisions.resolve())])
        # The same command may be running twice.
        ours = (_folder() / f"{name}-{copy}.jsonl" for copy in count(1))
        path = resume or next(path for path in ours if _lock(path, locks))
        with ExitStack() as files:
            yield Journal(path, identity, decisions, files)
        if not resume:
            path.unlink()


def _folder() -> Path:
    folder = default_database().with_name("tournaments")
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def _lock(path: Path, locks: ExitStack) -> bool:
    """The system lets go of it when the process dies."""
    file = _folder() / f"{_digest(str(path.resolve()))}.lock"
    lock = FileLock(file)
    try:
        lock.acquire(timeout=0)
    except Timeout:
        return False

    def release() -> None:
        lock.release()
        with suppress(OSError):
            file.unlink()

    locks.callback(release)
    return True


def _digest(thing: Any) -> str:
    return hashlib.sha256(msgspec.json.encode(thing, order="sorted")).hexdigest()[:16]


def _mismatch(first: bytes, heading: bytes) -> str:
    ours = msgspec.json.decode(heading)
    with suppress(msgspec.DecodeError, UnicodeError):
        theirs = msgspec.json.decode(first, type=dict)
        if "version" in theirs and (keys := [key for key in ours if theirs.get(key) != ours[key]]):
            return f"is of another tournament: it differs in {', '.join(keys)}"
    return "is no tournament's resume file"


def _append(file: BinaryIO, data: bytes) -> None:
    file.write(data)
    file.flush()


def _crc_of(file: BinaryIO, size: int) -> int:
    file.seek(0)
    crc = 0
    while size and (piece := file.read(min(size, 1 << 20))):
        size, crc = size - len(piece), zlib.crc32(piece, crc)
    return crc
