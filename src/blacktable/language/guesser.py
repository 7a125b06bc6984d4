"""A guesser, which is given the riddle and the answers and nothing else."""

from collections.abc import Iterator, Sequence
from random import Random

from .endpoint import endpoint
from .english.people import people, things
from .english.words import AUXILIARIES, content, tokens
from .riddle import Exchange, Verdict

LONGEST = 200
INSTRUCTIONS = (
    "You are solving a lateral-thinking riddle. Ask one short yes-or-no question that has not been asked, "
    "and that builds on the answers so far. When you know what happened, ask whether that is it. "
    "Write only the question."
)

# Each question, with those worth asking after a yes and after a no. {who} is the riddle's first person.
OPENINGS = (
    "Does anyone die?",
    "Is anyone else involved?",
    "Is a crime involved?",
    "Is the place important?",
    "Did {who} make a mistake?",
    "Did something happen earlier that explains it?",
    "Is money involved?",
    "Is love involved?",
    "Is the job of {who} important?",
    "Does {who} have an illness or a disability?",
    "Is an animal involved?",
    "Does anything supernatural happen?",
    "Was anyone deceived?",
    "Was {who} afraid?",
    "Is the time important?",
    "Is the weather important?",
)
AFTER_YES = {
    "Does anyone die?": ("Was it murder?", "Does {who} die?", "Does more than one person die?"),
    "Was it murder?": (
        "Is {who} the killer?",
        "Did the victim know the killer?",
        "Was a weapon used?",
        "Was the murder planned?",
    ),
    "Was a weapon used?": ("Was anyone shot?", "Was anyone stabbed?"),
    "Was the murder planned?": ("Was it revenge?", "Was the killer after money?"),
    "Was it an accident?": ("Did anyone fall?", "Did anyone drown?", "Was a vehicle involved?"),
    "Was it suicide?": ("Did {who} feel guilty?", "Had {who} just learnt something?"),
    "Is anyone else involved?": ("Is a relative of {who} involved?", "Are the police involved?"),
    "Is a crime involved?": ("Is {who} a criminal?", "Was anything stolen?", "Is anyone hiding evidence?"),
    "Is the place important?": ("Does it happen indoors?", "Does it happen in a vehicle?"),
    "Did {who} make a mistake?": ("Did {who} forget something?", "Did {who} misunderstand something?"),
    "Is money involved?": ("Is an inheritance involved?", "Is insurance involved?"),
    "Is love involved?": ("Was anyone having an affair?", "Was anyone jealous?"),
    "Does {who} have an illness or a disability?": ("Is {who} blind?", "Is {who} deaf?", "Is {who} dying?"),
    "Was anyone deceived?": ("Was {who} deceived?", "Is anyone pretending to be someone else?"),
}
AFTER_NO = {
    "Does anyone die?": ("Is anyone in danger?",),
    "Was it murder?": ("Was it an accident?",),
    "Was it an accident?": ("Was it suicide?",),
    "Was it suicide?": ("Was it a natural death?",),
    "Was a weapon used?": ("Was anyone poisoned?", "Was anyone strangled?"),
    "Did {who} make a mistake?": ("Did {who} plan it all?",),
}


def next_question(
    riddle: str, history: Sequence[Exchange], rng: Random, hints: Sequence[str] = (), *, quick: bool = False
) -> str | None:
    """A question that nobody has asked, or None when it has run out.

    The hints are those already given. With `quick` it leaves the endpoint alone.
    """
    asked = {content(exchange.question): exchange.verdict for exchange in history}
    question = None if quick else _from_endpoint(riddle, history, hints)
    if question and content(question) not in asked:
        return question
    fresh = [idea for idea in _ideas(riddle, hints, asked) if content(idea) not in asked]
    return rng.choice(fresh[:3]) if fresh else None


def _ideas(riddle: str, hints: Sequence[str], asked: dict[frozenset[str], Verdict]) -> Iterator[str]:
    """The most promising first: what the answers have opened up, then the hints, then the rest."""
    cast = [f"the {person}" for person in people(riddle)]
    who = cast[0] if cast else "the main character"
    for verdict, leads in ((Verdict.YES, AFTER_YES), (Verdict.NO, AFTER_NO)):
        for question, sequels in leads.items():
            if asked.get(content(question.format(who=who))) is verdict:
                yield from (sequel.format(who=who) for sequel in sequels)
    yield from (f"Is the {thing} important?" for hint in hints for thing in things(hint))
    openings = [question.format(who=who) for question in OPENINGS]
    yield from openings[:4]
    for other in cast[1:3]:
        yield f"Did {other} mean any harm?"
        yield f"Was {other} hiding something from {who}?"
    yield from (f"Is there something unusual about the {thing}?" for thing in things(riddle)[:4])
    yield from openings[4:]


def _from_endpoint(riddle: str, history: Sequence[Exchange], hints: Sequence[str]) -> str | None:
    if (remote := endpoint()) is None:
        return None
    lines = [
        f"Riddle: {riddle}",
        *(f"Hint: {hint}" for hint in hints),
        *(f"Asked: {exchange.question} Answer: {exchange.verdict}" for exchange in history[-60:]),
        "Your yes-or-no question:",
    ]
    reply = remote.write(INSTRUCTIONS, "\n".join(lines), max_tokens=60) or ""
    question, mark, _ = reply.strip("\"'*“ ").partition("?")
    words = tokens(question.lower())
    is_closed = len(words) >= 3 and words[0] in AUXILIARIES
    return question + mark if mark and is_closed and len(question) < LONGEST else None
