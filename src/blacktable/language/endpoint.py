"""An OpenAI-compatible endpoint, which only the host can set. Play goes on whenever it fails."""

import importlib
import json
import logging
import os
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import AbstractContextManager, nullcontext
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, Literal
from urllib.parse import urlsplit

from msgspec import Struct
from msgspec.structs import replace

from .dialect import Dialect, Reply, Request, option_in, reply_of

if TYPE_CHECKING:
    from openai import OpenAI

log = logging.getLogger(__name__)

DEFAULT_TIMEOUT = 20.0
LOADING_SECONDS = 180.0
"""How long a request stays open after its caller has given up. Ollama stops loading a model if it closes."""
REST_SECONDS = 60.0
"""After a failure the endpoint is left alone, so that every question doesn't wait for a time-out."""
_PICK_TOKENS = 40
_LONGEST_CAUSE = 300
_RESERVED = "_BLACKTABLE_LLM_RESERVED"


class EndpointStatus(Struct, frozen=True):
    state: Literal["untried", "loading", "ready", "failed"] = "untried"
    cause: str | None = None
    """Why the latest request was of no use."""
    seconds: float | None = None
    """How long the latest reply took."""
    dialect: Dialect = Dialect()


class EndpointError(Exception):
    """Its message is the cause, for the host."""


class Endpoint:
    """Safe to share between threads."""

    def __init__(self, url: str, model: str, key: str, timeout: float | None = None) -> None:
        self.status = EndpointStatus()
        self.on_status: Callable[[EndpointStatus], None] = lambda _: None
        self.while_waiting: Callable[[], AbstractContextManager[Any]] = nullcontext
        """Entered for as long as a caller waits for the network."""
        self._url, self._model, self._key, self._timeout = url, model, key, timeout
        self._rests_until = 0.0
        self._was_late = False
        self._lock = threading.RLock()

    @property
    def name(self) -> str:
        """For the host to read. The rest of the address may hold a secret."""
        return f"{self._model} ({urlsplit(self._url).hostname})"

    def write(self, instructions: str, prompt: str, max_tokens: int) -> str | None:
        """Free text, on one line."""
        reply = self._ask(Request(instructions, prompt, max_tokens, temperature=0.8))
        return reply and " ".join(reply.split())

    def pick(self, instructions: str, prompt: str, options: Sequence[str]) -> str | None:
        """One of the options, and never any other word of the model's."""
        return self._ask(_choice(instructions, prompt, options))

    def complete(self, request: Request) -> str:
        """The reply, which may be empty. Raises TimeoutError or EndpointError.

        A player has nothing as good to fall back on, so this never leaves the endpoint alone after a failure.
        """
        importlib.import_module("openai")
        began, patience = time.monotonic(), self._patience()
        answer: Future[tuple[str | None, str | None]] = Future()

        def converse() -> None:
            try:
                answer.set_result(self._converse(request))
            except EndpointError as error:
                answer.set_exception(error)

        try:
            with self.while_waiting():
                threading.Thread(target=converse, name="endpoint", daemon=True).start()
                text, cause = answer.result(patience)
        except (TimeoutError, EndpointError) as error:
            cause = self._shown(
                str(error) or f"No reply in {patience:g} s. BLACKTABLE_LLM_TIMEOUT sets the wait."
            )
            if cause != self.status.cause:
                log.warning("The language endpoint failed. %s", cause)
            self._update(state="failed", cause=cause)
            raise
        self._update(state="ready", cause=cause, seconds=round(time.monotonic() - began, 1))
        return text or ""

    def warm_up(self) -> None:
        """Have the model loaded and its dialect learnt before anyone needs it. It returns at once."""
        if self.status.state == "untried":
            self._update(state="loading")
            self._start(_choice("Answer the question.", "Is snow white?", ("yes", "no")))

    def _ask(self, request: Request) -> str | None:
        if time.monotonic() < self._rests_until:
            return None
        # Before the clock starts: it takes a second or more.
        importlib.import_module("openai")
        patience = self._patience()
        with self.while_waiting():
            answer = self._start(request)
            try:
                text = answer.result(patience)
            except TimeoutError:
                self._give_up(answer, patience)
                return None
        self._was_late = False
        return text

    def _patience(self) -> float:
        """A program that didn't warm it up would rather wait for a cold model than go without."""
        return self._timeout or (LOADING_SECONDS if self.status.state == "untried" else DEFAULT_TIMEOUT)

    def _give_up(self, answer: Future[str | None], patience: float) -> None:
        """One late reply is taken for a model that is loading, and two in a row for one that is too slow."""
        with self._lock:
            if answer.done() or time.monotonic() < self._rests_until:
                return
            if self._was_late:
                answer.cancel()
                self._fail(f"No reply in {patience:g} s, again. BLACKTABLE_LLM_TIMEOUT sets the wait.")
                return
            self._was_late, self._rests_until = True, time.monotonic() + LOADING_SECONDS
            log.warning(
                "The language endpoint gave no reply in %g s; playing locally till it does.", patience
            )
            self._update(state="loading", cause=f"No reply in {patience:g} s.")

    def _start(self, request: Request) -> Future[str | None]:
        answer: Future[str | None] = Future()
        # Not in a pool, whose threads would keep the program from ending.
        threading.Thread(target=self._run, args=(request, answer), name="endpoint", daemon=True).start()
        return answer

    def _run(self, request: Request, answer: Future[str | None]) -> None:
        began, text, failure = time.monotonic(), None, None
        try:
            text, cause = self._converse(request)
        except EndpointError as error:
            failure = str(error)
        with self._lock:
            if answer.cancelled():
                return
            if failure:
                self._fail(failure)
            else:
                if cause:
                    log.warning("The language endpoint's reply was of no use: %s", cause)
                self._rests_until = 0.0
                self._update(state="ready", cause=cause, seconds=round(time.monotonic() - began, 1))
            answer.set_result(text)

    def _converse(self, request: Request) -> tuple[str | None, str | None]:
        """The answer, or else why there is none. It asks again in another dialect while that may help."""
        dialect = self.status.dialect
        while True:
            reply = self._post(dialect.body(request))
            if isinstance(reply, _Refusal):
                if (other := dialect.after_refusal(request, reply.body)) is None:
                    raise EndpointError(reply.cause)
                dialect = other
                continue
            text = option_in(reply.text, request.options) if request.options else reply.text
            # Thoughts may be hidden or untagged, and then show only as an answer that never came.
            starved = reply.cut_off and (reply.thought or not text)
            if starved and not dialect.thinks:
                dialect = replace(dialect, thinks=True)
                continue
            self._remember(replace(dialect, thinks=dialect.thinks or reply.thought))
            if reply.cut_off and dialect.thinks and not (text and reply.thought):
                return None, "The model spent all its tokens before it answered."
            if not text:
                return None, "It chose none of the answers allowed." if reply.text else "It was empty."
            return text, None

    def _post(self, body: dict[str, Any]) -> "Reply | _Refusal":
        import openai

        try:
            body = {"model": self._model, **body}
            return reply_of(self._client.post("chat/completions", cast_to=object, body=body))
        except openai.APIStatusError as error:
            said = error.body.get("message") if isinstance(error.body, dict) else error.body
            cause = f"HTTP {error.status_code}" + (f": {said}" if said and isinstance(said, str) else ".")
            if error.status_code in (400, 422):
                return _Refusal(error.response.text, cause)
            raise EndpointError(cause) from None
        except openai.APIConnectionError as error:
            raise EndpointError(f"It can't be reached: {error.__cause__ or error}") from None
        # A stray server's reply can fail in any way.
        except Exception as error:
            raise EndpointError(
                f"It gave no chat completion ({type(error).__name__}). Check its address."
            ) from None

    @cached_property
    def _client(self) -> "OpenAI":
        from openai import OpenAI

        timeout = max(self._timeout or 0, LOADING_SECONDS)
        # Always a key of our own: the client would otherwise send OPENAI_API_KEY to this address.
        return OpenAI(base_url=self._url, api_key=self._key or "none", timeout=timeout, max_retries=0)

    def _remember(self, dialect: Dialect) -> None:
        if dialect != self.status.dialect:
            log.info("The language endpoint is now asked with: %s.", ", ".join(dialect.changes()))
            self._update(dialect=dialect)

    def _shown(self, cause: str) -> str:
        return " ".join((cause.replace(self._key, "…") if self._key else cause).split())[:_LONGEST_CAUSE]

    def _fail(self, cause: str) -> None:
        cause = self._shown(cause)
        log.warning("The language endpoint failed; playing locally for %g s. %s", REST_SECONDS, cause)
        self._rests_until = time.monotonic() + REST_SECONDS
        self._update(state="failed", cause=cause)

    def _update(self, **changes: Any) -> None:
        with self._lock:
            self.status = replace(self.status, **changes)
            self.on_status(self.status)


