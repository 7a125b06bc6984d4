"""Stand-ins for the services that hosts use. Each has the habits that are reported of the real one."""

import json

from tests.language.small_server import completion

THOUGHTS = "Let me weigh this. " * 40
THOUGHT_TOKENS = 200
PROSE = "The nurse finds a rope. It is wet."


def refusal(message, status=400):
    return status, {"error": {"message": message, "type": "invalid_request_error"}}


def reply(text, finish="stop", **message):
    status, body = completion(text)
    body["choices"][0]["finish_reason"] = finish
    body["choices"][0]["message"] |= message
    return status, body


def said(request):
    """A model that says "no" when it is given a choice, and tells of a rope when not."""
    return json.dumps({"answer": "no"}) if "Reply in JSON" in request["messages"][0]["content"] else PROSE


def plain(request):
    """Such as llama.cpp, with a model that doesn't think."""
    return reply(said(request))


def openai(request, efforts=("minimal", "low", "medium", "high"), spent=lambda: reply("", "length")):
    """A reasoning model, whose thoughts are hidden and count against the limit."""
    if "max_tokens" in request:
        return refusal(
            "Unsupported parameter: 'max_tokens' is not supported with this model. "
            "Use 'max_completion_tokens' instead."
        )
    if request.get("temperature", 1) != 1:
        return refusal("Unsupported value: 'temperature' does not support 0 with this model.")
    if request.get("reasoning_effort", "medium") not in efforts:
        return refusal("Unsupported value: 'reasoning_effort' does not support 'none' with this model.")
    return spent() if request["max_completion_tokens"] < THOUGHT_TOKENS else reply(said(request))


def openai_that_refuses_a_small_limit(request):
    complaint = "Could not finish the message because max_tokens or model output limit was reached."
    return openai(request, spent=lambda: refusal(complaint))


def ollama(request):
    """It thinks, in a field of its own, unless told not to."""
    return plain(request) if request.get("reasoning_effort") == "none" else ollama_that_must_think(request)


def ollama_that_must_think(request):
    if request["max_tokens"] < THOUGHT_TOKENS:
        return reply("", "length", reasoning=THOUGHTS)
    return reply(said(request), reasoning=THOUGHTS)


def tagged_thoughts(request):
    if request["max_tokens"] < THOUGHT_TOKENS:
        return reply(f"<think>{THOUGHTS}", "length")
    return reply(f'<think>{THOUGHTS} Perhaps {{"answer": "yes"}}.</think>\n\n{said(request)}')


def anthropic(request):
    """It ignores `response_format`."""
    text = said(request)
    return reply(text if text == PROSE else f"Here is my answer:\n```json\n{text}\n```")


def deepseek(request):
    kind = request.get("response_format", {}).get("type")
    if kind == "json_schema":
        return refusal("This response_format type is unavailable now")
    if kind == "json_object" and "json" not in str(request["messages"]).lower():
        return refusal("Prompt must contain the word 'json' in some form.")
    return plain(request)


def terse(request):
    """It takes only the oldest settings, and doesn't say which it dislikes."""
    return (422, b"Unprocessable") if "response_format" in request else plain(request)


def no_system_role(request):
    if request["messages"][0]["role"] == "system":
        return refusal("System role not supported")
    return plain(request)
