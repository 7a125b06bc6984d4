"""Libraries that only make the models faster: ONNX Runtime for the judge, and hf-xet for downloads."""

import logging
import os
import subprocess
import sys
import threading
from functools import cache
from importlib import import_module
from importlib.util import find_spec

log = logging.getLogger(__name__)

_TRIAL_SECONDS = 120


@cache
def problem() -> str | None:
    """Why ONNX Runtime can't be used, if it can't.

    It is tried in a process of its own: on an unsuitable machine, importing it may crash and not just raise.
    """
    for name in ("onnxruntime", "onnx"):
        if find_spec(name) is None:
            return f"{name} is not installed"
    try:
        trial = subprocess.run(
            [sys.executable, "-m", f"{__package__}.int8"],
            # It must find the modules that we would, and none from the working folder.
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), "PYTHONSAFEPATH": "1"},
            input="",
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_TRIAL_SECONDS,
            check=False,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return f"onnxruntime could not be tried ({error})"
    if trial.returncode == 0:
        return None
    # Python ends with 1 after an exception, and the last line names it.
    said = trial.stderr.strip().splitlines() if trial.returncode == 1 else []
    return f"onnxruntime does not load ({said[-1] if said else f'it crashed with status {trial.returncode}'})"


def notice() -> str | None:
    """What to tell the host, if anything."""
    reason = problem()
    return reason and f"The Master runs on NumPy alone, which is slower and needs more memory: {reason}."


def avoid_broken_xet() -> None:
    """The hub's client uses hf-xet whenever it is installed, and fails if it then won't load."""
    from huggingface_hub import constants

    try:
        import_module("hf_xet")
    except Exception:
        constants.HF_HUB_DISABLE_XET = True


class _Check(threading.Thread):
    failed = False

    def run(self) -> None:
        if text := notice():
            log.warning("%s", text)
            self.failed = True


@cache
def _check() -> _Check:
    check = _Check(name="onnxruntime-check", daemon=True)
    check.start()
    return check


def known_to_be_slow() -> bool:
    """Never waits. The first call starts a check in the background, which logs what it finds."""
    return _check().failed
