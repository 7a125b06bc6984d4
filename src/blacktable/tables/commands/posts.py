"""Putting up a post, replying to it, and taking it down. None of it touches the match."""

from typing import Any

from msgspec.structs import replace

from blacktable.engine import Match, Move, Post, Posts
from blacktable.text.cleaning import clean_line

from ..model.draft import Draft
from ..model.journal import StoredEvent
from ..model.posts import awaiting_reply, posting
from ..model.record import Person
from ..refusals import Refusal
from .people import may_speak

_MOST = 120
"""At a table. Every update carries them all."""
_ANSWERED_KEPT = 20


def put_up(draft: Draft, person: Person, name: str, move: Move) -> None:
    record, match = draft.record, _match(draft)
    move = {field: clean_line(value) if isinstance(value, str) else value for field, value in move.items()}
    offers = [] if person.screen else posting(record, match, person.seat).offers.get(name, [])
    if not any(offer.verb == move.get("verb") and offer.allows(move) for offer in offers):
        raise Refusal("not_now", "post")
    kind = Posts.of(match.game).kinds[name]
    if kind.speech:
        may_speak(draft, person)
    own = awaiting_reply(record, person.id, name)
    # Once more by a slip, or again to insist: either way it stands once.
    replaced = own if kind.replaces else [post for post in own if post.move == move]
    if len(own) - len(replaced) >= kind.most:
        raise Refusal("too_many", "posts", most=kind.most)
    answered = [post for post in record.posts if post.reply and not post.lasting]
    kept = [post for post in record.posts if post not in replaced + answered[:-_ANSWERED_KEPT]]
    if len(kept) >= _MOST:
        raise Refusal("too_many")
    record.posted += 1
    facts, scope = kind.facts(match, move), kind.scope(match, move) or 0
    post = Post(record.posted, name, person.id, person.seat, move, facts, scope, kind.lasting)
    record.posts = (*kept, post)
    _log(draft, post, f"post-{name}")


def reply(draft: Draft, person: Person, post_id: int, word: str) -> None:
    record, post = draft.record, _find(draft, post_id)
    if word not in posting(record, _match(draft), person.seat).replies.get(post_id, ()):
        raise Refusal("not_now", "post")
    if word != post.reply:
        answered = replace(post, reply=word)
        record.posts = tuple(answered if other is post else other for other in record.posts)
        _log(draft, answered, f"post-{post.kind}-replied")


def take_down(draft: Draft, person: Person, post_id: int) -> None:
    record, post = draft.record, _find(draft, post_id)
    if person.id not in (post.by, record.host):
        raise Refusal("not_host")
    if post.lasting:
        raise Refusal("not_now", "post")
    record.posts = tuple(other for other in record.posts if other is not post)


def _match(draft: Draft) -> Match:
    if draft.match is None:
        raise Refusal("not_now", "post")
    return draft.match


def _find(draft: Draft, post_id: int) -> Post:
    kinds = Posts.of(draft.record.rules).kinds
    for post in draft.record.posts:
        if post.id == post_id and post.kind in kinds:
            return post
    raise Refusal("stale", "post")


def _log(draft: Draft, post: Post, key: str) -> None:
    if Posts.of(draft.record.rules).kinds[post.kind].logged:
        name = draft.record.require(post.by).name
        args: dict[str, Any] = {**post.move, **post.facts, "name": name, "reply": post.reply}
        draft.entry.events.append(StoredEvent("table", key, args))
