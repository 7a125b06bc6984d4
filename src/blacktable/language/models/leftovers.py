"""Deleting what an interrupted download has left. The hub's client never resumes these files."""

from contextlib import suppress
from pathlib import Path

from filelock import FileLock


def sweep(partial: Path, locks: Path | None) -> None:
    """Deletes the partial files in a folder, unless a download elsewhere holds one of the `locks`."""
    # Listed first: a download takes its lock before it makes its file.
    files = list(partial.glob("*.incomplete"))
    if files and not (locks and any(_is_held(lock) for lock in locks.glob("*.lock"))):
        for file in files:
            with suppress(OSError):
                file.unlink()


def _is_held(lock: Path) -> bool:
    try:
        with FileLock(lock, timeout=0):
            return False
    except OSError:
        return True
