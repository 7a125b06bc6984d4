"""Players that read and write English and German: a Master for riddles, a guesser and a narrator.

Importing this package is cheap: the models and their libraries load when first needed, once in each process.
"""

from .bank import Bank, Kind, read_bank
from .conversation import Conversation, chosen_master
from .grammars.detection import language_of
from .guesser import next_question
from .master import answer, hint_due
from .models.download import ModelStatus, consent_to_download, model_status, start_download
from .narrator import choose, narrate
from .riddle import MAX_QUESTION, Answer, Correction, Exchange, Riddle, Verdict
from .script import Script

__all__ = [
    "MAX_QUESTION",
    "Answer",
    "Bank",
    "Conversation",
    "Correction",
    "Exchange",
    "Kind",
    "ModelStatus",
    "Riddle",
    "Script",
    "Verdict",
    "answer",
    "choose",
    "chosen_master",
    "consent_to_download",
    "hint_due",
    "language_of",
    "model_status",
    "narrate",
    "next_question",
    "read_bank",
    "start_download",
]
