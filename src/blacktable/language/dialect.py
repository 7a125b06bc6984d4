"""How "OpenAI-compatible" services differ: which settings each takes, and where its answer is."""

import json
import re
from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

THINKING_TOKENS = 4000
"""Added to the limit for a model that thinks, since its thoughts count against it."""

_THOUGHTS_END = re.compile(r"</think(?:ing)?>|\[/THINK\]", re.I)
_THOUGHTS_START = re.compile(r"<think(?:ing)?>|\[THINK\]", re.I)


class Request(Struct, frozen=True):
    instructions: str
    prompt: str
    max_tokens: int
    temperature: float
    options: tuple[str, ...] = ()
    """The answers allowed. With none, the answer is free text."""
    schema: dict[str, Any] | None = None
    """For an answer in JSON of another shape, which the caller reads itself."""


class Dialect(Struct, frozen=True):
    """The defaults suit most servers. Each refusal changes one field, and no change is ever undone."""

    limit: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"
    temperature: bool = True
    json: Literal["json_schema", "json_object", "text"] = "json_schema"
    system_role: bool = True
    thinks: bool = False
    effort: Literal["none", "low"] | None = "none"
    """The `reasoning_effort` asked of a model that thinks."""

    def body(self, request: Request) -> dict[str, Any]:
        turns = [("system", request.instructions), ("user", request.prompt)]
        if not self.system_role:
            turns = [("user", f"{request.instructions}\n\n{request.prompt}")]
        body: dict[str, Any] = {
            "messages": [{"role": role, "content": content} for role, content in turns],
            self.limit: request.max_tokens + self.thinks * THINKING_TOKENS,
        }
        if self.temperature:
            body["temperature"] = request.temperature
        if self.thinks and self.effort:
            body["reasoning_effort"] = self.effort
        if (request.options or request.schema) and self.json != "text":
            body["response_format"] = _response_format(self.json, request)
        return body

    def after_refusal(self, request: Request, complaint: str) -> "Dialect | None":
        """What to try after a 400 or 422, going by the setting that it names. None if nothing is left."""
        said, sent = complaint.lower(), self.body(request)
        if "limit was reached" in said and not self.thinks:
            return replace(self, thinks=True)
        if "max_completion_tokens" in said and "max_tokens" in sent:
            return replace(self, limit="max_completion_tokens")
        if "temperature" in said and "temperature" in sent:
            return replace(self, temperature=False)
        if re.search("reasoning|think", said) and "reasoning_effort" in sent:
            return self._other_effort()
        if re.search(r"\b(system|developer)\b", said) and self.system_role:
            return replace(self, system_role=False)
        # Some services don't say what they object to, and these two are the least widely supported.
        if "response_format" in sent:
            return replace(self, json="json_object" if self.json == "json_schema" else "text")
        return self._other_effort() if "reasoning_effort" in sent else None

    def changes(self) -> list[str]:
        """How it differs from the defaults, in the protocol's own terms."""
        notes = {
            self.limit: self.limit != "max_tokens",
            "no temperature": not self.temperature,
            f"response_format={self.json}": self.json != "json_schema",
            "no system message": not self.system_role,
            f"+{THINKING_TOKENS} tokens to think": self.thinks,
            f"reasoning_effort={self.effort}": self.thinks and self.effort,
        }
        return [note for note, applies in notes.items() if applies]

    def _other_effort(self) -> "Dialect":
        return replace(self, effort="low" if self.effort == "none" else None)


class Reply(Struct, frozen=True):
    text: str
    """Without the model's thoughts."""
    thought: bool
    cut_off: bool


def reply_of(completion: Any) -> Reply:
    """Raises whatever a body of another shape does."""
    choice = completion["choices"][0]
    message = choice["message"]
    content = message.get("content") or ""
    if isinstance(content, list):
        content = "".join(part["text"] for part in content if part.get("type") == "text")
    # A chat template may open the thoughts itself, and a token limit may leave them unclosed.
    text = _THOUGHTS_START.split(_THOUGHTS_END.split(content)[-1])[0]
    thought = text != content or bool(message.get("reasoning") or message.get("reasoning_content"))
    return Reply(text.strip(), thought, choice.get("finish_reason") == "length")


def option_in(text: str, options: Sequence[str]) -> str | None:
    """The option in a JSON object, even a fenced one with words round it, or else the bare option."""
    for candidate in re.findall(r"\{[^{}]*\}", text)[-1:]:
        try:
            text = str(json.loads(candidate)["answer"])
        except (ValueError, LookupError):
            return None
    said = text.strip(" \n`*\"'.").lower().replace("_", " ")
    return next((option for option in options if option.lower().replace("_", " ") == said), None)


def _response_format(kind: str, request: Request) -> dict[str, Any]:
    if kind != "json_schema":
        return {"type": kind}
    schema = request.schema or {
        "type": "object",
        "properties": {"answer": {"type": "string", "enum": list(request.options)}},
        "required": ["answer"],
        "additionalProperties": False,
    }
    return {"type": kind, kind: {"name": "answer", "strict": True, "schema": schema}}
