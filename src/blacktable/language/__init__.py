"""Players that read and write English: a Master for riddles, a guesser and a narrator.

Importing this package is cheap: the models and their libraries load when first needed, once in each process.
"""

from .guesser import next_question
from .master import answer, hint_due
from .models.download import ModelStatus, consent_to_download, model_status, start_download
from .narrator import choose, narrate
from .riddle import MAX_QUESTION, Answer, Exchange, Riddle, Verdict

__all__ = [
    "MAX_QUESTION",
    "Answer",
    "Exchange",
    "ModelStatus",
    "Riddle",
    "Verdict",
    "answer",
    "choose",
    "consent_to_download",
    "hint_due",
    "model_status",
    "narrate",
    "next_question",
    "start_download",
]
