"""What each seat may do with a table's posts, and how they follow the match."""

from msgspec import Struct
from msgspec.structs import replace

from blacktable.engine import Match, Offer, Post, Posts

from .record import Person, Record


class Posting(Struct, omit_defaults=True, gc=False):
    """What a reader may do with posts."""

    offers: dict[str, list[Offer]] = {}
    """By kind."""
    replies: dict[int, list[str]] = {}
    """By post."""
    calling: list[int] = []
    """The posts that wait for this reader."""


def posting(record: Record, match: Match | None, seat: int | None) -> Posting:
    possible = Posting()
    if match is None or record.next or len(record.people) < 2:
        return possible
    kinds = Posts.of(match.game).kinds
    for name, kind in kinds.items() if match.result is None else ():
        if offers := kind.offers(match, seat, record.posts):
            possible.offers[name] = offers
    for post in record.posts:
        if seat is None or post.kind not in kinds:
            continue
        if replies := kinds[post.kind].replies(match, post, seat):
            possible.replies[post.id] = list(replies)
        if post.reply is None and kinds[post.kind].calls_on(match, post, seat):
            possible.calling.append(post.id)
    return possible


def narrowed(possible: Posting, record: Record, person: Person) -> Posting:
    """A seat's, less the kinds of which this person may have no more."""
    if not record.posts:
        return possible
    kinds = Posts.of(record.rules).kinds
    offers = {
        name: offers
        for name, offers in possible.offers.items()
        if len(awaiting_reply(record, person.id, name)) < kinds[name].most
    }
    return replace(possible, offers=offers)


def awaiting_reply(record: Record, person: int, kind: str) -> list[Post]:
    return [post for post in record.posts if (post.by, post.kind, post.reply) == (person, kind, None)]


def follow(record: Record, match: Match) -> bool:
    """Takes down the posts whose time is over or whose author has left, and settles. True if any changed."""
    kinds, before = Posts.of(match.game).kinds, record.posts
    record.posts = tuple(
        replace(post, reply=kind.settle(match, post))
        for post in before
        if (kind := kinds.get(post.kind))
        and record.person(post.by)
        and kind.scope(match, post.move) == post.scope
    )
    return record.posts != before
