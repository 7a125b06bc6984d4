"""The expert's play: what it sees ahead, whom it counts on, and how strong it is."""

from collections import Counter
from functools import partial
from random import Random
from statistics import fmean

import pytest
from msgspec.structs import replace

from benchmarks.orchestra import strength
from blacktable import new_match
from blacktable.agents import make_bot, seat_bots
from blacktable.engine import Cards, make_move
from blacktable.games.black_orchestra import GAME
from blacktable.games.black_orchestra.bots.expert import Expert, lookahead, planning
from blacktable.games.black_orchestra.bots.expert.answers import answers
from blacktable.games.black_orchestra.bots.expert.evaluator import Evaluator, shipped
from blacktable.games.black_orchestra.bots.expert.luck import conspire_rolls, outcomes, spread
from blacktable.games.black_orchestra.bots.expert.planning import candidates
from blacktable.games.black_orchestra.bots.expert.search import NO_SEARCH
from blacktable.games.black_orchestra.content import CONTENT
from blacktable.games.black_orchestra.content.rows import CardRow, EventRow
from blacktable.tables.commands import kinds
from blacktable.tables.runtime.bots import request_for
from tests.games.black_orchestra.scenes import Scene, plotter
from tests.games.black_orchestra.test_bots import advice
from tests.harness import scripted
from tests.tables.drafts import ANN, Drafts

CARDS = Cards.of(GAME)
OURS = {name: deck.ours() for name, deck in CARDS.decks.items()}


def test_the_expert_keeps_a_reroll_for_when_it_can_win():
    def after(*faces):
        scene = plotter("time-bomb").give("kordt", "keys", "steady-nerves")
        return advice(scene.strike("time-bomb", *faces, use=["affiliation", "keys"]), "expert").move["verb"]

    assert (after("target", "1", "2"), after("target", "target", "2")) == ("pass", "reroll")


def test_the_expert_puts_off_the_event_that_ends_the_game():
    scene = Scene().stage(7).set("kordt", motivation=2).give("oster", "time-bomb", "explosives")
    scene.set("oster", motivation=3).do("foresee", "documents", "rommel", "rome")
    assert advice(scene, "expert").move["events"][-1] == "documents"


def test_the_expert_skips_a_raid_that_would_take_everyone():
    scene = Scene().stage(3).set("kordt", motivation=2).give("kordt", "quiet-week").all(suspicion=3)
    scene.do("foresee", "raid-3", "raid-3", "norway").do("reorder", events=["raid-3", "raid-3", "norway"])
    assert advice(scene.do("end"), "expert").move == {"verb": "react", "card": "quiet-week"}


def test_the_expert_leaves_a_persons_pawn_and_hand_alone():
    scene = Scene("olbricht", "kordt", people=[1]).set("olbricht", motivation=3)
    scene.give("olbricht", "itinerary", "time-bomb").give("kordt", "explosives", "rehearsal")
    assert {"take", "order"} <= set(scene.verbs(0))
    assert not {"take", "order"} & {
        goal.move["verb"] for _, goal in candidates(Evaluator(scene.state), scene.state)
    }
    scene.do("play", card="itinerary")
    assert {move["who"] for move in answers(scene.state, scene.asked[1])} == {"hitler", "olbricht"}


def test_the_coach_speaks_of_witnessing_crimes_at_the_camps_alone():
    state = Scene().stage(5).state
    witnessed = {space for space in state.atlas.open if planning._walk(state, space, 1).aim == "witness"}
    assert witnessed == {"auschwitz", "treblinka"}


def ways_of(scene, move, width=100, scripts=()):
    return list(outcomes(scene.state, 0, partial(make_move, move=move, stop=lookahead.STOPS), width, scripts))


