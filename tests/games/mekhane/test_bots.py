from collections import Counter
from random import Random

import pytest

from blacktable.agents import make_bot, next_bot_move
from blacktable.engine import Cards
from blacktable.games.mekhane import GAME
from blacktable.games.mekhane.bots.assessment import favour, peril
from blacktable.games.mekhane.model.cards import KINDS
from blacktable.games.mekhane.narration.tone import holds, tone_of_words
from blacktable.text import Speaker
from tests.games.mekhane.table import FATE, by_bots, dealt, opened, speak, tell, to_death, to_last_call
from tests.harness import arrange, play, seat_bots

CONTENT = Cards.of(GAME).our_content


def holding(card):
    match = opened(people=[1])
    match.state.hands[1][0] = card
    return arrange(match)


def move_of(match, seat, seed=0, bot="normal"):
    return make_bot(GAME, bot, CONTENT).choose(match.view(seat), match.prompts()[seat], Random(seed))


def test_bots_tell_a_whole_story_from_cards_that_have_only_names():
    decks = {deck: [kind(f"c{n}", f"The Card {n}") for n in range(50)] for deck, kind in KINDS.items()}
    story = by_bots(4, name="expert", decks=decks).state.story
    assert all(len(telling.text.split()) > 7 and "{" not in telling.text for telling in story)
    assert all({"boon", "bane"} & {*telling.lines} for telling in story if telling.card)


@pytest.mark.parametrize(
    ("text", "sign"),
    [
        ("Sergej finds an old gun. It's loaded!", 1),
        ("She slips on the stairs and breaks her leg.", -1),
        ("He is not hurt.", 1),
        ("A plank saves him from drowning in the fall.", 1),
        ("She cannot escape the fever.", -1),
        ("Nobody helps her.", -1),
        ("He falls, bleeding, but a friend pulls him to safety.", 1),
        ("Sie ist schwer verletzt.", -1),
        ("Er entkommt unverletzt.", 1),
        ("They look at a teapot.", 0),
    ],
)
def test_fate_reads_what_people_type(text, sign):
    assert tone_of_words(text) == pytest.approx(sign, abs=0.4)


@pytest.mark.parametrize(("outcome", "danger"), [("well", -1), ("badly", 1), ("neither", 0)])
def test_fate_judges_a_spoken_turn_by_what_its_teller_says_of_it(outcome, danger):
    match = holding("trap")
    speak(match, 1, 3)
    play(match, 1, "finish", outcome=outcome)
    assert peril(match.view(None), CONTENT)[3] == danger


def test_mending_a_typed_telling_does_not_sway_fate():
    match = holding("trap")
    tell(match, 1, 3, text="Poisoned.")
    match.play_aside(1, {"verb": "caption", "telling": 1, "text": "Safe."})
    assert peril(match.view(None), CONTENT)[3] == 1


def test_a_bot_that_takes_over_in_mid_speech_finishes_and_claims_nothing():
    match = holding("trap")
    speak(match, 1, 3)
    match.seat_people([])
    assert move_of(match, 1) == {"verb": "finish", "outcome": "unsaid"}


def test_a_card_without_words_counts_as_it_looks_until_its_teller_writes_some():
    match = holding("trap")
    tell(match, 1, 3, text="")
    assert peril(match.view(None), CONTENT)[3] == 0.5
    match.play_aside(1, {"verb": "caption", "telling": 1, "text": "The snare saves her."})
    assert peril(match.view(None), CONTENT)[3] == -1


def test_fate_mostly_kills_whom_the_story_has_doomed_but_not_always():
    match = opened(3)
    tell(match, 1, 5, "Poisoned.")
    to_death(to_last_call(match, position=1))
    victims = Counter(move_of(match, FATE, seed)["character"] for seed in range(100))
    assert victims.most_common(1)[0][0] == 5
    assert len(victims) > 2


@pytest.mark.parametrize("bot", ["normal", "expert"])
def test_a_god_answers_the_last_call_for_a_favourite_in_danger(bot):
    def interjections(for_the_favourite, for_the_rival):
        match = opened(3)
        match.state.destinies[1] = (2, 5)
        for victim in (1, 3, 4, 5):
            play(to_death(match), FATE, "kill", character=victim, text="")
        tell(match, 1, 2, for_the_favourite)
        tell(match, 2, 6, for_the_rival)
        to_last_call(match)
        return sum(move_of(match, 1, seed, bot)["verb"] == "interject" for seed in range(20))

    assert interjections("Poisoned.", "Safe.") > 10
    if bot == "normal":
        assert interjections("Safe.", "Poisoned.") == 0


@pytest.mark.parametrize("bot", ["normal", "expert"])
def test_a_god_rarely_treats_its_favourite_best_while_that_would_tell(bot):
    shown = gods = 0
    for seed in range(25):
        match = by_bots(5, seed, bot, until=lambda view: view.chapter == 4)
        for seat in match.state.gods():
            trail = favour(match.view(None), CONTENT, seat)
            if (first := match.state.destinies[seat][0]) in trail:
                gods += 1
                shown += trail.pop(first) > max(trail.values())
    assert shown < gods / 3


def test_a_god_whose_favourites_are_dead_still_helps_and_harms():
    match = opened()
    match.state.destinies[1] = (1, 4)
    for victim in (1, 4):
        play(to_death(match), FATE, "kill", character=victim, text="")
    moves = [move_of(match, 1, seed) for seed in range(20)]
    assert {holds(move["text"], CONTENT.tales[move["card"]].boon) for move in moves} == {True, False}


@pytest.mark.slow
def test_the_expert_wins_more_than_its_share():
    wins = 0
    for seed in range(80):
        match, rng, seat = dealt(5, seed), Random(seed), 1 + seed % 4
        bots = seat_bots(match) | {seat: make_bot(GAME, "expert", CONTENT)}
        while not match.result:
            match.play(*next_bot_move(match, bots, rng))
        wins += seat in match.result.winners
    assert wins > 80 / 4 + 6


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_coach_gives_a_reason_at_every_prompt(language):
    match, rng, coach = dealt(4, 1), Random(1), make_bot(GAME, "expert", CONTENT)
    say, bots = Speaker(GAME, language=language), seat_bots(match)
    while not match.result:
        for seat, prompt in match.prompts().items():
            advice = coach.advise(match.view(seat), prompt, rng)
            assert say(advice.reason.key, **advice.reason.args).endswith(".")
            assert prompt.match(advice.move) if advice.move else not prompt.required
        match.play(*next_bot_move(match, bots, rng))
    assert not say.problems
