"""Watchers bet for honour on who survives."""

from collections.abc import Sequence
from typing import Any

from blacktable.engine import Match, Move, Offer, Post, PostKind, Posts, offer, one_of

from ..model.state import State


class Bet(PostKind):
    """It pays one honour for each rival who lived when it was made. Whoever has lost may bet again."""

    most = 1
    lasting = True

    def offers(self, match: Match, seat: int | None, posts: Sequence[Post]) -> list[Offer]:
        state: State = match.state
        return [offer("bet", on=one_of(map(state.who, state.living())))] if seat is None else []

    def facts(self, match: Match, move: Move) -> dict[str, Any]:
        return {"honour": len(match.state.living()) - 1}

    def settle(self, match: Match, post: Post) -> str | None:
        state: State = match.state
        if post.move["on"] not in map(state.who, state.living()):
            return "lost"
        return "won" if state.result else None


class MekhanePosts(Posts):
    kinds = {"bet": Bet()}