def test_a_draw_is_looked_past_card_by_card_with_each_at_its_share_of_the_deck():
    scene = Scene()
    shares = {way.state.you.cards[0]: way.share for way in ways_of(scene, {"verb": "draw"})}
    assert shares == pytest.approx({card: count / 51 for card, count in Counter(CONTENT.deck).items()})
    assert not scene["kordt"].cards


def test_three_conspire_dice_give_back_their_actions_and_an_eagle_at_the_true_odds():
    ways = ways_of(Scene(), {"verb": "conspire", "dice": 3}, scripts=conspire_rolls(3))
    assert sum(way.share * way.state.actions for way in ways) == pytest.approx(3)
    assert sum(way.share for way in ways if way.state.you.suspicion == 1) == pytest.approx((5 / 6) ** 3)


def test_a_few_ways_out_of_many_are_right_on_average():
    class At:
        def __init__(self, place):
            self.pick = lambda options: options[place]

    ways, shares = [(0.5, "a"), (0.3, "b"), (0.15, "c"), (0.05, "d")], Counter()
    for place in range(1000):
        taken = spread(ways, 3, At(place))
        assert len(taken) <= 3
        shares.update({way: share / 1000 for share, way in taken})
    assert shares == pytest.approx({way: share for share, way in ways}, abs=0.001)


def test_the_expert_looks_past_luck_only_when_choices_are_close():
    def looked_into(scene):
        evaluator = Evaluator(scene.state, what_follows=planning.what_follows)
        choices = list(candidates(evaluator, scene.state))
        Expert(CONTENT).pick(choices)
        return {goal.move["verb"] for worth, goal in choices if (each := worth.position()) and each.change}

    sure = plotter("time-bomb", difficulty="easy").give("kordt", "explosives", "explosives", "keys").stage(7)
    assert not looked_into(sure.set(actions=1))
    scenes = (
        Scene(*team).set(actions=1) for team in [(), ("beck", "oster"), ("canaris", "tresckow", "kordt")]
    )
    assert {"draw", "conspire"} <= {verb for scene in scenes for verb in looked_into(scene)}


def test_with_shared_items_the_expert_counts_what_a_partner_at_its_side_carries():
    def worth(space, **options):
        scene = plotter("time-bomb", **options).give("oster", "explosives", "explosives", "keys")
        return Evaluator(scene.set("oster", space=space).state).position(scene.state, "acting").chance()

    gain = worth("zeughaus", shared_items=True) - worth("chancellery", shared_items=True)
    assert gain > worth("zeughaus") - worth("chancellery") + 0.02


def test_with_plots_against_deputies_the_expert_weighs_one_and_can_carry_it_out():
    scene = plotter("time-bomb", deputy_plots=True).give("kordt", "explosives", "keys")
    scene.leaders(hitler="chancellery", himmler="zeughaus").set("kordt", space="zeughaus")
    tries = [
        each
        for each in candidates(Evaluator(scene.state), scene.state)
        if each[1].move.get("target") == "himmler"
    ]
    assert 0 < tries[0][0].chance() < 1
    assert advice(scene.do(**tries[0][1].move), "expert").move["verb"] == "roll"


def held(card, **decks):
    state = Scene().set("kordt", suspicion=3, motivation=2).stage(3).state
    state.content, state.you.cards = (
        CARDS.content({name: [*OURS[name], *decks.get(name, ())] for name in OURS}),
        (card,),
    )
    return Evaluator(state).position(state, "acting").chance()


def test_a_new_card_is_worth_what_its_effects_are():
    def new(*effects):
        return held("new", cards=[CardRow("new", "New", effects=effects)])

    assert new("suspect you -1") == pytest.approx(held("alibi"))
    assert new("suspect you -1", "motivate here +1") > new("suspect you -1") > new("suspect you +2")


