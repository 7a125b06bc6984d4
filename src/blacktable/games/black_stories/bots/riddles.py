"""Story cards as the machine Master takes them, and that Master outside any game."""

from functools import cache
from pathlib import Path

from blacktable.engine import BlacktableError
from blacktable.language import Bank, Conversation, Riddle, chosen_master, read_bank

from ..model.cards import Story, our_stories

BANKS = Path(__file__).parents[1] / "content" / "banks"


def riddle_master(
    card: str | None = None, language: str = "en", *, riddle: str | None = None, solution: str | None = None
) -> Conversation:
    """The machine Master for one of our cards, by its id, or for a riddle and solution of your own.

    Its `ask` takes a question, and returns a reply with `verdict`, `understood` and `solved`.
    """
    if language not in (spoken := sorted(folder.name for folder in BANKS.iterdir() if folder.is_dir())):
        raise BlacktableError(f"The Master speaks {', '.join(spoken)}, not {language!r}.")
    if card is not None and riddle is None and solution is None:
        story = next((story for story in our_stories() if story.id == card), None)
        if story is None:
            raise BlacktableError(f"No card is called {card!r}.")
    elif card is None and riddle and riddle.strip() and solution and solution.strip():
        story = Story("", "", riddle, solution)
    else:
        raise BlacktableError("Give either a card, or a riddle and its solution.")
    return Conversation(chosen_master(), riddle_of(story, language))


def riddle_of(story: Story, language: str = "en") -> Riddle:
    lists = story.insights, story.facts, story.false_assumptions, story.dead_ends, story.irrelevant
    return Riddle(story.riddle, story.solution, *lists, bank_of(story, language))


def bank_of(story: Story, language: str = "en") -> Bank | None:
    """Found by the card's text: a host's card may reuse an id, and a stored table may hold an older text."""
    name = _names().get((story.riddle, story.solution, story.insights))
    return _bank(name, language) if name else None


@cache
def _names() -> dict[tuple[str, str, tuple[str, ...]], str]:
    return {(story.riddle, story.solution, story.insights): story.id for story in our_stories()}


@cache
def _bank(name: str, language: str) -> Bank | None:
    file = BANKS / language / f"{name}.toml"
    return read_bank(file) if file.is_file() else None
