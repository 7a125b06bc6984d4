from pathlib import Path

import pytest

import blacktable
from blacktable.engine import BadSetup, Cards, IllegalMove, Lobby
from blacktable.games.mekhane import GAME
from blacktable.games.mekhane.model.cards import Tale
from tests.games.mekhane.table import FATE, dealt, finish, opened, tell, to_death, to_last_call
from tests.harness import assert_golden, awaited, play, rig, scripted, verbs


def offered(match, seat, field):
    return match.prompts()[seat].offers[0].fields[field].values


def test_m1_each_position_is_first_once_and_second_once():
    destinies = sorted(filter(None, dealt(8).state.destinies))
    assert destinies == [(1, 4), (2, 5), (3, 6), (4, 7), (5, 1), (6, 2), (7, 3)]


def test_m1_a_table_may_pair_the_positions_its_own_way():
    own = [[n, n % 7 + 1] for n in range(1, 8)]
    assert sorted(map(list, filter(None, dealt(8, destinies=own).state.destinies))) == own


@pytest.mark.parametrize(
    "pairs", [[[n, n] for n in range(1, 8)], [[n, 1 if n > 1 else 2] for n in range(1, 8)], [[1, 2], [2, 1]]]
)
def test_m1_unfair_pairs_are_refused(pairs):
    with pytest.raises(BadSetup, match="destinies"):
        dealt(destinies=pairs)


def test_m2_the_table_or_chance_chooses_fate():
    assert dealt(fate=2).state.fate == 2
    assert scripted("mekhane", 4, luck=[3]).state.fate == 3


def test_m2_a_rematch_passes_fate_clockwise_unless_the_table_chooses_anew():
    memory = Lobby.of(GAME).remember(dealt(fate=3).state)
    for choice, fate in [(3, 0), (None, 0), (2, 2)]:
        assert scripted("mekhane", 4, options={"fate": choice}, memory=memory).state.fate == fate
    assert scripted("mekhane", 4, luck=[1], memory={"fate": "nonsense"}).state.fate == 1


def test_m3_seven_characters_keep_their_positions():
    match = opened()
    stage = match.view(None).stage
    assert len(set(stage.cast)) == 7
    assert stage.location in Cards.of(GAME).our_content.locations
    assert stage.danger in Cards.of(GAME).our_content.dangers
    play(to_death(match), FATE, "kill", character=2, text="")
    assert match.view(None).stage == stage
    assert offered(match, 1, "character") == (1, 3, 4, 5, 6, 7)


def test_m4_a_god_has_six_cards_a_destiny_and_an_unseen_reserve():
    match = opened()
    view = match.view(1)
    assert len(view.hand) == 6
    assert [(seat.cards, seat.reserve) for seat in view.seats] == [(0, 0), (6, 3), (6, 3), (6, 3)]
    assert [seat.destiny is not None for seat in view.seats] == [False, True, False, False]
    assert [seat.cards for seat in finish(match, 1).view(1).seats] == [0, 0, 0, 0]


def test_m4_m10_the_log_names_a_gods_cards_to_that_god_alone():
    match = dealt()
    events = list(match.last.events)
    play(match, FATE, "open", text="")
    events += play(match, 2, "interject")
    hand = set(match.view(2).hand)
    for seat in (FATE, 1, 2, None):
        named = {card for event in events if event.visible_to(seat) for card in event.args.get("cards", ())}
        assert named & hand == (hand if seat == 2 else set())


def test_m4_a_deck_too_small_for_the_table_is_refused():
    tales = [Tale(f"t{n}", f"Tale {n}") for n in range(39)]
    assert dealt(3, decks={"tales": tales}).view(1).hand
    with pytest.raises(BadSetup, match="'tales' needs at least 48, and has 39"):
        dealt(4, decks={"tales": tales})
    with pytest.raises(BadSetup, match="'characters' needs at least 7"):
        dealt(decks={"characters": Cards.of(GAME).decks["characters"].ours()[:6]})


def test_m5_fate_opens_before_anyone_may_act():
    match = dealt()
    assert list(match.prompts()) == [FATE]
    play(match, FATE, "open", text="They came by night.")
    assert match.view(None).story[0].text == "They came by night."
    assert match.view(None).chapter == 1


