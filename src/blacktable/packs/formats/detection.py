"""Which format a file is in. Its content decides; its name only says what to try first."""

import re
from collections.abc import Callable
from zipfile import ZipFile

from ..columns.headers import Header
from ..layout import Layout
from ..limits import MARKUP_CHARACTERS, BadPack, TooLarge, fault
from ..rows import Table, blank
from . import delimited, json_cards, records

OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_WEB_PAGE = re.compile(r"\s*+<(?:!doctype|html|\?xml|table)", re.IGNORECASE)


def workbook(layout: Layout, data: bytes, archive: ZipFile | None) -> Table | None:
    """None if it is no workbook. Each reader takes longer to import than most packs take to read."""
    names = archive.namelist() if archive else []
    if archive and "[Content_Types].xml" in names:
        from . import xlsx

        return xlsx.read(layout, data, archive)
    if archive and "mimetype" in names and "content.xml" in names:
        from . import ods

        return ods.read(layout, data, archive)
    if data.startswith(OLD_OFFICE):
        from . import xls

        return xls.read(layout, data)
    if data.startswith((b"%PDF", b"{\\rtf")) or any(
        name == "mimetype" or name.endswith(".iwa") or name.startswith("collection.anki") for name in names
    ):
        raise BadPack(fault("foreign"))
    return None


def text(layout: Layout, name: str, content: str) -> Table:
    from . import prose, yaml_cards

    def from_yaml(layout: Layout, content: str) -> Table:
        return records.read(layout, yaml_cards.parse(content))

    suffix = name.lower().rpartition(".")[2]
    if not content.strip():
        raise BadPack(fault("empty-file"))
    if _WEB_PAGE.match(content):
        raise BadPack(fault("foreign"))
    if suffix in ("yaml", "yml") and not content.lstrip().startswith('{"'):
        return from_yaml(layout, content)
    is_markdown = suffix in ("md", "markdown", "mdx")
    if not is_markdown and json_cards.is_json(content):
        return records.read(layout, json_cards.parse(content))
    has_matter = prose.FRONT_MATTER.match(content[:100_000]) is not None
    if (
        not has_matter
        and delimited.has_header(layout, content)
        and (layout.sides or "|" in content or not is_markdown)
    ):
        return delimited.read(layout, content)
    readers: list[Callable[[Layout, str], Table]] = []
    if not is_markdown and len(content) <= MARKUP_CHARACTERS and yaml_cards.is_likely(content):
        readers.append(from_yaml)
    if (
        is_markdown
        or has_matter
        or (layout.sides and len(content) <= MARKUP_CHARACTERS and not _is_cut(content))
    ):
        readers.append(prose.read)
    first: BadPack | Table | None = None
    for reader in readers:
        try:
            table = reader(layout, content)
        except TooLarge:
            if reader is from_yaml or is_markdown:
                raise
            continue
        except BadPack as error:
            first = first or error
            continue
        if _has_a_card(layout, table):
            return table
        first = first or (table if table.rows and (reader is from_yaml or has_matter) else None)
    if isinstance(first, BadPack):
        raise first
    if not first and is_markdown and layout.sides and "|" not in content:
        raise BadPack(fault("no-marker"))
    bulleted = is_markdown or not re.search(r"(?m)^(?![-*] |$)", content[:20_000])
    return first or delimited.read(layout, re.sub(r"(?m)^[-*] +", "", content) if bulleted else content)


def _is_cut(content: str) -> bool:
    """Into cells, by tabs within most of its lines."""
    lines = [line.strip() for line in content[:20_000].splitlines() if line.strip()]
    return content.startswith("#separator:") or 2 * sum("\t" in line for line in lines) > len(lines)


def _has_a_card(layout: Layout, table: Table) -> bool:
    header = Header(layout, table.titles or [])
    return not header.missing and any(
        all(not blank(row.cells[header.places[column.name][0]]) for column in layout.needed)
        for row in table.rows
    )
