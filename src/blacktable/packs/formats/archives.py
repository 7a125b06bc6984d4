"""ZIP files, which workbooks are too, measured before anything is unpacked."""

import io
import zipfile
from pathlib import PurePosixPath

from ..limits import PARTS, UNPACKED_BYTES, BadPack, TooLarge, fault


def is_archive(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def open_archive(data: bytes) -> zipfile.ZipFile:
    """zipfile never gives more of a part than its stated size, so the stated sizes can be trusted."""
    if data.count(b"PK\x01\x02") > PARTS:
        raise TooLarge("archive", PARTS, "files")
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise damaged() from None
    parts = archive.infolist()
    if sum(part.file_size for part in parts) > UNPACKED_BYTES:
        raise TooLarge("unpacked", UNPACKED_BYTES)
    if any(part.flag_bits & 1 or part.compress_type > zipfile.ZIP_DEFLATED for part in parts):
        raise BadPack(fault("locked-archive"))
    return archive


def unpacked(archive: zipfile.ZipFile, litter: bool = False) -> dict[str, bytes]:
    """`litter` is the hidden files that a desktop adds."""
    try:
        return {
            part.filename: archive.read(part)
            for part in archive.infolist()
            if not part.is_dir() and (litter or not is_litter(part.filename))
        }
    except Exception:  # zipfile, zlib and struct each have errors of their own.
        raise damaged() from None


def damaged() -> BadPack:
    return BadPack(fault("damaged"))


def is_litter(path: str) -> bool:
    return any(
        name.startswith((".", "__MACOSX", "~$"))
        or name.lower() in ("thumbs.db", "desktop.ini", "node_modules")
        for name in PurePosixPath(path).parts
    )
