"""What can go wrong. Each message is one line, fit to show to a person."""

from .messages import Message


class BlacktableError(Exception):
    """A mistake in what was asked for, as opposed to a bug."""

    def __init__(self, *args: object, wording: Message | None = None) -> None:
        super().__init__(*args)
        self.wording = wording
        """The same for a player, from `text/<language>/reasons.ftl` or the game's catalogue."""


class IllegalMove(BlacktableError):
    """No current offer matches the move. Nothing has changed."""


class BadSetup(BlacktableError, ValueError):
    """The game, seat count, options or decks can't make a match."""


class BadSave(BlacktableError, ValueError):
    """The bytes are damaged, or come from a newer release."""


class BadCard(BlacktableError):
    """Raised by a card's `__post_init__`, for a cell that the rules could not play. A pack adds the row."""

    def __init__(self, field: str, why: Message) -> None:
        super().__init__(field, why)
        self.field = field
        self.why = why
        """From the game's catalogue, with no full stop."""
