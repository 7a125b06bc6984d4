"""Where bots think: never on the event loop, and the slow ones in processes of their own."""

from .lanes import Workers
from .question import Question

__all__ = ["Question", "Workers"]