def test_a_new_plot_is_worth_the_dice_that_it_would_roll():
    (ours,) = [row for row in OURS["plots"] if row.id == "time-bomb"]

    def worth(**changes):
        state = plotter("time-bomb").give("kordt", "explosives", "explosives", "explosives").state
        if changes:
            state.content = CARDS.content(OURS | {"plots": [*OURS["plots"], replace(ours, **changes)]})
            state.you.cards = (changes["id"],)
        return Evaluator(state).position(state, "acting").chance()

    assert worth(id="new") == pytest.approx(worth(), abs=0.002)
    assert worth(id="new", starred=None) < worth() - 0.02


def test_the_expert_fears_new_raids():
    raids = [EventRow(f"raid-{name}", "Raid", 3, effects=("raid",)) for name in "abcd"]

    def worth(events):
        state = scripted(GAME.id, 3, decks={"events": [*OURS["events"], *events]}).state
        state.stages[0].layers = state.stages[1].layers = ()
        state.stage = 3
        for member in state.team.values():
            member.suspicion = 3
        return Evaluator(state).position(state, "event due").chance()

    assert worth(raids) < worth([replace(row, effects=("support -1",)) for row in raids]) - 0.01


def test_an_expert_is_told_which_seats_others_play_in_a_simulation_and_at_a_table():
    bots = seat_bots(new_match(GAME.id, 4, 1), {0: "expert", 1: "normal", 3: "expert"})
    assert bots[0].other_players == {1, 2}

    table = Drafts(GAME.id, names=("Ann",), start=False)
    for name in ("expert", "normal", "expert"):
        table.do(ANN, kinds.AddBot, name)
    table.do(ANN, kinds.Start)
    prompt = next(iter(table.snapshot.match.prompts().values()))
    assert request_for(table.snapshot, 1, Expert, prompt).other_players == {0, 2}
    assert request_for(table.snapshot, 0, Expert, prompt).other_players == {2}, "as Ann's coach"


def test_the_expert_expects_less_of_a_team_with_other_players_in_it():
    def hope(others=(), people=()):
        bot, state = make_bot(GAME, "expert", CONTENT), Scene(people=people).state
        bot.other_players = frozenset(others)
        return bot.evaluator(state, 0).position(state, "acting").chance()

    assert hope() > hope(others={1}) + 0.05 > hope(others={1, 2}) + 0.1
    assert hope(people=[1, 2]) < hope() - 0.2
    assert hope(people=[0]) == hope(), "a coach counts on whoever asks"


def wins(bots, games, difficulty="standard", **expert):
    played = [
        strength.play(bots.split(), {"difficulty": difficulty}, seed, **expert) for seed in range(games)
    ]
    return fmean(result.without_luck for result in played)


EACH_NETWORK = pytest.mark.parametrize(
    ("network", "bots", "games", "least"),
    [("among_experts", "expert expert expert", 4, 0.62), ("beside_others", "expert expert normal", 12, 0.38)],
)


@EACH_NETWORK
def test_experts_win_most_games_on_standard(network, bots, games, least):
    """Without the dice's luck a result varies by 0.15 to 0.25, so a few games show a great loss."""
    assert wins(bots, games, effort=NO_SEARCH) > least


@pytest.mark.slow
@EACH_NETWORK
def test_that_check_would_notice_spoiled_weights(network, bots, games, least):
    trained, rng = shipped(Scene().state), Random(0)
    weights = getattr(trained, network)
    spoiled = weights["conspirator"] * [[rng.random() < 0.7] for _ in weights["conspirator"]]
    trained = trained._replace(**{network: {**weights, "conspirator": spoiled}})
    assert wins(bots, games, effort=NO_SEARCH, trained=trained) < least


@pytest.mark.slow
@pytest.mark.timeout(900)
@pytest.mark.parametrize(
    ("bots", "games", "difficulty", "least"),
    [("expert expert expert", 30, "hard", 0.42), ("expert normal normal", 80, "standard", 0.28)],
)
def test_the_expert_is_as_strong_as_it_was(bots, games, difficulty, least):
    assert wins(bots, games, difficulty) > least
