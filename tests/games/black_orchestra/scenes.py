"""A table set for a test, and played as people would play it."""

from msgspec.structs import replace

from blacktable.engine import Match, Scripted, Seeded
from blacktable.games.black_orchestra.model.state import without
from blacktable.games.black_orchestra.model.terms import ITEMS
from tests.harness import scripted

TRIO = ("kordt", "oster", "olbricht")
"""A civilian, an Abwehr man and a soldier, whose abilities do nothing unasked."""


class Scene:
    """The first conspirator is about to act. Pieces are moved, never made, so `Game.check` keeps holding."""

    def __init__(self, *team, seats=None, people=(), **options):
        team = team or TRIO
        options = {"first": 0, "conspirators": "dealt", **options}
        self.match = scripted("black-orchestra", seats or len(team), team, options, people=people)
        self.state = self.match.state
        self.log = []

    def __getitem__(self, who):
        return self.state.team[who]

    def set(self, who=None, **fields):
        """Fields of a conspirator, or of the table."""
        for name, value in fields.items():
            setattr(self[who] if who else self.state, name, value)
        return self._prompted()

    def all(self, **fields):
        for who in self.state.team:
            self.set(who, **fields)
        return self

    def leaders(self, **places):
        self.state.leaders.update(places)
        return self._prompted()

    def give(self, who, *things):
        state, member = self.state, self[who]
        for what in things:
            if what in ITEMS:
                self.clear(next(space for space, item in reversed(state.tiles.items()) if item is None))
                state.hidden_items = without(state.hidden_items, what)
                member.items += (what,)
            else:
                state.deck = without(state.deck, what)
                member.cards += (what,)
        return self._prompted()

    def clear(self, space):
        del self.state.tiles[space]
        return self._prompted()

    def stage(self, stage):
        """With the earlier decks used up."""
        for deck in self.state.stages[: stage - 1]:
            deck.burn(12)
        return self.set(stage=stage)

    def current(self, event):
        return self.set(event=event)

    def _prompted(self):
        self.match = Match(self.match.game, self.state, self.match.seats, self.match.chance)
        return self

    @property
    def asked(self):
        """The seat that play waits for, and its prompt."""
        return next((seat, prompt) for seat, prompt in self.match.prompts().items() if prompt.required)

    @property
    def about(self):
        return self.asked[1].about

    def verbs(self, seat=None):
        prompt = self.asked[1] if seat is None else self.match.prompts().get(seat)
        return {offer.verb for offer in prompt.offers} if prompt else set()

    def values(self, verb, field):
        return {v for offer in self.asked[1].offers if offer.verb == verb for v in offer.fields[field].values}

    def do(self, verb, *luck, seat=None, **fields):
        """A move by whoever is asked, with these outcomes of chance, all of which must be used."""
        self.match.chance = chance = Scripted(luck, Seeded(0))
        self.log = self.match.play(self.asked[0] if seat is None else seat, {"verb": verb, **fields})
        assert not chance.outcomes
        self.match.game.check(self.state)
        return self

    def event(self, event, *luck):
        """End the turn, and draw this event in its own stage."""
        self.stage(max(self.state.stage, self.state.content.events[event].stage))
        return self.do("end", event, *luck)

    def play(self, card, *luck):
        return self.give(self.state.active, card).do("play", *luck, card=card)

    def turn_of(self, who, *luck):
        """Pass the turn to this conspirator, with no event in between."""
        order = list(self.state.team)
        self.state.active = order[order.index(who) - 1]
        self.state.steps.pop(-2)
        self.state.clock = replace(self.state.clock, muted=False)
        return self._prompted().do("end", *luck)

    def strike(self, card, *faces, use=(), target="hitler"):
        self.do("attempt", card=card, target=target)
        return self.do("roll", *faces, use=list(use), dice=len(faces))

    def tracks(self, track):
        return [getattr(member, track) for member in self.state.team.values()]

    def said(self, key):
        return [event.args for event in self.log if event.key == key]

    def view(self, seat=0):
        return self.match.view(seat)


def plotter(card, who="kordt", *team, hitler="zeughaus", motivation=3, **options):
    """Committed and at Low Suspicion in Hitler's space, with the plot in hand."""
    scene = Scene(who, *(team or [other for other in TRIO if other != who][:2]), **options)
    return (
        scene.leaders(hitler=hitler)
        .set(who, motivation=motivation, suspicion=0, space=hitler)
        .give(who, card)
    )
