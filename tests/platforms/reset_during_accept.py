"""Run on Windows. The first accept ends as it does when the client has reset; is the next client served?"""

import _overlapped
import asyncio
import sys

from blacktable.server.hosting import event_loop, network

Real = _overlapped.Overlapped
resets = [OSError(0, "The specified network name is no longer available", None, 64)]


class Overlapped:
    """Wine accepts a connection that was reset, where Windows fails with this error."""

    def __init__(self, event):
        self.real, self.accepting = Real(event), False

    def __getattr__(self, name):
        self.accepting |= name == "AcceptEx"
        if name == "getresult" and self.accepting and resets:
            raise resets.pop()
        return getattr(self.real, name)


async def main():
    listener = network.listen("127.0.0.1", 0)
    address = listener.getsockname()
    await asyncio.start_server(lambda _, writer: writer.write(b"served\n"), sock=listener)
    await asyncio.open_connection(*address)
    while resets:
        await asyncio.sleep(0.01)
    await asyncio.sleep(0.1)
    if listener.fileno() == -1:
        return "closed"
    reader, _writer = await asyncio.open_connection(*address)
    return (await reader.readline()).decode()


_overlapped.Overlapped = Overlapped
with asyncio.Runner(loop_factory=event_loop.new if sys.argv[1] == "ours" else None) as runner:
    print(runner.run(main()))
