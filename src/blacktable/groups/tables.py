"""A group and its tables: making one for it, keeping its people as one, and following what they do."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import msgspec

from blacktable.store import Conflict, Drop, Write
from blacktable.tables.commands import lobby, people
from blacktable.tables.commands.dispatch import check_host
from blacktable.tables.commands.kinds import Role
from blacktable.tables.model import identity
from blacktable.tables.model.draft import PRIVATE, Draft, Outcome
from blacktable.tables.model.jobs import MERGE, Alert, TellGroup
from blacktable.tables.model.record import Person, Record, now, unpack
from blacktable.tables.refusals import Refusal
from blacktable.tables.runtime.registry import Registry
from blacktable.tables.runtime.table import Edit, Table

from . import members, results
from .model import Group, Member, new_group
from .storage import Groups


class GroupTables:
    def __init__(self, groups: Groups, registry: Registry) -> None:
        self._groups = groups
        self._registry = registry
        self._limits = registry.services.limits
        registry.outbox.handle(TellGroup, lambda news: self.follow(unpack(news.record)))

    async def identify(self, record: Record, token: str) -> tuple[Person | None, Member | None]:
        """Who holds this token at the table, and in its group. A member may not have sat down yet."""
        group = await self._groups.find(record.group)
        if group and (member := identity.with_token(group.members, token)):
            return record.member(member.id) or identity.with_token(record.people, token), member
        person = record.holder(token)
        if record.next:
            await self._registry.check_not_removed_later(record, token)
        if group and person.member is not None and not group.member(person.member):
            raise Refusal("removed", "group")
        return person, None

    async def under_way(self, group: Group) -> tuple[Group, list[Record]]:
        """With the group brought up to date, since the outbox may be a moment behind."""
        records, stale = [], False
        codes = list(group.tables)
        # The last game's rematch may not be listed yet.
        for result in await results.newest(self._groups.store, group, 1):
            with suppress(Refusal):
                rematch = (await self._registry.peek(result.table)).next
                codes += [rematch] if rematch and rematch not in codes else []
        for code in codes:
            try:
                record = await self._registry.peek(code)
            except Refusal as refusal:
                if refusal.code == "no_table" and code in group.tables:
                    await self._groups.change(group.code, partial(_unlist, code=code))
                continue
            if record.next and record.next not in codes:
                codes.append(record.next)
            if _has_ended(record) or code not in group.tables or _has_met_more(record, group):
                await self.follow(record)
                stale = True
            if not _has_ended(record):
                records.append(record)
        return await self._groups.open(group.code) if stale else group, records

    async def create(
        self, group: Group, host: Member, game: str, options: Mapping[str, Any], **settings: Any
    ) -> Table:
        """`settings` holds `over_days`, `timer`, `zone` and `language`, as the record does."""
        group, records = await self.under_way(group)
        if len(records) >= self._limits.tables_per_group:
            raise Refusal("too_many", "tables", most=self._limits.tables_per_group)

        def make() -> Draft:
            draft = lobby.new_table(game)
            draft.record = msgspec.structs.replace(draft.record, group=group.code, **settings)
            draft.record.memory = dict(group.memory)
            lobby.choose_options(draft.record, options)
            self.admit(draft, host, "player")
            return draft

        table = await self._registry.create_from(make)
        await self.follow(table.snapshot.record)
        return table

    def admit(self, draft: Draft, member: Member, role: Role, own_seat: bool = False) -> None:
        """A member is at a table once, from however many devices."""
        record, most = draft.record, self._limits.people_per_table
        if person := record.member(member.id):
            if person.seat is None and own_seat:
                draft.in_lobby()
                lobby.sit(record, person, None)
            return
        if own_seat:
            people.admit_to_own_seat(draft, member.name, "", most)
        else:
            people.admit(draft, member.name, "", role, most)
        # The tokens are copied so that the table plays on, should the group be deleted.
        record.people[-1].member, record.people[-1].tokens = member.id, member.tokens

    async def keep(self, table: Table, host: int, name: str) -> Group:
        """The table's players become a group, each with the tokens that they hold."""
        if existing := await self._groups.find(table.snapshot.record.group):
            return existing
        group, record = new_group(name), table.snapshot.record
        _check_keeping(record, host)
        member_of = {}
        for person in record.people:
            if person.plays or person.id == host:
                member = members.admit(group, person.name, person.tokens, self._limits.members_per_group)
                member.words, member.push, member_of[person.id] = person.words, person.push, member.id
        group.organiser = member_of[host]

        def join(draft: Draft) -> None:
            _check_keeping(draft.record, host)
            if draft.record.group != record.group:
                raise Refusal("stale")
            draft.record.group = group.code
            for person in draft.record.people:
                person.member = member_of.get(person.id)
                if person.member is not None:
                    person.words, person.push = None, ()
            draft.note("kept", draft.record.require(host), group=group.name)

        await self._groups.create(group)
        try:
            await self.follow((await table.change(join)).record)
        except Refusal as refusal:
            if refusal.code != "unavailable":
                await self._groups.store.write(Drop(group.code))
            if refusal.code != "stale":
                raise
        return await self._groups.open(table.snapshot.record.group or "")

    async def follow(self, record: Record) -> None:
        """Take in how a table stands. Doing so twice, or late, does no harm."""
        assert record.group
        while True:
            recorded = await self._groups.store.item(record.group, results.KIND, record.code) is not None
            try:
                edit = partial(_follow, record=record, recorded=recorded)
                group = await self._groups.try_change(record.group, edit)
                break
            except Conflict:
                continue
            except Refusal:
                return
        await self.share_memory(group)

    async def share_memory(self, group: Group) -> None:
        """A lobby that is already open must not deal a riddle that a member has met since."""
        memory = group.memory

        def update(draft: Draft) -> Outcome:
            draft.in_lobby()
            draft.record.memory = dict(memory)
            return PRIVATE

        for code in group.tables:
            with suppress(Refusal):
                record = await self._registry.peek(code)
                if record.status == "lobby" and record.memory != memory:
                    await (await self._registry.open(code)).change(update)

    async def dismiss(self, group: Group, member: int, how: str) -> None:
        """From the tables under way, where a bot takes their seat."""
        await self._at_tables_of(group, member, lambda draft: people.dismiss(draft, _as(draft, member), how))

    async def release(self, group: Group) -> None:
        """Its tables under way play on as tables with no group, where words and alerts are their own."""

        def edit(draft: Draft) -> None:
            draft.record.group = None
            for person in draft.record.people:
                person.member = None

        for code in group.tables:
            with suppress(Refusal):
                await (await self._registry.open(code)).change(edit)

    async def note(self, group: Group, member: int, key: str, **args: Any) -> None:
        """In the log of each table under way, since a member on a new phone may not have sat down yet."""
        name = group.require(member).name
        for code in group.tables:
            with suppress(Refusal):
                await (await self._registry.open(code)).change(lambda draft: draft.note(key, name, **args))

    def present(self, group: Group) -> set[int]:
        """The members who have one of its tables open, as far as this node knows."""
        tables = [table for code in group.tables if (table := self._registry.tables.get(code))]
        return {
            person.member
            for table in tables
            for person in table.snapshot.record.people
            if person.member is not None and person.id in table.presence.here
        }

    async def _at_tables_of(self, group: Group, member: int, edit: Edit) -> None:
        for code in group.tables:
            with suppress(Refusal):
                if (await self._registry.peek(code)).member(member):
                    await (await self._registry.open(code)).change(edit)


