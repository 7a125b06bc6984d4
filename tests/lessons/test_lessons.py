import re
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from blacktable import games, lessons, text
from blacktable.engine.options import describe_options
from blacktable.games.black_market import turn as market_turn
from blacktable.lessons import BrokenLesson, checking
from blacktable.lessons.scenes import speaker

OURS = ["black-market", "black-orchestra", "black-stories", "mekhane"]
GAMES = [games.find(name) for name in OURS]
MARKET = games.find("black-market")
COWS = {"verb": "bid", "good": "cow", "quantity": 3, "price": 1}


def practised(game, *moves):
    lesson = lessons.lesson_of(game)
    return lessons.practice(game, lesson, moves, speaker(game, lesson, "en"))


def toured(game, seat=None, language="en", **options):
    lesson = lessons.lesson_of(game)
    usual = {name: info.default for name, info in describe_options(game.options_type).items()}
    say, pace = speaker(game, lesson, language), speaker(game, lesson, "en")
    return lessons.tour(game, lesson, usual | options, say, seat, pace)


def words(showing):
    return " ".join(scene.caption for scene in showing.scenes)


@pytest.mark.parametrize("game", GAMES, ids=OURS)
def test_the_lesson_fits_the_rules_and_runs_from_the_goal_to_a_win(game):
    lessons.check(game)
    scenes = practised(game, *[None] * 50).scenes
    assert scenes[0].id == "goal"
    assert 0 in scenes[-1].result.winners


def test_a_changed_rule_breaks_the_lesson():
    with (
        patch.object(market_turn, "strike_famine", lambda state, turn: None),
        pytest.raises(BrokenLesson, match="Step 'famine' expects"),
    ):
        lessons.check(MARKET)


def test_a_tip_that_could_never_be_due_breaks_the_lesson():
    lesson = replace(lessons.lesson_of(MARKET), tips=(lessons.Tip("bid", asked="ask-haggle"),))
    with (
        patch.object(checking, "lesson_of", lambda game: lesson),
        pytest.raises(BrokenLesson, match="ask-haggle"),
    ):
        lessons.check(MARKET)


@pytest.mark.parametrize(
    "move", [COWS | {"price": 2}, {"verb": "done"}, {"verb": ["bid"]}, {}, COWS | {"x": 1}]
)
def test_practice_takes_only_the_move_that_it_asks_for(move):
    assert practised(MARKET, COWS).taken == 1
    refused = practised(MARKET, move, None)
    assert (refused.taken, refused.scenes[-1].id) == (0, "bid")


def test_the_learners_own_words_and_card_go_into_the_match():
    told = {"verb": "tell", "card": "rope", "character": 3, "text": "Ilse climbs to the attic."}
    shown = practised(games.find("mekhane"), told, *[None] * 5)
    assert shown.match.result.winners == [0]
    assert (shown.match.state.story[1].card, shown.match.state.story[1].text) == ("rope", told["text"])


def test_a_tour_tells_of_the_tables_own_options():
    shown = toured(MARKET, turns=7, coins=40, ending="coins")
    assert all(part in words(shown) for part in ("after 7 turns", "start with 40", "only coins count"))
    assert shown.scenes[0].view.traders[0].coins == 40
    assert "Black 13" not in words(toured(games.find("black-stories"), mode="riddles"))


def test_options_that_the_script_cannot_be_played_with_still_get_a_tour():
    shown = toured(MARKET, coins=1)
    assert "start with 1." in words(shown)
    assert shown.match.result


def test_readers_of_all_languages_keep_step():
    english, german = toured(MARKET), toured(MARKET, language="de")
    assert words(english) != words(german)
    assert [scene.duration for scene in english.scenes] == [scene.duration for scene in german.scenes]


@pytest.mark.parametrize("game", GAMES, ids=OURS)
def test_a_table_does_not_download_the_lessons_words(game):
    catalogue = text.page_catalogue(game, "de")
    assert "\ntagline" in catalogue
    assert "\nlesson-" not in catalogue
    assert "\ntip-" not in catalogue


def test_a_task_of_another_seat_is_practised_with_that_seats_view_and_secrets():
    told = {"verb": "tell", "card": "ladder", "character": 6, "text": "Yuki climbs out."}
    shown = practised(games.find("mekhane"), *[None] * 4, told, None)
    assert [(scene.id, scene.view.seat) for scene in shown.scenes if scene.seat] == [("gap", 2), ("kill", 2)]
    gap = next(scene for scene in shown.scenes if scene.id == "gap")
    assert [event.args["cards"] for event in gap.events if event.key == "drew"] == [gap.view.hand]
    assert told["text"] in [telling.text for telling in shown.match.state.story if telling.seat == 2]
    assert shown.match.result.winners == [0]


@pytest.mark.parametrize("language", ["en", "de"])
def test_orchestras_lesson_names_the_highest_motivation_and_the_limits_that_the_rules_have(language):
    game = games.find("black-orchestra")
    lesson = lessons.lesson_of(game)
    say = speaker(game, lesson, language)
    shown = lessons.practice(game, lesson, [None] * 50, say)
    for showing in (shown, toured(game, language=language)):
        assert say("motivation-4") in words(showing)
        assert "limits" in [scene.id for scene in showing.scenes]
    limits = next(scene for scene in shown.scenes if scene.id == "limits")
    kordt, canaris = limits.view.team
    stated = [int(number) for number in re.findall(r"\d+", limits.caption)]
    assert stated == [canaris.hand_limit, kordt.hand_limit, kordt.item_limit]
