"""Refusals in English, for programs and logs. The page words them itself, in its reader's language."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource


def in_english(key: str, arguments: Mapping[str, str | int]) -> str:
    name, _, reason = key.partition(".")
    message = _catalogue().get_message(name)
    pattern = message.attributes[reason] if reason else message.value
    assert pattern is not None
    text, _ = _catalogue().format_pattern(pattern, dict(arguments))
    return str(text)


@cache
def _catalogue() -> FluentBundle:
    bundle = FluentBundle(["en"], use_isolating=False)
    bundle.add_resource(FluentResource((Path(__file__).parent / "en" / "refusals.ftl").read_text("utf-8")))
    return bundle
