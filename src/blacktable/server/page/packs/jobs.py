"""What a worker does for the routes of `routes.py`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from blacktable import games, packs
from blacktable.engine import BadSetup, prepare, saving
from blacktable.packs import BadPack, Layout, Pack, TooLarge, saved
from blacktable.presentation import Document
from blacktable.tables.commands import lobby
from blacktable.tables.model.contents import Content
from blacktable.tables.model.draft import Draft
from blacktable.tables.model.record import Record
from blacktable.tables.model.setup import chosen_options
from blacktable.tables.model.snapshot import Snapshot, encode
from blacktable.tables.refusals import Refusal

from ...replies import parse
from ..encoder import problem_of
from ..socket_messages import Problem
from .messages import CardPreview, Choice, Preview


class DeckRequest(Struct):
    """A request about one deck, whose body waits in a file."""

    game: str
    deck: str
    body: Path
    by_owner: bool
    groups_pack: bytes | None
    """The kept pack that it names, if the table's group has one of that name."""

    @property
    def layout(self) -> Layout:
        return packs.find_layout(games.find(self.game), self.deck)

    def read(self) -> tuple[Choice, Pack]:
        choice, layout = parse(self.body.read_bytes() or b"{}", Choice), self.layout
        if choice.files:
            return choice, packs.read_files(layout, {file.name: file.data for file in choice.files})
        if self.groups_pack:
            return choice, saved.decode(layout, self.groups_pack)
        if choice.kept is not None:
            return choice, saved.take(layout, choice.kept)
        return choice, Pack("", tuple(layout.deck.ours()))

    def may_see_all(self, choice: Choice) -> bool:
        return not self.layout.deck.secret or bool(choice.files) or self.by_owner


class Chosen(Struct):
    pack: Pack
    mixed: bool
    encoded: bytes | None
    """For the table's group to keep, if it came from files."""


@contextmanager
def _as_refusals() -> Iterator[None]:
    try:
        yield
    except TooLarge as error:
        raise Refusal.because("too_large", error) from None
    except BadPack as error:
        raise Refusal.because("bad_file", error) from None


@_as_refusals()
def template(game: str, deck: str, kind: str, language: str) -> Document:
    return packs.template(packs.find_layout(games.find(game), deck), kind, language)


def kept(game: str, deck: str) -> list[saved.Kept]:
    return saved.kept(packs.find_layout(games.find(game), deck))


@_as_refusals()
def preview(upload: DeckRequest, record: Record, content: bytes | None) -> Document:
    (choice, pack), layout = upload.read(), upload.layout
    shown = upload.may_see_all(choice)
    cards = [_card_preview(layout, card, shown) for card in pack.cards]
    held = Content("", content, saving.unpack_content(layout.game, content)) if content else None
    too_few = _too_few(Draft(Snapshot(0, record, None, held)), layout, pack)
    made = Preview(pack.name, cards, list(pack.ignored), bool(layout.deck.secret), shown, too_few)
    return Document("application/json", encode(made))


@_as_refusals()
def choose(upload: DeckRequest, for_a_group: bool) -> Chosen:
    choice, pack = upload.read()
    if not choice.files and choice.kept is None:
        raise Refusal("bad_request", "no-files")
    if choice.keep:
        if not upload.by_owner:
            raise Refusal("not_owner")
        saved.keep(upload.layout, pack)
    return Chosen(pack, choice.mixed, saved.encode(pack) if for_a_group and choice.files else None)


@_as_refusals()
def export(upload: DeckRequest, kind: str) -> Document:
    return packs.export(upload.layout, _whole(upload).cards, kind)


@_as_refusals()
def sheets(upload: DeckRequest, paper: packs.Paper, language: str) -> Document:
    return packs.sheets(upload.layout, _whole(upload).cards, paper, language)


def _whole(upload: DeckRequest) -> Pack:
    """A pack that is about to be handed out, secrets and all."""
    choice, pack = upload.read()
    if not upload.may_see_all(choice):
        raise Refusal("not_owner")
    return pack


def _card_preview(layout: Layout, card: Any, with_back: bool) -> CardPreview:
    values = msgspec.structs.asdict(card)
    front = [str(values[column.name]) for column in layout.required if not column.secret]
    pictures = (values[c.name] for c in layout.columns.values() if c.kind == "picture" and not c.secret)
    back = {c.name: values[c.name] for c in layout.required if c.secret and with_back}
    rules = list(layout.deck.rules(card)) if layout.deck.rules else []
    return CardPreview(front[0], [] if rules else front[1:], next(pictures, None) or None, back, rules)


def _too_few(draft: Draft, layout: Layout, pack: Pack) -> Problem | None:
    game = layout.game
    try:
        setup = prepare(game, max(len(draft.record.seats), game.min_seats), chosen_options(draft.record))
        game.start(setup)
    except BadSetup:
        return None  # Whatever is in the way, it is not the pack.
    try:
        game.start(msgspec.structs.replace(setup, content=lobby.content_with(draft, layout.name, pack.cards)))
    except BadSetup as error:
        return problem_of(Refusal.because("bad_setup", error, game))
    return None
