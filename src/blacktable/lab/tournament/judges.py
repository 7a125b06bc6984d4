"""The riddle benchmark's judge, and a count of who really answered."""

from collections import Counter
from collections.abc import Sequence

from blacktable.engine import BadSetup
from blacktable.language import Answer, Exchange, Riddle
from blacktable.language.endpoint import Endpoint, endpoint_for_players
from blacktable.language.judges.card import CardJudge
from blacktable.language.judges.judge import Judge, Progress, Ruling
from blacktable.language.judges.remote import EndpointJudge
from blacktable.language.judges.understanding import Question
from blacktable.language.master import Master, local_judge
from blacktable.language.models import download, local_models

CARD = "card"


def endpoint_of(judge: str) -> Endpoint | None:
    kind, _, model = judge.partition(":")
    if kind != "llm":
        return None
    if not (remote := endpoint_for_players(model)):
        raise BadSetup(f"The judge {judge!r} needs an endpoint: set BLACKTABLE_LLM_URL.")
    return remote


def name_of(judge: str) -> str:
    """Refuses a judge that is not at hand, rather than using another."""
    if remote := endpoint_of(judge):
        return remote.name
    if judge == CARD:
        return CARD
    if judge not in download.JUDGES:
        raise BadSetup(f"There is no judge {judge[:40]!r}. Judges: card, base, large, llm or llm:MODEL.")
    if not download.is_here(judge):
        raise BadSetup(f"The {judge} model is not here: run BLACKTABLE_MODEL={judge} blacktable master fetch")
    return download.JUDGES[judge].repository


class CountingMaster:
    def __init__(self, judge: str) -> None:
        self.answered_by: Counter[str] = Counter()
        self.last_judged_by = CARD
        """Who weighed whether the latest question solved the story. An endpoint may fail at just that."""
        self._name, self._fallback = name_of(judge), _Watched(CardJudge())
        chosen: Judge = self._fallback
        if remote := endpoint_of(judge):
            chosen = EndpointJudge(remote, self._fallback)
        elif judge in download.JUDGES:
            chosen = local_judge(local_models.load_once(judge))
        self._master = Master(chosen)

    def __call__(self, riddle: Riddle, history: Sequence[Exchange], question: str) -> Answer:
        self._fallback.weighed = False
        answer = self._master.answer(riddle, history, question)
        name = CARD if answer.judge == "card" else self._name
        self.answered_by[name] += 1
        self.last_judged_by = CARD if self._fallback.weighed else name
        return answer


class _Watched:
    def __init__(self, judge: Judge) -> None:
        self._judge, self.weighed = judge, False

    def rule(self, question: Question) -> Ruling:
        return self._judge.rule(question)

    def progress(self, question: Question, ruling: Ruling) -> Progress:
        self.weighed = True
        return self._judge.progress(question, ruling)
