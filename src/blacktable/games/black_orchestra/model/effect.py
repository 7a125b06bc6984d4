"""What every effect can say about itself."""

import re
from functools import cache
from typing import Any

from msgspec.structs import asdict

from blacktable.engine import Message, Step


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


@cache
def _hyphenated(name: str) -> str:
    return re.sub("(?<=.)(?=[A-Z])", "-", name).lower()


class Effect(Step[Any], frozen=True):
    """A step that is printed on a card. The state holds the cards, so this module can't name its type."""

    @classmethod
    def word(cls) -> str:
        """`move-leaders`, for `MoveLeaders`."""
        return _hyphenated(cls.__name__)

    def rule(self) -> Message:
        """`MoveLeaders(…)` reads as the message `does-move-leaders`, with the fields as its arguments."""
        args = asdict(self)
        if "by" in args:
            args["change"] = signed(args["by"])
        return Message(f"does-{self.word()}", args)

    def obstacle(self, state: Any) -> str | None:
        """Why a conspirator card with this effect can't be played now, as a message's key."""
        return None

    def in_full(self, state: Any) -> bool:
        """Whether an interrogation may ask for it (O20)."""
        return True
