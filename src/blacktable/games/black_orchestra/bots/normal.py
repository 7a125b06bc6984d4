"""The `normal` partner: a list of habits, of which the first that applies is followed."""

from collections.abc import Iterator
from random import Random
from typing import Any, cast

from blacktable.agents import Advice
from blacktable.engine import Message, Move, OneOf, Prompt, SomeOf

from ..model.cards import Plot
from ..model.state import Conspirator, State
from ..model.terms import COMMITTED, EXTREME, HIGH, HITLER, ITEMS, LOW, STAGES, ZEALOUS
from ..rules.effects.common import Motivate, Support, Suspect
from ..rules.effects.conspirator_cards import Dig, Fetch, FreePrisoner, Recover, Redirect, Reshuffle, SowDoubt
from ..rules.effects.event_cards import ResetSupport
from ..rules.legal_actions import MOST_CONSPIRE_DICE, obstacle, shareable
from ..rules.odds import Odds, best_reroll, odds
from ..rules.plots import boosts, eagle_limit, unfit_for
from .goals import END, Goal, delivery_goals, nearest, playable, promised, release_goal, tile_goals
from .partner import Partner

GOOD_ODDS = 0.1
FARTHEST = 4
WORTH_KEEPING = 2.5
"""A card that is worth this much is not thrown away for a new one."""
LAST_ODDS = 0.05
"""For a try that spends nothing, or in the last stage."""


def chances(state: State, member: Conspirator, plot: Plot) -> tuple[Odds, bool]:
    """With all that is at hand, and whether the try would spend anything."""
    at_hand = boosts(state, member, plot)
    dice = min(state.free_dice, 1 + sum(boost.dice for boost in at_hand))
    limit = eagle_limit(state, member) + sum(boost.cancels for boost in at_hand)
    spends = any(boost.kind != "element" for boost in at_hand)
    return odds(dice, state.support, limit, int(any(boost.rerolls for boost in at_hand))), spends


def worth_trying(state: State, member: Conspirator, plot: Plot) -> bool:
    if member.motivation < (ZEALOUS if plot.zealous else COMMITTED):
        return False
    chance, spends = chances(state, member, plot)
    if state.stage == STAGES:
        return chance.success >= LAST_ODDS
    return chance.success >= (GOOD_ODDS if spends else LAST_ODDS) and chance.success > 1.5 * chance.detected


def expected_dice(state: State, member: Conspirator, plot: Plot) -> float:
    """Roughly, the dice that this plot would roll."""
    items = sum(item in plot.items for other in state.free() for item in other.items)
    return (
        2 * (plot.affiliation == member.affiliation)
        + items
        + bool(plot.starred)
        - 2 * plot.zealous
        + member.motivation / 2
    )


def lead(state: State) -> tuple[Conspirator, Plot | None]:
    """The plotter whom the team backs, and the plot."""
    free = state.free() or [state.you]
    held = [
        (member, plot) for member in free for card in member.cards if (plot := state.content.plots.get(card))
    ]
    if not held:
        return max(free, key=lambda member: member.motivation), None
    return max(held, key=lambda pair: expected_dice(state, *pair))


