"""What a bot guesser asks in English."""

from functools import lru_cache

from ..claim import sentences
from ..phrasebook import Phrasebook
from .people import people
from .phrases import noun_phrases
from .words import AUXILIARIES, FUNCTION_WORDS, base, kinds, listed, tokens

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


def _things(text: str) -> list[str]:
    """The nouns for anything but people, in the singular, as the questions about them are."""
    found: list[str] = []
    for words in map(tokens, sentences(text.lower())):
        for span in noun_phrases(words):
            phrase = " ".join(words[span]).rpartition(" of ")[2].split()
            if phrase[0] in ("a", "an", "the", "his", "her", "their"):
                found += kinds(phrase[-1]).get("NOUN", ())[:1]
    return [noun for noun in dict.fromkeys(found) if noun not in _VAGUE and not people(noun)]


@lru_cache(maxsize=4096)
def _words(text: str) -> tuple[str, ...]:
    words = (part.lower() for word in tokens(text) if word != "," for part in word.split("-"))
    return tuple(base(word) for word in words if word not in FUNCTION_WORDS)


def _is_closed(question: str) -> bool:
    words = tokens(question.lower())
    return len(words) >= 3 and words[0] in AUXILIARIES


PHRASEBOOK = Phrasebook(
    name="English",
    openings=OPENINGS,
    after_yes=AFTER_YES,
    after_no=AFTER_NO,
    about_a_thing=ABOUT_A_THING,
    about_a_person=ABOUT_A_PERSON,
    does_it_matter="Is the {thing} important?",
    is_this_it="Is this it?",
    somebody="the main character",
    people=lambda text: [f"the {person}" for person in people(text)],
    things=_things,
    words=_words,
    is_closed=_is_closed,
)
