"""Fluent catalogues that parse a message when it is first wanted: parsing all would slow every start."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast

_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=", re.MULTILINE)


class Catalogue:
    """One language's messages and terms. A term's name starts with a dash."""

    def __init__(self, source: str) -> None:
        self._sources: dict[str, list[str]] = defaultdict(list)
        self._parsed: dict[str, tuple[ast.Resource, list[str]] | None] = {}
        starts = list(_ENTRY.finditer(source))
        for start, following in zip(starts, [*starts[1:], None], strict=False):
            self._sources[start[1]].append(source[start.start() : following.start() if following else None])

    def find(self, name: str) -> tuple[ast.Resource, list[str]] | None:
        """That entry alone, and the names of those that it refers to. None if it is missing or broken."""
        if name in self._sources and name not in self._parsed:
            parsed = (FluentParser(with_spans=False).parse(source).body[0] for source in self._sources[name])
            entry = next((each for each in parsed if isinstance(each, ast.Message | ast.Term)), None)
            self._parsed[name] = (ast.Resource([entry]), list(_references(entry))) if entry else None
        return self._parsed.get(name)


class Bundle:
    """Each message comes from the first catalogue that has it."""

    def __init__(
        self, language: str, catalogues: Sequence[Catalogue], functions: Mapping[str, Any] | None = None
    ) -> None:
        self._catalogues = catalogues
        self._bundle = FluentBundle([language], dict(functions or {}), use_isolating=False)
        self._complete: set[str] = set()

    def pattern(self, key: str) -> Any:
        """None if there is no such message. `key` may name an attribute, as `ask-bid.you`."""
        name, _, attribute = key.partition(".")
        if name not in self._complete:
            added: set[str] = set()
            self._add(name, added)
            # Only now, so that another thread never finds a message without those that it refers to.
            self._complete |= added
        if not self._bundle.has_message(name):
            return None
        message = self._bundle.get_message(name)
        return message.attributes.get(attribute) if attribute else message.value

    def format(self, pattern: Any, arguments: Mapping[str, Any]) -> tuple[str, list[Exception]]:
        text, errors = self._bundle.format_pattern(pattern, dict(arguments))
        return str(text), errors

    def _add(self, name: str, added: set[str]) -> None:
        found = next(filter(None, (catalogue.find(name) for catalogue in self._catalogues)), None)
        if found and name not in added:
            added.add(name)
            self._bundle.add_resource(found[0])
            for other in found[1]:
                self._add(other, added)


def _references(node: Any) -> Iterator[str]:
    if isinstance(node, ast.MessageReference):
        yield node.id.name
    elif isinstance(node, ast.TermReference):
        yield f"-{node.id.name}"
    for child in vars(node).values() if isinstance(node, ast.BaseNode) else node:
        if isinstance(child, ast.BaseNode | list):
            yield from _references(child)
