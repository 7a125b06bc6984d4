"""The Master in German, alone and beside English, with no model."""

from random import Random

import pytest

from blacktable.games.black_stories import riddle_master
from blacktable.games.black_stories.bots.riddles import riddle_of
from blacktable.games.black_stories.model.cards import Story
from blacktable.language import Exchange, Riddle, Verdict, answer, language_of, next_question
from blacktable.language.judges.knowledge import knowledge
from blacktable.language.master import Master, best_judge

SISTERS = {
    "riddle": "Zwei Schwestern trinken Wein. Eine von ihnen stirbt.",
    "solution": "Die ältere Schwester hat das Glas der jüngeren Schwester vergiftet.",
}
COOK = Riddle("Ein Koch besucht eine Frau.", "Der Koch hat die Frau aus Eifersucht erstochen.", language="de")


def meaning(text):
    known = knowledge(COOK)
    claim = known.lexicon.readings(text, [])[0].claim
    return known.meaning(claim).signature, claim.negated


@pytest.mark.parametrize(
    "wordings",
    [
        "Hat der Koch die Frau getötet? | wurde die frau vom koch umgebracht | bringt der koch die frau um",
        "Hat der Koch die Frau getötet? | die frau hat der koch getoetet | hat er sie umgebraht",
        "Hat der Koch die Frau getötet? | ok ich glaub der koch hat die frau gekillt oder?",
        "Öffnet die Frau die Tür? | macht sie die tuer auf | hat sie die tur aufgemacht",
        "Ist jemand gestorben? | is jmd tot | kam wer ums leben | ist jemadn gestorben",
        "Geht es um Geld? | gehts um kohle | hat es was mit geld zu tun | ist geld im spiel",
        "Hat der Koch kein Messer? | hat er nich ein messer | der koch hatte nie ein messer",
        "Ist das Messer des Kochs scharf? | ist das messer vom koch scharf",
        "Ist das Wetter wichtig? | spielt das wetter ne rolle | kommt es auf das wetter an",
    ],
)
def test_wordings_with_one_meaning(wordings):
    assert len({meaning(each) for each in wordings.split("|")}) == 1


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Hat der Koch die Frau getötet?", "Hat den Koch die Frau getötet?"),
        ("Hat die Frau geschossen?", "Wurde die Frau erschossen?"),
        ("Hat der Koch ein Messer?", "Hat der Koch kein Messer?"),
        ("Macht die Frau die Tür auf?", "Macht die Frau die Tür zu?"),
        ("War es eine Falle?", "War es ein Fall?"),
    ],
)
def test_wordings_that_differ(one, other):
    assert meaning(one) != meaning(other)


@pytest.mark.parametrize(
    ("earlier", "fragment", "understood", "verdict"),
    [
        ("wurde ihre familie ermordet", "und das mädchen?", "Wurde das Mädchen ermordet?", "no"),
        ("wurde die familie erstochen", "erschossen?", "Wurde die Familie erschossen?", "yes"),
        ("hat sie die tür offen gelassen", "mit absicht?", None, "no"),
        ("geht es um geld", "um drogen?", "Geht es um Drogen?", "yes"),
        ("ist das wetter wichtig", "und die klingel?", "Ist die Klingel wichtig?", "yes"),
        ("ist der nachbar beteiligt", "kennt sie ihn gut", "Kennt das Mädchen den Nachbarn gut?", "no"),
    ],
)
def test_it_goes_on_from_the_question_before(earlier, fragment, understood, verdict):
    master = riddle_master("milk-run", "de")
    master.ask(earlier)
    reply = master.ask(fragment)
    assert (reply.verdict, reply.filled_in) == (verdict, True)
    assert understood in (None, reply.understood)


def test_it_names_nobody_whom_the_players_have_not_met():
    assert "Nachbar" not in riddle_master("milk-run", "de").ask("hat er sie reingelassen").understood


