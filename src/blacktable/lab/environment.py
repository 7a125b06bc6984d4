"""Any game as a PettingZoo AEC environment. docs/lab.md gives its observations, actions and rewards."""

import secrets
from collections.abc import Mapping
from copy import copy, deepcopy
from random import Random
from typing import Any, Self

import numpy as np
from gymnasium import spaces
from msgspec.structs import replace
from pettingzoo import AECEnv  # type: ignore[import-untyped]
from rich.console import Console
from rich.pretty import Pretty

from blacktable import games, to_json
from blacktable.agents import Agents, Features
from blacktable.engine import BadSetup, Cards, IllegalMove, Seeded, dealing, derive_seed
from blacktable.pieces import in_short
from blacktable.presentation import Presentation
from blacktable.text import Speaker

from .action_tokens import Spelling, vocabulary
from .default_encoding import DefaultEncoding
from .entrants import seat_entrants
from .simulation import wins_of

Observation = dict[str, Any]

RENDER_MODES = ["ansi", "human"]
MOST_REPEATS = 12
"""A token's count in the move so far is shown as a share of this."""


class TableEnv(AECEnv):  # type: ignore[misc]
    def __init__(
        self,
        game_id: str,
        seats: int,
        options: Mapping[str, Any] | None,
        render_mode: str | None,
        opponents: Mapping[int, str],
    ) -> None:
        super().__init__()
        game = games.find(game_id)
        self._setup = dealing.prepare(game, seats, options)
        if render_mode not in (None, *RENDER_MODES):
            raise BadSetup(f"render_mode is one of {', '.join(RENDER_MODES)}, or None.")
        if not set(opponents) < set(range(seats)):
            raise BadSetup(f"Opponents take seats from 0 to {seats - 1}, and leave at least one.")
        own, content = Agents.of(game).encoding(), Cards.of(game).open_content(self._setup.content)
        self._encoding = (
            own(seats, self._setup.options, content) if own else DefaultEncoding(game, self._setup)
        )
        self._opponents = dict(opponents)
        self._seats = {f"player_{seat}": seat for seat in range(seats) if seat not in opponents}
        self._seeds = Random(secrets.randbits(64))
        self._spelling: Spelling | None = None

        name = f"{game_id.replace('-', '_')}_v{self._encoding.version}"
        self.metadata = {"name": name, "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.render_mode = render_mode
        self.possible_agents = list(self._seats)
        self.match = dealing.deal(game, self._setup, Seeded(0))
        self._bots = seat_entrants(self.match, self._opponents)
        self.action_names = vocabulary(game, self._encoding.values(), self._encoding.unused_verbs())
        self._spares = range(len(self.action_names), len(self.action_names) + self._encoding.spare_actions)
        self.action_names += [f"other:{number}" for number in range(len(self._spares))]
        self._actions = {token: index for index, token in enumerate(self.action_names)}
        self._fields = [token for token in self.action_names if token.startswith("field:")]
        seen = self._features(0, named=True).names or []
        self.feature_names = [*seen, *(f"spelled {token}" for token in self.action_names)]
        self.action_spaces = {agent: spaces.Discrete(len(self._actions)) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (len(self.feature_names),), np.float32),
                action_mask=spaces.Box(0, 1, (len(self._actions),), np.int8),
            )
            for agent in self._seats
        }

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        """A search copies at every node, so what play never changes is not copied deeply."""
        shared = [self._setup, self._encoding, self._actions, self._fields]
        shared += [bot.content for bot in self._bots.values() if hasattr(bot, "content")]
        shared += [self._spelling.prompt] if self._spelling else []
        memo |= {id(part): part for part in shared}
        memo |= {id(names): copy(names) for names in (self.feature_names, self.action_names)}
        twin = memo[id(self)] = object.__new__(type(self))
        twin.__dict__.update(deepcopy(self.__dict__, memo))
        return twin

    def __copy__(self) -> Self:
        """A shallow copy would share the match, and each would spoil the other's game."""
        return deepcopy(self)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """`options` is ignored: a game's options shape the spaces, so they are given once."""
        if seed is not None:
            self._seeds = Random(derive_seed(int(seed)))
        self.match = dealing.deal(self.match.game, self._setup, Seeded(self._seeds.getrandbits(64)))
        self._rng = Random(self._seeds.getrandbits(64))
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._last_asked = -1
        self._go_round()

    def observe(self, agent: str) -> Observation:
        spelled = np.zeros(len(self._actions), np.float32)
        mask = np.zeros(len(self._actions), np.int8)
        if spelling := self._spelling_of(self._seats[agent]):
            mask[list(self._choices(spelling))] = 1
            listed = [self._actions[token] for token in spelling.tokens if token in self._actions]
            np.add.at(spelled, listed, 1 / MOST_REPEATS)
        seen = self._features(self._seats[agent]).values
        return {
            "observation": np.concatenate([seen, spelled.clip(0, 1)], dtype=np.float32),
            "action_mask": mask,
        }

    def step(self, action: int | None) -> None:
        agent, spelling = self.agent_selection, self._spelling
        if spelling is None:
            self._was_dead_step(action)
            return
        choices = self._choices(spelling)
        if action is None or int(action) not in choices:
            raise IllegalMove(f"Action {action} is not in the action mask.")
        if spelling.add(choices[int(action)]):
            if spelling.move:
                self.match.play(self._seats[agent], spelling.move)
            self._go_round()
            if self.render_mode == "human":
                self.render()

    def render(self) -> str | None:
        """The public table, as the terminal draws it."""
        if self.render_mode is None:
            return None
        match, console = self.match, Console(width=100)
        say = Speaker(match.game, match.state.content, [f"player_{seat}" for seat in range(match.seats)])
        with console.capture() as drawn:
            console.print(
                Presentation.of(match.game).draw(match.state.content, match.view(), say)
                or Pretty(in_short(to_json(match.view())))
            )
        if self.render_mode == "ansi":
            return drawn.get()
        print(drawn.get())
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _go_round(self) -> None:
        """Seats that may act at once are asked in turn, clockwise. Bots answer on the spot."""
        match = self.match
        while prompts := match.prompts():
            seat = self._last_asked = min(prompts, key=lambda seat: (seat <= self._last_asked, seat))
            if seat not in self._bots:
                unused = self._encoding.unused_verbs()
                offers = [offer for offer in prompts[seat].offers if offer.verb not in unused]
                self.agent_selection = f"player_{seat}"
                self._spelling = Spelling(replace(prompts[seat], offers=offers))
                return
            move = self._bots[seat].choose(match.view(seat), prompts[seat], self._rng)
            if move or prompts[seat].required:
                match.play(seat, move or {})
        self._spelling = None
        assert match.result
        wins = wins_of(match)
        for agent, seat in self._seats.items():
            self.rewards[agent] = wins[seat]
            self.terminations[agent] = True
            self.infos[agent] = {"score": match.result.scores[seat]}
        self._accumulate_rewards()

    def _choices(self, spelling: Spelling) -> dict[int, str]:
        """The tokens that may come next, by action. Those with none of their own take the spare ones."""
        tokens = spelling.choices()
        unlisted = sorted(token for token in tokens if token not in self._actions)
        if unlisted and not self._spares:
            raise BadSetup(
                f"An offer lists {unlisted[0].removeprefix('=')!r}. Add it to the encoding's `values`."
            )
        listed = {self._actions[token]: token for token in tokens if token in self._actions}
        return listed | dict(zip(self._spares, unlisted, strict=False))

    def _spelling_of(self, seat: int) -> Spelling | None:
        return self._spelling if self._spelling and self._seats[self.agent_selection] == seat else None

    def _features(self, seat: int, named: bool = False) -> Features:
        features = Features(named)
        features.one_of("seat", seat, range(self.match.seats))
        self._encoding.describe(self.match.view(seat), features)
        spelling = self._spelling_of(seat)
        fields = [token for token in spelling.tokens if token in self._fields] if spelling else []
        features.one_of("spelling", fields[-1] if fields else "verb", ["verb", *self._fields])
        return features
