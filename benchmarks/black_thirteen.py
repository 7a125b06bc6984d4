"""How well the bots play Black 13: against exact play at two seats, and against `normal` at four.

python benchmarks/black_thirteen.py [--seats 2 4] [--hands 1000] [--seed 0]
"""

import argparse
import gc
import time
from functools import cache
from random import Random
from statistics import fmean, stdev

import blacktable
from blacktable.agents import make_bot
from blacktable.games.black_stories import GAME
from blacktable.games.black_stories.model.options import NUMBERS
from blacktable.games.black_stories.rules.thirteen import GARLIC, LIMIT, total

# Exact play at two seats. Cards are counted in one number, four bits for each face. Two seats can't empty
# our stack, so a destroyed card never returns.
UNIT = {cards.face: 16**place for place, cards in enumerate(NUMBERS)}


def packed(cards):
    return sum(UNIT[card] for card in cards)


@cache
def counted(cards):
    return [(unit, count) for unit in UNIT.values() if (count := cards // unit % 16)]


@cache
def size(cards):
    return sum(count for _, count in counted(cards))


@cache
def worth(hand):
    return total(face for face, unit in UNIT.items() for _ in range(hand // unit % 16))


@cache
def simplest(hand):
    """With no garlic left, hands that add up alike are alike."""
    return _ALIKE.setdefault((worth(hand), worth(hand + UNIT["8"]) if hand % 16 else None), hand)


_ALIKE = {}


@cache
def value(mine, theirs, stack, staked, alone):
    """What the mover will gain. `staked` is its stakes less its rival's; `alone`, that the rival is out."""
    if alone and worth(mine) > worth(theirs):
        return 20 - size(stack)
    return max(stepping_out(mine, theirs, stack, staked, alone), drawing(mine, theirs, stack, staked, alone))


def stepping_out(mine, theirs, stack, staked, alone):
    pot = 20 - size(stack)
    if not alone:
        return pot - value(theirs, mine, stack, -staked, True)
    if worth(mine) == worth(theirs):
        return pot // 2 + (pot % 2 if staked > 0 else 0)
    return pot if worth(mine) > worth(theirs) else 0


def drawing(mine, theirs, stack, staked, alone):
    staked, gain = min(staked + 1, 1), 0
    for unit, count in counted(stack):
        rest = stack - unit
        if unit == UNIT[GARLIC]:
            hands = [(mine, theirs - card) for card, _ in counted(theirs)]
            hands += [(mine - card, theirs) for card, _ in counted(mine)]
            gain += count * max([onward(*pair, rest, staked, alone) for pair in hands or [(mine, theirs)]])
        elif worth(mine + unit) <= LIMIT:
            gain += count * onward(mine + unit, theirs, rest, staked, alone)
    return gain / size(stack) - 1


def onward(mine, theirs, stack, staked, alone):
    if stack < UNIT[GARLIC]:
        mine, theirs = simplest(mine), simplest(theirs)
    if alone:
        return value(mine, theirs, stack, staked, True)
    return 20 - size(stack) - value(theirs, mine, stack, -staked, False)


def exact_values(view):
    """Each legal move with what it gains, if both seats play exactly from then on."""
    bet, seat = view.bet, view.bet.seat
    hands = [packed(card for card in hand if card != GARLIC) for hand in bet.hands]
    mine, theirs, stack = hands[seat], hands[1 - seat], packed(view.stack.unplaced)
    staked = min(view.purses[1 - seat].worth - view.purses[seat].worth, 1)
    rest = stack, staked, bet.standings[1 - seat] == "out"
    if view.phase == "dare":
        if bet.standings[1 - seat] == "dead":
            safe = sum(worth(mine + UNIT[card]) <= LIMIT for card in view.stack.unplaced)
            return {("step_out",): bet.pot, ("draw",): safe / size(stack) * (bet.pot + 1) - 1}
        return {("step_out",): stepping_out(mine, theirs, *rest), ("draw",): drawing(mine, theirs, *rest)}
    targets = [(owner, card) for owner in (0, 1) for card in bet.hands[owner] if card != GARLIC]
    if bet.standings[1 - seat] == "dead":
        return {("destroy", *target): bet.pot for target in targets}
    return {
        ("destroy", owner, card): onward(
            mine - UNIT[card] * (owner == seat), theirs - UNIT[card] * (owner != seat), *rest
        )
        for owner, card in targets
    }


def play_hand(seats, seed, choose):
    """One hand by the real rules. Returns what each seat gained."""
    options = {"first": 0, "wheel": [{"kind": "thirteen", "red": 1}] * 13}
    match = blacktable.new_match(GAME.id, seats, seed=seed, options=options)
    match.play(0, {"verb": "spin"})
    while match.state.bet.won is None:
        ((seat, prompt),) = match.prompts().items()
        view = match.view(seat)
        match.play(seat, prompt.default if view.phase == "borrow" else choose(view, prompt))
    return [purse.worth - 3 for purse in match.state.purses]


def loss_to_exact(name, seed, seconds):
    """What the bot's choices cost in one hand against an exact rival: far steadier than counting chips."""
    bot, rng, lost = make_bot(GAME, name, None), Random(seed), []

    def choose(view, prompt):
        values = exact_values(view)
        if view.seat != seed % 2:
            return dict(zip(("verb", "seat", "card"), max(values, key=values.get), strict=False))
        move = timed(bot, view, prompt, rng, seconds)
        lost.append(max(values.values()) - values[tuple(move.values())])
        return move

    play_hand(2, seed, choose)
    return sum(lost)


def gain_among_normals(name, seed, seconds):
    bot, normal, rng = make_bot(GAME, name, None), make_bot(GAME, "normal", None), Random(seed)

    def choose(view, prompt):
        return (
            timed(bot, view, prompt, rng, seconds)
            if view.seat == seed % 4
            else normal.choose(view, prompt, rng)
        )

    return play_hand(4, seed, choose)[seed % 4]


def timed(bot, view, prompt, rng, seconds):
    start = time.process_time()
    move = bot.choose(view, prompt, rng)
    seconds.append(time.process_time() - start)
    return move


def report(label, samples):
    print(
        f"{label}: {fmean(samples):+.3f} ± {1.96 * stdev(samples) / len(samples) ** 0.5:.3f} chips a hand",
        flush=True,
    )


def two_seats(seeds, seconds):
    for name, times in seconds.items():
        report(f"Two seats, {name} loses to exact play", [loss_to_exact(name, seed, times) for seed in seeds])
    print(f"Exact play weighed {value.cache_info().currsize:,} positions")


def four_seats(seeds, seconds):
    normal, expert = (
        [gain_among_normals(name, seed, times) for seed in seeds] for name, times in seconds.items()
    )
    report("Four seats, expert among three normal", expert)
    report("  more than normal on the same seeds", [e - n for n, e in zip(normal, expert, strict=True)])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seats", type=int, nargs="+", choices=(2, 4), default=(2, 4))
    parser.add_argument("--hands", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    gc.disable()  # millions of positions, and no cycles
    seconds = {"normal": [], "expert": []}
    for seats in given.seats:
        (two_seats if seats == 2 else four_seats)(range(given.seed, given.seed + given.hands), seconds)
    expert = seconds["expert"]
    print(f"An expert's decision: {fmean(expert):.3f} CPU-seconds on average, {max(expert):.3f} at most")


if __name__ == "__main__":
    main()
