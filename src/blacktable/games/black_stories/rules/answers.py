"""What an answer earns, and what is undone when it is corrected or withdrawn (B12, B32)."""

from blacktable.engine import Turn

from ..model.state import Case, Finding, State, Verdict


def give(case: Case, turn: Turn, question: int, verdict: Verdict) -> None:
    asked = case.change(question, verdict=verdict, disputed=False)
    note = "unsure" if asked.unsure else "understood" if asked.understood else "plain"
    note = "foreign" if asked.foreign else note
    said = {"master": case.master, "question": question, "text": asked.text, "verdict": verdict, "note": note}
    if asked.understood:
        said["understood"] = asked.understood
    turn.reveal("gestured" if case.silent else "answered", **said)


def credit(state: State, turn: Turn, question: int, insights: list[int], solved: bool) -> None:
    case = state.open_case()
    seat = case.questions[question - 1].seat
    for insight in insights:
        tick(state, turn, Finding(insight, seat, question))
    if solved:
        case.outcome, case.solver = "solved", seat


def tick(state: State, turn: Turn, finding: Finding) -> None:
    case = state.open_case()
    case.findings.append(finding)
    case.missing = None
    turn.log("found", found=len(case.findings), insights=len(state.story().insights))


def keep_findings(state: State, turn: Turn, kept: list[Finding]) -> None:
    case = state.open_case()
    if kept != case.findings:
        case.findings, case.missing = kept, None
        turn.log("unticked", found=len(kept), insights=len(state.story().insights))


def correct(state: State, turn: Turn, question: int, verdict: Verdict, by: int) -> None:
    case = state.open_case()
    earlier = case.questions[question - 1]
    if verdict != earlier.verdict:
        case.change(question, verdict=verdict, was=earlier.verdict, corrected_by=by)
        turn.reveal("corrected", question=question, text=earlier.understood or earlier.text, verdict=verdict)
        _take_back_findings(state, turn, question)


def withdraw(state: State, turn: Turn, question: int) -> None:
    """It binds nothing, so a correction that rested on it goes too."""
    case = state.open_case()
    asked = case.change(question, withdrawn=True, disputed=False)
    turn.log("withdrawn", seat=turn.seat, question=question, text=asked.understood)
    _take_back_findings(state, turn, question)
    for earlier in case.questions:
        if earlier.corrected_by == question:
            case.change(earlier.id, verdict=earlier.was, was=None, corrected_by=None)
            turn.log("restored", text=earlier.understood or earlier.text, verdict=earlier.was)


def _take_back_findings(state: State, turn: Turn, question: int) -> None:
    keep_findings(state, turn, [each for each in state.open_case().findings if each.question != question])