def _has_met_more(record: Record, group: Group) -> bool:
    """Whether the newest card that the table has dealt is still unknown to the group."""
    own, known = (msgspec.json.decode(each.memory.get(record.game, b"{}")) for each in (record, group))
    lists = {name: ids for name, ids in own.items() if isinstance(ids, list) and ids}
    return record.status == "playing" and any(
        ids[-1] not in known.get(name, ()) for name, ids in lists.items()
    )


def _follow(group: Group, record: Record, recorded: bool) -> Sequence[Write]:
    for game, memory in record.memory.items():
        if game == record.game or game not in group.memory:
            members.remember(group, game, msgspec.json.decode(memory))
    if recorded or _has_ended(record):
        _unlist(group, record.code)
        # A rematch may have been dealt already, and is listed at once.
        if record.next and record.next not in group.tables:
            group.tables.append(record.next)
        return results.add(group, record) if record.result and not recorded else ()
    if record.code in group.tables:
        return ()
    group.tables.append(record.code)
    absent = [member for member in group.members if member.push and not record.member(member.id)]
    return [
        Alert(record.code, None, "table", member=member.id).job(
            f"invite {record.code} {member.id}", now() + MERGE
        )
        for member in absent
    ]


def _unlist(group: Group, code: str) -> None:
    group.tables = [other for other in group.tables if other != code]


def _has_ended(record: Record) -> bool:
    return record.status == "over" or record.next is not None


def _as(draft: Draft, member: int) -> Person:
    if person := draft.record.member(member):
        return person
    raise Refusal("not_found", "person")


def _check_keeping(record: Record, host: int) -> None:
    check_host(record, record.require(host))
    if record.imported:
        raise Refusal("over")
