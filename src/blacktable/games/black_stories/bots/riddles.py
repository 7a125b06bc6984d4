"""Story cards as the machine Master takes them, and that Master outside any game."""

from functools import cache
from pathlib import Path

from msgspec.structs import replace

from blacktable.engine import BlacktableError, localized
from blacktable.language import Bank, Conversation, Riddle, chosen_master, language_of, read_bank

from ..model.cards import Story, our_stories

BANKS = Path(__file__).parents[1] / "content" / "banks"
_FIELDS = ("riddle", "solution", "insights", "facts", "false_assumptions", "dead_ends", "irrelevant")


def riddle_master(
    card: str | None = None, language: str = "en", *, riddle: str | None = None, solution: str | None = None
) -> Conversation:
    """The machine Master for one of our cards, by its id, or for a riddle and solution of your own.

    Its `ask` takes a question, and returns a reply with `verdict`, `understood` and `solved`. A question
    may be in any of the card's languages, and is taken to be in `language` where that is in doubt.
    """
    if language not in (spoken := sorted(folder.name for folder in BANKS.iterdir() if folder.is_dir())):
        raise BlacktableError(f"The Master speaks {', '.join(spoken)}, not {language!r}.")
    if card is not None and riddle is None and solution is None:
        story = next((story for story in our_stories() if story.id == card), None)
        if story is None:
            raise BlacktableError(f"No card is called {card!r}.")
    elif card is None and riddle and riddle.strip() and solution and solution.strip():
        story = Story("", "", riddle, solution, language=language)
    else:
        raise BlacktableError("Give either a card, or a riddle and its solution.")
    return Conversation(chosen_master(), riddle_of(story, language))


def riddle_of(story: Story, language: str = "en", *, banks: bool = True) -> Riddle:
    """In that language if the card has it, with its other languages beside it."""
    # A host's card may name no language, or the wrong one.
    original = language_of(f"{story.riddle} {story.solution}", story.language or language)
    texts = {original: story} | {
        each: _translation(story, each)
        for each, fields in story.translations.items()
        if "riddle" in fields and "solution" in fields
    }
    riddles = {
        each: Riddle(
            **{field: getattr(text, field) for field in _FIELDS},
            bank=bank_of(story, each) if banks else None,
            language=each,
        )
        for each, text in texts.items()
    }
    first = riddles.pop(language if language in riddles else original)
    return replace(first, translations=tuple(riddles.values()))


def _translation(story: Story, language: str) -> Story:
    """Without the lists that are not translated, as a grammar can make nothing of those."""
    lacking = {field: () for field in _FIELDS if field not in story.translations[language]}
    return replace(localized(story, language), **lacking)


def bank_of(story: Story, language: str = "en") -> Bank | None:
    """Found by the card's text: a host's card may reuse an id, and a stored table may hold an older text."""
    name = _names().get((story.riddle, story.solution, story.insights))
    return _bank(name, language) if name else None


@cache
def _names() -> dict[tuple[str, str, tuple[str, ...]], str]:
    return {(story.riddle, story.solution, story.insights): story.id for story in our_stories()}


@cache
def _bank(name: str, language: str) -> Bank | None:
    if not language:
        return None
    file, original = (BANKS / each / f"{name}.toml" for each in (language, "en"))
    return read_bank(file, original if file != original else None) if file.is_file() else None
