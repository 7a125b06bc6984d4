"""The page's routes for groups, recovery and alerts. `*` needs a member's token, or a person's at a table.

    POST   groups                        NewGroup     Membership
    POST   tables/{table}/group *        KeepGroup    Membership; the host's. Each player's token holds in it
    POST   groups/{group}/invitation     Invited      Welcome
    POST   groups/{group}/join           JoinGroup    Membership
    GET    groups/{group} *                           GroupPage; whoever asks counts as here for 25 seconds
    GET    groups/{group}/results?game=&before= *     Results
    GET    groups/{group}/library *                   Library
    POST   groups/{group}/tables *       NewGroupTable  Admission, with the same token
    POST   groups/{group}/commands *     GroupCommand {}

A member's token also holds at the group's tables: `join` with it takes a seat, under the member's name.
These are the same under `tables/{table}` and `groups/{group}`; a member uses the group's.

    POST   words *                                    Words: new ones, which replace the old
    POST   words/check *                 Words        WordsState
    POST   recover                       Words        Recovered
    POST   claims                        Claiming     Claimed: its token holds once someone approves
    GET    claims *                                   ClaimState, by that token
    PUT    push *                        NewSubscription  {}
    DELETE push *                        Unsubscribe  {}

At a table, `recover` and `claims` may carry the token of a second self, such as "Ben 2", who then goes.
They act at its latest rematch, or in its group if the person is a member.

    GET    push-key                                   PushKey
    GET    owner/claims                               list[OpenClaim]
    POST   owner/claims                  OwnersAnswer {}
"""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from blacktable.groups.chat import ChatLine
from blacktable.groups.library import Entry, Shelf, TableSettings
from blacktable.groups.model import Result
from blacktable.groups.results import Evening
from blacktable.tables.commands.kinds import Count, Key, Name, Timer, Word

from ...messages import GroupName, Secret
from ..messages import Summary
from ..socket_messages import ClaimInfo

Link = Annotated[str, Meta(min_length=1, max_length=2000)]
Memories = Annotated[dict[Word, dict[Word, Any]], Meta(max_length=50)]
"""By game: what this device has kept of `Update.memory`."""


class NewGroup(Struct):
    group_name: GroupName
    name: Name
    password: Secret | None = None


class KeepGroup(Struct):
    group_name: GroupName


class Invited(Struct):
    invitation: Secret


class JoinGroup(Invited):
    name: Name


class Welcome(Struct):
    """What an invitation shows before joining, so that a member on a new phone can say "that is me"."""

    name: str
    members: list[str]


class Membership(Struct):
    group: str
    token: str


class MemberInfo(Struct):
    id: int
    name: str
    here: bool
    alerts: bool
    """A device of theirs takes pushes."""


class StandingInfo(Struct):
    game: str
    name: str
    played: int
    wins: int
    best: int | None


class ChannelInfo(Struct):
    """Never its address, which holds a secret."""

    service: str
    failing: bool


class Results(Struct):
    results: list[Result]
    """The newest first, at most 30, and ending with a whole evening where one fits."""
    evenings: list[Evening]
    more: bool
    """Ask again, with the last one's `at` as `before`."""


class GroupPage(Struct):
    group: str
    name: str
    now: int
    you: int
    organiser: int
    invitation: str
    has_words: bool
    members: list[MemberInfo]
    claims: list[ClaimInfo]
    call: str | None
    channel: ChannelInfo | None
    tables: list[Summary]
    """Under way. `joined` is false where the reader is not at it yet."""
    history: Results
    standings: list[StandingInfo]
    best_wins: dict[str, list[Result]]
    """By cooperative game."""
    chat: list[ChatLine]


class Library(Struct):
    """A deck that is chosen at one of the group's tables is kept here, and is listed there as a kept pack."""

    decks: list[Entry]
    presets: list[Entry]


class NewGroupTable(Struct):
    game: Word
    options: dict[str, Any] = {}
    over_days: bool = False
    timer: Timer | None = None
    zone: Word | None = None
    language: Word | None = None


class Tagged(Struct, tag_field="type"):
    pass


class GroupChat(Tagged, tag="chat"):
    key: Key
    text: Annotated[str, Meta(min_length=1, max_length=1000)]


class RenameMember(Tagged, tag="rename"):
    name: Name


class PinCall(Tagged, tag="pin_call"):
    link: Link | None


class Remember(Tagged, tag="remember"):
    """The riddles that this device has met elsewhere. Send it before a new game."""

    memory: Memories


class LetIn(Tagged, tag="answer_claim"):
    number: Word
    approve: bool


class SavePreset(Tagged, tag="save_preset"):
    game: Word
    name: Word
    options: dict[str, Any]
    table: TableSettings | None = None


class Discard(Tagged, tag="discard"):
    shelf: Shelf
    id: Annotated[str, Meta(pattern=r"^[0-9a-f]{16}$")]


class LeaveGroup(Tagged, tag="leave"):
    """A bot takes their seat at tables under way. The organiser's role passes on."""


class ConfigureGroup(Tagged, tag="configure"):
    """The organiser's, like those below."""

    name: GroupName | UnsetType = UNSET
    organiser: Count | UnsetType = UNSET
    channel: Link | UnsetType | None = UNSET
    language: Word = "en"
    """Of the channel's messages."""


class RemoveMember(Tagged, tag="remove"):
    """It replaces the invitation too, or they could come straight back."""

    member: Count


class ReplaceInvitation(Tagged, tag="replace_invitation"):
    pass


class DeleteGroup(Tagged, tag="delete"):
    """With its results, chat and decks. Its tables stay, as tables with no group."""


GroupCommand = (
    GroupChat
    | RenameMember
    | PinCall
    | Remember
    | LetIn
    | SavePreset
    | Discard
    | LeaveGroup
    | ConfigureGroup
    | RemoveMember
    | ReplaceInvitation
    | DeleteGroup
)


class Words(Struct):
    """They also make the private link, after its `#`."""

    words: Secret


class WordsState(Struct):
    """Whether the words that a device has kept are still the caller's."""

    state: Literal["hold", "replaced", "none"]


class Recovered(Struct):
    token: str
    group: str | None
    """Set if the person is a member. The token is then the group's."""
    table: str | None
    """Otherwise, the table at which the token holds."""


class Claiming(Struct):
    name: Name


class Claimed(Recovered):
    number: str


class ClaimState(Struct):
    state: Literal["waiting", "approved", "refused"]


class NewSubscription(Struct):
    endpoint: Link
    p256dh: Secret
    auth: Secret
    language: Word = "en"


class Unsubscribe(Struct):
    endpoint: Link


class PushKey(Struct):
    key: str


class OpenClaim(Struct):
    code: str
    """Of a table, or of a group."""
    group_name: str | None
    name: str
    number: str


class OwnersAnswer(Struct):
    code: Word
    number: Word
    approve: bool
