"""Bots that tell, and choose as Fate, through the host's language endpoint. If it fails, the cards serve."""

from random import Random

from babel import Locale

from blacktable import language
from blacktable.agents import Workload
from blacktable.engine import Prompt

from ..model.cards import Content
from ..model.options import POSITIONS
from ..model.state import Telling
from ..narration.grammar import sentences
from ..narration.setting import Setting
from ..presentation.view import View
from ..rules.telling import DEATH, OPENING, TALE
from .expert import Expert
from .normal import Normal
from .writer import Writer


class ModelWriter(Writer):
    """The model is given the public table and one telling's drift. It never learns a Destiny or a hand."""

    def __init__(self, content: Content, view: View) -> None:
        super().__init__(content, view)
        self.setting = Setting(content, view.stage, view.table_language)

    def opening(self) -> str:
        task = "Open the story: say who these people are, how they came here, and what threatens them."
        return self._ask(task, OPENING.max) or super().opening()

    def tale(self, card: str, position: int, kind: bool) -> str:
        tale, name = self.setting.tale(card), self.setting.character(position).name
        task = sentences(
            f'Tell what happens next to {name}, inspired by the card "{tale.name}".',
            tale.description,
            f"It turns out {'well' if kind else 'badly'} for {name}. Nobody dies yet.",
        )
        return self._ask(task, TALE.max, name) or super().tale(card, position, kind)

    def death(self, position: int) -> str:
        name = self.setting.character(position).name
        task = f"Tell how {name} dies, as a result of what has already happened to {name}. Nobody else dies."
        return self._ask(task, DEATH.max, name) or super().death(position)

    def _ask(self, task: str, limit: int, about: str = "") -> str | None:
        """A reply that misses its Character or repeats the story is nonsense."""
        task += f" Write in {Locale.parse(self.view.table_language, sep='-').english_name}."
        told = " ".join(telling.text for telling in self.view.story)
        text = language.narrate(passages(self.setting, self.view), task, limit)
        names_them = not about or (text and about.split()[-1] in text)
        return text if text and names_them and text not in told and TALE.allows(text[: TALE.max]) else None


def passages(setting: Setting, view: View) -> list[str]:
    cast = (
        f"{one.name} ({', '.join(filter(None, (one.trade, one.pronoun, 'dead' * (position in view.dead))))})"
        for position in POSITIONS
        for one in [setting.character(position)]
    )
    scene = f"Place: {setting.location.name}. Danger: {setting.danger.name}. People: {'; '.join(cast)}."
    return [scene, *filter(None, (_account(setting, telling) for telling in view.story))]


def _account(setting: Setting, telling: Telling) -> str:
    """Of a telling that was not written down, the model gets the facts alone."""
    if telling.text or not telling.character:
        return telling.original or telling.text
    name = setting.character(telling.character).name
    if not telling.card:
        return f"({name} died.)"
    outcome = f", and it went {telling.outcome}" if telling.outcome in ("well", "badly") else ""
    return f'(The card "{setting.tale(telling.card).name}" was played on {name}{outcome}.)'


class Storyteller(Normal):
    workload = "language"

    @classmethod
    def workload_for(cls, prompt: Prompt) -> Workload:
        """A pass must not queue behind the model."""
        return cls.workload if "text" in prompt.offers[0].fields else "quick"

    def writer(self, view: View) -> Writer:
        return ModelWriter(self.content, view)

    def victim(self, view: View, rng: Random) -> int:
        setting = Setting(self.content, view.stage, view.table_language)
        # Shuffled, since small models favour the first choice.
        living = rng.sample(view.living(), len(view.living()))
        names = [setting.character(position).name for position in living]
        picked = language.choose(passages(setting, view), "As the story has gone, who should die now?", names)
        return super().victim(view, rng) if picked is None else living[picked]


class ExpertStoryteller(Storyteller, Expert):
    pass
