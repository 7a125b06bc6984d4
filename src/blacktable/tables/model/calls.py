"""The link to a call, which a table or a group pins."""

import re

from ..refusals import Refusal

_LINK = re.compile(r"https://[^\s/@\\]+(/\S*)?")


def checked_call(link: str | None) -> str | None:
    """Others will open it, so it is https, with no user name that could pass for its host."""
    link = (link or "").strip()
    if link and not (_LINK.fullmatch(link) and link.isprintable()):
        raise Refusal("bad_address", "call")
    return link or None
