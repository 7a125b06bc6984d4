"""The vocabulary that cards are written in. An effect is a step, and words its own rule from its fields."""

from .common import Burn, Motivate, MoveLeaders, Support, Suspect
from .conspirator_cards import (
    Dig,
    DrawUpTo,
    Fetch,
    Foresee,
    FreePrisoner,
    Recover,
    Redirect,
    Reshuffle,
    SowDoubt,
    Travel,
)
from .event_cards import (
    AllDiscard,
    AllMayDraw,
    Crackdown,
    Defeat,
    LeadersHome,
    Leave,
    Post,
    ResetSupport,
    Retreat,
    Roundup,
    Show,
    Silence,
    SupportAtLeast,
)
from .interrogations import (
    ArrestSomeone,
    DeputiesClose,
    EmptyDissent,
    PurgeRestricted,
    RemoveTiles,
    SecondEvent,
    SomeoneDiscards,
    SomeoneDoubts,
    SomeoneExposed,
    SomeoneSuspected,
    SweepTiles,
)
from .raid import Raid
from .visits import Visit

AnyEffect = (
    AllDiscard
    | AllMayDraw
    | ArrestSomeone
    | Burn
    | Crackdown
    | Defeat
    | DeputiesClose
    | Dig
    | DrawUpTo
    | EmptyDissent
    | Fetch
    | Foresee
    | FreePrisoner
    | LeadersHome
    | Leave
    | Motivate
    | MoveLeaders
    | Post
    | PurgeRestricted
    | Raid
    | Recover
    | Redirect
    | RemoveTiles
    | ResetSupport
    | Reshuffle
    | Retreat
    | Roundup
    | SecondEvent
    | Show
    | Silence
    | SomeoneDiscards
    | SomeoneDoubts
    | SomeoneExposed
    | SomeoneSuspected
    | SowDoubt
    | Support
    | SupportAtLeast
    | Suspect
    | SweepTiles
    | Travel
    | Visit
)
