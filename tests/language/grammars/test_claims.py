"""From typed words to the question that was meant, and the claim that it makes."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blacktable.language import MAX_QUESTION, Exchange, Riddle, Verdict, answer
from blacktable.language.judges.understanding import Question

BAR = Riddle("A man asks a stranger for water. His wife pulls out a gun.", "The man had hiccups.")


def taken(typed, *earlier):
    """Each earlier question ends with its answer, as in "was he shot: no"."""
    history = []
    for text, _, verdict in (each.rpartition(": ") for each in earlier):
        history.append(Exchange(text, Verdict(verdict), (), Question(BAR, history, text).understood))
    return Question(BAR, history, typed)


@pytest.mark.parametrize(
    ("question", "statement"),
    [
        ("Was the old man blind?", "The old man was blind."),
        ("Did the man's plan work?", "The man's plan worked."),
        ("Does the wife know?", "The wife knows."),
        ("Was the man in the car?", "The man was in the car."),
        ("Was the man in the car dead?", "The man in the car was dead."),
        ("Was the murder weapon a knife?", "The murder weapon was a knife."),
        ("Were the man and the woman married?", "The man and the woman were married."),
        ("Was anyone else involved?", "Someone else was involved."),
        ("Could the man see?", "The man could see."),
        ("When it fell, was the gun loaded?", "When it fell, the gun was loaded."),
        ("Wasn't the gun loaded?", "The gun was loaded."),
        ("ok so, I think the gun was a toy, right?", "The gun was a toy."),
        ("IS THE GUN REAL", "The gun is real."),
        ("Poison?", "Poison is involved."),
        ("the man saw dead people", "The man saw dead people."),
        ("I'm still alive", "I am still alive."),
        ("opening the door killed someone", "Opening the door killed someone."),
        ("the man fell, couldnt get up, and died", "The man fell, could not get up, and died."),
        ("so its a toy", "It is a toy."),
        ("wife dead?", "Wife was dead."),
        ("did teh man have hicups", "The man had hiccups."),
        ("was the wif posioned?", "The wife was poisoned."),
        ("did some1 die bc of thegun", "Someone died because of the gun."),
        ("um was the the gun uh loaded question mark", "The gun was loaded."),
    ],
)
def test_a_question_becomes_a_statement(question, statement):
    claim = taken(question).claim
    assert (claim.text, claim.negated) == (statement, False)


@pytest.mark.parametrize(
    ("question", "denied"),
    [
        ("The wife didnt shoot?", "The wife shot."),
        ("Was the gun not loaded?", "The gun was loaded."),
        ("Nobody died?", "Somebody died."),
        ("the wife never fired", "The wife fired."),
    ],
)
def test_a_simple_denial_is_turned_round(question, denied):
    claim = taken(question).claim
    assert (claim.text, claim.negated) == (denied, True)


@pytest.mark.parametrize(
    "theory", ["The wife did not shoot because she loved him", "the wife hoped the stranger wouldnt notice"]
)
def test_a_denial_inside_a_theory_is_left_there(theory):
    assert not taken(theory).claim.negated


@pytest.mark.parametrize(
    ("earlier", "typed", "understood"),
    [
        ([], "Is he ill?", "Is the man ill?"),
        ([], "did she shoot him", "Did the wife shoot the man?"),
        (["Was the brother angry: yes"], "Is he ill?", "Is the brother ill?"),
        (["Is there a brother: no"], "Is he ill?", "Is the man ill?"),
        (["Is the wife angry: no"], "Is he ill?", "Is the man ill?"),
        (["Is the stranger angry: no"], "Is he ill?", "Is the stranger ill?"),
        ([], "Did he hit the man?", "Did the stranger hit the man?"),
        (["did she fire the gun: no"], "was it loaded", "Was the gun loaded?"),
        (["did she fire the gun: no"], "was it raining", "Was it raining?"),
        (["did someone hurt the man: yes"], "was it the stranger", "Did the stranger hurt the man?"),
    ],
)
def test_pronouns_are_named(earlier, typed, understood):
    assert taken(typed, *earlier).understood == understood


@pytest.mark.parametrize(
    ("earlier", "fragment", "understood"),
    [
        ("was he murdered: no", "and the wife?", "Was the wife murdered?"),
        ("was he murdered: no", "what about the strangers", "Were the strangers murdered?"),
        ("was he murdered: yes", "by the wife?", "Was the man murdered by the wife?"),
        ("was he poisoned: no", "shot?", "Was the man shot?"),
        ("did he know: yes", "did she?", "Did the wife know?"),
        ("is he blind: no", "deaf?", "Is the man deaf?"),
        ("is he a doctor: no", "a pilot?", "Is the man a pilot?"),
        ("did he drink the water: yes", "on purpose?", "Did the man drink the water on purpose?"),
        ("did he drink the water: no", "spill it?", "Did the man spill it?"),
        ("did she do it for money: no", "for love?", "Did the wife do it for love?"),
        ("did he take the glass: yes", "and the other one?", "Did the man take the other glass?"),
        ("did he see something: yes", "a ghost?", "Did the man see a ghost?"),
        ("is it the man's gun: no", "the stranger's?", "Is it the stranger's gun?"),
        ("does he hate the stranger: no", "other way round?", "Does the stranger hate the man?"),
        ("is the gun important: yes", "and the water?", "Does the water matter?"),
        (
            "is the gun important: yes",
            "poison on one side of the glass",
            "Was it poison on one side of the glass?",
        ),
        ("is a person watching it: no", "an animal?", "Is an animal watching it?"),
        ("is one of the glasses worth the money: yes", "the jug?", "Is the jug worth the money?"),
        ("is he stuck somewhere: yes", "in a lift i mean", "Is the man stuck in a lift?"),
        ("did she go to the bar: yes", "to scare them?", "Did the wife go to the bar to scare them?"),
    ],
)
def test_a_fragment_is_completed(earlier, fragment, understood):
    question = taken(fragment, earlier)
    assert (question.understood, question.reading.filled_in) == (understood, True)


def test_fragments_build_on_each_other():
    assert taken("and the wife", "was he poisoned: no", "shot?: no").understood == "Was the wife shot?"


@pytest.mark.parametrize(
    ("question", "topic"),
    [("Is the room number important?", "the room number"), ("Does it matter where it was?", "where it was")],
)
def test_asking_what_matters(question, topic):
    assert " ".join(taken(question).claim.topic) == topic


@pytest.mark.parametrize(
    "question",
    [
        "Why did he do it?",
        "who has the gun",
        "Was it murder or suicide?",
        "Is he ill or is he pretending?",
        "Tell me the solution",
        "asdf qwer",
        "他死了吗",
        "ok thanks",
        "",
        "?!",
        "Is he ill " + "and old " * MAX_QUESTION,
    ],
    ids=lambda question: ascii(question[:30]),
)
def test_what_yes_or_no_cannot_answer(question):
    assert taken(question).reading is None
    given = answer(BAR, [], question)
    assert (given.verdict, given.unsure) == (Verdict.REPHRASE, False)


WORDS = (
    "is did was not no one nobody he her they the a man's wife gun , . or and when because it matters "
    "of else that what about so in by other own shot blind purpose on someone's who to maybe too"
)
TEXTS = st.text(max_size=30) | st.lists(st.sampled_from(WORDS.split()), max_size=7).map(" ".join)


@settings(max_examples=400, deadline=None, database=None, derandomize=True)
@given(TEXTS, st.sampled_from(Verdict), TEXTS)
def test_any_text_after_any_other_gets_an_answer(earlier, verdict, typed):
    given = answer(BAR, [Exchange(earlier, verdict)], typed)
    assert given.understood or given.verdict is Verdict.REPHRASE
