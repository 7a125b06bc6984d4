"""Bytes as their difference from earlier ones: a Zstandard frame, with the earlier bytes as its dictionary.

The journal keeps matches so, and the page's socket sends updates so.
"""

import sys
from functools import cache

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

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


def between(old: bytes, new: bytes) -> bytes:
    prefix = zstd.ZstdDict(old, is_raw=True).as_prefix if len(old) >= _SHORTEST else None
    compressor = zstd.ZstdCompressor(None, _options(max(len(old), len(new)).bit_length()), prefix)
    return compressor.compress(new, zstd.ZstdCompressor.FLUSH_FRAME)


def applied(old: bytes, delta: bytes) -> bytes:
    """May raise ValueError. With the wrong `old` it may also return wrong bytes, so check them."""
    prefix = zstd.ZstdDict(old, is_raw=True).as_prefix if len(old) >= _SHORTEST else None
    try:
        return zstd.decompress(delta, prefix)
    except zstd.ZstdError as error:
        raise ValueError(error) from None
