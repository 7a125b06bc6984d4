"""Changed decks: what a spreadsheet may say, and that all of it can be played."""

import re
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from blacktable import BadSetup, load, packs, text
from blacktable.agents import make_bot
from blacktable.engine import BadCard, Cards
from blacktable.games.black_orchestra import GAME
from blacktable.games.black_orchestra.content import CONTENT, vocabulary
from blacktable.games.black_orchestra.content.rows import (
    CardRow,
    EventRow,
    InterrogationRow,
    PlotRow,
    SheetRow,
)
from blacktable.games.black_orchestra.model.terms import ITEMS
from blacktable.presentation import Presentation
from blacktable.text import server
from tests.harness import arrange, play, scripted

CARDS = Cards.of(GAME)
OURS = {name: deck.ours() for name, deck in CARDS.decks.items()}


def read(deck, data, name="pack.csv"):
    data = data.encode() if isinstance(data, str) else data
    return packs.read_files(packs.find_layout(GAME, deck), {name: data}).cards


def changed(deck, name, **fields):
    return [replace(row, **fields) if row.id == name else row for row in OURS[deck]]


@pytest.mark.parametrize("kind", ["csv", "xlsx", "json"])
def test_our_cards_come_back_from_an_export_unchanged(kind):
    files = {deck: packs.export(packs.find_layout(GAME, deck), OURS[deck], kind).body for deck in OURS}
    content = CARDS.content({deck: read(deck, body, f"{deck}.{kind}") for deck, body in files.items()})
    assert content == CONTENT
    assert (content.deck, content.stage_decks) == (CONTENT.deck, CONTENT.stage_decks)


@pytest.mark.parametrize("language", text.LANGUAGES)
@pytest.mark.parametrize("deck", OURS)
def test_a_template_reads_back_and_a_printed_card_has_its_rule(deck, language):
    layout = packs.find_layout(GAME, deck)
    (card,) = read(deck, packs.template(layout, "csv", language).body)
    last = layout.deck.rules(card)[-1]
    rule = text.Speaker(GAME, language=language)(last.key, **last.args)
    assert rule in packs.sheets(layout, [card], language=language).body.decode()


def test_a_changed_event_is_played_and_worded_as_its_row_says():
    rows = read(
        "events", "id,title,title de,stage,effects\nparade,Mutiny,Meuterei,1,Support +3; motivate all +2"
    )
    match = scripted(GAME.id, 2, decks={"events": [*(r for r in OURS["events"] if r.id != "parade"), *rows]})
    match = arrange(match, "parade")
    (seat,) = match.prompts()
    play(match, seat, "end")
    match = load(match.save())
    assert (match.view().support, [member.motivation for member in match.view().team]) == (6, [2, 2])
    say = text.Speaker(GAME, match.state.content, language="de")
    event = Presentation.of(GAME).reference(say.content).events["parade"]
    assert say("event", event="parade") == "Ereignis: Meuterei."
    assert say(event.rule[0].key, **event.rule[0].args) == "Rückhalt im Militär +3."


@pytest.mark.parametrize(
    ("deck", "cells", "english", "german"),
    [
        ("events", "stage,effects\nA,1,suport +1", "It may be meant for 'support'", "ist 'support' gemeint"),
        ("events", "stage,effects\nA,1,support", "as 'support CHANGE'", "in der Form"),
        ("events", "stage,effects\nA,1,support 99", "'99' does not fit in 'support 99'", "passt nicht"),
        ("events", "stage,effects\nA,1,travel", "an effect of another deck", "eines anderen Stapels"),
        ("events", "stage,effects\nA,1,leave hitler", "Choose from himmler, hess", "Zur Wahl stehen"),
        ("events", "stage,effects\nA,7,post all riga", "'riga' is not open in stage 7", "nicht offen"),
        ("events", "stage,effects,kind\nA,1,raid,key", "column 'kind': a raid", "Razzia"),
        ("cards", "effects,power\nA,dig,skip", "either effects or a power", "entweder"),
        ("cards", "effects\nA,recover card;recover card", "is there twice", "doppelt"),
        ("cards", "effects,only at\nA,dig,Zurik", "column 'only at': 'zurik'", "passt nicht"),
        ("cards", "power,copies\nA,reroll,3", "at most 2 copies", "höchstens 2"),
        ("cards", "effects,id\nA,dig,poison", "the id 'poison'", "Die ID"),
        ("plots", "reach,items,starred\nA,with,map,keys", "'keys' is not among", "gehört nicht"),
        ("interrogations", "option a\nA,burn 1; burn 2", "exactly one effect", "genau eine"),
    ],
)
def test_a_fault_names_its_row_in_both_languages(deck, cells, english, german):
    with pytest.raises(packs.BadPack, match=r"^Row 2, column") as caught:
        read(deck, f"title,{cells}")
    assert english in str(caught.value)
    assert german in server.word(caught.value.wording, "de")
    assert "Zeile 2" in server.word(caught.value.wording, "de")


