"""Promised favours, which bind nobody (W18)."""

from collections.abc import Sequence

from blacktable.sdk import POST_TEXT, Match, Offer, Post, PostKind, Posts, offer, one_of


class Promise(PostKind):
    def offers(self, match: Match, seat: int | None, posts: Sequence[Post]) -> list[Offer]:
        """To people only: a bot would neither read nor repay one."""
        others = [other for other in match.state.people if other != seat]
        return [offer("promise", to=one_of(others), text=POST_TEXT)] if seat is not None and others else []

    def replies(self, match: Match, post: Post, seat: int) -> Sequence[str]:
        return ("kept", "broken") if seat == post.move["to"] else ()


class MarketPosts(Posts):
    kinds = {"promise": Promise()}
