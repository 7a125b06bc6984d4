"""The page's routes for lessons. The server keeps nothing of a learner: each request plays the match again.

POST   games/{game}/lesson                     Progress    ShownLesson: "Learn by playing"
GET    games/{game}/lesson/documents/{name}?progress=      Presentation.document, of that match
GET    games/{game}/tips?language=                         list[WordedTip]
GET    tables/{table}/lesson?language=&screen=1            ShownLesson: "Teach the table"
"""

from typing import Annotated, Any

from msgspec import Meta, Struct

from blacktable.lessons import Scene, Tip
from blacktable.tables.commands.kinds import Word

from .socket_messages import Room


class Progress(Struct):
    language: Word = "en"
    moves: Annotated[list[dict[str, Any] | None], Meta(max_length=200)] = []
    """The learner's, one for each task. None leaves it to the script."""


class ShownLesson(Struct):
    room: Room
    scenes: list[Scene]
    total: int
    taken: int
    """Of `Progress.moves`. The next one, if any, is not what the lesson asks for."""


class WordedTip(Struct):
    due: Tip
    text: str
