"""Table talk between people and bot partners. It binds nobody, and the rules never read it."""

from collections.abc import Iterable
from typing import Literal, get_args

from blacktable.engine import Ask, Message, Offer, Prompts, Turn, just, may, offer, one_of

from ..model.state import Conspirator, Request, State
from ..model.terms import ITEMS, LOW, PRISON
from .prompting import pick

Aim = Literal[
    "strike",
    "fetch",
    "search",
    "bring",
    "collect",
    "calm",
    "draw",
    "play",
    "free",
    "join",
    "inspire",
    "go",
    "wait",
]
AIMS: tuple[Aim, ...] = get_args(Aim)


def plan_offer(state: State) -> Offer:
    """A bot's way to end its turn among people: it says what it will do next."""
    content = state.content
    subjects = (*state.team, *ITEMS, *state.atlas.open, *content.plots, *content.cards)
    return offer("plan", aim=one_of(AIMS), what=one_of(subjects))


def announce(state: State, turn: Turn, aim: str, what: str) -> None:
    state.plans[state.active] = Message(f"plan-{aim}", {"what": what})
    turn.log("planned", who=state.active, aim=aim, what=what)


def granted(state: State, who: str, request: Request) -> bool:
    asker, partner = state.team[request.by], state.team[who]
    match request.wish:
        case "bring":
            return asker.items.count(request.what or "") > request.had
        case "free":
            return asker.space != PRISON
        case "come":
            return asker.space == partner.space
        case "calm":
            return partner.suspicion == LOW


def _queue(state: State, who: str, requests: Iterable[Request]) -> None:
    """The oldest comes first, but a prisoner's call for help goes before all others."""
    queue = sorted(requests, key=lambda request: request.wish != "free")
    state.requests.pop(who, None)
    state.later_requests.pop(who, None)
    if queue:
        state.requests[who] = queue[0]
    if queue[1:]:
        state.later_requests[who] = tuple(queue[1:])


def _drop(state: State, who: str, by: str) -> None:
    _queue(state, who, (request for request in state.requests_to(who) if request.by != by))


def _asked_by(state: State, by: str) -> tuple[str, ...]:
    return tuple(who for who in state.requests if any(request.by == by for request in state.requests_to(who)))


def _asker(state: State, turn: Turn) -> Conspirator:
    return next(member for member in state.team.values() if member.seat == turn.seat)


def settle_requests(state: State, turn: Turn) -> None:
    for who in list(state.requests):
        for request in state.requests_to(who):
            if granted(state, who, request):
                _drop(state, who, request.by)
                turn.log("request-met", who=who, by=request.by)


class Requests(Ask[State], frozen=True):
    """Each bot partner keeps one request from each person, until it is done or withdrawn."""

    def prompts(self, state: State) -> Prompts:
        partners = tuple(member.id for member in state.team.values() if member.seat not in state.people)
        if not partners or state.phase in ("choosing", "over"):
            return {}
        prompts = {}
        for asker in state.team.values():
            if asker.seat in state.people:
                wishes = ("free" if asker.space == PRISON else "come", "calm")
                offers = [
                    offer("request", who=one_of(partners), wish=one_of(wishes)),
                    offer("request", who=one_of(partners), wish=just("bring"), what=one_of(ITEMS)),
                    *pick("withdraw", "who", _asked_by(state, asker.id)),
                ]
                prompts[asker.seat] = may("ask-request", offers)
        return prompts

    def on_request(
        self,
        state: State,
        turn: Turn,
        who: str,
        wish: Literal["bring", "free", "come", "calm"],
        what: str | None = None,
    ) -> None:
        asker = _asker(state, turn)
        if who in _asked_by(state, asker.id):
            self.on_withdraw(state, turn, who)
        request = Request(asker.id, wish, what, asker.items.count(what or ""))
        _queue(state, who, (*state.requests_to(who), request))
        turn.log("requested", by=asker.id, who=who, wish=wish, what=what)

    def on_withdraw(self, state: State, turn: Turn, who: str) -> None:
        by = _asker(state, turn).id
        _drop(state, who, by)
        turn.log("request-withdrawn", by=by, who=who)
