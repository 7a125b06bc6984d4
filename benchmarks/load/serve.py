"""`blacktable`, in which SIGUSR1 brings forward the full garbage collection that comes every ten minutes."""

import signal
import sys
import time

from blacktable.cli import main
from blacktable.server.hosting.garbage_collection import collect_all


def collect(*_: object) -> None:
    started = time.thread_time()
    collect_all()
    print(f"  a full garbage collection took {1000 * (time.thread_time() - started):.0f} ms", file=sys.stderr)


if __name__ == "__main__":
    signal.signal(signal.SIGUSR1, collect)
    sys.exit(main(sys.argv[1:]))
