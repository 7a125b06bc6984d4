"""A table at one revision. It never changes, so each audience's part is encoded once, when first wanted."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Raw, Struct

from blacktable.engine import Match, Posts, Prompt

from .contents import Content
from .posts import Posting, narrowed, posting
from .record import Person, Record
from .setup import holds_typed_text

encode = msgspec.json.Encoder().encode


def raw(thing: Any) -> Any:
    """Encoded now, to be spliced into many messages."""
    return Raw(encode(thing))


class Awaited(Struct):
    """A seat or officer that play waits for. Say `<about>.wait` with `args`."""

    seat: int
    about: str
    args: dict[str, Any]
    deadline: int | None


class SeatView(Struct, gc=False):
    """What one seat sees of the match, encoded."""

    view: Any
    prompt: Any
    asides: Any
    deadline: int | None


_NULL, _NO_OFFERS, _NO_POSTING = raw(None), raw([]), raw(Posting())


class Snapshot:
    __slots__ = (
        "_awaited",
        "_has_posts",
        "_holds_text",
        "_postings",
        "_seat_views",
        "content",
        "match",
        "memo",
        "prompts",
        "record",
        "revision",
        "saved",
        "views",
    )

    def __init__(
        self,
        revision: int,
        record: Record,
        match: Match | None = None,
        content: Content | None = None,
        views: Sequence[Raw] = (),
        saved: bytes | None = None,
    ) -> None:
        self.revision = revision
        self.record = record
        self.match = match
        self.prompts = match.prompts() if match else {}
        self.content = content
        self.views = views
        """An imported table has no match, only its last views: each seat's, then a spectator's."""
        self.saved = saved
        """The match as it was stored, at `record.snapshot_at`."""
        self.memo: dict[str, Any] = {}
        """For what encoders make of the record's public part. A private change hands it on."""
        self._awaited: Any = None
        self._has_posts = bool(match and Posts.of(match.game).kinds)
        self._holds_text: bool | None = None
        self._seat_views: dict[int | None, SeatView] = {}
        self._postings: dict[int, Raw] = {}

    def prompt(self, seat: int | None) -> Prompt | None:
        return self.prompts.get(seat) if seat is not None else None

    def holds_typed_text(self) -> bool:
        if self._holds_text is None:
            self._holds_text = holds_typed_text(self.record)
        return self._holds_text

    def view(self, seat: int | None) -> Any:
        if self.match:
            return self.match.view(seat)
        return msgspec.json.decode(self.views[-1], type=self.record.rules.view_type) if self.views else None

    def seat_view(self, seat: int | None) -> SeatView:
        seen = self._seat_views.get(seat)
        if seen is None:
            match, prompt = self.match, self.prompt(seat)
            asides = match.asides(seat) if match and seat is not None else None
            seen = self._seat_views[seat] = SeatView(
                self.views[-1] if self.views else raw(match.view(seat)) if match else _NULL,
                raw(prompt) if prompt else _NULL,
                raw(asides) if asides else _NO_OFFERS,
                self.deadline(seat),
            )
        return seen

    def all_seen_by(self, seat: int | None) -> tuple[Any, ...]:
        """Equal in two snapshots, if this seat could not tell their matches apart."""
        return self.seat_view(seat), self.awaited(), self.record.stream

    def awaited(self) -> Any:
        if self._awaited is None:
            self._awaited = raw(
                [
                    Awaited(seat, prompt.about, prompt.args or {}, self.deadline(seat))
                    for seat, prompt in sorted(self.prompts.items())
                    if prompt.required
                ]
            )
        return self._awaited

    def deadline(self, seat: int | None) -> int | None:
        clock = None if seat is None else self.record.clocks.get(seat)
        return clock.due if clock else None

    def posting(self, reader: Person | None) -> Any:
        """What this reader may do with posts, encoded."""
        if reader is None or reader.screen or not self._has_posts:
            return _NO_POSTING
        found = self._postings.get(reader.id)
        if found is None:
            possible = narrowed(posting(self.record, self.match, reader.seat), self.record, reader)
            found = self._postings[reader.id] = raw(possible)
        return found
