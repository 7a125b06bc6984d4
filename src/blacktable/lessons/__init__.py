"""A game's lesson: a scripted match through the real engine, and tips. See docs/lessons.md."""

from .checking import check
from .playing import BrokenLesson
from .scenes import Scene, Showing, practice, tips, tour
from .script import Lesson, Tip, lesson_of

__all__ = [
    "BrokenLesson",
    "Lesson",
    "Scene",
    "Showing",
    "Tip",
    "check",
    "lesson_of",
    "practice",
    "tips",
    "tour",
]
