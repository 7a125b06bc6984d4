"""How a story ends: the solution, the chips and the film (B13, B14, B18, B32)."""

from collections import Counter

from blacktable.engine import Ask, Prompts, Split, Step, Text, Turn, may, must, offer, quote

from ..model.state import FilmGuess, State
from .votes import VOTING_SECONDS, carried

MASTERS_FEE = 2
REWARD = 5


class Conclude(Step[State], frozen=True):
    """B18: the solution is shown either way."""

    def run(self, state: State, turn: Turn) -> None:
        case = state.open_case()
        if case.outcome:
            turn.log("solved", master=case.master)
        elif carried(state) == "give_up":
            case.outcome = "given_up"
            turn.log("gave-up")
        else:
            case.solver = next(ballot.seat for ballot in case.ballots if ballot.vote == "turn_card")
        case.turned = True
        turn.reveal("solution", **quote(state.story(), lambda card: {"text": card.solution}))
        turn.then(OwnVerdict(), Settle())


class OwnVerdict(Ask[State], frozen=True):
    """Whoever first called for the card to be turned says whether the guessers had it."""

    def prompts(self, state: State) -> Prompts:
        case = state.open_case()
        if case.outcome or case.solver is None:
            return {}
        offers = [offer("had_it"), offer("missed")]
        return {case.solver: must("ask-own-verdict", offers, default={"verb": "missed"})}

    def on_had_it(self, state: State, turn: Turn) -> None:
        state.open_case().outcome = "solved"
        turn.log("had-it", seat=turn.seat)

    def on_missed(self, state: State, turn: Turn) -> None:
        state.open_case().outcome = "given_up"
        turn.log("missed", seat=turn.seat)


class Settle(Step[State], frozen=True):
    def run(self, state: State, turn: Turn) -> None:
        case = state.open_case()
        if case.acted:
            state.acted += 1
        elif case.outcome == "given_up":
            state.given_up += 1
        else:
            state.solved += 1
            if case.story not in state.cracked and not case.own_card:
                state.cracked += (case.story,)
        if case.outcome != "given_up":
            if case.master == state.seats or len(state.guessers()) == 1:
                pay_out(state, turn, fair_shares(state))
            else:
                turn.then(Reward())
        turn.then(NameFilm(), OpenClapperboard(), Linger())


class Reward(Ask[State], frozen=True):
    """The Master splits 5 chips among the guessers (B13)."""

    def prompts(self, state: State) -> Prompts:
        guessers = tuple(state.guessers())
        offers = [offer("reward", chips=Split(REWARD, guessers, (REWARD,) * len(guessers)))]
        default = {"verb": "reward", "chips": fair_shares(state)}
        return {state.open_case().master: must("ask-reward", offers, default=default)}

    def on_reward(self, state: State, turn: Turn, chips: list[int]) -> None:
        pay_out(state, turn, chips)


class NameFilm(Ask[State], frozen=True):
    """B18: one try for each seat. Bots know no films, so they are not asked where people guess."""

    def prompts(self, state: State) -> Prompts:
        case = state.open_case()
        if not state.story().film:
            return {}
        tried = {guess.seat for guess in case.film_guesses}
        # Whoever has left must not keep the others waiting.
        seconds = VOTING_SECONDS if tried else None
        offers = [offer("name_film", title=Text(1, 200)), offer("pass")]
        prompts = {
            seat: must("ask-film", offers, default={"verb": "pass"}, seconds=seconds)
            for seat in state.voters()
            if seat not in (*tried, *case.abstainers)
        }
        if case.master in state.people:
            prompts[case.master] = may("ask-clapperboard", [offer("tell_film")])
        return prompts

    def on_name_film(self, state: State, turn: Turn, title: str) -> None:
        state.open_case().film_guesses.append(FilmGuess(turn.seat, title))
        turn.log("film-guess", seat=turn.seat, title=title)
        turn.stay()

    def on_pass(self, state: State, turn: Turn) -> None:
        state.open_case().film_guesses.append(FilmGuess(turn.seat, ""))
        turn.stay()

    def on_tell_film(self, state: State, turn: Turn) -> None:
        """For a table that has called its guesses out loud."""


class OpenClapperboard(Step[State], frozen=True):
    def run(self, state: State, turn: Turn) -> None:
        state.open_case().film_open = True
        story = state.story()
        if story.film:
            year = f" ({story.year})" if story.year else ""
            turn.reveal("film", **quote(story, lambda card: {"film": card.film + year}))


class Linger(Ask[State], frozen=True):
    """Time to read the solution, where the next turn would otherwise begin without a person's say."""

    def prompts(self, state: State) -> Prompts:
        person_spins = state.options.mode == "wheel" and (state.spinner + 1) % state.seats in state.people
        if person_spins or state.last_turn:
            return {}
        return {seat: must("ask-go-on", [offer("go_on")], default={"verb": "go_on"}) for seat in state.people}

    def on_go_on(self, state: State, turn: Turn) -> None:
        """One seat's word is enough: the solution stays in the log."""


def fair_shares(state: State) -> list[int]:
    """The five chips by who found which part. With no record of that, by the questions answered yes."""
    case, guessers = state.open_case(), state.guessers()
    merit = Counter(finding.seat for finding in case.findings if finding.seat is not None)
    if case.solver is not None:
        merit[case.solver] += max(len(state.story().insights), 1) - len(case.findings)
    affirmed = Counter(q.seat for q in case.questions if q.verdict == "yes" and not q.withdrawn)
    merit = +merit or affirmed or Counter(guessers)
    shares = dict.fromkeys(guessers, 0)
    for _ in range(REWARD):
        # Sainte-Laguë's method; a tie goes to whoever finished the job.
        shares[max(guessers, key=lambda s: (merit[s] / (2 * shares[s] + 1), s == case.solver))] += 1
    return list(shares.values())


def pay_out(state: State, turn: Turn, shares: list[int]) -> None:
    case = state.open_case()
    chips = dict(zip(state.guessers(), shares, strict=True))
    case.paid = [chips.get(seat, MASTERS_FEE) for seat in range(state.seats)]
    for seat, amount in enumerate(case.paid):
        if amount:
            state.purses[seat].chips += amount
            turn.log("paid", seat=seat, chips=amount)
