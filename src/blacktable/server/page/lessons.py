"""The page's routes for lessons and tips. `lesson_messages.py` says what they take and give."""

import asyncio
from functools import cache
from typing import Any

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from blacktable import games, lessons, text
from blacktable.engine import Game, localized
from blacktable.lessons.scenes import speaker
from blacktable.lessons.script import LEARNER, NAMES
from blacktable.presentation import Document, Presentation
from blacktable.tables.model.record import FORMAT, Record, Seat, Tally
from blacktable.tables.model.setup import readiness
from blacktable.tables.model.snapshot import Snapshot, encode
from blacktable.tables.refusals import Refusal

from ..replies import body, file_reply, parse
from ..site import site_of
from ..static import Asset
from .encoder import room_of
from .lesson_messages import Progress, ShownLesson, WordedTip


async def practice(request: Request) -> Response:
    game, progress = _game(request), await body(request, Progress)
    site_of(request).count_file(request)
    asset = await asyncio.to_thread(lambda: _shown(game, _practised(game, progress)))
    return asset.reply(request)


async def document(request: Request) -> Response:
    game, progress = _game(request), parse(request.query_params.get("progress", "{}"), Progress)
    site_of(request).count_file(request)
    made = await asyncio.to_thread(_document, game, progress, request.path_params["name"])
    return file_reply(made, "no-store", download="download" in request.query_params)


async def tips(request: Request) -> Response:
    return (await asyncio.to_thread(_tips, _game(request), _language(request))).reply(request)


async def tour(request: Request) -> Response:
    site = site_of(request)
    table, _ = await site.visit(request)
    site.count_file(request)
    seat = None if "screen" in request.query_params else LEARNER
    return (await asyncio.to_thread(_tour, table.snapshot, _language(request), seat)).reply(request)


ROUTES = [
    Route("/games/{game}/lesson", practice, methods=["POST"]),
    Route("/games/{game}/lesson/documents/{name}", document),
    Route("/games/{game}/tips", tips),
    Route("/tables/{table}/lesson", tour),
]


def _language(request: Request) -> str:
    return text.known(request.query_params.get("language"))


def _game(request: Request) -> Game[Any, Any]:
    if game := games.installed().get(request.path_params["game"]):
        return game
    raise Refusal("not_found")


def _lesson(game: Game[Any, Any]) -> lessons.Lesson:
    if lesson := lessons.lesson_of(game):
        return lesson
    raise Refusal("not_found")


def _practised(game: Game[Any, Any], progress: Progress) -> lessons.Showing:
    lesson = _lesson(game)
    return lessons.practice(game, lesson, progress.moves, speaker(game, lesson, progress.language))


def _document(game: Game[Any, Any], progress: Progress, name: str) -> Document:
    showing = _practised(game, progress)
    match = showing.match
    say = text.Speaker(game, match.state.content, NAMES[: match.seats], progress.language)
    view = localized(showing.scenes[-1].view, say.language)
    if made := Presentation.of(game).document(say.content, view, name, say):
        return made
    raise Refusal("not_found")


def _tour(snapshot: Snapshot, language: str, seat: int | None) -> Asset:
    record = snapshot.record
    game, lesson = record.rules, _lesson(record.rules)
    options = msgspec.to_builtins(readiness(record, snapshot.content).options)
    say, pace = speaker(game, lesson, language), speaker(game, lesson, text.known(record.language))
    return _shown(game, lessons.tour(game, lesson, options, say, seat, pace))


@cache
def _tips(game: Game[Any, Any], language: str) -> Asset:
    lesson = _lesson(game)
    worded = lessons.tips(lesson, speaker(game, lesson, language))
    return Asset(encode([WordedTip(*pair) for pair in worded]), "application/json")


def _shown(game: Game[Any, Any], showing: lessons.Showing) -> Asset:
    seats = [Seat(name=name) for name in NAMES[: showing.match.seats]]
    record = Record(
        FORMAT, "", game.id, Tally(), "playing", seats=seats, dealt_options=encode(showing.options)
    )
    shown = ShownLesson(room_of(Snapshot(0, record)), showing.scenes, showing.total, showing.taken)
    return Asset(encode(shown), "application/json", "no-store")
