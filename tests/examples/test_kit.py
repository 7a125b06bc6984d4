"""What docs/kit.md and docs/card-game.md promise, tried on the tutorial's games and the sampler."""

import re
from pathlib import Path
from random import Random

import pytest
from pettingzoo.test import api_test, seed_test

from blacktable import BadSetup, games, new_match, pettingzoo_env, to_json
from blacktable.engine import Scripted, Seeded, Turn, dealing
from blacktable.pieces import in_short
from blacktable.sdk import (
    Agents,
    Bot,
    Card,
    Hand,
    Pile,
    Range,
    check_game,
    must,
    offer,
    one_of,
    playing_card,
    redeal,
)
from blacktable.text import Speaker
from tests import plug_ins
from tests.harness import play, verbs

KIT = (Path(__file__).parents[2] / "docs" / "kit.md").read_text(encoding="utf-8")
SNIPPETS = re.findall(r"```python\n(.*?)```", KIT, re.DOTALL)


@pytest.fixture(autouse=True)
def installed(monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    with plug_ins.installed():
        yield


def eights(**members):
    """Crazy Eights for two, with these members overridden."""
    base = type(games.find("crazy-eights"))
    return type("Changed", (base,), {"__module__": base.__module__, "max_seats": 2, **members})()


def with_bot(bot, name="normal"):
    return eights(parts=(type("Bots", (Agents,), {"bots": lambda self: {name: bot}})(),))


def run(snippet):
    names = {"__name__": __name__}
    exec(snippet, names)
    return names


@pytest.mark.parametrize("snippet", SNIPPETS, ids=range(len(SNIPPETS)))
def test_the_manuals_code_runs(snippet):
    run(snippet)


def test_an_eight_changes_the_suit_and_only_its_owner_sees_a_drawn_card():
    game, hands = eights(), [f"{rank}-{suit}" for suit in ("clubs", "spades") for rank in "2345678"]
    match = dealing.deal(game, dealing.prepare(game, 2), Scripted([*hands, "4-hearts", "K-diamonds"]))
    assert match.prompts()[0].values_of("play", "card") == ["4-clubs"]
    play(match, 0, "call", card="8-clubs", suit="diamonds")
    assert verbs(match, 1) == {"call", "draw"}
    events = match.play(1, {"verb": "draw"})
    assert "K-diamonds" not in str([match.view(0), [event for event in events if event.visible_to(0)]])
    assert match.prompts()[1].values_of("play", "card") == ["K-diamonds"]
    assert in_short(to_json(match.view(0)))["hand"] == "2♣ 3♣ 4♣ 5♣ 6♣ 7♣"


def test_the_sampler_conforms_and_takes_another_deck(tmp_path):
    check_game(games.find("sampler"), matches=1)
    (tmp_path / "animals.csv").write_text("Name,Legs\nSpider,8\nOctopus,8\n", encoding="utf-8")
    hand = new_match("sampler", 2, packs={"animals": tmp_path / "animals.csv"}).view(0).hand
    assert {card.text for card in hand.cards} == {"It has 8 legs."}


def test_playing_cards_are_named_in_the_language_of_the_games_own_words():
    assert Speaker(eights())("got", card="Q-hearts") == "You get the queen of hearts."
    assert Speaker(eights(), language="de")("got", card="10-spades") == "Du bekommst Pik-10."
    assert Speaker(games.find("sampler"), language="de")("card-A-clubs") == "ace of clubs"
    assert not Speaker(games.find("liars-dice")).has("card-A-clubs")


def test_redeal_keeps_sizes_cards_and_what_was_seen():
    pile, hand, turn = Pile.shuffled("abcdefgh"), list("xyz"), Turn(0, Seeded(0))
    seen = pile.peek(1, [0], turn)
    redeal(Random(0), pile, hand)
    assert (len(pile), len(hand)) == (8, 3)
    assert set(hand) != set("xyz")
    assert sorted(pile.cards() + hand) == list("abcdefghxyz")
    assert pile.deal(20, turn)[:1] == seen
    with pytest.raises(IndexError, match="Check `if pile:`"):
        pile.draw(turn)


def test_a_prompt_lists_a_fields_values_over_all_its_offers():
    prompt = must("ask", [offer("bid", n=Range(1, 2)), offer("bid", n=one_of([2, 5])), offer("pass")])
    assert [prompt.values_of("bid", "n"), prompt.values_of("pass", "n")] == [[1, 2, 5], []]


class Cheat(Bot):
    def choose(self, view, prompt, rng):
        return {"verb": "play", "card": view.hand.cards[0].id}


class Idle(Bot):
    def choose(self, view, prompt, rng):
        return None


def showing(**changes):
    def view(self, state, seat):
        shown = games.find("crazy-eights").view(state, seat)
        for key, make in changes.items():
            setattr(shown, key, make(state))
        return shown

    return eights(view=view)


@pytest.mark.parametrize(
    ("make", "advice"),
    [
        (lambda: type(eights()), "an instance"),
        (lambda: eights(icon="cards!"), "no icon called 'cards!'"),
        (lambda: eights(parts=(Agents,)), "a tuple of instances"),
        (lambda: with_bot(Cheat, "clever"), 'Call one of the bots "normal"'),
        (lambda: with_bot(Cheat()), "no instance"),
        (lambda: with_bot(Cheat), "The bot chose .* not on offer"),
        (lambda: with_bot(Idle), "no move for 'ask-play'"),
        (lambda: showing(hand=lambda state: Hand([Card("imp")])), "add the message `card-imp`"),
        (lambda: showing(hand=lambda state: Hand([Card("a", colour="pink")])), "annotations.*'pink'"),
        (lambda: showing(hand=lambda state: Hand([*map(playing_card, state.hands[1])])), "its view's hand"),
    ],
)
def test_check_game_says_what_to_do(make, advice):
    with pytest.raises(AssertionError, match=advice):
        check_game(make(), matches=1)


@pytest.mark.parametrize(
    ("field", "advice"),
    [
        (one_of([]), "Leave the offer out"),
        (["2-clubs"], "Wrap its values"),
        (one_of([Card("a")]), "List ids"),
    ],
)
def test_check_game_explains_a_bad_field(monkeypatch, field, advice):
    game = eights()
    prompts = {0: must("ask-play", [offer("play", card=field)], args={"suit": "clubs"})}
    monkeypatch.setattr("crazy_eights.Play.prompts", lambda self, state: prompts)
    with pytest.raises(AssertionError, match=advice):
        check_game(game)


@pytest.mark.parametrize("game", [*plug_ins.EXAMPLES, "sampler"])
@pytest.mark.filterwarnings("ignore::UserWarning")  # Its advice against dict observations, which masks need.
def test_the_default_encoding_passes_pettingzoos_own_tests(game):
    api_test(pettingzoo_env(game, seats=2, render_mode="ansi"), num_cycles=200)
    seed_test(lambda: pettingzoo_env(game, seats=2), num_cycles=50)


def observed(env):
    seen = env.observe(env.agent_selection)["observation"]
    return {name for name, value in zip(env.feature_names, seen, strict=True) if value}


def test_the_default_encoding_shows_a_hand_as_a_set_and_a_board_by_place():
    env = pettingzoo_env("crazy-eights", seats=2)
    env.reset(seed=1)
    held = {f"view.hand.cards={card.id}" for card in env.match.view(0).hand.cards}
    assert {name for name in observed(env) if name.startswith("view.hand.cards=")} == held

    env = pettingzoo_env("tic-tac-toe", seats=2)
    env.reset(seed=1)
    for token in ("verb:mark", "=5"):
        env.step(env.action_names.index(token))
    assert {name for name in observed(env) if name.endswith("=X")} == {"view.board.1.2=X"}


def test_a_value_that_the_default_encoding_never_saw_can_still_be_played(monkeypatch):
    monkeypatch.setattr("blacktable.lab.default_encoding.DefaultEncoding.values", lambda self: [])
    env, rng = pettingzoo_env("crazy-eights", seats=2), Random(0)
    env.reset(seed=1)
    for _ in env.agent_iter(2000):
        seen, _, over, _, _ = env.last()
        env.step(None if over else rng.choice(seen["action_mask"].nonzero()[0]))
    assert env.match.result
    assert env.match.view(0).discards.size > 10


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_the_manuals_encoding_takes_the_defaults_place_and_must_list_its_values(monkeypatch):
    manual = run(SNIPPETS[-1])
    game = eights(parts=(manual["EightsAgents"](),))
    monkeypatch.setattr(games, "find", lambda _: game)
    env = pettingzoo_env("crazy-eights", seats=2)
    assert "top=Q-hearts" in env.feature_names
    api_test(env, num_cycles=100)
    monkeypatch.setattr(manual["EightsEncoding"], "values", lambda self: [])
    with pytest.raises(BadSetup, match="Add it to the encoding's `values`"):
        api_test(pettingzoo_env("crazy-eights", seats=2), num_cycles=100)
