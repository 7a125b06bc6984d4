"""Text that people type, without the characters that would disturb the text round it."""

import re
import unicodedata

# Control characters but for white space, and those that set the writing direction.
UNWANTED = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_LINE_BREAK = re.compile("\r\n|[\r\v\f\x85\u2028\u2029]")
# Unicode's Default_Ignorable_Code_Point, and the blank Braille cell and note head.
_INVISIBLE = re.compile(
    "[\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u2800\u3164"
    "\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8\U0001bca0-\U0001bca3\U0001d159\U0001d173-\U0001d17a"
    "\U000e0000-\U000e0fff]"
)


def clean(text: str) -> str:
    """Line breaks stay. Text that shows nothing becomes empty."""
    kept = _LINE_BREAK.sub("\n", UNWANTED.sub("", text)).replace("\t", " ")
    return kept if any(unicodedata.category(char)[0] != "M" for char in visible(kept)) else ""


def clean_line(text: str) -> str:
    return " ".join(clean(text).split())


def visible(text: str) -> str:
    """Only the characters that leave a mark."""
    marks = _INVISIBLE.sub("", text)
    return "".join(char for char in marks if not char.isspace() and unicodedata.category(char) != "Cf")
