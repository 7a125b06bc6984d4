"""What all the tables of one server share, and opening a stored table with it."""

import logging
import zlib

import msgspec
from msgspec import Raw

from blacktable import games
from blacktable.engine import BadSave, BadSetup, Match, dealing
from blacktable.store import Store

from ..limits import Limits, Rates
from ..model.contents import Contents
from ..model.record import unpack
from ..model.snapshot import Snapshot
from ..refusals import Refusal
from .workers import Workers

log = logging.getLogger(__name__)


class Services:
    def __init__(self, store: Store, limits: Limits, bot_delay: float) -> None:
        self.store = store
        self.limits = limits
        self.bot_delay = bot_delay
        self.watched = False
        """Metrics are served. Otherwise no move pays for being timed."""
        self.rates = Rates(limits)
        self.contents = Contents(store)
        self.workers = Workers()

    async def load(self, code: str) -> Snapshot:
        """From the table's head alone: nothing is played again."""
        head = await self.store.head(code)
        if head is None:
            raise Refusal("no_table")
        record = unpack(head.record)
        try:
            game = record.rules
            if record.content is None:
                return Snapshot(head.revision, record)
            content = await self.contents.find(game, record.content)
        except (BadSave, BadSetup, msgspec.DecodeError) as error:
            raise _unusable(error) from None
        if content and record.status == "lobby":
            return Snapshot(head.revision, record, None, content)
        if content is None or not isinstance(head.snapshot, bytes):
            raise Refusal("damaged")
        if record.imported:
            return Snapshot(head.revision, record, None, content, unpack_views(head.snapshot))
        match = restore(head.snapshot, content.packed)
        return Snapshot(head.revision, record, match, content, saved=head.snapshot)


def restore(snapshot: bytes, content: bytes) -> Match:
    try:
        return dealing.restore(games.find, snapshot, content)
    except BadSave as error:
        raise _unusable(error) from None


def pack_views(views: list[Raw]) -> bytes:
    """What an imported table stores in place of a snapshot."""
    return zlib.compress(msgspec.json.encode(views), 1)


def unpack_views(packed: bytes) -> list[Raw]:
    try:
        return msgspec.json.decode(zlib.decompress(packed), type=list[Raw])
    except (zlib.error, msgspec.DecodeError):
        raise Refusal("damaged") from None


def _unusable(error: Exception) -> Refusal:
    log.warning("A table can't be opened: %s", error)
    if isinstance(error, BadSave) and error.wording:
        return Refusal.because("damaged", error)
    return Refusal("damaged", "cause", cause=str(error))
