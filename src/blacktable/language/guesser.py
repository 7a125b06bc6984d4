"""A guesser, which is given the riddle and the answers and nothing else."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice, zip_longest
from random import Random

from .claim import sentences
from .endpoint import endpoint
from .english.people import people
from .english.phrases import noun_phrases
from .english.words import AUXILIARIES, content, kinds, listed, tokens
from .riddle import Exchange, Verdict

Asked = Mapping[frozenset[str], Verdict]
"""The answers so far, by their questions' words."""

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

# What to ask about a thing that is known to matter, and what to ask after a yes to that.
ABOUT_A_THING = {
    "Is there something unusual about the {thing}?": (
        "Had someone tampered with the {thing}?",
        "Was the {thing} mistaken for something else?",
    ),
    "Did the {thing} cause any harm?": (
        "Did the {thing} harm {who}?",
        "Was that harm from the {thing} meant?",
    ),
    "Did {who} learn something from the {thing}?": ("Did the {thing} warn {who} of a danger?",),
    "Was the {thing} part of a plan?": ("Was the plan with the {thing} made by {who}?",),
}
ABOUT_A_PERSON = {
    "Did {other} mean any harm?": ("Did {other} want to harm {who}?",),
    "Was {other} hiding something?": ("Was {other} really someone else?", "Did {other} lie to {who}?"),
}
_VAGUE = listed(
    "moment minute hour day night morning week month year end time way while rest reason thing part sort "
    "kind lot dot point side life death plan danger harm accident mistake crime idea men family police enemy"
)


def next_question(
    riddle: str, history: Sequence[Exchange], rng: Random, hints: Sequence[str] = (), *, quick: bool = False
) -> str | None:
    """A question that nobody has asked, or None when it has run out.

    The hints are those already given. With `quick` it leaves the endpoint alone.
    """
    asked = {content(exchange.understood or exchange.question): exchange.verdict for exchange in history}
    question = None if quick else _from_endpoint(riddle, history, hints)
    if question and content(question) not in asked:
        return question
    ideas = (idea for idea in _ideas(riddle, history, hints, asked) if not _is_settled(idea, asked))
    fresh = list(islice(ideas, 2))
    return rng.choice(fresh) if fresh else None


def _is_settled(question: str, asked: Asked) -> bool:
    """It was asked, or it is part of something true, or it builds on something untrue or unimportant."""
    words = content(question)
    for earlier, verdict in asked.items():
        if words == earlier or (verdict is Verdict.YES and words < earlier):
            return True
        topic = earlier - {"important", "involve"}
        if verdict not in (Verdict.YES, Verdict.REPHRASE) and topic and topic <= words:
            return True
    return False


def _ideas(riddle: str, history: Sequence[Exchange], hints: Sequence[str], asked: Asked) -> Iterator[str]:
    """The most promising first: the latest hint, what the answers have opened up, and then the riddle."""
    who, *others = [f"the {person}" for person in people(riddle)] or ["the main character"]

    def about(questions: Mapping[str, Sequence[str]], **names: str) -> Iterator[str]:
        for question, sequels in questions.items():
            yield (text := question.format(who=who, **names))
            if asked.get(content(text)) is Verdict.YES:
                yield from (sequel.format(who=who, **names) for sequel in sequels)

    def pursue(text: str) -> Iterator[str]:
        for thing in _things(text):
            yield from about(ABOUT_A_THING, thing=thing)
        for other in (f"the {person}" for person in people(text)):
            if other != who:
                yield from about(ABOUT_A_PERSON, other=other)

    if hints:
        yield from islice(pursue(hints[-1]), 3)
    for verdict, leads in ((Verdict.YES, AFTER_YES), (Verdict.NO, AFTER_NO)):
        for question, sequels in leads.items():
            if asked.get(content(question.format(who=who))) is verdict:
                yield from (sequel.format(who=who) for sequel in sequels)
    truths = [each.understood or each.question for each in history if each.verdict is Verdict.YES]
    stock = {question.format(who=who) for question in chain(OPENINGS, *AFTER_YES.values())}
    for text in [*reversed(hints), *(truth for truth in reversed(truths) if truth not in stock)]:
        yield from pursue(text)
    own = [f"Is the {thing} important?" for thing in _things(riddle)]
    own += [question for other in others[:2] for question in about(ABOUT_A_PERSON, other=other)]
    for pair in zip_longest((question.format(who=who) for question in OPENINGS), own):
        yield from filter(None, pair)


def _things(text: str) -> list[str]:
    """The nouns for anything but people, in the singular, as the questions about them are."""
    found: list[str] = []
    for words in map(tokens, sentences(text.lower())):
        for span in noun_phrases(words):
            phrase = " ".join(words[span]).rpartition(" of ")[2].split()
            if phrase[0] in ("a", "an", "the", "his", "her", "their"):
                found += kinds(phrase[-1]).get("NOUN", ())[:1]
    return [noun for noun in dict.fromkeys(found) if noun not in _VAGUE and not people(noun)]


def _from_endpoint(riddle: str, history: Sequence[Exchange], hints: Sequence[str]) -> str | None:
    if (remote := endpoint()) is None:
        return None
    lines = [
        f"Riddle: {riddle}",
        *(f"Hint: {hint}" for hint in hints),
        *(f"Asked: {each.understood or each.question} Answer: {each.verdict}" for each in history[-60:]),
        "Your yes-or-no question:",
    ]
    reply = remote.write(INSTRUCTIONS, "\n".join(lines), max_tokens=60) or ""
    question, mark, _ = reply.strip("\"'*“ ").partition("?")
    words = tokens(question.lower())
    is_closed = len(words) >= 3 and words[0] in AUXILIARIES
    return question + mark if mark and is_closed and len(question) < LONGEST else None
