"""Who may give each of a group's commands, and what it does."""

from msgspec import UNSET

from blacktable import games
from blacktable.engine import BadSetup
from blacktable.engine.options import read_options
from blacktable.groups import chat, library, members
from blacktable.groups.model import Channel, Group, Member, new_invitation
from blacktable.tables.commands.lobby import find_game
from blacktable.tables.model import names
from blacktable.tables.model.calls import checked_call
from blacktable.tables.refusals import Refusal
from blacktable.text.cleaning import clean_line

from ...site import Site
from . import messages as kinds
from .recovery import answer_in_group

_MEMORY_BYTES = 100_000


async def apply(site: Site, group: Group, member: Member, command: kinds.GroupCommand) -> None:
    store, rates = site.groups.store, site.registry.services.rates
    rates.commands.spend((group.code, member.id))
    match command:
        case kinds.GroupChat():
            rates.chats.spend((group.code, member.id))
            if not (text := clean_line(command.text)):
                raise Refusal("bad_request", "empty")
            await chat.say(store, group, command.key, member.name, text)
        case kinds.LetIn():
            await answer_in_group(site, group, member, command.number, command.approve)
        case kinds.SavePreset():
            await library.add(store, group, "preset", _preset(command), site.limits.presets_per_group)
        case kinds.Discard():
            await library.remove(store, group, command.shelf, command.id)
        case _:
            if isinstance(command, kinds.ConfigureGroup) and command.channel is not UNSET:
                members.check_organiser(group, member)
                rates.chats.spend((group.code, member.id))
                channel = Channel(command.channel.strip(), command.language) if command.channel else None
                await site.alerts.set_channel(group, channel)
            changed = await site.groups.change(group.code, lambda group: _edit(group, member.id, command))
            await _tell_the_tables(site, changed, member, command)


def _edit(group: Group, member_id: int, command: kinds.GroupCommand) -> None:
    member = group.require(member_id)
    if isinstance(
        command, kinds.ConfigureGroup | kinds.RemoveMember | kinds.ReplaceInvitation | kinds.DeleteGroup
    ):
        members.check_organiser(group, member)
    match command:
        case kinds.RenameMember():
            members.rename(group, member, command.name)
        case kinds.PinCall():
            group.call = checked_call(command.link)
        case kinds.Remember():
            for game in command.memory.keys() & games.installed().keys():
                lists = {name: ids for name, ids in command.memory[game].items() if isinstance(ids, list)}
                members.remember(group, game, lists)
            if sum(map(len, group.memory.values())) > _MEMORY_BYTES:
                raise Refusal("too_large")
        case kinds.LeaveGroup():
            members.remove(group, member)
        case kinds.ConfigureGroup():
            if command.name is not UNSET:
                group.name = names.among(command.name, ())
            if command.organiser is not UNSET:
                group.organiser = group.require(command.organiser).id
        case kinds.RemoveMember():
            members.remove(group, group.require(command.member))
            group.invitation = new_invitation()
        case kinds.ReplaceInvitation():
            group.invitation = new_invitation()
        case kinds.DeleteGroup():
            group.members.clear()


async def _tell_the_tables(site: Site, group: Group, member: Member, command: kinds.GroupCommand) -> None:
    match command:
        case kinds.Remember():
            await site.group_tables.share_memory(group)
        case kinds.LeaveGroup():
            await site.group_tables.dismiss(group, member.id, "left")
        case kinds.RemoveMember():
            await site.group_tables.dismiss(group, command.member, "removed")
    if not group.members:
        await site.group_tables.release(group)


def _preset(command: kinds.SavePreset) -> library.Entry:
    game, name = find_game(command.game), names.among(command.name, ())
    try:
        read_options(game.options_type, command.options)
    except BadSetup as error:
        raise Refusal.because("bad_setup", error, game) from None
    return library.Entry(
        library.entry_id(game.id, name), game.id, name, options=command.options, table=command.table
    )
