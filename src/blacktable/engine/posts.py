"""What people put before the table besides moves: a promise, a bet, a suggestion. The rules never read it."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from msgspec import Struct

from .fields import Text
from .game import Part
from .match import Match
from .offers import Move, Offer

POST_TEXT = Text(1, 100)
"""As much as the shared screen has room for."""


class Post(Struct, frozen=True):
    """Everyone may read it."""

    id: int
    kind: str
    by: int
    """The person."""
    seat: int | None
    """Theirs at the time; None for a watcher."""
    move: dict[str, Any]
    facts: dict[str, Any] = {}
    scope: int = 0
    lasting: bool = False
    reply: str | None = None


class PostKind:
    """Each method must go only by what a spectator may know. A `seat` of None is a watcher."""

    most: ClassVar[int] = 3
    """Of one person's that await a reply."""
    replaces: ClassVar[bool] = False
    """A person's new one takes the place of their last."""
    logged: ClassVar[bool] = True
    lasting: ClassVar[bool] = False
    """Nobody can take it down."""
    speech: ClassVar[bool] = True
    """It is refused while the seat's prompt is silent."""

    def offers(self, match: Match, seat: int | None, posts: Sequence[Post]) -> list[Offer]:
        """What this seat may post, given those that are up."""
        raise NotImplementedError

    def facts(self, match: Match, move: Move) -> dict[str, Any]:
        """More arguments for its message, as they are when it is posted."""
        return {}

    def scope(self, match: Match, move: Move) -> int | None:
        """A post is taken down when this changes."""
        return 0

    def replies(self, match: Match, post: Post, seat: int) -> Sequence[str]:
        return ()

    def calls_on(self, match: Match, post: Post, seat: int) -> bool:
        """Whether this seat's page shows it above the board until it has a reply."""
        return False

    def settle(self, match: Match, post: Post) -> str | None:
        """Its reply, where the match gives one. Asked after every move."""
        return post.reply


class Posts(Part):
    """The message `post-<name>` words each kind."""

    kinds: ClassVar[Mapping[str, PostKind]] = {}
