"""What a worker does for the routes of `routes.py`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from blacktable import games, packs
from blacktable.engine import BadSetup, Cards, Message, prepare, saving
from blacktable.packs import BadPack, Layout, Pack, TooLarge, saved
from blacktable.packs.formats.decoding import CODE_PAGES, UnclearEncoding
from blacktable.presentation import Document
from blacktable.tables.commands import lobby
from blacktable.tables.model.contents import Content
from blacktable.tables.model.draft import Draft
from blacktable.tables.model.record import Record
from blacktable.tables.model.setup import chosen_options
from blacktable.tables.model.snapshot import Snapshot, encode
from blacktable.tables.refusals import Refusal
from blacktable.text import LANGUAGES, server

from ...replies import parse
from ..encoder import problem_of
from ..socket_messages import Problem
from .messages import CardPreview, Choice, Preview, Reading, Remarks

_REMARKS_SHOWN = 30


class DeckRequest(Struct):
    """A request about one deck, whose body waits in a file."""

    game: str
    deck: str
    body: Path
    by_owner: bool
    groups_pack: bytes | None
    """The kept pack that it names, if the table's group has one of that name."""
    record: Record
    content: bytes | None
    """The table's, packed."""
    host: int

    @property
    def layout(self) -> Layout:
        return packs.find_layout(games.find(self.game), self.deck)

    def choice(self) -> Choice:
        choice: Choice = parse(self.body.read_bytes() or b"{}", Choice)
        return choice

    def read(self, choice: Choice) -> Pack:
        layout = self.layout
        if choice.files:
            how = packs.Choices(tuple(choice.columns), choice.header, choice.encoding)
            return packs.read_files(layout, {file.name: file.data for file in choice.files}, how)
        if self.groups_pack:
            return saved.decode(layout, self.groups_pack)
        if choice.kept is not None:
            return saved.take(layout, choice.kept)
        return self._held() if choice.held else Pack("", tuple(layout.deck.ours()))

    def may_see_all(self, choice: Choice) -> bool:
        if not self.layout.deck.secret or choice.files:
            return True
        if choice.held and choice.kept is None:
            # Once the game is on, the owner may be guessing at a guest's riddles.
            sent = self.record.packs[self.deck].sender == self.host
            return sent or (self.by_owner and self.record.status == "lobby")
        return self.by_owner

    def _held(self) -> Pack:
        """Of a mix, the table's own cards."""
        info, game = self.record.packs.get(self.deck), self.layout.game
        if info is None or self.content is None:
            raise Refusal("not_found")
        cards = Cards.of(game).in_deck(saving.unpack_content(game, self.content), self.deck)
        ours = {card.id: card for card in self.layout.deck.ours()} if info.mixed else {}
        return Pack(info.name, tuple(card for card in cards if card != ours.get(card.id)))


class Chosen(Struct):
    pack: Pack
    mixed: bool
    from_files: bool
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
def preview(upload: DeckRequest, language: str | None) -> Document:
    """Files that give no cards still get a preview, if other choices might mend that."""
    choice, layout, record, content = upload.choice(), upload.layout, upload.record, upload.content
    problem = None
    try:
        pack = upload.read(choice)
    except packs.NoCards as error:
        if not error.pack.columns:
            raise
        pack, problem = error.pack, problem_of(Refusal.because("bad_file", error))
    except UnclearEncoding as error:
        pack = Pack(packs.pack_name(choice.files[0].name), (), encoding=choice.encoding or "")
        problem = problem_of(Refusal.because("bad_file", error))
    shown = upload.may_see_all(choice)
    cards = [_card_preview(layout, card, shown) for card in packs.in_language(pack.cards, language)]
    held = Content("", content, saving.unpack_content(layout.game, content)) if content else None
    too_few = _too_few(Draft(Snapshot(0, record, None, held)), layout, pack) if cards else None
    made = Preview(pack.name, cards, list(pack.ignored), bool(layout.deck.secret), shown, too_few)
    made.reading = _reading(layout, pack, problem) if choice.files else None
    return Document("application/json", encode(made))


@_as_refusals()
def choose(upload: DeckRequest, for_a_group: bool) -> Chosen:
    choice = upload.choice()
    if not choice.files and choice.kept is None:
        raise Refusal("bad_request", "no-files")
    pack = upload.read(choice)
    if choice.keep:
        if not upload.by_owner:
            raise Refusal("not_owner")
        saved.keep(upload.layout, pack)
    encoded = saved.encode(pack) if for_a_group and choice.files else None
    return Chosen(Pack(pack.name, pack.cards), choice.mixed, bool(choice.files), encoded)


@_as_refusals()
def export(upload: DeckRequest, kind: str) -> Document:
    return packs.export(upload.layout, _whole(upload).cards, kind)


@_as_refusals()
def sheets(upload: DeckRequest, paper: packs.Paper, language: str) -> Document:
    return packs.sheets(upload.layout, _whole(upload).cards, paper, language)


def _whole(upload: DeckRequest) -> Pack:
    """A pack that is about to be handed out, secrets and all."""
    pack = upload.read(choice := upload.choice())
    if not upload.may_see_all(choice):
        raise Refusal("not_owner")
    return pack


def _reading(layout: Layout, pack: Pack, problem: Problem | None) -> Reading:
    def remarks(lines: tuple[Message, ...]) -> Remarks:
        first = lines[:_REMARKS_SHOWN]
        return Remarks(len(lines), [{code: server.word(line, code) for code in LANGUAGES} for line in first])

    secret = [column.name for column in layout.columns.values() if column.secret]
    # The page shows a guess at its column.
    notes = tuple(line for line in pack.notes if line.key != "read-guess")
    return Reading(
        columns=[replace(c, sample="") if c.meaning.partition(" ")[0] in secret else c for c in pack.columns],
        meanings=list(layout.columns),
        lists=[column.name for column in layout.columns.values() if column.many],
        header=pack.header,
        encoding=pack.encoding,
        encodings={} if pack.encoding is None else CODE_PAGES,
        skipped=remarks(() if problem else pack.skipped),
        notes=remarks(notes),
        problem=problem,
    )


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
        game.start(replace(setup, content=lobby.content_with(draft, layout.name, pack.cards)))
    except BadSetup as error:
        return problem_of(Refusal.because("bad_setup", error, game))
    return None