def test_m6_gods_play_clockwise_from_fates_left():
    match = dealt(fate=2)
    play(match, 2, "open", text="")
    for seat in (3, 0, 1):
        assert awaited(match) == {seat}
        assert verbs(match, seat) == {"tell"}
        tell(match, seat, 1)
    assert awaited(match) == {2}


def test_m6_the_card_must_come_from_the_hand():
    match = opened()
    with pytest.raises(IllegalMove):
        tell(match, 1, 1, card=match.view(2).hand[0])


def test_m7_a_covered_card_stays_readable():
    match = opened()
    cards = [match.view(seat).hand[0] for seat in (1, 2)]
    tell(match, 1, 5)
    tell(match, 2, 5)
    assert [telling.card for telling in match.view(None).story if telling.character == 5] == cards


def test_m8_fate_fills_this_chapters_gaps_in_any_order_from_cards_it_alone_sees():
    match = opened()
    play(to_death(match), FATE, "kill", character=7, text="")
    for seat, position in [(1, 1), (2, 1), (3, 4)]:
        events = tell(match, seat, position)
    assert offered(match, FATE, "character") == (2, 3, 5, 6)
    assert len(match.view(FATE).hand) == 4
    assert [event.audience for event in events if event.key == "drew"] == [(FATE,)]
    for position in (6, 2, 5, 3):
        tell(match, FATE, position)
    assert match.view(None).phase == "call"


def test_m8_with_no_gaps_fate_draws_nothing():
    match = opened(8)
    for seat in range(1, 8):
        tell(match, seat, seat)
    assert match.view(FATE).hand == []
    assert match.view(None).phase == "call"


def test_m8_a_card_interjected_before_the_draw_fills_a_gap():
    match = opened(3)
    play(match, 2, "interject")
    tell(match, 2, 7)
    tell(match, 1, 1)
    tell(match, 2, 2)
    assert offered(match, FATE, "character") == (3, 4, 5, 6)


def test_m8_the_gaps_are_fixed_at_the_draw():
    match = opened(3)
    tell(match, 1, 1)
    tell(match, 2, 2)
    play(match, 1, "interject")
    tell(match, 1, 3)
    assert offered(match, FATE, "character") == (3, 4, 5, 6, 7)


def test_m9_fate_kills_anyone_and_the_dead_take_no_cards():
    match = to_death(opened())
    assert offered(match, FATE, "character") == (1, 2, 3, 4, 5, 6, 7)
    play(match, FATE, "kill", character=6, text="She fell.")
    with pytest.raises(IllegalMove):
        tell(match, 1, 6)
    with pytest.raises(IllegalMove):
        play(to_death(match), FATE, "kill", character=6, text="")


def test_m10_an_interjection_draws_one_plays_any_and_keeps_the_turn():
    match = opened()
    old = match.view(2).hand
    play(match, 2, "interject")
    assert offered(match, 2, "card")[:6] == tuple(old)
    tell(match, 2, 3, card=match.view(2).hand[6])
    assert (match.view(2).hand, match.view(2).seats[2].reserve) == (old, 2)
    tell(match, 1, 1)
    assert verbs(match, 2) == {"tell"}


def test_m9_m10_an_interjection_cannot_go_under_the_dead():
    match = to_death(opened())
    play(match, FATE, "kill", character=6, text="")
    play(match, 2, "interject")
    assert offered(match, 2, "character") == (1, 2, 3, 4, 5, 7)


def test_m10_not_for_fate_nor_in_ones_own_turn_nor_without_a_reserve():
    match = opened()
    for _ in range(3):
        play(match, 3, "interject")
        tell(match, 3, 1)
    assert [seat for seat in range(4) if "interject" in verbs(match, seat)] == [2]


def test_m10_a_reserve_lasts_the_whole_game():
    match = opened()
    play(match, 2, "interject")
    tell(match, 2, 1)
    play(to_death(match), FATE, "kill", character=6, text="")
    assert [seat.reserve for seat in match.view(None).seats] == [0, 3, 2, 3]


def test_m11_one_at_a_time_and_then_the_interrupted_seat_goes_on():
    match = opened()
    play(match, 2, "interject")
    assert list(match.prompts()) == [2]
    assert (match.view(None).turn, match.view(None).interjector) == (1, 2)
    tell(match, 2, 1)
    assert awaited(match) == {1}


