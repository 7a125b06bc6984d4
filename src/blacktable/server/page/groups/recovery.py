"""The routes by which someone gets back in from a new device. `messages.py` lists them."""

from contextlib import suppress

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from blacktable.groups import chat, members
from blacktable.groups.model import Group, Member
from blacktable.store import Drop, Item
from blacktable.tables.commands import recovery
from blacktable.tables.model import identity, names
from blacktable.tables.model.identity import Claim
from blacktable.tables.model.record import Record, now
from blacktable.tables.model.tokens import CODE_LENGTH, hashed, new_token
from blacktable.tables.refusals import Refusal
from blacktable.tables.runtime.table import Table

from ...replies import body, reply
from ...site import Site, bearer, site_of
from .messages import Claimed, Claiming, ClaimState, OpenClaim, OwnersAnswer, Recovered, Words, WordsState

_FOR_THE_OWNER = ("", "claim")
"""The items that list every open claim, so that the owner's page need not open every table."""


async def new_words(request: Request) -> Response:
    site, words = site_of(request), identity.new_words()
    if "group" in request.path_params:
        group, member = await site.visit_group(request)
        site.registry.services.rates.commands.spend((group.code, member.id))

        def edit(group: Group) -> None:
            group.require(member.id).words = identity.words_digest(words)

        await site.groups.change(group.code, edit)
    else:
        table, person = await site.visit_with_token(request)
        table.services.rates.commands.spend((table.code, person.id))
        if person.member is not None and await site.groups.find(table.snapshot.record.group):
            raise Refusal("not_now", "member")
        await table.change(lambda draft: recovery.set_words(draft, person.id, words))
    return reply(Words(words))


async def check_words(request: Request) -> Response:
    site, asked = site_of(request), await body(request, Words)
    if "group" in request.path_params:
        digest = (await site.visit_group(request))[1].words
    else:
        digest = (await site.visit_with_token(request))[1].words
    if digest is None:
        return reply(WordsState("none"))
    return reply(WordsState("hold" if digest == identity.words_digest(asked.words) else "replaced"))


async def recover(request: Request) -> Response:
    site, asked, token = site_of(request), await body(request, Words), new_token()
    site.count_recovery(request)
    if "group" in request.path_params:
        group = await site.group(request)
    else:
        table = await _latest_table(site, request)
        found, digest = (
            await site.groups.find(table.snapshot.record.group),
            identity.words_digest(asked.words),
        )
        if not (found and any(member.words == digest for member in found.members)):
            double, in_group = _double(request, table.snapshot.record), found is not None
            await table.change(lambda draft: recovery.by_words(draft, asked.words, token, double, in_group))
            return reply(Recovered(token, None, table.code))
        group = found
    group = await site.groups.change(group.code, lambda group: members.recover(group, asked.words, token))
    await _announce(site, group, group.holder(token), "recovered")
    return reply(Recovered(token, group.code, None))


async def claim(request: Request) -> Response:
    site, asked = site_of(request), await body(request, Claiming)
    site.count_recovery(request)
    if "group" in request.path_params:
        return reply(await _claim_in_group(site, await site.group(request), asked.name))
    table, token = await _latest_table(site, request), new_token()
    record = table.snapshot.record
    group, person = await site.groups.find(record.group), names.find(record.people, asked.name)
    if group and person is None:
        return reply(await _claim_in_group(site, group, asked.name))
    if group and person and (member := group.member(person.member)):
        return reply(await _claim_in_group(site, group, member.name))
    double, in_group = _double(request, record), group is not None
    after = await table.change(lambda draft: recovery.claim(draft, asked.name, token, double, in_group))
    made = after.record.claims[-1]
    await _tell_owner(
        site, OpenClaim(table.code, None, after.record.require(made.who).name, made.number), made
    )
    return reply(Claimed(token, None, table.code, made.number))


async def claim_state(request: Request) -> Response:
    site, token = site_of(request), bearer(request) or ""
    if "group" in request.path_params:
        group = await site.group(request)
        approved, claims = identity.with_token(group.members, token) is not None, group.claims
    else:
        record = (await site.table(request)).snapshot.record
        approved, claims = record.knows(token), record.claims
    waiting = any(claim.token == hashed(token) for claim in identity.open_claims(claims, now()))
    return reply(ClaimState("approved" if approved else "waiting" if waiting else "refused"))


