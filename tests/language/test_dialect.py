"""The endpoint against stand-ins for today's services: what it learns, what it waits for, what it reports."""

import threading
from contextlib import ExitStack

import pytest

from blacktable.language import endpoint
from blacktable.language.endpoint import Endpoint
from tests.language import services
from tests.language.services import PROSE, THOUGHTS, refusal, reply
from tests.language.small_server import serving
from tests.serving import eventually

THINKING = "+4000 tokens to think"
REASONING = ["max_completion_tokens", "no temperature", THINKING, "reasoning_effort=low"]


@pytest.fixture
def connect():
    def start(respond, timeout=None, key=""):
        url, requests = servers.enter_context(serving(respond))
        return Endpoint(url, "a-model", key, timeout), requests

    with ExitStack() as servers:
        yield start


def pick(remote):
    return remote.pick("Judge.", "Was he blind?", ["yes", "no", "false_assumption"])


def write(remote):
    return remote.write("Tell.", "Go on.", 100)


@pytest.mark.parametrize("first", [pick, write])
@pytest.mark.parametrize(
    ("service", "changes"),
    [
        (services.plain, []),
        (services.openai, REASONING),
        (services.openai_that_refuses_a_small_limit, REASONING),
        (services.ollama, [THINKING, "reasoning_effort=none"]),
        (services.ollama_that_must_think, [THINKING, "reasoning_effort=none"]),
        (services.tagged_thoughts, [THINKING, "reasoning_effort=none"]),
        (services.anthropic, []),
        (services.deepseek, ["response_format=json_object"]),
        (services.terse, ["response_format=text"]),
        (services.no_system_role, ["no system message"]),
    ],
)
def test_each_service_answers_the_first_call_and_is_learnt_once(connect, service, changes, first):
    remote, requests = connect(service)
    assert first(remote) in ("no", PROSE)
    assert (pick(remote), write(remote)) == ("no", PROSE)
    assert (remote.status.state, remote.status.cause) == ("ready", None)
    assert remote.status.dialect.changes() == changes
    requests.clear()
    assert (pick(remote), write(remote), len(requests)) == ("no", PROSE, 2)


@pytest.mark.parametrize(
    "endless",
    [
        reply(f"<think>{THOUGHTS}", "length"),
        reply(THOUGHTS, "length"),
        reply("", "length", reasoning_content=THOUGHTS),
    ],
    ids=["unclosed", "opened by the template", "in a field"],
)
def test_thoughts_that_never_end_are_not_told_as_the_story_and_the_cause_is_logged(connect, endless, caplog):
    remote, _ = connect(lambda _: endless)
    assert (pick(remote), write(remote)) == (None, None)
    assert "spent all its tokens" in remote.status.cause
    assert remote.status.cause in caplog.text


def test_an_unclosed_thought_is_no_story_even_if_the_service_calls_it_finished(connect):
    assert write(connect(lambda _: reply(f"<think>{THOUGHTS}"))[0]) is None


@pytest.mark.parametrize(
    "text", ["False assumption.", "**false_assumption**", '```\n{"answer":\n"false_assumption"}\n```']
)
def test_an_answer_is_found_however_it_is_wrapped(connect, text):
    assert pick(connect(lambda _: reply(text))[0]) == "false_assumption"


def test_a_refusal_that_no_setting_mends_teaches_nothing(connect):
    remote, requests = connect(lambda _: refusal("The prompt exceeds the context size."))
    assert pick(remote) is None
    assert (remote.status.cause, len(requests)) == ("HTTP 400: The prompt exceeds the context size.", 3)
    assert remote.status.dialect.changes() == []


@pytest.mark.parametrize(
    ("response", "cause"),
    [
        (refusal("Incorrect API key provided: sk-ours.", 401), "HTTP 401: Incorrect API key provided: …."),
        (refusal("model 'a-model' not found", 404), "HTTP 404: model 'a-model' not found"),
        ((200, {"models": []}), "no chat completion"),
        (None, "can't be reached"),
    ],
)
def test_a_failure_is_logged_with_its_cause_and_without_the_key(connect, caplog, response, cause):
    remote, requests = connect(lambda _: response, key="sk-ours")
    assert (pick(remote), pick(remote), len(requests)) == (None, None, 1)
    assert remote.status.state == "failed"
    assert cause in remote.status.cause
    assert cause in caplog.text
    assert "sk-ours" not in caplog.text


def test_after_its_rest_it_is_tried_again(connect, monkeypatch):
    monkeypatch.setattr(endpoint, "REST_SECONDS", 0)
    replies = iter([refusal("Slow down", 429), reply("no")])
    remote, _ = connect(lambda _: next(replies))
    assert (pick(remote), pick(remote), remote.status.state) == (None, "no", "ready")


def test_warming_up_returns_at_once_happens_once_and_learns_the_dialect(connect):
    loaded = threading.Event()
    remote, requests = connect(lambda request: loaded.wait(60) and services.deepseek(request))
    remote.warm_up()
    remote.warm_up()
    assert remote.status.state == "loading"
    loaded.set()
    eventually(lambda: remote.status.state == "ready")
    remote.warm_up()
    assert (pick(remote), len(requests)) == ("no", 3)


def test_a_cold_model_is_waited_for_the_first_time(connect, monkeypatch):
    monkeypatch.setattr(endpoint, "DEFAULT_TIMEOUT", 0.01)
    replies = threading.Semaphore(0)
    remote, _ = connect(lambda request: replies.acquire(timeout=60) and services.plain(request))
    threading.Timer(0.2, replies.release).start()
    assert (pick(remote), pick(remote)) == ("no", None)
    replies.release()


def test_a_late_model_is_left_to_load_and_used_as_soon_as_it_has(connect, monkeypatch):
    loaded = threading.Event()
    remote, requests = connect(lambda request: loaded.wait(60) and services.plain(request), timeout=0.05)
    assert (pick(remote), pick(remote), remote.status.state) == (None, None, "loading")
    loaded.set()
    eventually(lambda: remote.status.state == "ready")
    monkeypatch.setattr(remote, "_timeout", 60)
    assert (pick(remote), len(requests)) == ("no", 2)


def test_a_model_that_is_always_late_is_rested(connect):
    replies = threading.Semaphore(0)
    remote, _ = connect(lambda request: replies.acquire(timeout=60) and services.plain(request), timeout=0.05)
    assert pick(remote) is None
    replies.release()
    eventually(lambda: remote.status.state == "ready")
    assert pick(remote) is None
    replies.release()
    assert remote.status.state == "failed"
    assert "BLACKTABLE_LLM_TIMEOUT" in remote.status.cause
