"""`blacktable languages`."""

from itertools import groupby
from typing import Annotated

import typer
from babel import UnknownLocaleError

from blacktable import games
from blacktable.engine import BlacktableError
from blacktable.text import LANGUAGES, locale_of
from blacktable.text.gaps import gaps


def languages(
    code: Annotated[
        str | None, typer.Argument(metavar="[CODE]", help="A language, such as de or fr.")
    ] = None,
) -> None:
    """List the languages, or all that one of them still lacks."""
    installed = games.installed().values()
    if code is None:
        for each in LANGUAGES:
            missing = sum(1 for _ in gaps(each, installed))
            print(f"{each}\t{_name(each)}\t{f'{missing} missing' if missing else 'complete'}")
        return
    name, found = _name(code), list(gaps(code, installed))
    for place, here in groupby(found, lambda gap: gap.place):
        print(place, *(f"  {gap.what}" for gap in here), sep="\n")
    print(f"{name}: {len(found)} missing." if found else f"{name}: complete.")
    if found:
        raise typer.Exit(1)


def _name(code: str) -> str:
    try:
        return locale_of(code).language_name or code
    except (ValueError, UnknownLocaleError):
        raise BlacktableError(f"{code[:40]!r} is not a language's code, such as de or pt-BR.") from None