async def open_claims(request: Request) -> Response:
    site = site_of(request)
    site.check_owner(request)
    items = await site.groups.store.newest_items(*_FOR_THE_OWNER, 100)
    listed = [msgspec.json.decode(item.body, type=OpenClaim) for item in items]
    return reply(
        [one for one in listed if any(c.number == one.number for c in await _claims_at(site, one.code))]
    )


async def answer_as_owner(request: Request) -> Response:
    site = site_of(request)
    site.check_owner(request)
    asked = await body(request, OwnersAnswer)
    if len(asked.code) == CODE_LENGTH:
        table = await site.registry.open(asked.code)
        await table.change(lambda draft: recovery.answer(draft, None, asked.number, asked.approve, ()))
    else:
        await answer_in_group(site, await site.groups.open(asked.code), None, asked.number, asked.approve)
    return reply({})


async def answer_in_group(site: Site, group: Group, by: Member | None, number: str, approve: bool) -> None:
    """`by` is None for the server's owner."""
    who = identity.take_claim(group.claims, number, now()).who
    here = await chat.here(site.groups.store, group) | site.group_tables.present(group)
    group = await site.groups.change(
        group.code, lambda group: members.answer(group, by, number, approve, now(), here)
    )
    if approve:
        await _announce(site, group, group.require(who), "let-in" if by else "let-in-by-owner", by)


async def _claim_in_group(site: Site, group: Group, name: str) -> Claimed:
    token = new_token()
    group = await site.groups.change(group.code, lambda group: members.claim(group, name, token, now()))
    made = group.claims[-1]
    await _tell_owner(
        site, OpenClaim(group.code, group.name, group.require(made.who).name, made.number), made
    )
    # Those who could approve may be at a table, and not on the group's page.
    await site.group_tables.note(group, made.who, "asks-in")
    return Claimed(token, group.code, None, made.number)


async def _tell_owner(site: Site, listed: OpenClaim, made: Claim) -> None:
    store = site.groups.store
    expired = await store.newest_items(*_FOR_THE_OWNER, 100, before=now())
    await store.write(
        *(Drop(*_FOR_THE_OWNER, item.key) for item in expired),
        Item(*_FOR_THE_OWNER, f"{listed.code} {listed.number}", made.until, msgspec.json.encode(listed)),
    )


async def _latest_table(site: Site, request: Request) -> Table:
    """A new token at a table that everyone has left would not hold where they play now."""
    table = await site.table(request)
    code = table.code
    with suppress(Refusal):
        following = table.snapshot.record.next
        while following:
            code, following = following, (await site.registry.peek(following)).next
    return await site.registry.open(code)


async def _announce(site: Site, group: Group, member: Member, note: str, by: Member | None = None) -> None:
    """To everyone, so that nobody gets at another's hand unnoticed."""
    await chat.say(site.groups.store, group, new_token(), member.name, by.name if by else "", note)
    await site.group_tables.note(group, member.id, note, **({"by": by.name} if by else {}))


async def _claims_at(site: Site, code: str) -> list[Claim]:
    try:
        found = await (site.registry.peek(code) if len(code) == CODE_LENGTH else site.groups.open(code))
    except Refusal:
        return []
    return identity.open_claims(found.claims, now())


def _double(request: Request, record: Record) -> int | None:
    person = identity.with_token(record.people, bearer(request) or "")
    return person.id if person else None


ROUTES = [
    *(
        route
        for scope in ("/tables/{table}", "/groups/{group}")
        for route in (
            Route(f"{scope}/words", new_words, methods=["POST"]),
            Route(f"{scope}/words/check", check_words, methods=["POST"]),
            Route(f"{scope}/recover", recover, methods=["POST"]),
            Route(f"{scope}/claims", claim, methods=["POST"]),
            Route(f"{scope}/claims", claim_state),
        )
    ),
    Route("/owner/claims", open_claims),
    Route("/owner/claims", answer_as_owner, methods=["POST"]),
]
