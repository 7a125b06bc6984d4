"""A game as plain text, for language models. It is made from what one seat is sent, and nothing else."""

from .rules import rules_text
from .situation import Situation, describe, describe_match, situation_of, value_names

__all__ = ["Situation", "describe", "describe_match", "rules_text", "situation_of", "value_names"]
