"""The table, drawn for a terminal: a row for each Character, since seven columns of names would not fit."""

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from blacktable.presentation import Say

from ..model.cards import Content
from ..model.options import POSITIONS
from ..narration.setting import Setting
from .book import title
from .view import View


def draw(content: Content, view: View, say: Say) -> RenderableType:
    setting = Setting(content, view.stage, say.language)
    moment = say("chapter-of", chapter=view.chapter) if view.chapter else say("prologue")
    cast = Table("", say("field-character"), say("story-so-far"))
    for position in POSITIONS:
        one, dead = setting.character(position), position in view.dead
        name = ", ".join(filter(None, (one.name, one.trade))) + (f" † {say('dead')}" if dead else "")
        cast.add_row(str(position), Text(name), _cards(content, view, position), style="dim" if dead else "")

    seats = Text("   ").join(_seat(view, seat, say) for seat in range(len(view.seats)))
    private = []
    if view.seat is not None and (destiny := view.seats[view.seat].destiny):
        first, second = (f"{position} {setting.character(position).name}" for position in destiny)
        private.append(
            Text(f"{say('your-destiny')}: {say('destiny-names', first=first, second=second)}", "magenta")
        )
    if view.hand:
        private.append(Text(f"{say('your-hand')}:", "bold"))
        tales = (content.tales[card] for card in view.hand)
        private += [Text.assemble(f"  {tale.name}  ", (tale.description, "dim")) for tale in tales]
    if view.epilogue:
        private.append(Text(view.epilogue, "italic"))
    return Group(Text(f"{title(setting, say)} · {moment}", "bold"), cast, seats, *private)


def _cards(content: Content, view: View, position: int) -> Text:
    """This chapter's cards are bold."""
    return Text(", ").join(
        Text(content.tales[telling.card].name, "bold" if telling.chapter == view.chapter else "")
        for telling in view.story
        if telling.card and telling.character == position
    )


def _seat(view: View, seat: int, say: Say) -> Text:
    role = say("role-fate") if seat == view.fate else say("reserve-left", count=view.seats[seat].reserve)
    return Text(f"{say.seat(seat)} ({role})", "bold" if seat == view.seat else "")
