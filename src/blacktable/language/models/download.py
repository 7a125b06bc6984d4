"""Where the local models come from. Nothing is downloaded until the host has agreed."""

import atexit
import logging
import os
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct
from platformdirs import user_data_path

from blacktable.engine import BlacktableError

from ..endpoint import endpoint
from . import leftovers
from .acceleration import avoid_broken_xet, known_to_be_slow

log = logging.getLogger(__name__)

FILES = ("config.json", "tokenizer.json", "model.safetensors")


class ModelError(BlacktableError):
    """A model can't be had. The message says why, in one line."""


class Model(Struct, frozen=True):
    repository: str
    revision: str
    size: int
    """Bytes, over all its files."""

    @property
    def name(self) -> str:
        return self.repository.partition("/")[2]

    def folder(self) -> Path | None:
        """Where all its files are, if they are on this machine."""
        if home := os.environ.get("BLACKTABLE_MODEL_DIR"):
            folder = Path(home, self.name)
        else:
            from huggingface_hub import try_to_load_from_cache

            config = try_to_load_from_cache(self.repository, FILES[0], revision=self.revision)
            if not isinstance(config, str):
                return None
            folder = Path(config).parent
        return folder if all((folder / name).is_file() for name in FILES) else None

    def sweep(self, even_if_running: bool = False) -> None:
        """Delete what interrupted downloads have left."""
        if home := os.environ.get("BLACKTABLE_MODEL_DIR"):
            partial = locks = Path(home, self.name, ".cache", "huggingface", "download")
        else:
            from huggingface_hub import constants

            cache, name = Path(constants.HF_HUB_CACHE), f"models--{self.repository.replace('/', '--')}"
            partial, locks = cache / name / "blobs", cache / ".locks" / name
        leftovers.sweep(partial, None if even_if_running else locks)


JUDGES = {
    "large": Model(
        "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli",
        "b3546ea6b0346eb6f8d5d68b13c7dc6d0376b3d7",
        878_832_551,
    ),
    "base": Model(
        "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli",
        "6f5cf0a2b59cabb106aca4c287eed12e357e90eb",
        377_535_382,
    ),
}
EMBEDDER = Model(
    "sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41", 91_335_235
)


class ModelStatus(Struct, frozen=True):
    state: Literal["unasked", "declined", "off", "absent", "downloading", "failed", "ready"]
    """`off` is the host's setting, which consent doesn't change. `absent` is agreed to, but not begun."""
    done: int = 0
    total: int = 0
    """Bytes of the download."""
    error: str | None = None
    endpoint: bool = False
    """Whether the host has set an endpoint, which answers whatever the state."""
    slow: bool = False
    """Whether the model that is ready runs on NumPy alone, since ONNX Runtime is missing or broken."""


def chosen_size() -> str | None:
    """A key of JUDGES, or None if the host wants no model."""
    size = os.environ.get("BLACKTABLE_MODEL") or "large"
    if size != "none" and size not in JUDGES:
        raise ModelError(f"BLACKTABLE_MODEL must be large, base or none, not {size!r}.")
    return size if size in JUDGES else None


def needed(size: str) -> tuple[Model, Model]:
    return EMBEDDER, JUDGES[size]


def download_size(size: str) -> int:
    return sum(model.size for model in needed(size))


def is_here(size: str) -> bool:
    return all(model.folder() for model in needed(size))


def _consent_file() -> Path:
    return Path(os.environ.get("BLACKTABLE_DATA_DIR") or user_data_path("blacktable", False), "model-consent")


def consent() -> bool | None:
    """The host's word on the download, or None before they are asked."""
    word = os.environ.get("BLACKTABLE_MODEL_DOWNLOAD")
    if not word:
        try:
            word = _consent_file().read_text(encoding="utf-8", errors="replace")
        except OSError:
            return None
    return {"yes": True, "no": False}.get(word.strip().lower())


def forbidden() -> bool:
    """By the host's setting, which no answer on the page changes."""
    return bool(os.environ.get("BLACKTABLE_MODEL_DOWNLOAD")) and not consent()


