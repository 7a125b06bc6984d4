import msgspec
import pytest

from blacktable.engine import BadSave, Cards, Chance, dealing
from tests.engine.toy import Toy, toy_match
from tests.harness import play


def load(saved, game=None):
    return dealing.load(lambda _: game or Toy(), saved)


def draws(match):
    return [play(match, 0, "draw", seat=0)[0].args["card"] for _ in range(12)]


def test_a_seeded_match_its_clone_and_its_save_go_on_alike():
    match = toy_match()
    play(match, 0, "draw", seat=1)
    assert draws(match.clone()) == draws(load(match.save())) == draws(match)


def test_an_unseeded_match_draws_afresh():
    match = toy_match(Chance())
    assert len({tuple(draws(copy)) for copy in (match.clone(), load(match.save()), match)}) == 3


def test_a_match_is_saved_in_the_middle_of_an_interruption():
    match = toy_match()
    play(match, 2, "interrupt")
    loaded = load(match.save())
    assert (loaded.state, loaded.prompts()) == (match.state, match.prompts())


def test_any_damage_is_noticed():
    saved = toy_match().save()
    for index in range(0, len(saved), 7):
        for damaged in (saved[:index], saved[:index] + bytes([saved[index] ^ 1]) + saved[index + 1 :]):
            with pytest.raises(BadSave):
                load(damaged)


class Later(Toy):
    version = 3

    def migrate(self, state, version):
        return {**state, "said": [*state["said"], f"from {version}"]}


def test_an_old_save_goes_through_each_migration():
    assert load(toy_match().save(), Later()).state.said == ["from 1", "from 2"]


def test_a_newer_save_is_refused():
    with pytest.raises(BadSave, match="newer release"):
        load(toy_match(game=Later()).save())


def test_a_match_keeps_the_content_that_it_was_dealt_from():
    class Box(msgspec.Struct, frozen=True):
        title: str

    def edition(title):
        cards = type("Printing", (Cards,), {"content_type": Box, "content": lambda *_: Box(title)})
        return type("Edition", (Toy,), {"parts": (cards(),)})()

    assert load(toy_match(game=edition("old")).save(), edition("new")).state.content == Box("old")