def test_what_matters_is_not_what_is_true():
    master = riddle_master("milk-run", "de")
    questions = "ist es wichtig was sie gekauft hat", "spielt es ne rolle, wessen klingel es ist"
    assert [master.ask(each).verdict for each in questions] == ["irrelevant", "yes"]


@pytest.mark.parametrize(
    "typed",
    [
        "warum klingelt sie",
        "mit wem redet sie",
        "war es mord oder selbstmord",
        "sag mir die lösung",
        "hä",
        ",",
        "",
    ],
)
def test_what_yes_or_no_cannot_answer(typed):
    reply = riddle_master("milk-run", "de").ask(typed)
    assert (reply.verdict, reply.unsure, reply.foreign) == ("rephrase", False, False)


@pytest.mark.parametrize(
    ("text", "likeliest", "expected"),
    [
        ("Ist jemand gestorben?", "en", "de"),
        ("is er tot", "en", "de"),
        ("war die mutter krank", "en", "de"),
        ("selbstmord?", "en", "de"),
        ("did the man die", "de", "en"),
        ("poisoned?", "de", "en"),
        ("gift?", "en", "en"),
        ("gift?", "de", "de"),
        ("war es die resistance", "de", "de"),
        ("is it la traviata", "en", "en"),
        ("Est-ce que quelqu'un est mort ?", "de", ""),
        ("¿Alguien murió?", "en", ""),
        ("is er iemand dood", "de", ""),
        ("Кто-то умер?", "en", ""),
    ],
)
def test_a_questions_language(text, likeliest, expected):
    assert language_of(text, likeliest) == expected


@pytest.mark.parametrize("language", ["en", "de"])
def test_two_languages_solve_a_story_together(language):
    master = riddle_master("milk-run", language)
    assert master.ask("were there murderers in her apartment").insights == (0,)
    assert master.ask("waren mörder in ihrer wohnung").insights == ()
    assert master.ask("sie tut so als ob sie nebenan wohnt und klingelt beim nachbarn").solved


def test_a_fragment_follows_a_question_in_the_other_language():
    master = riddle_master("milk-run")
    master.ask("was the family murdered")
    reply = master.ask("und das mädchen?")
    assert (reply.understood, reply.verdict) == ("Wurde das Mädchen ermordet?", "no")


def test_a_language_that_it_cannot_handle_is_never_answered():
    english = riddle_master(riddle="A man is dead.", solution="He fell from a ladder.")
    replies = english.ask("Ist jemand gestorben?"), riddle_master("milk-run").ask("Elle est morte ?")
    assert [(each.verdict, each.foreign) for each in replies] == [("rephrase", True)] * 2


@pytest.mark.parametrize(
    "story",
    [
        Story("x", "x", **SISTERS, language=""),
        Story("x", "x", **SISTERS),
        Story("x", "x", "Two sisters drink.", "One poisoned the other.", translations={"de": SISTERS}),
    ],
    ids=["unmarked", "marked as English", "translated"],
)
def test_a_hosts_german_card(story):
    riddle = riddle_of(story)
    replies = [
        answer(riddle, [], typed)
        for typed in ("war das glas vergiftet", "wurde sie erschossen", SISTERS["solution"])
    ]
    assert [(each.verdict, each.solved) for each in replies[1:]] == [("no", False), ("yes", True)]
    assert replies[0].verdict == "yes"


def test_the_english_model_never_reads_german():
    class Unreadable:
        def __getattr__(self, name):
            raise AssertionError(name)

    assert Master(best_judge(Unreadable())).answer(COOK, [], "hatte er ein motiv").judge == "card"


def test_a_guesser_asks_in_german_with_the_right_cases():
    riddle, history, rng = "Ein Junge findet einen Koffer. Ein Polizist weint.", [], Random(1)
    while question := next_question(riddle, history, rng, language="de"):
        history.append(Exchange(question, Verdict.YES))
    asked = [each.question for each in history]
    assert {language_of(each, "en") for each in asked} == {"de"}
    assert {"Hat der Polizist den Jungen belogen?", "Hat der Koffer dem Jungen geschadet?"} <= set(asked)
