"""A Master that remembers one riddle's questions, for use outside a game."""

import logging
from collections.abc import Iterable

from msgspec.structs import replace

from .master import Master, best_judge
from .models import download, local_models
from .riddle import Answer, Exchange, Riddle

log = logging.getLogger(__name__)


class Conversation:
    def __init__(self, master: Master, riddle: Riddle, history: Iterable[Exchange] = ()) -> None:
        self._master, self._riddle = master, riddle
        self.history = list(history)

    def ask(self, question: str) -> Answer:
        """Answer a question or a whole theory, in the light of those before it."""
        answer = self._master.answer(self._riddle, self.history, question)
        if fix := answer.corrects:
            self.history[fix.place] = replace(self.history[fix.place], verdict=fix.verdict)
        self.history.append(answer.exchange(question))
        return answer


def chosen_master() -> Master:
    """The Master that the environment selects. A missing model is downloaded, if the host has agreed."""
    size = download.chosen_size()
    if size and not download.is_here(size):
        if download.consent():
            download.fetch(size, lambda _: None)
        else:
            log.warning("The %s model is not here. Set BLACKTABLE_MODEL_DOWNLOAD=yes to fetch it.", size)
            size = None
    return Master(best_judge(local_models.load_once(size) if size else None))
