"""Reads a page's socket as the page does."""

import msgspec

from blacktable.server.page.delta_encoder import REMEMBERED
from blacktable.store import deltas


def patched(old, patch):
    if isinstance(patch, list):
        return patch[0]
    if isinstance(old, dict):
        return old | {key: patched(old.get(key), change) for key, change in patch.items()}
    items = dict(enumerate(old[: patch.get("length")]))
    return list(patched(items, {int(at): change for at, change in patch.items() if at != "length"}).values())


class Reader:
    def __init__(self):
        self._count, self._compressed, self._plain = 0, b"", None

    def text_of(self, message):
        if isinstance(message, str):
            return message
        assert message[0] == self._count % 256, "An update is missing."
        news, _, frame = message[1:].partition(b"\n")
        self._count, self._compressed = self._count + 1, deltas.applied(self._compressed[-REMEMBERED:], frame)
        update = msgspec.json.decode(self._compressed)
        patch, events = msgspec.json.decode(news or b"[{}, []]")
        self._plain = patched(self._plain, patch)
        update["events"] = sorted(update["events"] + events, key=lambda line: line["n"])
        update |= self._plain
        update["view"] = patched(update["view"], update.pop("secrets", [update["view"]]))
        offers = {verb: iter(each) for verb, each in update.pop("offers", {}).items()}
        if offers and (prompt := update["prompt"]):
            update["prompt"] = prompt | {"offers": [next(offers[verb]) for verb in prompt["offers"]]}
        return msgspec.json.encode(update).decode()


def record_messages(page, texts):
    """From now on, all that a browser's sockets receive is added to `texts`."""

    def listen(socket):
        reader = Reader()
        socket.on("framereceived", lambda frame: texts.append(reader.text_of(frame)))

    page.on("websocket", listen)
