"""Bytes as their difference from earlier ones: a Zstandard frame, with the earlier bytes as its dictionary.

The journal keeps matches so, and the page's socket sends updates so.
"""

import sys
from functools import cache

from .kept_compressor import LONGEST, KeptCompressor

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_LIBRARY = getattr(sys.modules.get(f"{zstd.__name__}._zstd") or sys.modules.get("_zstd"), "__file__", None)
_SHORTEST = 8
"""Zstandard takes no shorter dictionary."""


@cache
def _options(size_bits: int) -> dict[int, int]:
    parameter = zstd.CompressionParameter
    return {
        parameter.compression_level: 1,
        # Clearing a larger table than the old bytes can fill would take most of the time.
        parameter.hash_log: min(18, max(9, size_bits - 2)),
        # Without its size, a frame's header is always six bytes long, which the page relies on.
        parameter.content_size_flag: 0,
    }


@cache
def _kept(size_bits: int) -> KeptCompressor | None:
    if not _LIBRARY or 2**size_bits > LONGEST:
        return None
    try:
        return KeptCompressor(_LIBRARY, _options(size_bits))
    except (OSError, AttributeError):
        return None


def between(old: bytes, new: bytes) -> bytes:
    size_bits, usable = max(len(old), len(new)).bit_length(), len(old) >= _SHORTEST
    if usable and (kept := _kept(size_bits)):
        return kept.compress(old, new)
    prefix = zstd.ZstdDict(old, is_raw=True).as_prefix if usable else None
    compressor = zstd.ZstdCompressor(None, _options(size_bits), prefix)
    return compressor.compress(new, zstd.ZstdCompressor.FLUSH_FRAME)


def applied(old: bytes, delta: bytes) -> bytes:
    """May raise ValueError. With the wrong `old` it may also return wrong bytes, so check them."""
    prefix = zstd.ZstdDict(old, is_raw=True).as_prefix if len(old) >= _SHORTEST else None
    try:
        return zstd.decompress(delta, prefix)
    except zstd.ZstdError as error:
        raise ValueError(error) from None
