import json
import os
from contextlib import contextmanager

import pytest

from blacktable.cli import main
from blacktable.lab.tournament.riddles import stories_in_order
from tests.language.small_server import completion, serving


@contextmanager
def endpoint(respond):
    with serving(respond) as (url, requests):
        os.environ.update(BLACKTABLE_LLM_URL=url, BLACKTABLE_LLM_MODEL="usual")
        yield requests


def test_origins_are_reported_apart_and_questions_and_hints_cost_points(command):
    result = command("riddles --bots unruly:FilmBuff,unruly:Cheat --stories 3")
    buff, cheat = result["results"]
    asked = len(stories_in_order(0)[0].insights)
    assert (result["judge"], result["games"]) == ("card", 6)
    assert {origin: marks["solved"] for origin, marks in buff["origins"].items()} == {
        "film": 1,
        "folk": 0,
        "original": 0,
    }
    film = buff["origins"]["film"]
    assert (film["questions"], film["hints"], film["score"]) == (asked, 1, 100 - 2 * asked - 10)
    assert film["score_interval"][0] < film["score"] < film["score_interval"][1]
    assert (buff["answered_by"], buff["solved_by"]) == ({"card": asked}, {"card": 1})
    assert [marks["score"] for marks in cheat["origins"].values()] == [0, 0, 0]


def test_every_story_is_played_once():
    assert len({story.id for story in stories_in_order(1)}) == len(stories_in_order(1)) == 100


@pytest.mark.parametrize("bot", ["normal", "expert", "random", "blacktable.games.black_stories.bots:Normal"])
def test_our_guessers_are_barred(refusal, bot):
    assert "is barred: our own guessers can follow a script" in refusal(f"riddles --bots llm,{bot}")


def test_no_model_judges_itself_and_no_missing_judge_is_passed_over(refusal, tmp_path):
    os.environ["BLACKTABLE_MODEL_DIR"] = str(tmp_path)
    with endpoint(lambda _: None) as requests:
        for flags in ("llm --judge llm", "llm:usual --judge llm", "llm:other,llm --judge llm:usual"):
            assert "would judge its own solutions" in refusal(f"riddles --bots {flags}")
        assert "model is not here" in refusal("riddles --bots llm --judge large")
        assert "no judge 'me'" in refusal("riddles --bots llm --judge me")
    assert not requests


@pytest.mark.slow
def test_a_model_guesses_with_no_help_from_the_card_and_is_not_the_judge(command):
    story = stories_in_order(0)[0]
    replies = iter(["Hmm.", *[json.dumps({"verb": "ask", "text": "Was it raining?"})] * 25])
    with endpoint(lambda _: completion(next(replies))) as requests:
        (row,) = command("riddles --bots llm:small --stories 1")["results"]
    assert (row["answered_by"], row["faults_by_kind"]) == ({"card": 25}, {"bad reply": 1})
    assert {request["model"] for request in requests} == {"small"}
    assert all(story.riddle in request["messages"][-1]["content"] for request in requests)
    assert not any(story.insights[0] in str(request) for request in requests)


@pytest.mark.parametrize(
    "works_for", [pytest.param(0, marks=pytest.mark.slow), 1, pytest.param(2, marks=pytest.mark.slow)]
)
def test_the_judge_that_really_answered_is_named(command, works_for):
    """The endpoint fails at once, after its verdict, or only after it has said "solved"."""
    replies = iter([completion('{"answer": "yes"}'), completion('{"answer": "solved"}')][:works_for])
    with endpoint(lambda _: next(replies, (500, {}))):
        result = command("riddles --bots unruly:FilmBuff --stories 1 --judge llm:wise")
    (row,), wise = result["results"], "wise (127.0.0.1)"
    assert result["judge"] == wise
    assert row["answered_by"].get(wise, 0) == min(works_for, 1)
    assert ("card" in row["answered_by"]) == (works_for < 2)
    assert row["solved_by"] == {wise if works_for == 2 else "card": 1}


def test_a_model_that_gives_no_move_forfeits_a_tournament(capfd):
    line = "tournament black-market --seats 2 --option turns=1 --bots llm,random --games 2 --jobs 1"
    with endpoint(lambda _: completion("I like trains.")):
        assert main(line.split()) == 0
    printed = capfd.readouterr().out
    assert printed.index("random") < printed.index("llm")
    assert "The first fault of llm: Game 0, bad reply" in printed
