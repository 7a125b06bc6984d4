"""Why a request is refused. The words are in `text/<language>/refusals.ftl`, which the page reads too."""

from typing import Any

from blacktable.engine import BlacktableError, Game
from blacktable.text import server


class Refusal(BlacktableError):
    """Nothing has changed. Programs go by the code; people read the message, which `reason` can narrow."""

    def __init__(self, code: str, reason: str | None = None, /, **arguments: str | int) -> None:
        super().__init__(code, reason)
        self.code = code
        self.key = f"error-{code}.{reason}" if reason else f"error-{code}"
        self.arguments: dict[str, Any] = arguments

    @classmethod
    def because(cls, code: str, error: BlacktableError, game: Game[Any, Any] | None = None) -> "Refusal":
        """Programs get the error's own text, and people its wording in their language."""
        refusal = cls(code, "detail", detail=str(error))
        refusal.arguments["translations"] = server.translations("detail", error.wording, game)
        return refusal

    def __str__(self) -> str:
        return server.say(self.key, {k: v for k, v in self.arguments.items() if k != "translations"})
