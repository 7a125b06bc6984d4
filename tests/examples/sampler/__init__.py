"""A game that uses what the tutorial's games don't: a deck, an optional prompt, and every kind of piece."""

from msgspec import Struct

from blacktable.sdk import (
    Ask,
    Card,
    Cards,
    Deck,
    Die,
    Game,
    Hand,
    Pile,
    Presentation,
    Result,
    Stack,
    State,
    Step,
    Token,
    Track,
    may,
    must,
    offer,
    one_of,
    redeal,
    some_of,
)

GOAL = 8


class Animal(Struct, frozen=True):
    id: str
    name: str
    legs: int = 4


class Box(Struct, frozen=True):
    animals: dict[str, Animal]


class Zoo(Cards):
    content_type = Box
    decks = {
        "animals": Deck(
            Animal, lambda: [Animal("cow", "Cow"), Animal("hen", "Hen", 2), Animal("ant", "Ant", 6)]
        )
    }

    def content(self, decks):
        return Box({animal.id: animal for animal in decks["animals"]})


class Names(Presentation):
    def words(self, content):
        return {f"card-{animal.id}": animal.name for animal in content.animals.values()}


class Farm(State):
    pile: Pile
    hands: list[list[str]]
    places: list[int]
    dice: dict[str, int]
    cheers: int = 0


class Deal(Step[Farm], frozen=True):
    def run(self, state, turn):
        state.hands = [state.pile.deal(3, turn) for _ in state.hands]
        turn.then(Race(0))


class Race(Ask[Farm], frozen=True):
    seat: int

    def prompts(self, state):
        offers = [offer("roll", die=one_of(state.dice))]
        if hand := state.hands[self.seat]:
            offers.append(offer("ride", cards=some_of(hand, 1, 2)))
        return {self.seat: must("ask-race", offers), 1 - self.seat: may("ask-cheer", [offer("cheer")])}

    def on_cheer(self, state, turn):
        state.cheers += 1
        turn.stay()

    def on_roll(self, state, turn, die):
        state.dice[die] = turn.roll(6)
        self.move(state, turn, 1)

    def on_ride(self, state, turn, cards):
        for card in cards:
            state.hands[self.seat].remove(card)
        turn.reveal("rode", seat=self.seat, cards=cards)
        self.move(state, turn, len(cards))

    def move(self, state, turn, spaces):
        state.places[self.seat] += spaces
        if state.places[self.seat] >= GOAL:
            state.result = Result.highest(state.places)
        else:
            turn.then(Race(1 - self.seat))


class View(Struct):
    goal: int
    pile: Stack
    dice: list[Die]
    cheers: Token
    race: Track
    noise: Track
    hand: Hand | None


class Sampler(Game[Farm, View]):
    id = "sampler"
    min_seats = max_seats = 2
    state_type = Farm
    view_type = View
    parts = (Zoo(), Names())

    def start(self, setup):
        pile = Pile.shuffled([*setup.content.animals] * 3)
        return Farm(steps=[Deal()], pile=pile, hands=[[], []], places=[0, 0], dice={"red": 1, "blue": 1})

    def view(self, state, seat):
        animals = [state.content.animals[card] for card in ([] if seat is None else state.hands[seat])]
        cards = [
            Card(each.id, title=each.name, text=f"It has {each.legs} legs.", icon="cow") for each in animals
        ]
        return View(
            goal=GOAL,
            pile=Stack(len(state.pile)),
            dice=[Die(value, colour=name, id=name) for name, value in state.dice.items()],
            cheers=Token("cheer", state.cheers, icon="megaphone", colour="yellow"),
            race=Track(list(state.places), GOAL),
            noise=Track(state.cheers, 40),
            hand=None if seat is None else Hand(cards),
        )

    def disguise(self, state, seat, rng):
        redeal(rng, state.pile, *(hand for other, hand in enumerate(state.hands) if other != seat))


GAME = Sampler()
