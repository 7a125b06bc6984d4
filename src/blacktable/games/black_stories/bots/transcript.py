"""A story's questions so far, as the language players take them."""

from blacktable.language import Exchange, Verdict

from ..model.state import Case


def exchanges(case: Case, start: int = 0) -> list[Exchange]:
    """A disputed answer binds nobody, and counts as none."""
    return [
        Exchange(
            question.text,
            Verdict.REPHRASE if question.disputed else Verdict(question.verdict),
            tuple(finding.insight - 1 for finding in case.findings if finding.question == question.id),
        )
        for question in case.questions[start:]
        if question.verdict
    ]
