"""What keeps a database whole through restores, upgrades and full disks."""

import logging
import os
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from ..interface import StoreError
from . import file

log = logging.getLogger(__name__)

_IN_WAL_MODE = b"\2\2"
"""Bytes 18 and 19 of the header. A backup has ones there."""
_RESERVE_BYTES = 24_000_000
"""Enough to fold a full write-ahead log into the file, and then to delete a table."""


def check_log(path: Path) -> None:
    """SQLite applies whatever `-wal` lies beside a file, which ruins a file that was copied there."""
    wal = _beside(path, "-wal")
    if not wal.is_file() or not wal.stat().st_size:
        _beside(path, "-start").unlink(missing_ok=True)
    elif not _belong_together(path, wal):
        raise StoreError(
            f"{wal} holds the latest moves of another database than {path}, which may have been replaced. "
            "Neither has been touched. Put the original file back; or to go on from this one, move the "
            "-wal file away. `blacktable restore` puts a backup in place safely."
        )


def count_start(connection: sqlite3.Connection, path: Path) -> None:
    """Raises a counter in the file's header, and notes it beside the log. An earlier copy has a lower one."""
    note = _beside(path, "-start")
    # A full disk must not stop the server, which could then delete nothing.
    with suppress(OSError, sqlite3.OperationalError):
        note.unlink(missing_ok=True)
        connection.executescript("BEGIN; CREATE TABLE started (unused); DROP TABLE started; COMMIT")
        busy, _, _ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        if not busy:
            note.write_bytes(connection.execute("PRAGMA schema_version").fetchone()[0].to_bytes(4))


def back_up_before_migration(connection: sqlite3.Connection, path: Path) -> None:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    (application,) = connection.execute("PRAGMA application_id").fetchone()
    if application == file.APPLICATION and 0 < version < len(file.MIGRATIONS):
        target = _dated(path, "before-upgrade")
        file.create_backup(target)
        try:
            connection.execute("VACUUM INTO ?", (str(target),))
        except sqlite3.Error as error:
            target.unlink()
            raise StoreError(f"{path} was not upgraded, since no backup could be made: {error}.") from None
        log.warning("The database is being upgraded. It is kept as it was in %s.", target)


def restore(backup: Path, path: Path) -> Path | None:
    """Returns where the database that was in its place has gone, with its log."""
    if not backup.is_file():
        raise StoreError(f"There is no file at {backup}.")
    if path.exists() and backup.samefile(path):
        raise StoreError(f"{backup} is the database itself. Name a backup.")
    check_log(backup)
    incoming = _beside(path, ".restoring")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(file.lock_path(path), timeout=1):
            _copy_checked(backup, incoming)
            aside = (
                _dated(path, "before-restore") if path.exists() or _beside(path, "-wal").exists() else None
            )
            for suffix in ("", "-wal", "-shm", "-start"):
                if aside and _beside(path, suffix).exists():
                    _beside(path, suffix).replace(_beside(aside, suffix))
            incoming.replace(path)
            return aside
    except Timeout:
        raise StoreError(f"A server is using {path}. Stop it first.") from None
    except (OSError, sqlite3.Error) as error:
        incoming.unlink(missing_ok=True)
        raise StoreError(f"{backup} can't be restored, and nothing has changed: {error}.") from None


def hold_reserve(path: Path) -> None:
    """Takes room on the disk, if there is plenty, to be given back when a table must be deleted."""
    reserve = _beside(path, "-reserve")
    with suppress(OSError):
        if not reserve.exists() and shutil.disk_usage(path.parent).free > 2 * _RESERVE_BYTES:
            with reserve.open("wb") as opened:
                if hasattr(os, "posix_fallocate"):
                    os.posix_fallocate(opened.fileno(), 0, _RESERVE_BYTES)
                else:
                    opened.write(os.urandom(_RESERVE_BYTES))


def release_reserve(path: Path) -> None:
    with suppress(OSError):
        _beside(path, "-reserve").unlink()


def _copy_checked(backup: Path, target: Path) -> None:
    target.unlink(missing_ok=True)
    file.create_private(target)
    with closing(_read_only(backup)) as source, closing(file.connect(target)) as copy:
        if source.execute("PRAGMA application_id").fetchone() != (file.APPLICATION,):
            raise sqlite3.DatabaseError("it is not a Blacktable database")
        if source.execute("PRAGMA user_version").fetchone()[0] > len(file.MIGRATIONS):
            raise sqlite3.DatabaseError("it was written by a newer release")
        source.backup(copy)
        if copy.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("it is damaged")


def _belong_together(path: Path, wal: Path) -> bool:
    header, note = _header(path), _beside(path, "-start")
    counted = note.read_bytes() if note.exists() else b""
    if header[18:20] != _IN_WAL_MODE or header[40:44] < counted:
        return False
    # After an ordinary crash, the file was last changed before its log. That spares it the slow check.
    untouched = header[40:44] == counted and _changed(path) <= wal.stat().st_mtime_ns
    return untouched or _is_sound(path)


def _changed(path: Path) -> int:
    return max(path.stat().st_mtime_ns, path.stat().st_ctime_ns)


def _is_sound(path: Path) -> bool:
    try:
        with closing(_read_only(path)) as connection:
            return bool(connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))
    except sqlite3.Error:
        return False


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def _header(path: Path) -> bytes:
    with suppress(FileNotFoundError), path.open("rb") as opened:
        return opened.read(100)
    return b""


def _beside(path: Path, suffix: str) -> Path:
    return Path(f"{path.resolve()}{suffix}")


def _dated(path: Path, why: str) -> Path:
    stem = f"{path.stem}-{why}-{time.strftime('%Y-%m-%d-%H%M%S')}"
    names = (f"{stem}{f'-{number}' if number else ''}{path.suffix}" for number in range(1000))
    return next(candidate for name in names if not (candidate := path.resolve().with_name(name)).exists())
