"""Planning together: pointing at a space or a card, and suggesting the next action."""

from collections.abc import Sequence

from blacktable.engine import Match, Move, Offer, Post, PostKind, Posts, Prompt, offer, one_of

from ..model.state import State


class Pointing(PostKind):
    replaces = True
    logged = False

    def offers(self, match: Match, seat: int | None, posts: Sequence[Post]) -> list[Offer]:
        """Not during an interrogation, in which the prisoner takes no advice (O20)."""
        state: State = match.state
        if seat is None or state.phase == "choosing" or state.interrogation:
            return []
        cards = {card: None for member in state.team.values() for card in member.cards}
        return [offer("point", what=one_of([*state.content.spaces, *cards]))]

    def scope(self, match: Match, move: Move) -> int | None:
        state: State = match.state
        return None if state.interrogation else state.clock.number


class Suggestion(PostKind):
    """Any action of the active conspirator. All that decides which he has lies open on the table."""

    replaces = True
    logged = False

    def offers(self, match: Match, seat: int | None, posts: Sequence[Post]) -> list[Offer]:
        prompt = _acting(match)
        if (
            not prompt
            or seat in (None, match.state.you.seat)
            or match.state.you.seat not in match.state.people
        ):
            return []
        return prompt.offers

    def scope(self, match: Match, move: Move) -> int | None:
        """Until he acts."""
        prompt = _acting(match)
        return prompt.id if prompt and prompt.match(move) else None

    def replies(self, match: Match, post: Post, seat: int) -> Sequence[str]:
        return ("declined",) if seat == match.state.you.seat and not post.reply else ()

    def calls_on(self, match: Match, post: Post, seat: int) -> bool:
        return bool(seat == match.state.you.seat)


def _acting(match: Match) -> Prompt | None:
    return next((prompt for prompt in match.prompts().values() if prompt.about == "ask-act"), None)


class OrchestraPosts(Posts):
    kinds = {"pointing": Pointing(), "suggestion": Suggestion()}
