"""The 24 interrogation cards. Six have the published effects; the rest are ours, of like weight."""

from ..model.cards import Interrogation
from ..rules.effects import AnyEffect
from ..rules.effects.common import Burn, Motivate, Support, Suspect
from ..rules.effects.interrogations import (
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

_CARDS: dict[str, tuple[AnyEffect, AnyEffect, AnyEffect]] = {
    "Routine Questions": (SomeoneSuspected(+1), SomeoneDoubts(-1), SomeoneDiscards("card", 2)),
    "A Statement to Sign": (Support(+2), DeputiesClose(), Suspect("all", +1)),
    "The Address Book": (SomeoneSuspected(+2), SomeoneDoubts(-2), SomeoneDiscards("card", 3)),
    "No Sleep": (SecondEvent(), SomeoneExposed(), SomeoneDiscards("item", 2)),
    "They Know Already": (EmptyDissent(2), RemoveTiles(3), SomeoneDiscards("plot", 1)),
    "One Name": (ArrestSomeone(), SweepTiles((1, 2)), PurgeRestricted(2)),
    "A Courteous Officer": (Support(+1), SomeoneSuspected(+1), SomeoneDiscards("item", 1)),
    "The Desk Diary": (SomeoneDoubts(-1), RemoveTiles(2), SecondEvent()),
    "A Letter from Home": (Motivate("all", -1), SomeoneExposed(), Support(+2)),
    "The Transcript": (Suspect("all", +1), SomeoneDiscards("plot", 1), Burn(2)),
    "Ticket Stubs": (DeputiesClose(), SomeoneDiscards("item", 2), SomeoneSuspected(+2)),
    "The Next Cell": (SomeoneDoubts(-2), EmptyDissent(2), Support(+2)),
    "A Forged Confession": (ArrestSomeone(), Motivate("all", -1), SomeoneDiscards("plot", 2)),
    "The Typewriter": (PurgeRestricted(2), SomeoneSuspected(+2), RemoveTiles(3)),
    "Once More from the Start": (SecondEvent(), SomeoneDiscards("card", 2), Support(+1)),
    "Photographs": (SomeoneExposed(), SweepTiles((3,)), SomeoneDiscards("card", 3)),
    "An Offer of Leniency": (EmptyDissent(1), SomeoneSuspected(+1), SomeoneDoubts(-1)),
    "The Duty Roster": (Suspect("wehrmacht", +1), Support(+1), RemoveTiles(2)),
    "Foreign Currency": (Suspect("abwehr", +1), SomeoneDiscards("item", 1), Burn(1)),
    "The Guest List": (Suspect("civilian", +1), SomeoneDiscards("card", 2), DeputiesClose()),
    "The Oath": (Motivate("wehrmacht", -1), Support(+2), SomeoneDiscards("plot", 1)),
    "A Map on the Table": (SweepTiles((4, 5)), SomeoneDiscards("item", 2), Suspect("all", +1)),
    "Days without Count": (Burn(3), SomeoneDoubts(-2), SomeoneExposed()),
    "Face to Face": (ArrestSomeone(), Support(+3), SomeoneDiscards("item", 3)),
}

INTERROGATIONS = tuple(
    Interrogation(f"interrogation-{number}", title, dict(zip("abc", options, strict=True)))
    for number, (title, options) in enumerate(_CARDS.items(), 1)
)