class _Refusal(Struct):
    body: str
    cause: str


def _choice(instructions: str, prompt: str, options: Sequence[str]) -> Request:
    form = f'Reply in JSON, as {{"answer": ...}}, with one of: {json.dumps(list(options))}.'
    return Request(f"{instructions}\n{form}", prompt, _PICK_TOKENS, 0, tuple(options))


_shared = cache(Endpoint)


def endpoint() -> Endpoint | None:
    """The same one for as long as the environment is the same."""
    reserved = os.environ.get(_RESERVED) == os.environ.get("BLACKTABLE_LLM_URL")
    return None if reserved else endpoint_for_players()


def reserve_for_players() -> None:
    """From now on only the `llm` bot uses the endpoint, here and in the processes started from here."""
    os.environ[_RESERVED] = os.environ.get("BLACKTABLE_LLM_URL", "")


def endpoint_for_players(model: str = "") -> Endpoint | None:
    """With a model, that one in place of the owner's choice."""
    if not (url := os.environ.get("BLACKTABLE_LLM_URL")):
        return None
    model, key = model or os.environ.get("BLACKTABLE_LLM_MODEL", ""), os.environ.get("BLACKTABLE_LLM_KEY", "")
    return _shared(url, model, key, _seconds(os.environ.get("BLACKTABLE_LLM_TIMEOUT", "")))


@cache
def _seconds(text: str) -> float | None:
    try:
        if not text or 0 < float(text) < threading.TIMEOUT_MAX:
            return float(text) if text else None
    except ValueError:
        pass
    log.warning("BLACKTABLE_LLM_TIMEOUT is not a number of seconds; using %g.", DEFAULT_TIMEOUT)
    return None
