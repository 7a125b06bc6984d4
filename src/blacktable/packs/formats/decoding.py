"""From bytes to text. Unicode shows itself; for an older code page, chardet gives the likeliest."""

import codecs
import re

from ..limits import BadPack, fault, quoted

CODE_PAGES = {
    "cp1252": "Windows-1252",
    "cp1250": "Windows-1250",
    "cp1251": "Windows-1251",
    "cp1253": "Windows-1253",
    "cp1254": "Windows-1254",
    "cp1255": "Windows-1255",
    "cp1256": "Windows-1256",
    "cp1257": "Windows-1257",
    "cp1258": "Windows-1258",
    "cp874": "Windows-874",
    "gb18030": "GBK",
    "big5hkscs": "Big5",
    "cp932": "Shift-JIS",
    "euc_jis_2004": "EUC-JP",
    "cp949": "EUC-KR",
    "iso8859-2": "ISO-8859-2",
    "koi8-r": "KOI8-R",
    "mac-roman": "Mac Roman",
    "cp850": "DOS-850",
    "cp852": "DOS-852",
    "cp866": "DOS-866",
}
"""Python's name for each, and the one that people know. The commoner come first."""

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_SAMPLE = 200_000
_NEARLY = 0.85
"""A commoner code page wins over the likeliest if it has this share of its confidence."""
# What the wrong code page makes of Latin text: another script, or a sign, in the middle of a word.
_GARBLED = re.compile(
    r"[A-Za-z][\u0370-\u0e7f]|[\u0370-\u0e7f][A-Za-z]|[a-z][\u3400-\u9fff\uac00-\ud7ff\uff61-\uff9f][a-z ]"
    r"|[^\W\d_][‚ƒ„†‡ˆ‰‹˜™›¡-¬®¯±-³¶¸-¿×÷][a-zà-ž]|[a-z][À-ÖØ-Þ]|[\u2500-\u259f\ue000-\uf8ff]"
)
_UTF8_ACCENT = re.compile(rb"\xc3[\x80-\xbf]|\xe2\x80[\x80-\xbf]")


class UnclearEncoding(BadPack):
    """It may be read once its code page is named."""


def decode(data: bytes, code_page: str | None = None) -> tuple[str, str | None]:
    """With every line end as a line feed; and the code page, if it was not Unicode."""
    text, code_page = _decoded(data, code_page)
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    if 20 * text.count("\0") > len(text):
        raise BadPack(fault("not-text"))
    return _unfenced(re.sub(r"\r{1,2}\n|\r", "\n", text)), code_page


def _unfenced(text: str) -> str:
    """Without the marks round a block that was copied from a chat. The lines keep their numbers."""
    fence = re.match(r"(\s*+)```\w*+ *+(?=\n)", text)
    return fence[1] + text[fence.end() :].rstrip().removesuffix("```") if fence else text


def _decoded(data: bytes, code_page: str | None) -> tuple[str, str | None]:
    declared = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _unmarked_utf16(data)
    try:
        return data.decode(declared or "utf-8"), None
    except UnicodeDecodeError as error:
        line = str(len(re.findall(rb"\r\n|\r|\n", data[: error.start].replace(b"\0", b""))) + 1)
    if b"\0" in data and not declared:
        raise BadPack(fault("not-text"))
    if code_page:
        codec = _codec(code_page)
        try:
            return data.decode(codec), codec
        except UnicodeError:
            raise UnclearEncoding(fault("other-encoding", name=quoted(code_page))) from None
    mixed = BadPack(fault("mixed-encoding", line=line))
    if declared or _mostly_utf8(data):
        raise mixed
    for codec in _likeliest(data):
        try:
            text = data.decode(codec)
        except UnicodeDecodeError:
            continue
        if not re.search("[\u0370-\u0e7f\u3000-\ud7ff]", text) and _UTF8_ACCENT.search(data):
            raise mixed
        return text, codec
    raise UnclearEncoding(fault("encoding", line=line))


def _codec(name: str) -> str:
    for codec, known in CODE_PAGES.items():
        if name.lower() in (codec, known.lower()):
            return codec
    try:
        if (info := codecs.lookup(name))._is_text_encoding and info.name not in ("punycode", "idna"):
            return info.name
    except (LookupError, ValueError):
        pass
    raise BadPack(fault("no-such-encoding", name=quoted(name), names=", ".join(CODE_PAGES.values())))


def _likeliest(data: bytes) -> list[str]:
    import chardet

    # Only the lines that can tell, since a long deck may have one accent near its end.
    sample = b"\n".join(line for line in data.splitlines() if not line.isascii())[:_SAMPLE]
    found = chardet.detect_all(sample, True, include_encodings=CODE_PAGES, compat_names=False)
    confidence = {each["encoding"]: each["confidence"] for each in found}
    garbled = {}
    for codec in CODE_PAGES:
        text = sample.decode(codec, "replace")
        if "\ufffd" not in text[:-1]:
            garbled[codec] = 8 * len(_GARBLED.findall(text)) > len(re.findall(r"[^\0-\x7f]", text))
    sound = [codec for codec in garbled if not garbled[codec]]
    best = max((confidence.get(codec, 0) for codec in sound), default=0)
    return [codec for codec in sound if confidence.get(codec, 0) >= _NEARLY * best]


def _unmarked_utf16(data: bytes) -> str | None:
    even, odd = data[0:400:2], data[1:400:2]
    if 2 * odd.count(0) > len(odd) > 4 * even.count(0):
        return "utf-16-le"
    return "utf-16-be" if 2 * even.count(0) > len(even) > 4 * odd.count(0) else None


def _mostly_utf8(data: bytes) -> bool:
    text = data[:_SAMPLE].decode(errors="replace")
    return len(re.findall(r"[^\0-\x7f\ufffd]", text)) > 2 * text.count("\ufffd")
