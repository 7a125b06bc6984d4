"""Bots for the workers' tests, where a worker's process can import them."""

import os
import threading

import psutil

from blacktable import language
from blacktable.agents import Bot


class Slow(Bot):
    """Its view may be an event to wait for, and its move is the thread that it thought in."""

    def choose(self, view, prompt, rng):
        if view:
            view.wait(60)
        return threading.current_thread()


class Linguist(Bot):
    """Its view says what it does."""

    workload = "language"

    def choose(self, view, prompt, rng):
        match view:
            case "ask the endpoint":
                return language.choose(["Once."], "Which?", ["this", "that"])
            case "count threads":
                import numpy  # noqa: F401
                from threadpoolctl import threadpool_info

                return {pool["num_threads"] for pool in threadpool_info()}
            case "raise":
                raise RuntimeError("A bug in a bot.")
            case "crash":
                os._exit(1)
        return psutil.Process().nice()
