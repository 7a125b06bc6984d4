"""The server's log and its metrics. Neither holds a token, a table's code, a name or a move."""

import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any

from prometheus_client import start_http_server

from blacktable.engine import BlacktableError
from blacktable.tables.runtime import metrics

from ..site import Site

_STANDARD = {*vars(logging.makeLogRecord({})), "message", "asctime", "color_message"}


class _Formatter(logging.Formatter):
    """Whatever a call passes as `extra` becomes a field."""

    def __init__(self, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        fields: dict[str, Any] = {
            name: value for name, value in vars(record).items() if name not in _STANDARD
        }
        trace = self.formatException(record.exc_info) if record.exc_info else ""
        if self._as_json:
            line = {"time": time, "level": record.levelname.lower(), "logger": record.name}
            return json.dumps(
                line | {"message": record.getMessage(), **fields} | ({"trace": trace} if trace else {}),
                default=str,
            )
        words = [
            time,
            record.levelname,
            record.getMessage(),
            *(f"{name}={value!r}" for name, value in fields.items()),
        ]
        return f"{' '.join(words)}\n{trace}".rstrip()


def start_logging(as_json: bool) -> None:
    """A terminal shows only trouble. JSON is for a collector, which also gets starts and stops."""
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(as_json))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("blacktable").setLevel(logging.INFO if as_json else logging.WARNING)


@contextmanager
def serving_metrics(site: Site, address: str) -> Iterator[None]:
    """On a port of its own, so that the proxy in front of the tables never passes it on."""
    host, _, port = address.rpartition(":")
    site.registry.services.watched = True
    metrics.TABLES.set_function(lambda: len(site.registry.tables))
    metrics.SOCKETS.set_function(lambda: sum(list(site.sockets.values())))
    try:
        server, _ = start_http_server(int(port), host.strip("[]") or "127.0.0.1")
    except (ValueError, OverflowError):
        raise BlacktableError("--metrics takes a port, or HOST:PORT.") from None
    except OSError as error:
        raise BlacktableError(f"Metrics can't be served at {address}: {error.strerror}.") from None
    try:
        yield
    finally:
        server.shutdown()
        server.server_close()
