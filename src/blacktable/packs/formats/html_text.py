"""The words in a piece of HTML, as flashcards and Markdown hold it."""

import html
import re

_BREAK = re.compile(r"<(?:br|/?div|/?p|/?li)\b[^<>]*+>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*+>|\[sound:[^\[\]]*+\]")


def looks_like_html(text: str) -> bool:
    return re.search(r"<br ?/?>|</div>|&nbsp;", text) is not None


def plain(text: str) -> str:
    lines = _TAG.sub("", _BREAK.sub("\n", text))
    return html.unescape(re.sub(r"&#\d{8,}", "", re.sub(r"\n\n+", "\n", lines))).strip()
