"""Plug-in games for the packaged app, which has no pip to install them with."""

import hashlib
import shutil
import sys
import tempfile
import zipfile
import zlib
from pathlib import Path


def load(folder: Path) -> None:
    """Make each wheel in the folder importable, here and in workers. A bad one is reported and left out."""
    folder.mkdir(parents=True, exist_ok=True)
    # Newest file first, so that it wins over an older release that was left beside it.
    for wheel in sorted(folder.glob("*.whl"), key=lambda path: -path.lstat().st_mtime):
        try:
            sys.path.append(str(_unpacked(wheel)))
        except (OSError, zipfile.BadZipFile, zlib.error) as error:
            print(f"The plug-in {wheel} can't be read: {error}", file=sys.stderr)


def _unpacked(wheel: Path) -> Path:
    """A game reads its texts as files, so it can't be imported from the archive."""
    target = wheel.parent / ".unpacked" / hashlib.sha256(wheel.read_bytes()).hexdigest()[:16]
    if not target.is_dir():
        target.parent.mkdir(exist_ok=True)
        partial = Path(tempfile.mkdtemp(dir=target.parent))
        try:
            with zipfile.ZipFile(wheel) as archive:
                archive.extractall(partial)
            partial.rename(target)
        finally:
            shutil.rmtree(partial, ignore_errors=True)
    return target
