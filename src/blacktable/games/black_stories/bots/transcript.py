"""A story's questions so far, as the language players take them."""

from blacktable.language import Exchange, Verdict, language_of

from ..model.state import Case, Question


def answered(case: Case, start: int = 0) -> list[Question]:
    """A withdrawn question is as if never asked, so a follow-up goes on from the one before."""
    return [question for question in case.questions[start:] if question.verdict and not question.withdrawn]


def usual_language(case: Case, question: Question, table: str) -> str:
    """That of the asker's earlier questions, as the rules don't know what a device has chosen."""
    for earlier in case.questions[: question.id - 1]:
        if earlier.seat == question.seat and not earlier.foreign:
            table = language_of(earlier.text, table) or table
    return table


def exchanges(case: Case, start: int = 0) -> list[Exchange]:
    """One for each of `answered`. A disputed answer binds nobody, and counts as none."""
    return [
        Exchange(
            question.text,
            Verdict(question.verdict or "") if question.binding else Verdict.REPHRASE,
            tuple(finding.insight - 1 for finding in case.findings if finding.question == question.id),
            question.understood,
        )
        for question in answered(case, start)
    ]
