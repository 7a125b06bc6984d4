"""Every command that a person can give. `dispatch.py` says who may give each, and what it does.

Every command has a `key`, which the sender makes up. It is answered by `Ack` or `Refused` with that key. The
same person's same key again gets the same `Ack` and does nothing, so after a lost connection it is safe to
send again whatever was not answered.
"""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

Key = Annotated[str, Meta(min_length=1, max_length=128, pattern=r"^[^\x00]*$")]
Name = Annotated[str, Meta(min_length=1, max_length=40)]
Word = Annotated[str, Meta(min_length=1, max_length=100)]
Role = Literal["player", "watcher", "screen"]
Reaction = Literal["applause", "laughter", "shock", "love", "doubt", "doom"]
Link = Annotated[str, Meta(max_length=500)]
Timer = Annotated[int, Meta(ge=1, le=604_800)]
"""Seconds."""
Count = Annotated[int, Meta(ge=0, le=2**53 - 1)]


class Keyed(Struct, tag_field="type"):
    key: Key


# Anyone with a token


class Play(Keyed, tag="move"):
    prompt: int
    """The id of the prompt that the move answers."""
    move: dict[str, Any]


class Aside(Keyed, tag="aside"):
    """One of `Update.asides`."""

    move: dict[str, Any]


class Chat(Keyed, tag="chat"):
    """Refused with `silent` while the sender's prompt is."""

    text: Annotated[str, Meta(min_length=1, max_length=1000)]


class PutUp(Keyed, tag="post"):
    """One of `Update.posting.offers`."""

    kind: Word
    move: dict[str, Any]


class Reply(Keyed, tag="reply"):
    """One of `Update.posting.replies`."""

    post: Count
    reply: Word


class TakeDown(Keyed, tag="take_down"):
    """One's own post, or anyone's by the host."""

    post: Count


class Rename(Keyed, tag="rename"):
    name: Name


class Sit(Keyed, tag="sit"):
    """In the lobby: share `seat` with those on it or take it from a bot; with None, take a new seat."""

    seat: Count | None = None
    person: Count | None = None
    """The host may place someone else."""


class Stand(Keyed, tag="stand"):
    """Only watch. In play a bot takes a seat that would be empty, and its holder may `take_back`."""

    person: Count | None = None
    """The host may name someone else."""


class Leave(Keyed, tag="leave"):
    """For good: the token ends. The host's role passes on."""


class AskSeat(Keyed, tag="ask_seat"):
    """By someone without a seat: the host answers with `give_seat` or `deny_seat`."""

    seat: Count | None
    """None withdraws the request."""


class TakeBack(Keyed, tag="take_back"):
    """Return to one's `former` seat. Whoever stood in goes back to watching."""


class TakeHost(Keyed, tag="take_host"):
    """Open to any player while the host is not `here`, and always to whoever made the table."""


class Undo(Keyed, tag="undo"):
    """Take back this seat's last move. If another person has moved since, it opens a vote."""


class Vote(Keyed, tag="vote"):
    """On `Room.undo`. Whoever asked may withdraw by disagreeing."""

    agree: bool


class Nudge(Keyed, tag="nudge"):
    """Remind an awaited seat's people, at most once an hour."""

    seat: Count


class AnswerClaim(Keyed, tag="answer_claim"):
    """On one of `Room.claims`: let that device in as that person, or turn it away."""

    number: Word
    approve: bool


# The host


class Configure(Keyed, tag="configure"):
    """Changes what is given. `game`, `options` and `language` only in the lobby."""

    game: Word | UnsetType = UNSET
    options: dict[str, Any] | UnsetType = UNSET
    """All of the host's choices: an option left out goes back to its default."""
    timer: Timer | UnsetType | None = UNSET
    coach: bool | UnsetType = UNSET
    locked: bool | UnsetType = UNSET
    over_days: bool | UnsetType = UNSET
    zone: Word | UnsetType | None = UNSET
    """An IANA time zone, in whose nights the clocks of a game over days rest. None: they never do."""
    language: Word | UnsetType = UNSET
    reactions: bool | UnsetType = UNSET
    call: Link | UnsetType | None = UNSET
    """The link to the table's call, which begins with `https://`."""


class AddBot(Keyed, tag="add_bot"):
    """In the lobby."""

    bot: Word | None = None


class SetBot(Keyed, tag="set_bot"):
    """Hand a seat to a bot, or change its kind. In play, those who held the seat may `take_back`."""

    seat: Count
    bot: Word | None = None


class DropSeat(Keyed, tag="drop_seat"):
    """In the lobby: a bot goes, and people watch."""

    seat: Count


class OrderSeats(Keyed, tag="order_seats"):
    """In the lobby."""

    order: Annotated[list[Count], Meta(max_length=100)] | None = None
    """The present seats in their new order; None shuffles them."""


class FormTeams(Keyed, tag="form_teams"):
    """In the lobby: deal those who sit or wait for a seat evenly into this many seats."""

    teams: Annotated[int, Meta(ge=1, le=100)]


class Teach(Keyed, tag="teach"):
    """In the lobby: show everyone the game's lesson, from this scene on."""

    scene: Count | None = None
    """None ends it."""
    paused: bool = False
    anew: bool = False
    """A new showing, which also reaches those who had skipped the last."""


class Start(Keyed, tag="start"):
    pass


class GiveSeat(Keyed, tag="give_seat"):
    """To someone without a seat. Refused with `knows_too_much` if the game forbids it."""

    seat: Count
    person: Count
    share: bool = False
    """Beside those who hold it, rather than in their place."""


class DenySeat(Keyed, tag="deny_seat"):
    person: Count


class Remove(Keyed, tag="remove"):
    person: Count


class PassHost(Keyed, tag="pass_host"):
    person: Count


class PlayAgain(Keyed, tag="play_again"):
    """Take everyone, bots and televisions too, to a new table: `Room.next`."""

    game: Word | None = None
    """Another game, whose lobby opens. None is a rematch with the same options."""
    start: bool = False
    """Deal at once, if nothing is in the way."""


class Delete(Keyed, tag="delete"):
    """Everyone is told `no_table`."""


Command = (
    Play
    | Aside
    | Chat
    | PutUp
    | Reply
    | TakeDown
    | Rename
    | Sit
    | Stand
    | Leave
    | AskSeat
    | TakeBack
    | TakeHost
    | Undo
    | Vote
    | Nudge
    | AnswerClaim
    | Configure
    | AddBot
    | SetBot
    | DropSeat
    | OrderSeats
    | FormTeams
    | Teach
    | Start
    | GiveSeat
    | DenySeat
    | Remove
    | PassHost
    | PlayAgain
    | Delete
)
