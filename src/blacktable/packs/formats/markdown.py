"""Markdown as a row of blocks, with every way of folding a solution away marked alike."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Literal

from markdown_it import MarkdownIt
from markdown_it.token import Token
from msgspec import Struct

from ..limits import MARKUP_CHARACTERS, ROWS, TooLarge
from .html_text import plain

_OPEN, _CLOSE = "\ue000", "\ue001"
"""Private characters, which carry the ends of a folded part through the parser."""
_FOLDS = [
    (r"<details\b[^<>]*+>\s*+(?:<summary\b[^<>]*+>(.{0,200}?)</summary>)?", r"</details>"),
    (r"\[spoiler(?:=([^\[\]]*+))?\]", r"\[/spoiler\]"),
    (
        r"\{(?:%|\{[<%]) *+(?:spoiler|details)\b([^{}%<>]*+)[%>]\}\}?",
        r"\{(?:%|\{[<%]) *+(?:end|/)\w++ *+[%>]\}\}?",
    ),
    (r"^:::++ *+(?:spoiler|details)\b([^\n]*+)", r"^:::++ *+$"),
    (r">!()", r"!<"),
]
_BARS = re.compile(r"\|\|([^|]++)\|\|")
# `|(?!)` matches nothing. Without it, a possessive group ends in the wrong place before Python 3.11.5.
_CALLOUT = re.compile(
    r"^(?:> *+\[!(\w++)\][-+]?|\?\?\?\+? ++(\w++)) *+([^\n]*+)\n"
    r"((?:(?:>| {4})[^\n]*+\n?|\n(?= {4})|(?!))++)",
    re.M,
)
_COMMENT = re.compile(r"<!--((?:(?!<!--|-->).|(?!))*+)-->", re.DOTALL)
_PARSER = MarkdownIt("commonmark", {"html": False}).disable(["code", "lheading", "reference"])


class Block(Struct, frozen=True):
    kind: Literal["heading", "paragraph", "rule", "open", "close", "comment"]
    line: int
    text: str = ""
    level: int = 0
    """Of a heading. A line in bold counts as the lowest."""


def blocks_of(text: str) -> list[Block]:
    if len(text) > MARKUP_CHARACTERS:
        raise TooLarge("file", MARKUP_CHARACTERS, "characters")
    if text.count("\n") > 5 * ROWS:
        raise TooLarge("file", 5 * ROWS, "lines")
    marks = Counter(text)
    if sum(marks[mark] for mark in "[]*_`<>|") > 10 * ROWS:
        raise TooLarge("file", 10 * ROWS, "marks")
    return list(_blocks(_PARSER.parse(_with_folds_marked(text))))


def _with_folds_marked(text: str) -> str:
    def opened(label: str | None) -> str:
        return f"\n\n{_OPEN}{' '.join((label or '').split())}\n\n"

    def callout(found: re.Match[str]) -> str:
        body = re.sub(r"(?m)^(?:> ?| {4})", "", found[4])
        return f"{opened(found[3] or found[1] or found[2])}{body}\n\n{_CLOSE}\n\n"

    text = re.sub(f"[{_OPEN}{_CLOSE}]", "", text)
    text = re.sub(r"(?m)^(\S[^\n]*+)\n={3,}+ *+$", r"# \1", text)
    text = re.sub(r"(?m)(?<=\n\n)([^\s#][^\n]{0,59}+)(?<![.?!。？！])\n-{3,}+ *+$", r"## \1", text)
    text = _COMMENT.sub(lambda found: f"\n\n{_CLOSE}{' '.join(found[1].split()) or '-'}\n\n", text)
    text = _BARS.sub(lambda found: f"{opened('')}{found[1]}\n\n{_CLOSE}\n\n", _CALLOUT.sub(callout, text))
    for start, end in _FOLDS:
        text, count = re.subn(start, lambda found: opened(found[1]), text, flags=re.I | re.M | re.S)
        text = re.sub(end, f"\n\n{_CLOSE}\n\n", text, flags=re.I | re.M) if count else text
    return text


def _blocks(tokens: list[Token]) -> Iterator[Block]:
    for before, token in zip([None, *tokens], tokens, strict=False):
        line = token.map[0] + 1 if token.map else 0
        if token.type == "hr":
            yield Block("rule", line)
        elif token.type == "fence":
            yield Block("paragraph", line, token.content.strip())
        elif token.type == "inline" and (text := _words(token)):
            if text[0] == _OPEN:
                yield Block("open", line, text[1:].strip())
            elif text[0] == _CLOSE:
                yield Block("comment" if text[1:] else "close", line, text[1:])
            elif before and before.type == "heading_open":
                yield Block("heading", line, text, int(before.tag[1]))
            elif re.fullmatch(r"\*\*[^*\n]{1,80}\*\*", token.content) and not text.endswith(
                (".", "?", "。", "？")
            ):
                yield Block("heading", line, text, 7)
            else:
                yield Block("paragraph", line, text)


def _words(inline: Token) -> str:
    parts = (
        "\n" if child.type.endswith("break") else "" if child.type == "image" else child.content
        for child in inline.children or ()
    )
    return plain("".join(parts))
