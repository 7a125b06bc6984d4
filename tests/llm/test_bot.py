import json
import sys
import threading
from random import Random

import pytest

from blacktable import BadSetup, new_match
from blacktable.cli import main
from blacktable.games import find
from blacktable.lab.entrants import OwnBot, seat_entrants
from blacktable.llm import bot_names
from tests import plug_ins
from tests.language import services
from tests.llm.models import WORDS, endpoint_of, listed_moves, play, reader, saying

DONE = {"verb": "done"}


def first_choice(match=None, name="llm", seat=0):
    match = match or new_match("black-market", 2, seed=1)
    bot = seat_entrants(match, {seat: name})[seat]
    return bot, bot.choose(match.view(seat), match.prompts()[seat], Random(0))


GAMES = pytest.mark.parametrize(
    ("game", "names", "options"),
    [
        ("black-market", ["llm", "normal"], {"turns": 3}),
        ("black-orchestra", ["llm", "random", "random", "random", "random"], {}),
        ("black-stories", ["llm", "llm"], {"mode": "riddles", "rounds": 1}),
        ("mekhane", ["llm", "random", "random"], {"fate": 1}),
        ("liars-dice", ["llm", "random"], {}),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)


@GAMES
def test_a_model_that_reads_only_the_text_plays_to_the_end_without_a_fault(game, names, options):
    with plug_ins.installed(), endpoint_of(reader(Random(2))) as requests:
        bot, moves = play(game, names, options)
    assert bot.decisions
    assert not bot.faults
    assert len({request["messages"][0]["content"] for request in requests}) == 1, "the rules never change"
    assert all(move["text"] == WORDS for move in moves if "text" in move)


@GAMES
def test_a_model_that_talks_nonsense_never_stops_a_game(game, names, options):
    with plug_ins.installed(), endpoint_of(saying("I like trains.")):
        bot, _ = play(game, names, options)
    assert bot.faults == {"bad reply": 2 * bot.decisions}
    assert bot.defaults == bot.decisions > 0


def test_a_model_that_would_ask_for_ever_must_stop():
    options = {"mode": "riddles", "master": "machine", "rounds": 1}
    with endpoint_of(lambda r: services.reply(json.dumps(listed_moves(r["messages"][1]["content"])[0]))):
        _, moves = play("black-stories", ["llm"], options)
    assert [move["verb"] for move in moves].count("ask") == 20


def test_a_bad_reply_gets_one_more_try_with_the_reason():
    with endpoint_of(saying('{"verb": "steal"}', json.dumps(DONE))) as requests:
        bot, move = first_choice()
    first, second = (request["messages"][1]["content"] for request in requests)
    assert second.startswith(first)
    assert "You can't 'steal' now. You can: bid, done." in second
    assert (move, bot.faults, bot.defaults) == (DONE, {"bad reply": 1}, 0)


def test_an_error_is_counted_and_the_next_move_asks_again():
    replies = [services.refusal("Slow down.", 429), services.reply(json.dumps(DONE))]
    with endpoint_of(lambda request: replies.pop(0)):
        assert first_choice()[0].faults == {"error": 1}
        assert first_choice()[0].counts()["defaults"] == 0


def test_a_late_reply_is_counted():
    over = threading.Event()
    with endpoint_of(lambda request: over.wait(60) and None, TIMEOUT="0.05"):
        bot, move = first_choice()
        over.set()
    assert (move, bot.faults) == (DONE, {"timeout": 1})


def test_a_service_without_schemas_is_asked_without_one():
    def service(request):
        return services.terse(request) if "response_format" in request else services.reply('{"verb": "done"}')

    with endpoint_of(service) as requests:
        bot, _ = first_choice()
    assert not bot.faults
    offers = requests[0]["response_format"]["json_schema"]["schema"]["properties"]["move"]["anyOf"]
    assert {offer["properties"]["verb"]["enum"][0] for offer in offers} == {"bid", "done"}


def test_a_model_may_name_a_card_and_a_character_as_people_do():
    match = new_match("mekhane", 3, 1, {"fate": 2})
    match.play(2, match.prompts()[2].default)
    view, content = match.view(0), match.state.content
    card, name = content.tales[view.hand[1]], content.characters[view.stage.cast[3]].name
    with endpoint_of(
        saying(json.dumps({"verb": "tell", "card": card.name, "character": name, "text": "So."}))
    ):
        assert first_choice(match)[1] == {"verb": "tell", "card": card.id, "character": 4, "text": "So."}


def test_a_name_may_choose_the_model():
    with endpoint_of(saying(json.dumps(DONE))) as requests:
        for name in ("llm", "llm:qwen3:8b", "llm:mistral"):
            first_choice(name=name)
    assert [request["model"] for request in requests] == ["owners-choice", "qwen3:8b", "mistral"]


def test_a_users_own_module_called_llm_still_loads(tmp_path, monkeypatch):
    (tmp_path / "llm.py").write_text("class Mine:\n    def choose(self, view, prompt, rng): ...\n")
    monkeypatch.syspath_prepend(tmp_path)
    try:
        assert isinstance(first_choice(name="llm:Mine")[0], OwnBot)
    finally:
        del sys.modules["llm"]


def test_without_an_endpoint_it_is_refused():
    assert "llm" not in bot_names(find("mekhane"))
    with pytest.raises(BadSetup, match="set BLACKTABLE_LLM_URL"):
        first_choice()


class Reading:
    """A bot of one's own, which asks for the text."""

    def choose(self, view, prompt, rng, description, rules):
        assert rules.startswith("# Wartime Black Market")
        assert f"Turn {view['turn']} of" in description
        return rng.choice(listed_moves(description))


def simulate(bots, game="black-market", *more):
    return main(["simulate", game, "--seats=3", "--games=2", "--jobs=1", f"--bots={bots}", *more])


def test_a_bot_of_ones_own_is_given_the_text_that_it_asks_for():
    assert simulate(f"{__name__}:Reading", "black-market", "--option=turns=2") == 0


def test_simulate_reports_the_counts(capsys):
    with endpoint_of(saying("No.")) as requests:
        assert simulate("llm,normal,normal", "black-market", "--option=turns=1", "--json") == 0
        printed = capsys.readouterr()
        asked = len(requests) // 2
        counts = {"decisions": asked, "defaults": asked, "bad_replies": 2 * asked, "timeouts": 0, "errors": 0}
        assert asked
        assert json.loads(printed.out)["llm"] == {"llm": counts}
        assert "will not use" not in printed.err
        simulate("llm,normal,normal", "black-market", "--option=turns=1")
    assert f"llm: {asked} decisions, of which {asked} fell to the default move." in capsys.readouterr().out


def test_simulate_says_when_it_will_not_use_the_endpoint(capsys):
    with endpoint_of(saying("No.")) as requests:
        assert simulate("normal", "mekhane") == 0
    assert "will not use the endpoint" in capsys.readouterr().err
    assert not requests
