"""A user's own bot at a live table, through the public API alone."""

import json
import secrets
import time
from http.client import HTTPException
from random import Random
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from blacktable.engine import BadSetup, BlacktableError

from .entrants import texts_wanted

PATIENCE = 60
"""Seconds to keep trying after the server has gone."""


def table_api(invitation: str) -> str:
    """An invitation ends in /t/CODE."""
    parts = urlsplit(invitation)
    base, found, code = parts.path.rstrip("/").rpartition("/t/")
    if parts.scheme not in ("http", "https") or not found:
        raise BadSetup("Give the table's invitation link, such as http://localhost:8013/t/ABCDEF.")
    return f"{parts.scheme}://{parts.netloc}{base}/api/v1/tables/{code}"


def take_seat(api: str, name: str) -> str:
    request = Request(
        f"{api}/join", json.dumps({"name": name}).encode(), {"Content-Type": "application/json"}
    )
    try:
        with urlopen(request, timeout=30) as reply:
            return str(json.load(reply)["token"])
    except HTTPError as error:
        raise _refused(error) from None


def _refused(error: HTTPError) -> BlacktableError:
    is_ours = error.headers.get_content_type() == "application/json"
    return BlacktableError(json.load(error)["error"]["message"] if is_ours else str(error))


def play_seat(api: str, token: str, bot: Any) -> dict[str, Any]:
    """Returns the last update, once the game is over."""
    rng, heard = Random(), time.monotonic()
    while time.monotonic() - heard < PATIENCE:
        try:
            with connect(f"ws{api.removeprefix('http')}/live", max_size=None) as socket:
                socket.send(json.dumps({"type": "hello", "token": token}))
                table: dict[str, Any] = {}
                awaiting = None
                for text in socket:
                    message, heard = json.loads(text), time.monotonic()
                    if message["type"] == "update":
                        table = message
                    elif message["type"] == "error":
                        _check_refusal(message, table, awaiting)
                    if table.get("status") == "over":
                        return table
                    if awaiting and message.get("key") == awaiting["key"]:
                        sent, awaiting = awaiting, None
                        # The update that follows from a move may come after its acknowledgement.
                        if table["version"] == sent["version"]:
                            continue
                    if awaiting is None and (move := _choose(api, token, bot, table, rng)):
                        key = secrets.token_hex(8)
                        awaiting = {"key": key, "version": table["version"]}
                        socket.send(
                            json.dumps(
                                {"type": "move", "key": key, "prompt": table["prompt"]["id"], "move": move}
                            )
                        )
        except (OSError, HTTPException, WebSocketException):
            pass
        time.sleep(1)
    raise BlacktableError("The server has gone.")


def _choose(api: str, token: str, bot: Any, table: dict[str, Any], rng: Random) -> Any:
    if not table.get("prompt"):
        return None
    texts = {}
    if wanted := texts_wanted(bot):
        fetched = _fetch_texts(api, token)
        # The table has moved on, and its update is on the way.
        if fetched["version"] != table["version"]:
            return None
        texts = {name: fetched[name] for name in wanted}
    try:
        return bot.choose(table["view"], table["prompt"], rng, **texts)
    except Exception as error:
        raise BlacktableError(f"The bot failed: {error!r}") from error


def _fetch_texts(api: str, token: str) -> Any:
    request = Request(f"{api}/text", headers={"Authorization": f"Bearer {token}"})
    try:
        with urlopen(request, timeout=30) as reply:
            return json.load(reply)
    except HTTPError as error:
        # These pass, and as an OSError they are tried again.
        if error.code == 429 or error.code >= 500:
            raise
        raise _refused(error) from None


def _check_refusal(message: dict[str, Any], table: dict[str, Any], awaiting: dict[str, Any] | None) -> None:
    """A rival's move may spoil ours, and then we try again. Any other refusal would only repeat."""
    if awaiting is None or table["version"] == awaiting["version"]:
        raise BlacktableError(f"The table refused: {message.get('error', message)['message']}")
