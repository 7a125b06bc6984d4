"""Tables' codes and people's tokens."""

import hashlib
import secrets

from ..refusals import Refusal

# Without vowels no code spells a word, and none has an O or an I to mistake for a digit.
LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
CODE_LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(CODE_LENGTH))


def read_code(typed: str) -> str:
    code = typed.upper()
    if len(code) != CODE_LENGTH or code.strip(LETTERS):
        raise Refusal("no_table")
    return code


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> bytes:
    """Tokens are random, so a fast hash is as hard to reverse as a slow one."""
    return hashlib.sha256(token.encode(errors="replace")).digest()[:20]
