"""The page's messages, with each update as its difference from the last that this socket was sent.

Compression finds what is alike. If typed text were compressed together with a reader's secrets, the size of a
message would tell someone who can measure it whether they had guessed right. So an update has two parts:

    the match     compressed, with Zstandard               plain, as a patch
    takes text    only what a spectator is shown too       the rest, with all the reader's secrets
    takes none    only what comes from the match           the rest, with all that anyone has typed

The message is binary: a byte that counts updates; the plain part, `[patch, events]` in JSON, or nothing if it
has no news; a line feed; and the compressed part. `web/src/shell/net/deltas.ts` reads it.
"""

from typing import Any

from msgspec import UNSET, Raw
from msgspec.structs import replace

from blacktable.engine import Offer
from blacktable.store import deltas
from blacktable.tables.model.journal import Line
from blacktable.tables.model.record import Person
from blacktable.tables.model.snapshot import Snapshot, encode, raw

from ..websocket_protocol import Binary
from . import patches
from .encoder import PageEncoder, update_for
from .socket_messages import Update

REMEMBERED = 2**18
"""Bytes of the last compressed part, at most."""

# A field that neither list names is never compressed.
_FRAME = ("version", "now", "you", "status", "seat", "result", "awaited", "events", "reset")
_PUBLIC = (*_FRAME, "room")
_UNTYPED = (*_FRAME, "view", "prompt", "deadline", "asides", "can_undo", "posting")

_NOT_PUBLIC = tuple(name for name in Update.__struct_fields__ if name not in _PUBLIC)
_MAYBE_TYPED = tuple(name for name in Update.__struct_fields__ if name not in _UNTYPED)
_WITH_POSTS = (*_MAYBE_TYPED, "posting")
"""A game that is shown the posts may quote them in what it offers."""


class DeltaEncoder(PageEncoder):
    """It sends only what its own reader may see, so no byte of it depends on another's secret."""

    _count: int = 0
    _compressed: bytes = b""
    _plain: bytes = b""
    _offers: dict[str, Raw] = {}

    def update(
        self, snapshot: Snapshot, reader: Person | None, events: list[Line], reset: bool = False
    ) -> bytes:
        record = snapshot.record
        update = update_for(snapshot, reader, [], reset)
        plain_events: list[Line] = []
        takes_text = snapshot.holds_typed_text()
        for line in events:
            apart = line.private if takes_text else line.kind != "game"
            (plain_events if apart else update.events).append(line)
        if takes_text:
            plain = encode(self._take_secrets(update, snapshot))
        else:
            plain = encode(_take(update, _WITH_POSTS if record.posts else _MAYBE_TYPED))
        compressed, news = encode(update), b""
        if plain_events or plain != self._plain:
            news = b"[%b,%b]" % (patches.between(self._plain, plain), encode(plain_events))
            self._plain = plain
        message = Binary(b"%c%b\n%b" % (self._count, news, deltas.between(self._compressed, compressed)))
        self._count = (self._count + 1) % 256
        self._compressed = compressed[-REMEMBERED:]
        return message

    def _take_secrets(self, update: Update, snapshot: Snapshot) -> dict[str, Any]:
        """`secrets` is a patch for the view. The prompt has only verbs, and `offers` the offers of each."""
        fields = _take(update, _NOT_PUBLIC)
        update.view, fields["secrets"] = patches.split(fields.pop("view"), snapshot.seat_view(None).view)
        # Offers come and go. Kept by verb, each stays in its place, and only its changes are sent.
        if prompt := snapshot.prompt(update.seat):
            by_verb: dict[str, list[Offer]] = {}
            for offer in prompt.offers:
                by_verb.setdefault(offer.verb, []).append(offer)
            self._offers |= {verb: raw(offers) for verb, offers in by_verb.items()}
            fields["prompt"] = replace(prompt, offers=[offer.verb for offer in prompt.offers])
        fields["offers"] = self._offers
        return fields


def _take(update: Update, names: tuple[str, ...]) -> dict[str, Any]:
    fields = {}
    for name in names:
        fields[name] = getattr(update, name)
        setattr(update, name, UNSET)
    return fields