def remember_consent(agreed: bool) -> None:
    file = _consent_file()
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("yes\n" if agreed else "no\n", encoding="utf-8")


def ready_size() -> str | None:
    """The size of the judge to use now: its files are here, and the host agreed or supplied them."""
    size = chosen_size()
    allowed = size and (os.environ.get("BLACKTABLE_MODEL_DIR") or consent())
    return size if size and allowed and is_here(size) else None


def fetch(size: str, progress: Callable[[int], object]) -> None:
    """Download what is missing, reporting the bytes done so far. The caller has the host's consent."""
    avoid_broken_xet()
    sweep()
    done = most = 0

    def report(now: int) -> None:
        # The hub's client counts backwards when it has to begin a file again.
        nonlocal most
        most = max(most, now)
        progress(most)

    for model in needed(size):
        if model.folder() is None:
            for name in FILES:
                done += _fetch_file(model, name, done, report)
        else:
            done += model.size
        report(done)


def sweep() -> None:
    for model in (EMBEDDER, *JUDGES.values()):
        model.sweep()


def _fetch_file(model: Model, name: str, before: int, progress: Callable[[int], object]) -> int:
    from huggingface_hub import hf_hub_download
    from tqdm import tqdm

    class Meter(tqdm):  # type: ignore[misc]
        def __init__(self, *, initial: int = 0, **_: Any) -> None:
            super().__init__(initial=initial, disable=True)

        def update(self, n: int = 1) -> None:
            self.n += n
            progress(before + self.n)

    home = os.environ.get("BLACKTABLE_MODEL_DIR")
    try:
        file = hf_hub_download(
            model.repository,
            name,
            revision=model.revision,
            local_dir=Path(home, model.name) if home else None,
            tqdm_class=Meter,
        )
    # The hub's client lets through the errors of whichever transport it uses.
    except Exception as error:
        reason = (str(error).splitlines() or [type(error).__name__])[0]
        raise ModelError(f"Could not download {model.repository}: {reason}") from error
    return Path(file).stat().st_size


class _Download(threading.Thread):
    def __init__(self, size: str) -> None:
        super().__init__(name="model-download", daemon=True)
        self.size = size
        self.done = 0
        self.error: str | None = None

    def run(self) -> None:
        atexit.register(self._abandon)
        try:
            fetch(self.size, lambda done: setattr(self, "done", done))
        except ModelError as error:
            log.warning("%s", error)
            self.error = str(error)
        finally:
            atexit.unregister(self._abandon)

    def _abandon(self) -> None:
        """The process is ending, and this thread will get no chance to clean up."""
        for model in needed(self.size):
            model.sweep(even_if_running=True)


_download: _Download | None = None
_starting = threading.Lock()


def start_download() -> None:
    """Begin the download in the background, if the host has agreed and it is needed. Safe to repeat."""
    global _download
    with _starting:
        if chosen_size():
            sweep()
        if model_status().state in ("absent", "failed") and consent() and (size := chosen_size()):
            _download = _Download(size)
            _download.start()


def consent_to_download(agreed: bool) -> None:
    """Keep the host's answer, and act on it."""
    remember_consent(agreed)
    start_download()


def model_status() -> ModelStatus:
    """Quick enough to poll. Progress shows in the process that started the download."""
    remote = endpoint() is not None
    size = chosen_size()
    if size is None:
        return ModelStatus("off", endpoint=remote)
    total = download_size(size)
    if ready_size():
        return ModelStatus("ready", total, total, endpoint=remote, slow=known_to_be_slow())
    if not (agreed := consent()):
        return ModelStatus("unasked" if agreed is None else "declined", 0, total, endpoint=remote)
    if _download and _download.is_alive():
        return ModelStatus("downloading", min(_download.done, total), total, endpoint=remote)
    if _download and _download.error:
        return ModelStatus("failed", _download.done, total, _download.error, remote)
    return ModelStatus("absent", 0, total, endpoint=remote)
