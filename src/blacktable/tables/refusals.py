"""Why a request is refused. The words are in `text/<language>/refusals.ftl`, which the page reads too."""

from blacktable.engine import BlacktableError
from blacktable.text import server


class Refusal(BlacktableError):
    """Nothing has changed. Programs go by the code; people read the message, which `reason` can narrow."""

    def __init__(self, code: str, reason: str | None = None, /, **arguments: str | int) -> None:
        super().__init__(code, reason)
        self.code = code
        self.key = f"error-{code}.{reason}" if reason else f"error-{code}"
        self.arguments = arguments

    def __str__(self) -> str:
        return server.say(self.key, self.arguments)
