"""The small game that both servers play: four seats pass a baton, and each sees 2 KB. See relay.cjs."""

from msgspec import Struct

from blacktable.sdk import Ask, Game, Prompts, Range, Setup, State, Turn, must, offer

CELLS = 500


class Track(State):
    cells: list[int]


class Run(Ask[Track], frozen=True):
    seat: int

    def prompts(self, state: Track) -> Prompts:
        return {self.seat: must("ask-run", [offer("run", cell=Range(0, CELLS - 1))])}

    def on_run(self, state: Track, turn: Turn, cell: int) -> None:
        state.cells[cell] = 100 + (state.cells[cell] + 1) % 900
        turn.log("ran", seat=self.seat, cell=cell)
        turn.then(Run((self.seat + 1) % 4))


class View(Struct):
    cells: list[int]
    seat: int | None


class Relay(Game[Track, View]):
    id = "relay"
    min_seats = max_seats = 4
    takes_text = False
    state_type = Track
    view_type = View

    def start(self, setup: Setup) -> Track:
        return Track(steps=[Run(0)], cells=[100] * CELLS)

    def view(self, state: Track, seat: int | None) -> View:
        return View(state.cells.copy(), seat)


GAME = Relay()
