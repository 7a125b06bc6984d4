"""The server's own words, in the folders beside this file: refusals, which the page reads too, and alerts."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource

from . import known


def say(key: str, arguments: Mapping[str, str | int], language: str = "en") -> str:
    """`key` may name an attribute, as `error-full.seats`."""
    catalogue = _catalogue(known(language))
    name, _, attribute = key.partition(".")
    message = catalogue.get_message(name)
    pattern = message.attributes[attribute] if attribute else message.value
    assert pattern is not None
    return str(catalogue.format_pattern(pattern, dict(arguments))[0])


@cache
def _catalogue(language: str) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    for folder in (language, "en"):
        for path in sorted((Path(__file__).parent / folder).glob("*.ftl")):
            bundle.add_resource(FluentResource(path.read_text("utf-8")))
    return bundle
