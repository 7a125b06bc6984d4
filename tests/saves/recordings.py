"""The recordings that `record.py` has made, oldest first."""

from pathlib import Path

RECORDINGS = sorted(Path(__file__).parent.glob("*.tar.xz"))
WITH_EXTRAS = RECORDINGS[3:]


def holds(now, then):
    """Later releases may add to what they send, but not change it."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then