class Normal(Partner):
    def goal(self, state: State) -> Goal:
        return next(filter(None, self._habits(state)))

    def _habits(self, state: State) -> Iterator[Goal | None]:
        you = state.you
        room = len(you.items) < state.item_limit(you)
        draw = Goal("draw", you.id, you.space, {"verb": "draw"})
        yield _attempt_plot(state)
        yield _bring_hitler(state)
        yield _step_away(state)
        if you.suspicion < EXTREME:
            yield _conspire(state)
        yield _helpful_card(state)
        if state.can(you, "inspire") and not state.clock.inspired and len(state.at(you.space)) > 1:
            yield Goal("inspire", you.id, you.space, {"verb": "inspire"})
        if you.suspicion >= HIGH:
            yield nearest(state, delivery_goals(state), within=3)
        yield _conspire(state)
        yield _borrow_plot(state)
        if you.motivation < COMMITTED and you.suspicion < HIGH:
            yield nearest(state, _camps(state), within=2)
        if state.support > state.support_floor:
            yield _abroad(state)
        for prisoner in state.prisoners() if you.suspicion == LOW else ():
            yield release_goal(state, prisoner)
        if room and you.suspicion >= HIGH:
            yield nearest(state, tile_goals(state), within=2)
        if room:
            yield nearest(state, _own_items(state), within=2)
        plotter, plot = lead(state)
        yield from _gifts(state, plotter, plot)
        spare = any(_worth(state, you, card, plot) < WORTH_KEEPING for card in you.cards)
        if spare or len(you.cards) < state.hand_limit(you):
            yield draw
        yield nearest(
            state, (each for each in tile_goals(state) if _lacks(state, you, plot, each.what)), within=3
        )
        yield nearest(state, (each for each in tile_goals(state) if room or each.aim == "search"), within=2)
        yield draw

    def free_card(self, state: State, prompt: Prompt) -> Advice | None:
        for offer in prompt.offers:
            if offer.verb == "blend":
                return Advice({"verb": "blend"}, Message("reason-blend"))
            if offer.verb == "hurry" and prompt.required and not state.actions:
                return Advice(
                    {"verb": "hurry", "card": state.content.card_with["hurry"]}, Message("reason-hurry")
                )
        return None

    def answer(self, state: State, prompt: Prompt, rng: Random) -> Move:
        first = prompt.offers[0]
        if prompt.about == "ask-conspirator":
            return first.sample(rng)
        member = state.team[cast(dict[str, Any], prompt.args)["name"]]
        plotter, plot = lead(state)
        match prompt.about:
            case "ask-dissent":
                return _reward(state, plotter)
            case "ask-discard":
                field = cast(SomeOf, first.fields["what"])
                things = sorted(map(str, field.values), key=lambda what: _worth(state, member, what, plot))
                return {"verb": "discard", "what": things[: field.min]}
            case "ask-keep" | "ask-recover":
                choices = map(str, cast(OneOf, first.fields["what"]).values)
                return {
                    "verb": "keep",
                    "what": max(choices, key=lambda what: _worth(state, member, what, plot)),
                }
            case "ask-either" if state.support > state.support_floor and plotter.motivation >= COMMITTED:
                return {"verb": "undermine"}
            case "ask-follow":
                for card in map(str, cast(OneOf, first.fields["card"]).values):
                    holder = next(other for other in state.free() if card in other.cards)
                    if worth_trying(state, holder, state.content.plots[card]):
                        return {"verb": "attempt", "card": card, "target": HITLER}
            case "ask-send" if prompt.match(lure := {"verb": "send", "who": HITLER, "to": member.space}):
                return lure
            case "ask-rolled":
                return _react_to_roll(state, prompt)
            case "ask-raid":
                papers = cast(Move, prompt.default)["what"]
                return {
                    "verb": "discard",
                    "what": [
                        card
                        for card in papers
                        if _worth(state, member, card, plot) < 5 or member.suspicion >= HIGH
                    ],
                }
            case "ask-skip" | "ask-lend" | "ask-draw":
                return first.sample(rng)
            case "ask-detain" if (
                state.support == state.support_floor
                and not state.content.spaces[state.leaders[HITLER]].fortified
            ):
                return first.sample(rng)
            case "ask-bargain" if _fair(member, cast(dict[str, Any], prompt.args)["terms"]):
                return first.sample(rng)
        return cast(Move, prompt.default)


def _attempt_plot(state: State) -> Goal | None:
    you, hitler_at = state.you, state.content.spaces[state.leaders[HITLER]]
    far = state.atlas.distance[you.space]
    for card in you.cards:
        plot = state.content.plots.get(card)
        if plot and plot.reach != "follow" and not unfit_for(plot, hitler_at):
            links = [space for space in hitler_at.links if space in far]
            home, you.space = (
                you.space,
                hitler_at.id if plot.reach == "with" else min(links, key=far.__getitem__),
            )
            goal = Goal("strike", card, you.space, {"verb": "attempt", "card": card, "target": HITLER})
            good = worth_trying(state, you, plot)
            you.space = home
            # Arriving with no action left would only cost Motivation.
            if (
                good
                and state.actions != far[goal.space] <= FARTHEST
                and not (goal.space == home == hitler_at.id and _must_leave(state))
            ):
                return goal
    return None


def _bring_hitler(state: State) -> Goal | None:
    """A card brings Hitler here, if he is out of reach and a plot would then be worth trying."""
    you, home = state.you, state.leaders[HITLER]
    card = playable(state, Redirect)
    if not card or state.actions < 3 or you.space not in state.atlas.within(home, 3):
        return None
    state.leaders[HITLER] = you.space
    strike = _attempt_plot(state)
    state.leaders[HITLER] = home
    return Goal("lure", strike.what, you.space, {"verb": "play", "card": card}) if strike else None


def _borrow_plot(state: State) -> Goal | None:
    """One that suits this conspirator and not its holder."""
    you = state.you
    candidates = (
        Goal("collect", card, other.space, {"verb": "take", "who": other.id, "what": card})
        for other in state.free()
        if other.affiliation != you.affiliation and other.seat not in state.people
        for card in shareable(state, other, you)
        if (plot := state.content.plots.get(card)) and plot.affiliation == you.affiliation
    )
    return nearest(state, candidates, within=3) if you.motivation >= COMMITTED else None


def _must_leave(state: State) -> bool:
    return state.actions == 1 and state.you.motivation == COMMITTED and state.stage < STAGES


def _step_away(state: State) -> Goal | None:
    you = state.you
    if state.actions > 1 or you.space != state.leaders[HITLER] or state.can(you, "command"):
        return None
    quiet = [space for space in state.atlas.within(you.space, 1) if not state.content.spaces[space].entry]
    return Goal("evade", quiet[0], quiet[0], END) if quiet else None


