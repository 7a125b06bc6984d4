"""Enough English syntax to turn a question into a statement, and a denial into what it denies."""

from .phrases import VERBS, tagged
from .words import (
    AUXILIARIES,
    DETERMINERS,
    DO,
    FUNCTION_WORDS,
    NEGATIONS,
    PREPOSITIONS,
    PRONOUNS,
    inflect,
    kinds,
    listed,
)

SIMPLE = 10
"""Words. A longer sentence is a theory, and a denial in it is only one of its parts."""
_TENSES = {"did": "VBD", "does": "VBZ"}
_ASSERTED = {"anyone": "someone", "anybody": "somebody", "anything": "something", "any": "some"}
_DENIED = {"nobody": "somebody", "nothing": "something"}
_LINKS = listed("because so and but when while if after before that who which since until ,")


def declare(words: list[str]) -> list[str]:
    """ "Did the man jump" as "the man jumped". A statement is left as it is."""
    auxiliary = words[0].lower()
    if auxiliary not in AUXILIARIES or len(words) < 3:
        return words
    # "Wasn't he dead?" asks the same as "Was he dead?"
    rest = words[2:] if words[1].lower() == "not" else words[1:]
    lower = [word.lower() for word in rest]
    if not NEGATIONS.intersection(lower):
        rest = [_ASSERTED.get(word.lower(), word) for word in rest]
    takes_verb = auxiliary not in ("am", "is", "are", "was", "were", "has", "have", "had")
    cut = _before_verb(lower) if takes_verb else _after_subject(lower)
    if cut is None:
        return rest if auxiliary in DO else words
    if auxiliary in DO and lower[cut] != "not":
        return [*rest[:cut], *_tensed(rest[cut:], auxiliary)]
    return [*rest[:cut], auxiliary, *rest[cut:]]


def affirm(words: list[str]) -> tuple[list[str], bool]:
    """A simple denial's positive form, and True; any other statement, and False."""
    lower = [word.lower() for word in words]
    denials = [place for place, word in enumerate(lower) if word in NEGATIONS]
    if len(denials) != 1 or _LINKS.intersection(lower):
        return words, False
    place = denials[0]
    # In "It was a place he could not reach", the denial belongs to an inner clause.
    if PRONOUNS.intersection(lower[1:place]) or len(AUXILIARIES.intersection(lower[:place])) > 1:
        return words, False
    if len(words) > SIMPLE or any(tag in VERBS for tag in tagged(tuple(lower))[:place]):
        return words, False
    before, after = words[:place], [_ASSERTED.get(word, word) for word in words[place + 1 :]]
    if lower[place] in _DENIED and after:
        return [*before, _DENIED[lower[place]], *after], True
    if lower[: place + 2] == ["no", "one"]:
        return ["someone", *after[1:]], True
    if lower[place] == "never" and place > 0 and after:
        return [*before, *after], True
    if lower[place] == "no" and lower[0] == "there" and after:
        return [*before, "some", *after], True
    if lower[place] == "not" and place > 1 and after and lower[place - 1] in AUXILIARIES:
        if lower[place - 1] in DO:
            return [*before[:-1], *_tensed(after, lower[place - 1])], True
        return [*before, *after], True
    return words, False


def _tensed(predicate: list[str], auxiliary: str) -> list[str]:
    for place, word in enumerate(predicate):
        if auxiliary in _TENSES and _is_plain_verb(word):
            return [*predicate[:place], inflect(word, _TENSES[auxiliary]), *predicate[place + 1 :]]
    return predicate


def _is_plain_verb(word: str) -> bool:
    return word in kinds(word).get("VERB", ()) and word not in ("still", "even", "further")


def _is_noun(word: str) -> bool:
    return word not in FUNCTION_WORDS and word != "," and ("NOUN" in kinds(word) or not kinds(word))


def _wants_noun(word: str) -> bool:
    return word in DETERMINERS | PREPOSITIONS or word in ("and", "other") or word.endswith(("'s", "s'"))


def _before_verb(words: list[str]) -> int | None:
    for place in range(1, len(words)):
        word, previous = words[place], words[place - 1]
        if word in ("not", "never"):
            return place
        alone = place == 1 and previous in ("this", "that")
        describes = place > 1 and "ADJ" in kinds(previous) and _wants_noun(words[place - 2])
        more = any(map(_is_plain_verb, words[place + 1 : place + 2]))
        if _is_plain_verb(word) and (alone or not _wants_noun(previous)) and not (describes and more):
            return place
    return None


def _after_subject(words: list[str]) -> int | None:
    if len(words) < 2:
        return None
    if words[-1] in ("important", "relevant", "significant", "involved") and words[0] != "there":
        return len(words) - 1 - (words[-2] in ("not", "very", "really"))
    if words[:2] == ["no", "one"]:
        return 2 + (words[2:3] == ["else"])
    if words[0] in PRONOUNS or (words[0] in ("this", "that") and not _is_noun(words[1])):
        end = 1 + (words[1] == "else")
    else:
        end = _after_noun(words, 0)
    # "The man in the car" is the subject only if something is left to say of it.
    while words[0] not in PRONOUNS and end < len(words) - 1 and words[end] in PREPOSITIONS | {"and"}:
        further = _after_noun(words, end + 1)
        if words[end] not in ("of", "and") and (
            further >= len(words) or words[further] in _LINKS | PREPOSITIONS
        ):
            break
        end = further
    return end if end < len(words) and words[end] not in ("who", "that", "which") else None


def _after_noun(words: list[str], start: int) -> int:
    end = start + 1
    while end < len(words):
        word, previous = words[end], words[end - 1]
        last = end == len(words) - 1
        describes = "ADJ" in kinds(previous) and ("NOUN" not in kinds(previous) or _is_noun(word))
        participle = "VERB" in kinds(word) and not _is_plain_verb(word) and not word.endswith("s")
        compound = _is_noun(word) and "ADJ" not in kinds(word) and word != "part"
        if not (_wants_noun(previous) or (not last and not participle and (describes or compound))):
            break
        if describes and word in FUNCTION_WORDS:
            break
        end += 1
    return end
