"""The `llm` bot: a language model plays any game, from its description, through the owner's endpoint."""

from .bot import NAME, Asking, LlmBot, asking_of, bot_names

__all__ = ["NAME", "Asking", "LlmBot", "asking_of", "bot_names"]
