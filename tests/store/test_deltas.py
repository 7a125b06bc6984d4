"""A kept compressor serves every reader in turn, so nothing of one frame may reach the next."""

import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from blacktable.store import deltas, kept_compressor


def pairs():
    """Of every size, each with words that the others have too."""
    rng = Random(0)
    words = [rng.randbytes(6).hex().encode() for _ in range(200)]
    for _ in range(400):
        old = rng.choices(words, k=int(2 ** rng.uniform(-1, 13)))
        new = [word if rng.random() < 0.9 else rng.choice(words) for word in old]
        yield b"".join(old), b"".join(new) + b"."
    longest = kept_compressor.LONGEST - 1
    yield from [(rng.randbytes(longest), rng.randbytes(longest)), (b"known bytes", b""), (b"short", b"new")]


@pytest.mark.parametrize("threads", [1, 4])
def test_a_difference_depends_on_nothing_that_was_compressed_before(threads, monkeypatch):
    with ThreadPoolExecutor(threads) as pool:
        made = list(pool.map(lambda pair: deltas.between(*pair), pairs()))
    monkeypatch.setattr(deltas, "_kept", lambda _: None)
    for (old, new), delta in zip(pairs(), made, strict=True):
        assert delta == deltas.between(old, new)
        assert deltas.applied(old, delta) == new


@pytest.mark.skipif(sys.platform != "linux" or sys.version_info >= (3, 14), reason="It may be out of reach.")
def test_a_compressor_is_kept_for_short_texts_only():
    assert deltas._kept(12)
    assert not deltas._kept(16)


@pytest.mark.parametrize("path", [None, "no such library", "libc.so.6"])
def test_none_is_kept_where_the_library_is_out_of_reach(path, monkeypatch):
    monkeypatch.setattr(deltas, "_LIBRARY", path)
    assert deltas._kept.__wrapped__(12) is None
