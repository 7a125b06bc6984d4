"""A bot's words, in the table's language."""

from ..model.cards import Content
from ..narration.narrator import Narrator
from ..narration.translating import Compose, written
from ..presentation.view import View


class Writer:
    def __init__(self, content: Content, view: View) -> None:
        self.content, self.view = content, view

    def opening(self) -> str:
        return self._written(Narrator.opening)

    def tale(self, card: str, position: int, kind: bool) -> str:
        return self._written(lambda narrator: narrator.tale(card, position, kind))

    def death(self, position: int) -> str:
        return self._written(lambda narrator: narrator.death(position))

    def _written(self, compose: Compose) -> str:
        view = self.view
        return written(
            self.content, view, view.table_language, compose, interjecting=view.interjector is not None
        )