def _helpful_card(state: State) -> Goal | None:
    you = state.you
    for name in you.cards:
        card = state.content.cards.get(name)
        if card is None or obstacle(state, card):
            continue
        match card.effects[0]:
            case Suspect(by=harm) | Support(by=harm) if harm > 0:
                helps = False
            case Motivate(by=by):
                helps = by > 0
            case Suspect(group):
                helps = any(member.suspicion > LOW for member in state.group(group))
            case Support() | SowDoubt() | ResetSupport() if you.motivation >= COMMITTED:
                helps = state.support > state.support_floor
            case effect:
                helps = isinstance(
                    effect, SowDoubt | Support | FreePrisoner | Fetch | Reshuffle | Dig | Recover
                )
        if helps:
            return Goal("play", name, you.space, {"verb": "play", "card": name})
    return None


def _own_items(state: State) -> Iterator[Goal]:
    """Face-up tiles that a plot in hand could use."""
    you, plots = state.you, state.content.plots
    useful = {item for card in you.cards if card in plots for item in plots[card].items} - {
        "badge",
        *you.items,
    }
    return (goal for goal in tile_goals(state) if goal.what in useful)


def _gifts(state: State, plotter: Conspirator, plot: Plot | None) -> Iterator[Goal]:
    """For a plotter who is near, and has none of the kind."""
    you = state.you
    if plot and you is not plotter and state.atlas.distance[you.space][plotter.space] <= 1:
        for item in shareable(state, you, plotter):
            if item in plot.items and item not in plotter.items:
                yield Goal("bring", item, plotter.space, {"verb": "give", "who": plotter.id, "what": item})


def _camps(state: State) -> Iterator[Goal]:
    for space in state.atlas.routes[state.you.space]:
        if (entry := state.content.spaces[space].entry) and entry.motivation:
            yield Goal("witness", space, space, END, 0)


def _abroad(state: State) -> Goal | None:
    cards = [card for name in state.you.cards if (card := state.content.cards.get(name)) and card.at]
    candidates = (
        Goal("play", card.id, space, {"verb": "play", "card": card.id})
        for card in cards
        for space in card.at
        if isinstance(first := card.effects[0], Support) and first.by < 0 and space in state.atlas.open
    )
    return nearest(state, candidates, within=3)


def _conspire(state: State) -> Goal | None:
    you = state.you
    if state.clock.conspired or state.clock.watched:
        return None
    here = state.at(you.space)
    no_raid_yet = len(state.stages[0]) > len(state.team) + 2
    if not no_raid_yet and any(member.suspicion == HIGH for member in here):
        return None
    dice = min(state.actions, MOST_CONSPIRE_DICE)
    return Goal("conspire", you.id, you.space, {"verb": "conspire", "dice": dice})


def _lacks(state: State, you: Conspirator, plot: Plot | None, item: str) -> bool:
    if plot is None or item not in plot.items:
        return False
    if sum(held in plot.items for held in you.items) >= state.item_limit(you):
        return False
    return item == plot.starred or all(item not in member.items for member in state.free())


def _worth(state: State, member: Conspirator, what: str, plot: Plot | None) -> float:
    if what in ITEMS:
        return 2 * (what in promised(state, member)) + (plot is not None and what in plot.items)
    if other := state.content.plots.get(what):
        suits = [each.affiliation == other.affiliation for each in state.team.values()]
        return 10 if other is plot else 1 + any(suits) + 2 * (other.affiliation == member.affiliation)
    card = state.content.cards[what]
    if card.power:
        return 5 if card.power in ("reroll", "own-dice") else 1.5
    if isinstance(card.effects[0], SowDoubt):
        return 6
    if card.at:
        return 3 * isinstance(card.effects[0], Support) * (card.at[0] in state.atlas.open)
    return 3 * isinstance(card.effects[0], Suspect | Motivate | Redirect)


def _reward(state: State, plotter: Conspirator) -> Move:
    rally: Move = {"verb": "rally", "who": plotter.id}
    if plotter.motivation < COMMITTED:
        return rally
    if state.support > state.support_floor:
        return {"verb": "undermine"}
    wavering = [member for member in state.free() if member.motivation < ZEALOUS]
    next_up = min(wavering, key=lambda member: (member.motivation == COMMITTED, -member.motivation))
    return {"verb": "rally", "who": next_up.id}


def _fair(member: Conspirator, terms: str) -> bool:
    if terms in ("speech", "gamble"):
        return member.motivation < COMMITTED
    return terms in ("favour", "gifts") and member.suspicion >= HIGH


def _react_to_roll(state: State, prompt: Prompt) -> Move:
    attempt = state.attempt
    assert attempt
    eagles, targets = attempt.faces.count("eagle"), attempt.faces.count("target")
    cards = state.content.card_with
    ignore: Move = {"verb": "react", "card": cards["ignore"]}
    if eagles == attempt.limit and prompt.match(ignore):
        return ignore
    blanks = [face for face in attempt.faces if face.isdigit()]
    # One at a time: a reroll is kept for a roll that it can win, or save.
    which = best_reroll(attempt.needed - targets, attempt.limit - eagles, eagles, len(blanks), 1)
    reroll: Move = {
        "verb": "reroll",
        "card": cards["reroll"],
        "face": blanks[0] if which == "blank" else "eagle",
    }
    return reroll if which and prompt.match(reroll) else {"verb": "pass"}