@pytest.mark.parametrize(
    ("decks", "why"),
    [
        ({"events": [row for row in OURS["events"] if row.stage != 4]}, "Stage 4 has 0 events"),
        ({"sheets": OURS["sheets"][:4]}, "needs 5 sheets"),
        ({"cards": OURS["cards"][:3]}, "needs 25"),
        ({"cards": changed("cards", "blind-eye", power="skip")}, "have the same power"),
        ({"cards": changed("cards", "alibi", id="poland")}, "two decks have the id 'poland'"),
    ],
)
def test_decks_that_make_no_game_are_refused(decks, why):
    with pytest.raises(BadSetup, match=why) as caught:
        scripted(GAME.id, 5, decks=decks)
    assert server.word(caught.value.wording, "de", GAME).endswith(".")


def test_the_manual_has_a_working_example_of_every_effect():
    manual = (Path(__file__).parents[3] / "docs" / "orchestra-decks.md").read_text("utf-8")
    forms = vocabulary.FOR_EVENTS | vocabulary.FOR_CARDS | vocabulary.FOR_INTERROGATIONS
    examples = [line for line in re.findall(r"^\| `([^`]+)` \|", manual, re.M) if line.split()[0] in forms]
    assert {effect.word() for effect in vocabulary.read(examples, forms, "effects")} == set(forms)
    assert all(f"`{space}`" in manual for space in CONTENT.spaces)


def test_of_two_holders_of_a_free_card_the_one_who_plays_it_spends_it():
    match = scripted(GAME.id, 2, decks={"cards": changed("cards", "head-start", copies=2)})
    for member in match.state.team.values():
        member.cards = ("head-start",)
    play(match := arrange(match), 1, "hurry", card="head-start")
    assert [member.cards for member in match.view().team] == [("head-start",), ()]


def random_decks(rng):
    """Every card is new, and made of whatever the vocabulary allows."""

    def effect(forms):
        word, form = rng.choice([pair for pair in forms.items() if pair[0] != "defeat"])
        values = [v for slot in form.slots for v in rng.sample(list(slot.values), 1 + slot.many)]
        return " ".join(map(str, [word, *values]))

    def rows(count, make):
        made = []
        while len(made) < count:
            try:
                made.append(make(len(made)))
            except BadCard:
                continue
        return made

    def some(values, most):
        return tuple(rng.sample(list(values), rng.randint(0, most)))

    def effects(forms):
        return tuple(effect(forms) for _ in range(rng.randint(1, 3)))

    def event(n):
        kind, eagles = rng.choice(["plain", "plain", "key", "yellow"]), rng.randint(-2, 1)
        return EventRow(f"e{n}", "E", n % 7 + 1, kind, 1, effects(vocabulary.FOR_EVENTS), eagles)

    def card(n):
        at = some(CONTENT.spaces, 2) if n % 4 == 0 else ()
        return CardRow(f"c{n}", "C", 2, n % 3 == 0, effects(vocabulary.FOR_CARDS), only_at=at)

    def plot(n):
        reach = rng.choice(["with", "with", "beside", "follow"])
        return PlotRow(f"p{n}", "P", reach, some(ITEMS, 4), rng.choice([None, *ITEMS]), team=n % 2 == 0)

    def interrogation(n):
        return InterrogationRow(f"i{n}", "I", *effects(vocabulary.FOR_INTERROGATIONS))

    def sheet(n):
        return SheetRow(
            f"s{n}", "S", *(getattr(rng.choice(OURS["sheets"]), f) for f in ("affiliation", "ability"))
        )

    powers = [CardRow(f"{power}-card", "P", 2, power=power) for power in some(CONTENT.card_with, 11)]
    return {
        "events": rows(42, event),
        "cards": rows(15, card) + powers,
        "plots": rows(5, plot),
        "interrogations": rows(4, interrogation),
        "sheets": rows(5, sheet),
    }


@pytest.mark.parametrize(
    ("bot", "games"),
    [
        *[("random", 10), ("normal", 10), ("expert", 1)],
        *(
            pytest.param(*pair, marks=pytest.mark.slow)
            for pair in [("random", 200), ("normal", 200), ("expert", 12)]
        ),
    ],
)
def test_every_bot_and_the_coach_play_random_decks_to_the_end(bot, games):
    for seed in range(games):
        rng = Random(seed)
        options = {"conspirators": "chosen", "difficulty": "easy", "deputy_plots": seed % 2 == 0}
        match = scripted(
            GAME.id, seed % 5 + 1, options=options, seed=seed, decks=random_decks(rng), people=[0]
        )
        content, said = match.state.content, {}
        coach = make_bot(GAME, bot, content)
        for _ in range(5000):
            if match.result:
                break
            seat, prompt = next(pair for pair in match.prompts().items() if pair[1].required)
            advice = coach.advise(match.view(seat), prompt, rng)
            said |= {line.key: line for line in [advice.reason, *match.play(seat, advice.move)] if line}
            GAME.check(match.state)
        assert match.result, seed
        said |= {
            line.key: line
            for name, deck in CARDS.decks.items()
            for row in CARDS.in_deck(content, name)
            for line in deck.rules(row)
        }
        say = text.Speaker(GAME, content, language=text.LANGUAGES[seed % 2])
        assert all(say(line.key, **line.args) for line in said.values())
        assert not say.problems
