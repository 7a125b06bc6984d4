import zlib

from msgspec import msgpack

from blacktable.tables.model import record
from tests.tables.drafts import Drafts, refused


def sealed(builtins):
    body = msgpack.encode(builtins)
    return zlib.crc32(body).to_bytes(4) + body


def test_an_older_record_goes_through_each_migration_in_order(monkeypatch):
    old = Drafts().record
    monkeypatch.setattr(record, "FORMAT", old.format + 2)
    monkeypatch.setitem(record.MIGRATIONS, old.format, lambda stored: {**stored, "minutes": 2})
    monkeypatch.setitem(
        record.MIGRATIONS, old.format + 1, lambda stored: {**stored, "timer": stored["minutes"] * 60}
    )
    new = record.unpack(record.pack(old))
    assert (new.format, new.timer, new.people, new.tally) == (old.format + 2, 120, old.people, old.tally)


def test_every_older_format_has_its_migration():
    assert sorted(record.MIGRATIONS) == list(range(1, record.FORMAT))


def test_a_newer_or_damaged_record_is_refused():
    packed = record.pack(Drafts().record)
    stored = msgpack.decode(packed[4:])
    with refused("damaged") as newer:
        record.unpack(sealed({**stored, "format": record.FORMAT + 1}))
    assert "newer release" in str(newer.value)
    for bad in (packed[:-1], b"", sealed({**stored, "format": 0}), sealed({**stored, "people": 7})):
        with refused("damaged"):
            record.unpack(bad)
