"""The `expert` partner: it tries its choices through the rules, and a trained network weighs them."""

from .bot import Expert

__all__ = ["Expert"]
