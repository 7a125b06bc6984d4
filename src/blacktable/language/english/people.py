"""Who a riddle is about, and whom a pronoun means."""

from collections.abc import Sequence

from .words import DETERMINERS, FUNCTION_WORDS, kinds, listed, tokens

MEN = listed(
    "man boy husband father son brother uncle grandfather king prince lord gentleman boyfriend groom "
    "bridegroom widower monk priest waiter policeman postman salesman fisherman businessman nephew"
)
WOMEN = listed(
    "woman girl wife mother daughter sister aunt grandmother queen princess lady girlfriend bride widow nun "
    "waitress actress maid niece"
)
PEOPLE = (
    MEN
    | WOMEN
    | listed(
        "stranger friend neighbour neighbor doctor nurse surgeon soldier officer captain sailor pilot driver "
        "passenger prisoner guard judge lawyer detective inspector killer murderer victim thief burglar "
        "child baby teacher pupil student guest host visitor boss clerk farmer hunter writer actor singer "
        "patient owner servant cook spy priest witness lover keeper diver climber magician musician painter "
        "minister traveller foreigner governor barrister client juror expert partner undertaker suspect "
        "rancher accomplice assassin colleague boxer gardener butler chef scientist professor president"
    )
)
_GENDERS = {"he": (MEN, WOMEN), "she": (WOMEN, MEN)}


def people(text: str) -> list[str]:
    """The nouns for people, in the order of their first mention."""
    nouns = (word.lower().removesuffix("'s") for word in tokens(text))
    return list(dict.fromkeys(noun for noun in nouns if noun in PEOPLE))


def things(text: str) -> list[str]:
    """Nouns for anything else, where an article or a possessive makes that plain."""
    words = [word.lower() for word in tokens(text)]
    found = (
        noun
        for article, noun, after in zip(words, words[1:], [*words[2:], ","], strict=False)
        if article in ("a", "the", "his", "her")
        and "NOUN" in kinds(noun)
        and "ADJ" not in kinds(noun)
        and noun not in PEOPLE | FUNCTION_WORDS
        and (after in FUNCTION_WORDS or "NOUN" not in kinds(after))
    )
    return list(dict.fromkeys(found))


def name_subject(statement: list[str], riddle: str, earlier: Sequence[list[str]]) -> list[str]:
    """Replace an opening "he" or "she" by the person meant. One that could mean two people stays."""
    if not statement or (pronoun := statement[0].lower()) not in _GENDERS:
        return statement
    same, other = _GENDERS[pronoun]
    cast = [person for person in people(riddle) if person not in other]
    last = next((words for words in reversed(earlier) if words[0].lower() != pronoun), [])
    topic = last[1].lower() if len(last) > 1 and last[0].lower() in DETERMINERS else None
    if topic in same:
        meant = [topic]
    elif topic in PEOPLE - other:
        meant = list({topic, *cast[:1]})
    else:
        meant = cast[:1] if cast and _leads(cast, riddle) and (cast[0] in same or len(cast) == 1) else []
    if len(meant) != 1 or meant[0] in (word.lower() for word in statement):
        return statement
    return ["the", meant[0], *statement[1:]]


def _leads(cast: list[str], riddle: str) -> bool:
    """Whether the riddle opens with its first person, and names nobody else more often."""
    words = [word.lower().removesuffix("'s") for word in tokens(riddle)]
    return cast[0] in people(" ".join(riddle.split()[:5])) and cast[0] == max(cast, key=words.count)
