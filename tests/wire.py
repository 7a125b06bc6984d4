"""Reads a page's socket as the page does."""

from blacktable.server.page.delta_encoder import REMEMBERED
from blacktable.store import deltas


class Reader:
    def __init__(self):
        self._count, self._latest = 0, b""

    def text_of(self, message):
        if isinstance(message, str):
            return message
        assert message[0] == self._count % 256, "An update is missing."
        text = deltas.applied(self._latest[-REMEMBERED:], message[1:])
        self._count, self._latest = self._count + 1, text
        return text.decode()


def record_messages(page, texts):
    """From now on, all that a browser's sockets receive is added to `texts`."""

    def listen(socket):
        reader = Reader()
        socket.on("framereceived", lambda frame: texts.append(reader.text_of(frame)))

    page.on("websocket", listen)
