"""What one seat knows at one moment, and the text that says it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec import Struct

from blacktable.engine import Cards, Event, Game, Match, Message, Prompt, Result, localized
from blacktable.presentation import Presentation
from blacktable.text import LANGUAGES, Speaker, server

from .moves import Names, move_lines
from .views import view_lines
from .wording import label, own

RECENT = 16
"""The most events that a description tells."""


class Situation(Struct, frozen=True):
    game: Game[Any, Any]
    content: Any
    seat: int | None
    view: Any
    prompt: Prompt | None
    awaited: dict[int, Message]
    """What each seat that play waits for is asked about, which everyone knows."""
    events: Sequence[Event | Message]
    """The latest that this seat may see. A message is the table's own, such as an undo."""
    result: Result | None
    language: str = "en"
    names: Sequence[str] = ()

    def speaker(self) -> Speaker:
        return Speaker(self.game, self.content, self.names, self.language)


def _numbered(seats: int, language: str) -> list[str]:
    """Names for seats that have none."""
    return [server.say("describe.seat", {"seat": seat}, language) for seat in range(seats)]


def situation_of(match: Match, seat: int | None, language: str = "en") -> Situation:
    if language not in LANGUAGES:
        raise ValueError(f"There is no language {language!r}. Languages: {', '.join(LANGUAGES)}.")
    view, prompts = match.view(seat), match.prompts()
    return Situation(
        match.game,
        match.state.content,
        seat,
        view,
        None if seat is None else prompts.get(seat),
        {other: Message(each.about, each.args or {}) for other, each in prompts.items() if each.required},
        [event for event in match.recent if event.visible_to(seat)],
        match.result,
        language,
        _numbered(match.seats, language),
    )


def describe_match(match: Match, seat: int | None, language: str) -> str:
    return describe(situation_of(match, seat, language))


def describe(situation: Situation, say: Speaker | None = None) -> str:
    """What changes least comes first, for a model's prefix cache."""
    say = say or situation.speaker()
    sections = [
        [_heading(situation, say), *_table(situation, say)],
        list(_lately(situation, say)),
        list(_ending(situation.result, say) if situation.result else _asked(situation, say)),
    ]
    # A line break in what a player has typed must not pass for a line of ours.
    return "\n\n".join("\n".join(" ".join(line.split()) for line in lines) for lines in sections if lines)


def value_names(situation: Situation, say: Speaker) -> Names:
    """For every value that the seat's offers list, where the game has a name for it."""
    game, prompt = situation.game, situation.prompt
    names = {
        (name, value): label(say, f"field-{name}.value", "", value=value)
        for offer in (prompt.offers if prompt else ())
        for name, field in offer.fields.items()
        for value in getattr(field, "values", ())
    }
    own_names = Presentation.of(game).value_names(Cards.of(game).open_content(say.content), situation.view)
    return {key: text for key, name in names.items() if (text := own_names.get(key, name))}


def _heading(situation: Situation, say: Speaker) -> str:
    title = say("title") if say.has("title") else situation.game.id
    if situation.seat is None:
        return own(say, "watching", title=title)
    return own(say, "you", title=title, name=say.seat(situation.seat))


def _table(situation: Situation, say: Speaker) -> Iterable[str]:
    game, view = situation.game, localized(situation.view, say.language)
    content = Cards.of(game).open_content(say.content)
    lines = Presentation.of(game).describe(content, view, situation.prompt, say)
    return view_lines(view, say) if lines is None else lines


def _lately(situation: Situation, say: Speaker) -> Iterator[str]:
    covered = Presentation.of(situation.game).described_events
    events = [event for event in situation.events if event.key not in covered][-RECENT:]
    if events:
        yield own(say, "lately")
    for event in events:
        if isinstance(event, Message):
            yield f"- {server.word(event, say.language)}"
        else:
            secret = f" {own(say, 'secret')}" if event.audience is not None else ""
            yield f"- {say(event.key, **event.args)}{secret}"


def _asked(situation: Situation, say: Speaker) -> Iterator[str]:
    prompt = situation.prompt
    others = {seat: about for seat, about in sorted(situation.awaited.items()) if seat != situation.seat}
    yield from dict.fromkeys(
        say(f"{about.key}.wait", **{**about.args, "who": [s for s in others if others[s] == about]})
        for about in others.values()
    )
    if prompt:
        yield say(f"{prompt.about}.you", **prompt.args or {})
        yield own(say, "moves" if prompt.required else "optional")
        yield from move_lines(prompt.offers, value_names(situation, say), say)
    elif situation.seat is not None:
        yield own(say, "no-move")


def _ending(result: Result, say: Speaker) -> Iterator[str]:
    winners = ", ".join(map(say.seat, result.winners))
    yield own(say, "won", names=winners) if winners else own(say, "lost")
    scores = ", ".join(f"{say.seat(seat)}: {score}" for seat, score in enumerate(result.scores))
    yield own(say, "scores", scores=scores)
