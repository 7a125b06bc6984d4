"""The dog's forfeits (B29), and questions from those who watch."""

from collections.abc import Sequence

from blacktable.engine import POST_TEXT, Match, Move, Offer, Post, PostKind, Posts, offer, one_of

from ..model.state import Case, State

VERDICTS = ("yes", "no", "irrelevant", "false_assumption")


class Forfeit(PostKind):
    def offers(self, match: Match, seat: int | None, posts: Sequence[Post]) -> list[Offer]:
        state: State = match.state
        dogs = [dog for dog in state.people if dog != seat and state.purses[dog].debt]
        return [offer("demand", dog=one_of(dogs), text=POST_TEXT)] if seat is not None and dogs else []

    def scope(self, match: Match, move: Move) -> int | None:
        """Repaying ends a dog's duties."""
        return 0 if match.state.purses[move["dog"]].debt else None

    def replies(self, match: Match, post: Post, seat: int) -> Sequence[str]:
        return ("done", "refused") if seat == post.move["dog"] else ()

    def calls_on(self, match: Match, post: Post, seat: int) -> bool:
        return bool(seat == post.move["dog"])


class Invitation(PostKind):
    """The Master lets watchers ask. Where that is a bot, any seat may."""

    replaces = True
    speech = False

    def offers(self, match: Match, seat: int | None, posts: Sequence[Post]) -> list[Offer]:
        state: State = match.state
        case = _being_guessed(state)
        if not case or seat is None or _invited(posts):
            return []
        return [offer("invite")] if seat == case.master or case.master not in state.people else []

    def scope(self, match: Match, move: Move) -> int | None:
        """It lasts as long as the Master does."""
        state: State = match.state
        return _story(state) if state.options.master == "spinner" else 0


class Question(PostKind):
    """It earns no chips. A bot as Master hears only guessers, so one of them may put it as their own."""

    most = 2

    def offers(self, match: Match, seat: int | None, posts: Sequence[Post]) -> list[Offer]:
        welcome = seat is None and _being_guessed(match.state) and _invited(posts)
        return [offer("ask", text=POST_TEXT)] if welcome else []

    def scope(self, match: Match, move: Move) -> int | None:
        return _story(match.state)

    def replies(self, match: Match, post: Post, seat: int) -> Sequence[str]:
        case = _being_guessed(match.state)
        return VERDICTS if case and seat == case.master else ()

    def calls_on(self, match: Match, post: Post, seat: int) -> bool:
        case = _being_guessed(match.state)
        return case is not None and (seat == case.master or case.master not in match.state.people)

    def settle(self, match: Match, post: Post) -> str | None:
        case: Case = match.state.case
        asked = [question for question in case.questions if question.text == post.move["text"]]
        if asked:
            return asked[-1].verdict if asked[-1].verdict in VERDICTS else "put"
        return None if post.reply == "put" else post.reply


def _being_guessed(state: State) -> Case | None:
    return state.case if state.case and not state.case.outcome and not state.case.turned else None


def _story(state: State) -> int | None:
    case = _being_guessed(state)
    return case.serial if case else None


def _invited(posts: Sequence[Post]) -> bool:
    return any(post.kind == "invitation" for post in posts)


class StoriesPosts(Posts):
    kinds = {"forfeit": Forfeit(), "invitation": Invitation(), "question": Question()}
