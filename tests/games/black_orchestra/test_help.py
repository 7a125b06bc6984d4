"""What the table tells players: reasons, warnings, rule texts and the terminal's drawing."""

import re
from pathlib import Path
from random import Random

import pytest
from rich.console import Console

from blacktable import new_match, text
from blacktable.art import icon_body
from blacktable.engine import Message
from blacktable.games import black_orchestra
from blacktable.games.black_orchestra import GAME
from blacktable.games.black_orchestra.content import CONTENT
from blacktable.games.black_orchestra.model.terms import ITEMS, LEADERS
from blacktable.games.black_orchestra.presentation.card_text import ABILITY_VERBS
from blacktable.games.black_orchestra.presentation.why_not import COMMON_VERBS
from blacktable.presentation import Presentation
from tests.games.black_orchestra.scenes import Scene, plotter
from tests.harness import NAMES, assert_golden

REFERENCE = Presentation.of(GAME).reference(CONTENT)


def speaker(language="en"):
    return text.Speaker(GAME, CONTENT, NAMES, language)


def said(messages):
    say = speaker()
    return " ".join(say(message.key, **message.args) for message in messages)


def messages_in(thing):
    if isinstance(thing, Message):
        yield thing
    elif hasattr(thing, "__struct_fields__"):
        yield from messages_in([getattr(thing, name) for name in thing.__struct_fields__])
    elif isinstance(thing, dict | list | tuple):
        for part in thing.values() if isinstance(thing, dict) else thing:
            yield from messages_in(part)


def test_whatever_is_not_offered_has_a_reason_in_each_language():
    reasons = {}
    for seed in range(30):
        match, rng = new_match(GAME.id, 1 + seed % 5, seed, {"deputy_plots": seed % 2 == 0}), Random(seed)
        for member in match.state.team.values():
            member.motivation = seed % 5
        match = type(match)(GAME, match.state, match.seats, match.chance)
        while not match.result:
            seat, prompt = next((seat, prompt) for seat, prompt in match.prompts().items() if prompt.required)
            if prompt.about == "ask-act":
                view, you = match.view(seat), match.state.you
                verbs = {*COMMON_VERBS, *ABILITY_VERBS.get(you.ability, ())}
                assert set(view.blocked) == verbs - {offer.verb for offer in prompt.offers}
                usable = {
                    card
                    for o in prompt.offers
                    if o.verb != "drop" and "card" in o.fields
                    for card in o.fields["card"].values
                }
                assert set(view.blocked_cards) == set(you.cards) - usable
                reasons |= {
                    m.key: m
                    for m in messages_in([view.blocked, view.blocked_cards, view.warnings, view.plots])
                }
            match.play(seat, prompt.sample(rng))
    assert len(reasons) > 35
    for say in map(speaker, text.LANGUAGES):
        assert all(say(message.key, **message.args) for message in reasons.values())
        assert not say.problems


def test_ending_a_turn_warns_of_extreme_and_of_leaders():
    assert Scene().view().warnings == ()
    scene = Scene().stage(3).set("kordt", suspicion=3, space="gestapo-hq")
    assert said(scene.view().warnings) == (
        "Kordt is at Extreme Suspicion: the next raid means arrest, and one may come soon. "
        "If Himmler is still here when Kordt's next turn starts: Suspicion +1."
    )


def test_the_raids_still_possible_follow_what_has_been_seen():
    scene = Scene().stage(3)
    assert (scene.view().stages[2].raids, scene.view().raid_chance) == (2, 2 / 12)
    assert (scene.event("raid-3").view().stages[2].raids, scene.view().raid_chance) == (1, 1 / 11)
    assert (
        scene.play("cables", "raid-3", "norway").do("reorder", events=["raid-3", "norway"]).view().raid_chance
        == 1
    )


def test_a_route_avoids_the_camps_where_another_is_as_short():
    assert Scene().stage(4).view().routes["anlage-sued"] == ("posen", "warsaw", "anlage-sued")


@pytest.mark.parametrize("language", text.LANGUAGES)
def test_every_rule_text_reads_and_no_two_cards_read_alike(language):
    say = speaker(language)
    assert all(say(message.key, **message.args) for message in messages_in(REFERENCE))
    assert not say.problems
    rules = [
        " ".join(say(m.key, **m.args) for m in card.rule + card.optional) for card in REFERENCE.cards.values()
    ]
    assert len(set(rules)) == len(rules)
    assert len({str(card.options) for card in REFERENCE.interrogations.values()}) == 24


def test_a_rule_text_is_made_from_the_cards_data():
    assert said(REFERENCE.events["eastern-setback"].rule) == (
        "Military Support −1. This stage's next 2 events are removed unseen. "
        "Until the next event, every plot counts 1 eagle more."
    )
    assert said(REFERENCE.cards["word-abroad"].rule) == "Only in Zurich or in Stockholm: Military Support −1."


def test_every_id_is_unique_and_every_card_has_its_picture_or_history():
    c = CONTENT
    ids = [*c.spaces, *c.people, *c.plots, *c.cards, *c.events, *c.interrogations, *ITEMS, *LEADERS]
    assert len(set(ids)) == len(ids)
    assert all(speaker().has(f"name-{name}") for name in ids)
    assert all(icon_body(card.icon) for card in REFERENCE.cards.values())
    assert all(card.history for card in (*c.events.values(), *c.people.values()))


@pytest.mark.parametrize("language", text.LANGUAGES)
def test_every_key_in_the_source_has_its_message(language):
    source = "".join(path.read_text("utf-8") for path in Path(black_orchestra.__file__).parent.rglob("*.py"))
    keys = re.findall(r'turn\.(?:log|reveal)\(\s*"([\w-]+)"', source)
    keys += re.findall(r'"((?:why|warn|needs|reason|ask)-[\w-]+)"', source)
    own = set(re.findall(r"^([\w-]+) =", text.read(GAME, "messages.ftl", language), re.MULTILINE))
    assert set(keys) - own == {"why-power", "ask-around"}, "one is never shown, and the other is a card"


def test_the_terminal_shows_the_table_and_the_odds():
    scene = plotter("time-bomb", difficulty="easy").give("kordt", "keys", "alibi").current("parade")
    say, console = speaker(), Console(width=110)
    with console.capture() as capture:
        console.print(Presentation.of(GAME).draw(CONTENT, scene.view(), say))
    for words in ("Military Support 2", "Committed", "Troops on Parade", "3 dice, 26% success, 0% detected"):
        assert words in capture.get()
    assert not say.problems


def test_golden_transcript():
    assert_golden(
        Path(__file__).with_name("golden.txt"), GAME.id, seats=3, seed=1, options={"difficulty": "easy"}
    )