def test_m12_the_last_call_is_repeated_after_each_interjection():
    match = to_last_call(opened())
    assert awaited(match) == {1, 2, 3}
    play(match, 1, "pass")
    play(match, 2, "interject")
    tell(match, 2, 1)
    assert awaited(match) == {1, 2, 3}


def test_m11_m12_an_interjection_while_fate_ponders_brings_another_last_call():
    match = to_death(opened())
    play(match, 3, "interject")
    tell(match, 3, 1)
    assert awaited(match) == {1, 2, 3}
    assert verbs(to_death(match), FATE) == {"kill"}


def test_m12_at_a_typing_table_ten_seconds_of_silence_is_a_pass():
    prompt = to_last_call(opened()).prompts()[1]
    assert (prompt.seconds, prompt.default) == (10, {"verb": "pass"})


def test_m12_at_a_speaking_table_fate_closes_the_call():
    match = to_last_call(opened(telling="spoken", people=range(4)))
    assert awaited(match) == {FATE}
    assert verbs(match, 1) == {"interject", "pass"}
    assert not any(prompt.seconds for prompt in match.prompts().values())
    play(match, FATE, "close")
    assert verbs(match, FATE) == {"kill", "speak"}


def test_m12_a_bot_fate_does_not_cut_speaking_people_short():
    match = to_last_call(opened(telling="spoken", people=[1, 2]))
    assert awaited(match) == {1, 2, 3}
    assert match.prompts()[1].seconds == 10


def test_m12_without_reserves_there_is_no_call():
    match = opened(3)
    for god in (2, 1):
        for _ in range(3):
            play(match, god, "interject")
            tell(match, god, 1)
        tell(match, 3 - god, 1)
    assert to_last_call(match).view(None).phase == "death"


@pytest.mark.parametrize(("survivor", "winner", "by"), [(4, 2, "first"), (7, 2, "second"), (3, FATE, "fate")])
def test_m14_first_number_then_second_then_fate(survivor, winner, by):
    match = opened(3)
    match.state.destinies = [None, (1, 4), (4, 7)]
    assert finish(match, survivor).result.winners == [winner]
    assert match.last.events[-1].args == {"seat": winner, "by": by}
    assert [seat.destiny for seat in match.view(None).seats] == [None, (1, 4), (4, 7)]


def test_m14_the_lobby_says_when_fate_cannot_win():
    assert [bool(Lobby.of(GAME).notes(seats, None)) for seats in (6, 7, 8)] == [False, True, True]


def test_m15_nothing_shows_that_a_gods_characters_are_dead():
    def public_record(destiny):
        match = opened()
        match.state.destinies[1] = destiny
        for victim in (1, 4):
            events = play(to_death(match), FATE, "kill", character=victim, text="")
        return blacktable.to_json([events, match.view(FATE), match.view(2), match.prompts()])

    assert public_record((1, 4)) == public_record((2, 5))


def test_m15_whoever_has_seen_a_gods_cards_cannot_be_fate():
    state = opened().state
    assert Lobby.of(GAME).may_take(state, FATE, [])
    assert Lobby.of(GAME).may_take(state, FATE, [FATE])
    assert Lobby.of(GAME).may_take(state, 1, [FATE, 2])
    assert not Lobby.of(GAME).may_take(state, FATE, [2])


def test_the_rulebooks_example():
    liz = 2
    cast = ["agnes", "okafor", "pip", "sergej", "ilse", "bashir", "wren"]
    first_god = [1, "rope", "key", "map", "dog", "cat", "owl"]
    match = scripted("mekhane", 5, ["manor", "fog", *cast, *first_god, 4, "gun", "bat"], {"fate": FATE})
    play(match, FATE, "open", text="")
    tell(match, 1, 1)
    tell(match, liz, 4, "Sergej finds a revolver, and it is loaded.", card="gun")
    tell(match, 3, 2)
    tell(match, 4, 7)
    assert len(match.view(FATE).hand) == 3
    play(to_death(match), FATE, "kill", character=6, text="")
    assert 6 not in offered(match, 1, "character")

    rig(match, match.state.undrawn()[0])
    play(match, liz, "interject")
    tell(match, liz, 1, card="bat")
    assert match.view(liz).seats[liz].reserve == 2
    assert finish(match, survivor=4).result.winners == [liz]


def test_golden_transcript():
    assert_golden(Path(__file__).with_name("golden.txt"), "mekhane", seats=4, seed=5)
