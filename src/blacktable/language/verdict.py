"""The five things that a Master may say."""

from enum import StrEnum


class Verdict(StrEnum):
    YES = "yes"
    NO = "no"
    IRRELEVANT = "irrelevant"
    FALSE_ASSUMPTION = "false_assumption"
    REPHRASE = "rephrase"
