"""The guessers' vote to give up or turn the card (B14, B32, B37)."""

from blacktable.engine import Turn

from ..model.state import Ballot, Case, State, Vote

VOTING_SECONDS = 60


def carried(state: State) -> Vote | None:
    """One who would give up has nothing against turning the card, so those votes add up."""
    case = state.open_case()
    counted = [seat for seat in state.voters() if seat not in case.abstainers]
    if state.options.strict:
        return "give_up" if finished(state, case).issuperset(counted) and not case.waiting() else None
    votes = [ballot.vote for ballot in case.ballots if ballot.seat in counted]
    if 2 * votes.count("give_up") > len(counted):
        return "give_up"
    return "turn_card" if 2 * len(votes) > len(counted) else None


def finished(state: State, case: Case) -> set[int]:
    """The seats that have voted to stop, or have no question left (B37)."""
    spent = [seat for seat in state.guessers() if state.options.strict and not case.questions_left(seat)]
    return {*spent, *(ballot.seat for ballot in case.ballots)}


def undecided(state: State, case: Case) -> list[int]:
    """The people who have yet to respond to an open vote. They may have left the table."""
    voters, voted = state.voters(), [ballot.seat for ballot in case.ballots]
    if set(voters).isdisjoint(voted):
        return []
    decided = {*finished(state, case), *case.playing_on, *case.abstainers}
    return [seat for seat in voters if seat in state.people and seat not in decided]


def cast(case: Case, turn: Turn, vote: Vote) -> None:
    case.ballots.append(Ballot(turn.seat, vote))
    case.playing_on = []
    turn.log("voted", seat=turn.seat, vote=vote)


def play_on(case: Case, seat: int) -> None:
    case.ballots = [ballot for ballot in case.ballots if ballot.seat != seat]
    if not case.ballots:
        case.playing_on, case.abstainers = [], []


def is_here(case: Case, seat: int) -> None:
    """Any move by a guesser makes its seat count again."""
    if case.ballots:
        case.abstainers = [other for other in case.abstainers if other != seat]
        case.playing_on = sorted({*case.playing_on, seat})
