"""From bytes to text: UTF-8, UTF-16 or Windows-1252. Any other encoding is refused, not guessed at."""

import codecs
import re

from ..limits import BadPack, fault

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_SAMPLE = 200_000

# What Mac, DOS, Greek or Cyrillic text looks like when it is read as Windows-1252.
_GARBLED = re.compile(
    r"(?<=[A-Za-z])[‚ƒ„†‡ˆ‰‹“”˜™›¡-¬®¯±-³¶¸-¿×÷](?=[a-z])|(?<=[a-z])[À-ÞŒ]|[ŠšŽžŸ]|(?<=[À-ÿ]{2})[À-ÿ]"
)


def decode(data: bytes) -> str:
    """With every line end as a line feed."""
    text = _decoded(data).lstrip("\ufeff").rstrip("\0\x1a")
    if 20 * text.count("\0") > len(text):
        raise BadPack(fault("not-text"))
    return _unfenced(re.sub(r"\r{1,2}\n|\r", "\n", text))


def _unfenced(text: str) -> str:
    """Without the marks round a block that was copied from a chat. The lines keep their numbers."""
    fence = re.match(r"(\s*+)```\w*+ *+(?=\n)", text)
    return fence[1] + text[fence.end() :].rstrip().removesuffix("```") if fence else text


def _decoded(data: bytes) -> str:
    declared = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _unmarked_utf16(data)
    try:
        return data.decode(declared or "utf-8")
    except UnicodeDecodeError as error:
        line = len(re.findall(rb"\r\n|\r|\n", data[: error.start].replace(b"\0", b""))) + 1
    if b"\0" in data and not declared:
        raise BadPack(fault("not-text"))
    if declared or _partly_utf8(data[:_SAMPLE]):
        raise BadPack(fault("mixed-encoding", line=str(line)))
    text = data.decode("cp1252", errors="replace")
    sample = text[:_SAMPLE]
    if "\ufffd" in text or 3 * len(_GARBLED.findall(sample)) > len(re.findall(r"[^\0-\x7f]", sample)):
        raise BadPack(fault("encoding", line=str(line)))
    return text


def _unmarked_utf16(data: bytes) -> str | None:
    even, odd = data[0:400:2], data[1:400:2]
    if 2 * odd.count(0) > len(odd) > 4 * even.count(0):
        return "utf-16-le"
    return "utf-16-be" if 2 * even.count(0) > len(even) > 4 * odd.count(0) else None


def _partly_utf8(data: bytes) -> bool:
    """Accented letters and curly quotes in UTF-8: as Windows-1252 they would be `Ã¤` and `â€œ`."""
    return (
        re.search(rb"\xc3[\x80-\xbf]|\xe2\x80[\x80-\xbf]|[\xd0-\xd1][\x80-\xbf][\xd0-\xd1]", data) is not None
    )
