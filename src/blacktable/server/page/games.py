"""The page's routes for what is the same at every table: the games, their words and their pictures."""

import asyncio
from functools import cache
from typing import Any

import msgspec
from markdown_it import MarkdownIt
from starlette.requests import Request
from starlette.responses import Response

from blacktable import art, games, text
from blacktable.agents import coach_of
from blacktable.engine import BadSave, Cards, Game, saving
from blacktable.engine.options import describe_options
from blacktable.lessons.script import lesson_file
from blacktable.llm import bot_names
from blacktable.presentation import Document, Presentation
from blacktable.tables.model.contents import Content
from blacktable.tables.model.snapshot import encode
from blacktable.tables.refusals import Refusal

from ..replies import file_reply
from ..site import site_of
from ..static import Asset
from .messages import GameInfo, Reference

_TEXTS = ("messages.ftl", "howto.md", "rules.md", "howto.html", "rules.html")
_A_DAY = "public, max-age=86400"
_MOST_ICONS = 100


async def listing(request: Request) -> Response:
    return (await asyncio.to_thread(_listing, _language(request))).reply(request)


async def words(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in _TEXTS:
        raise Refusal("not_found")
    asset = await asyncio.to_thread(_text, _game(request), _language(request), name)
    if asset is None:
        raise Refusal("not_found")
    return asset.reply(request)


async def reference(request: Request) -> Response:
    game, content = await _content(request)
    return (await asyncio.to_thread(_reference, game, content, _language(request)))[1].reply(request)


async def picture(request: Request) -> Response:
    game, content = await _content(request)
    found = await asyncio.to_thread(_picture, game, content, _language(request), request.path_params["name"])
    if found is None:
        raise Refusal("not_found")
    return file_reply(found, _A_DAY)


async def outlines(request: Request) -> Response:
    names = request.query_params.getlist("name")
    if len(names) > _MOST_ICONS:
        raise Refusal("too_large")
    found = {name: art.icon_outline(name) for name in names if art.is_icon(name)}
    return file_reply(Document("application/json", encode(found)), _A_DAY)


async def icon(request: Request) -> Response:
    file = art.icon_file(request.path_params["name"])
    if file is None:
        raise Refusal("not_found")
    return file_reply(Document("image/svg+xml", file.encode()), _A_DAY)


def warm_up() -> None:
    """Do what is slow the first time, such as reading cards and catalogues, before anyone waits for it."""
    _listing("en")


def _language(request: Request) -> str:
    return text.known(request.path_params.get("language") or request.query_params.get("language"))


def _game(request: Request) -> Game[Any, Any]:
    if game := games.installed().get(request.path_params["game"]):
        return game
    raise Refusal("not_found")


async def _content(request: Request) -> tuple[Game[Any, Any], Content]:
    game = _game(request)
    try:
        content = await site_of(request).registry.services.contents.find(game, request.path_params["content"])
    except (BadSave, msgspec.DecodeError):
        content = None
    if content is None:
        raise Refusal("not_found")
    return game, content


@cache
def _listing(language: str) -> Asset:
    infos = []
    for game in games.installed().values():
        say = text.Speaker(game, language=language)
        infos.append(
            GameInfo(
                id=game.id,
                title=say("title") if say.has("title") else game.id,
                tagline=say("tagline") if say.has("tagline") else "",
                icon=game.icon,
                min_seats=game.min_seats,
                max_seats=game.max_seats,
                minutes=game.minutes,
                cooperative=game.cooperative,
                bots=bot_names(game),
                coach=coach_of(game) is not None,
                options=describe_options(game.options_type),
                decks=list(Cards.of(game).decks),
                min_age=game.min_age,
                themes=say("themes") if say.has("themes") else "",
                lesson=lesson_file(game).is_file(),
            )
        )
    return Asset(encode(infos), "application/json")


@cache
def _text(game: Game[Any, Any], language: str, name: str) -> Asset | None:
    source = text.read(game, name.replace(".html", ".md"), language)
    if source is None:
        return None
    if name.endswith(".html"):
        # With HTML off, the only tags are those that Markdown itself makes.
        return Asset(
            MarkdownIt("commonmark", {"html": False}).enable("table").render(source).encode(), "text/html"
        )
    return Asset(
        (text.page_catalogue(game, language) if name == "messages.ftl" else source).encode(), "text/plain"
    )


def _picture(game: Game[Any, Any], content: Content, language: str, name: str) -> Document | None:
    return Presentation.of(game).picture(text.content_in(content.value, language), name)


@saving.cached_by_bytes(lambda game, content, language: (content.id, language))
def _reference(game: Game[Any, Any], content: Content, language: str) -> tuple[bytes, Asset]:
    shown, cards = Presentation.of(game), text.content_in(content.value, language)
    body = encode(Reference(shown.reference(cards), dict(text.words(game, cards, language))))
    return body, Asset(body, "application/json")
