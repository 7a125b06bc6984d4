"""The machine Master. It keeps nothing: each answer follows from the card and the questions so far."""

from collections.abc import Sequence

from msgspec.structs import replace

from .endpoint import endpoint
from .judges.card import CardJudge
from .judges.judge import Judge, Progress, Ruling
from .judges.model import ModelJudge
from .judges.remote import EndpointJudge
from .judges.understanding import Question
from .mixed import Setting, setting
from .models.local_models import Reader, local_reader
from .riddle import Answer, Exchange, Kind, Riddle, Verdict

STUCK_AFTER = 8


def answer(riddle: Riddle, history: Sequence[Exchange], question: str, *, quick: bool = False) -> Answer:
    """Judge a question or a whole theory. With `quick` it goes by the card alone, with no model."""
    return Master(CardJudge() if quick else best_judge(local_reader())).answer(riddle, history, question)


def best_judge(reader: Reader | None) -> Judge:
    """The host's endpoint if there is one, and behind it the local model, or else the card."""
    local = local_judge(reader)
    return EndpointJudge(remote, local) if (remote := endpoint()) else local


def local_judge(reader: Reader | None) -> Judge:
    return _InEnglishOnly(ModelJudge(reader)) if reader else CardJudge()


def hint_due(since_last_hint: Sequence[Exchange]) -> bool:
    """Whether the table is stuck: its last several questions uncovered nothing."""
    recent = since_last_hint[-STUCK_AFTER:]
    return len(recent) == STUCK_AFTER and not any(exchange.insights for exchange in recent)


class Master:
    def __init__(self, judge: Judge) -> None:
        self._judge = judge

    def answer(self, riddle: Riddle, history: Sequence[Exchange], typed: str) -> Answer:
        """In any of the card's languages. The riddle's own is taken where the question could be in either."""
        spoken = setting(riddle, history, typed)
        riddle, history, added = spoken or Setting(riddle, list(history))
        question = Question(riddle, history, typed)
        if not spoken:
            # Only an endpoint can answer it.
            question.reading = None
        ruling = self._judge.rule(question)
        progress = self._judge.progress(question, ruling)
        # A theory that solves the riddle is true in substance, whatever doubt its details left.
        overruled = (
            progress.solved and ruling.belief > 0 and not (question.reading and question.claim.negated)
        )
        return Answer(
            Verdict.YES if overruled else ruling.verdict,
            progress.insights if riddle.insights else (),
            progress.solved,
            ruling.by,
            question.understood,
            filled_in=bool(question.reading and question.reading.filled_in),
            unsure=ruling.unsure and not progress.solved,
            missing=_missing(question, progress),
            corrects=replace(fix, place=fix.place - added)
            if (fix := ruling.corrects) and fix.place >= added
            else None,
            foreign=not spoken and ruling.by != "endpoint",
        )


class _InEnglishOnly:
    """The local models read no other language, so there the card's words decide."""

    def __init__(self, judge: Judge) -> None:
        self._judges = {"en": judge}

    def rule(self, question: Question) -> Ruling:
        return self._judges.get(question.riddle.language, CardJudge()).rule(question)

    def progress(self, question: Question, ruling: Ruling) -> Progress:
        return self._judges.get(question.riddle.language, CardJudge()).progress(question, ruling)


def _missing(question: Question, progress: Progress) -> Kind | None:
    """The players are close when one insight is left, and they have just found another or come near it."""
    left, bank = [place for place in question.missing if place not in progress.insights], question.riddle.bank
    if len(left) != 1 or len(question.riddle.insights) < 2 or not (progress.insights or progress.close):
        return None
    return bank.insights[left[0]].kind if bank else "what"
