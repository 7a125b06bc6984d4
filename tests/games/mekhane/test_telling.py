"""Telling aloud, mending a telling, and the last call on a shared device."""

import pytest

import blacktable
from blacktable.engine import IllegalMove
from tests.games.mekhane.table import FATE, dealt, finish, opened, speak, tell, to_death, to_last_call
from tests.harness import awaited, play, verbs

EVERYONE = range(4)


def mend(match, seat, telling, text):
    match.play_aside(seat, {"verb": "caption", "telling": telling, "text": text})
    return match.view(None).story[telling]


def share(match, *seats):
    for seat in seats:
        match.play_aside(seat, {"verb": "share", "seats": [other for other in seats if other != seat]})
    return match


def test_m13_aloud_a_card_is_laid_for_all_to_see_then_spoken_about_then_finished():
    match = opened(people=EVERYONE)
    card = match.view(1).hand[0]
    speak(match, 1, 5)
    laid = match.view(None).story[-1]
    assert (laid.card, laid.character, laid.text, laid.unfinished) == (card, 5, "", True)
    assert (awaited(match), verbs(match, 1)) == ({1}, {"finish"})

    match = blacktable.load(match.save())
    play(match, 1, "finish", outcome="badly")
    told = match.view(None).story[-1]
    assert (told.text, told.heard, told.unfinished, told.outcome) == ("", True, False, "badly")
    assert awaited(match) == {2}


def test_m5_m13_the_first_chapter_waits_for_a_spoken_opening():
    match = dealt(people=EVERYONE)
    play(match, FATE, "speak", text="")
    assert match.view(None).chapter == 0
    play(match, FATE, "finish", outcome="unsaid")
    assert awaited(match) == {1}


def test_m8_m13_the_last_call_waits_for_fates_last_spoken_card():
    match = opened(7, people=range(7))
    for seat in range(1, 7):
        tell(match, seat, seat)
    speak(match, FATE, 7)
    assert match.view(None).phase == "gaps"
    play(match, FATE, "finish", outcome="unsaid")
    assert match.view(None).phase == "call"


def test_m11_m13_once_a_death_is_named_nobody_interjects_and_the_end_waits_for_its_telling():
    match = opened(people=EVERYONE)
    for victim in range(1, 6):
        play(to_death(match), FATE, "kill", character=victim, text="")
    play(to_death(match), FATE, "speak", character=6, text="")
    assert (list(match.prompts()), match.result) == ([FATE], None)
    play(match, FATE, "finish", outcome="unsaid")
    assert match.result
    assert match.view(None).living() == [7]


def test_m11_a_speaker_who_is_interrupted_carries_on_afterwards():
    match = opened(people=EVERYONE)
    speak(match, 1, 5)
    play(match, 2, "interject")
    speak(match, 2, 5)
    assert list(match.prompts()) == [2]
    play(match, 2, "finish", outcome="well")
    play(match, 1, "finish", outcome="badly")
    assert [telling.outcome for telling in match.state.story[1:]] == ["badly", "well"]
    assert verbs(match, 2) == {"tell", "speak"}


def test_m13_a_timer_writes_nothing_and_claims_no_speech():
    match = dealt(people=EVERYONE)
    while not match.result:
        seat, prompt = next(item for item in match.prompts().items() if item[1].required)
        match.play(seat, prompt.default)
    assert {(telling.text, telling.heard) for telling in match.state.story} == {("", False)}


def test_m13_a_teller_alone_may_mend_a_telling_also_after_the_end():
    match = opened()
    tell(match, 1, 2, text=" ")
    tell(match, 2, 2, text="Tyepd.")
    wordless, typed = finish(match, 1).view(None).story[1:3]
    assert mend(match, 1, 1, "What I said.").text == "What I said."
    assert mend(match, 2, 2, "Typed").text == "Typed"
    assert mend(match, 2, 2, "Typed.").original == "Tyepd."
    for seat, telling in [(2, 1), (1, 2), (FATE, 1)]:
        with pytest.raises(IllegalMove):
            mend(match, seat, telling, "No.")
    assert [mend(match, 1, 1, ""), mend(match, 2, 2, "")] == [wordless, typed]


def test_m12_gods_on_one_device_get_no_countdown_and_the_others_keep_theirs():
    match = to_last_call(share(opened(people=EVERYONE), 1, 2))
    assert [match.prompts()[seat].seconds for seat in (1, 2, 3)] == [None, None, 10]


@pytest.mark.parametrize("holder", [FATE, 2])
def test_m12_whoever_holds_a_shared_device_may_pass_for_all_on_it(holder):
    match = to_last_call(share(opened(people=EVERYONE), FATE, 1, 2))
    play(match, holder, "pass_shared")
    assert list(match.prompts()) == [3]


def test_m12_a_claim_to_share_a_device_counts_only_if_the_other_makes_it_too():
    match = opened(people=EVERYONE)
    match.play_aside(1, {"verb": "share", "seats": [2, 3]})
    to_last_call(match)
    assert (verbs(match, 1), match.prompts()[1].seconds) == ({"interject", "pass"}, 10)
    with pytest.raises(IllegalMove):
        share(match, 1, 2)


def test_only_a_person_is_offered_to_speak():
    assert verbs(opened(people=[2]), 1) == {"tell"}
