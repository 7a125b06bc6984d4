"""The tale as a book, in HTML and in Markdown. Whatever players wrote stays text in both."""

import re
import unicodedata
from base64 import b64encode
from html import escape
from pathlib import Path

from blacktable.presentation import Say

from ..model.cards import Content
from ..model.options import POSITIONS
from ..model.state import Telling
from ..narration.setting import Setting
from ..rules.chapter import won_by
from . import art
from .view import View

_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


class Book:
    """It holds only what a spectator sees, whoever asks for it."""

    def __init__(self, content: Content, view: View, say: Say) -> None:
        self.content, self.view, self.say = content, view, say
        self.setting = Setting(content, view.stage, say.language)
        self.title = title(self.setting, say)
        gods = [seat for seat in range(len(view.seats)) if seat != view.fate]
        self.byline = say("book-by", gods=gods, fate=view.fate)
        self.destinies = [(seat, view.seats[seat].destiny) for seat in gods] if view.phase == "over" else []

    def filename(self, suffix: str) -> str:
        letters = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFKD", self.title.casefold()))
        return "-".join(["mekhane", *re.findall(r"[a-z0-9]+", letters)[:10]]) + suffix

    def html(self) -> str:
        stage, say = self.view.stage, self.say
        style = Path(__file__).with_name("book.css").read_text(encoding="utf-8")
        cover = self._picture(f"locations-{stage.location}", self.setting.location.name)
        cover += self._picture(f"dangers-{stage.danger}", self.setting.danger.name)
        cast = "".join(
            _tag("li", self._portrait(position) + _tag("p", escape(self._introduction(position))))
            for position in POSITIONS
        )
        parts = [
            self._portraits(),
            _tag(
                "header",
                f"{_tag('h1', escape(self.title))}{_tag('p', escape(self.byline))}<div>{cover}</div>",
            ),
            _section(say("book-cast"), f'<ol class="cast">{cast}</ol>'),
            *(
                _section(heading, "\n".join(map(self._passage, tellings)))
                for heading, tellings in self._chapters()
            ),
            self._ending(),
            _tag("footer", escape(say("book-colophon"))),
        ]
        return (
            f'<!doctype html>\n<html lang="{escape(say("book-language"))}"><head><meta charset="utf-8">'
            '<meta name="viewport" content="width=device-width, initial-scale=1">'
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
            f"{_tag('title', escape(self.title))}<style>\n{style}</style></head>\n<body><main>\n"
            + "\n".join(parts)
            + "\n</main></body></html>\n"
        )

    def markdown(self) -> str:
        say = self.say
        parts = [f"# {_plain(self.title)}", _plain(self.byline), f"## {say('book-cast')}"]
        parts.append(
            "\n".join(f"{position}. {_plain(self._introduction(position))}" for position in POSITIONS)
        )
        for heading, tellings in self._chapters():
            parts.append(f"## {heading}")
            for telling in tellings:
                if telling.character:
                    parts.append(f"### {_plain(self._heading(telling))}")
                parts.append(f"{_plain(telling.text)} *({_plain(self._credit(telling))})*".lstrip())
        if self.destinies:
            parts += [f"## {say('epilogue')}", _plain(self.view.epilogue), f"## {say('book-destinies')}"]
            parts += [
                "\n".join(f"- {_plain(self._destiny(seat))}" for seat, _ in self.destinies),
                _plain(self._verdict()),
            ]
        else:
            parts.append(f"*{say('book-unfinished')}*")
        return "\n\n".join(parts) + "\n"

    def _chapters(self) -> list[tuple[str, list[Telling]]]:
        chapters: dict[int, list[Telling]] = {}
        for telling in self.view.story:
            chapters.setdefault(telling.chapter, []).append(telling)
        return [
            (self.say("chapter", chapter=number) if number else self.say("prologue"), tellings)
            for number, tellings in chapters.items()
        ]

    def _introduction(self, position: int) -> str:
        one = self.setting.character(position)
        wish = f" {self.say('book-wish', wish=one.wish)}." if one.wish else ""
        return f"{one.name}{', ' if one.trade else ''}{one.trade}.{wish}"

    def _heading(self, telling: Telling) -> str:
        name = self.setting.character(telling.character or 0).name
        if telling.card:
            return self.say("book-play", name=name, card=self.content.tales[telling.card].name)
        return self.say("book-death", name=name)

    def _credit(self, telling: Telling) -> str:
        """Nobody is credited with words that they did not write, or with a speech that nobody heard."""
        if telling.text and not telling.own_words:
            how = "caption"
        else:
            how = "aloud" if telling.heard else "written" if telling.text else "wordless"
        parts = [self.say("credit", how=how, seat=telling.seat)]
        if telling.kind == "interjection":
            parts.insert(0, self.say("credit-interjection"))
        if not telling.text and telling.outcome in ("well", "badly"):
            parts.append(self.say("credit-outcome", outcome=telling.outcome))
        return " · ".join(parts)

    def _destiny(self, seat: int) -> str:
        first, second = (self.setting.character(n).name for n in self.view.seats[seat].destiny or ())
        return self.say("book-destiny", seat=seat, first=first, second=second)

    def _verdict(self) -> str:
        winner = self.view.winner or 0
        return self.say("won", seat=winner, by=won_by(self.view.seats[winner].destiny, self.view.living()[0]))

    def _passage(self, telling: Telling) -> str:
        foreign = telling.language not in ("", self.say.language)
        lang = f' lang="{escape(telling.language)}"' if foreign else ""
        words = f'<p dir="auto"{lang}>{escape(telling.text)}</p>' if telling.text else ""
        words += _tag("small", escape(self._credit(telling)))
        if not telling.character:
            return f'<div class="opening">{words}</div>'
        card = ""
        if telling.card:
            tale = self.content.tales[telling.card]
            card = self._picture(f"tales-{tale.id}", tale.description or tale.name)
        return (
            f'<div class="passage {telling.kind}">{self._portrait(telling.character)}'
            f"<div>{_tag('h3', escape(self._heading(telling)))}{words}</div>{card}</div>"
        )

    def _ending(self) -> str:
        if not self.destinies:
            return _tag("p", _tag("em", escape(self.say("book-unfinished"))))
        survivor = self._portrait(self.view.living()[0])
        cards = "".join(
            _tag(
                "li",
                self._picture(f"destiny-{held[0]}-{held[1]}", "") + _tag("p", escape(self._destiny(seat))),
            )
            for seat, held in self.destinies
            if held
        )
        return _section(
            self.say("epilogue"),
            f'<div class="passage survivor">{survivor}<p>{escape(self.view.epilogue)}</p></div>',
        ) + _section(
            self.say("book-destinies"), f'<ul class="cast">{cards}</ul>{_tag("h3", escape(self._verdict()))}'
        )

    def _portraits(self) -> str:
        """Each is shown many times, so the file holds it once."""
        images = "".join(
            f'<image id="at-{position}" width="300" height="480" href="{self._source("characters-" + who)}"/>'
            for position, who in enumerate(self.view.stage.cast, 1)
        )
        return f'<svg class="store" aria-hidden="true"><defs>{images}</defs></svg>'

    def _portrait(self, position: int) -> str:
        name = escape(self.setting.character(position).name)
        return f'<svg role="img" aria-label="{name}" viewBox="0 0 300 480"><use href="#at-{position}"/></svg>'

    def _picture(self, name: str, description: str) -> str:
        return f'<img alt="{escape(description)}" src="{self._source(name)}">'

    def _source(self, name: str) -> str:
        svg = b64encode((art.picture(self.content, name) or "").encode()).decode()
        return f"data:image/svg+xml;base64,{svg}"


def title(setting: Setting, say: Say) -> str:
    danger = setting.danger.name
    return say(
        "book-title", place=setting.location.name, danger=danger, within=setting.grammar.mention(danger)
    )


def _tag(name: str, markup: str) -> str:
    return f"<{name}>{markup}</{name}>"


def _section(heading: str, markup: str) -> str:
    return _tag("section", f"{_tag('h2', escape(heading))}\n{markup}")


def _plain(text: str) -> str:
    """One paragraph in which nothing is Markdown: no tag, link, list or heading."""
    line = re.sub(r"[\\`*_\[\]<>#|~&$@]|:(?=//)|(?<=www)\.", r"\\\g<0>", " ".join(text.split()))
    return re.sub(r"^(\d*)([-+=.)])", r"\1\\\2", line)
