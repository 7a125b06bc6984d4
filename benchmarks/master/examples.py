"""Labelled examples for the Master's networks: from the banks, and from the questions in tuning/."""

from functools import cache
from random import Random

from cards import HERE, lines, riddle
from fitting import Example
from msgspec.structs import replace

from blacktable.language import Exchange, Riddle, Verdict
from blacktable.language.grammars.claim import turned
from blacktable.language.grammars.english import spelling as english
from blacktable.language.grammars.english.claims import plain_claim
from blacktable.language.grammars.german import spelling as german
from blacktable.language.grammars.meaning import joined
from blacktable.language.judges import word_signs
from blacktable.language.judges.card import Truth
from blacktable.language.judges.judge import Ruling
from blacktable.language.judges.knowledge import knowledge
from blacktable.language.judges.understanding import Question

INDEPENDENT = 3.0
"""A question from tuning/ counts for this many of a bank's, which are nearer to each other than play is."""
LEANING = {"so", "and", "or", "then", "because", "also", "und", "oder", "dann", "weil", "damit"}
_WITHOUT = {}


def variants(card):
    """The card with its bank, with only its lists, and bare."""
    whole = riddle(card)
    return whole, replace(whole, bank=None), Riddle(whole.riddle, whole.solution)


def outcome(verdict, claim):
    positive = word_signs.SIDES[turned(Verdict(verdict), claim)]
    return "irrelevant" if claim.topic and positive != "yes" else positive


@cache
def thinned(card):
    """Knowledge of the card with part of its bank left out, and what was left out.

    That is claims with their entry and verdict, insights' wordings with their place and whether they earn
    it, and theories with whether they solve.
    """
    rng, bank = Random(card), riddle(card).bank
    entries, claims, wordings = [], [], []

    def split(texts, share):
        out = rng.sample(texts, round(len(texts) * share))
        return tuple(text for text in texts if text not in out), out

    for entry in bank.entries:
        texts, luck = [entry.question, *entry.wordings], rng.random()
        if not entry.key and luck < 0.2:
            claims += [
                (text, entry.question, entry.verdict) for text in rng.sample(texts, min(2, len(texts)))
            ]
            continue
        if entry.wordings and luck > (0.95 if entry.key else 0.65):
            text = rng.choice(entry.wordings)
            entry = replace(entry, wordings=tuple(each for each in entry.wordings if each != text))
            claims.append((text, entry.question if not entry.key else bank.people[0].name, entry.verdict))
        entries.append(entry)
    insights = []
    for place, insight in enumerate(bank.insights):
        (said, earning), (near, failing) = split(insight.said, 0.3), split(insight.near, 0.5)
        insights.append(replace(insight, said=said, near=near))
        wordings += [(text, place, text in earning) for text in earning + failing]
    claims += [(text, riddle(card).insights[place], Verdict.YES) for text, place, _ in wordings[::2]]
    (solved, right), (wrong, mistaken) = split(bank.theories.solved, 0.5), split(bank.theories.wrong, 0.6)
    claims += [(text, "", Verdict.YES if text in right else Verdict.NO) for text in right + mistaken]
    (matters, big), (no_matter, small) = split(bank.matters, 0.3), split(bank.no_matter, 0.3)
    claims += [(f"it matters {t}", "", Verdict.YES if t in big else Verdict.IRRELEVANT) for t in big + small]
    bank = replace(
        bank,
        entries=tuple(entries),
        insights=tuple(insights),
        theories=replace(bank.theories, solved=solved, wrong=wrong),
        matters=matters,
        no_matter=no_matter,
    )
    return replace(riddle(card), bank=bank), claims, wordings, [(t, t in right) for t in right + mistaken]


def _meaning(known, text, about):
    claim = plain_claim(text)
    named = known.lexicon.people_in(plain_claim(about).words) if about else ()
    return claim, known.lexicon.meaning(claim.topic or claim.words, named)


def bank_claims(card, known):
    for text, about, verdict in thinned(card)[1][:: 1 if known.riddle.bank else 2]:
        claim, meaning = _meaning(known, text, about)
        if meaning.terms and not known.settled(claim):
            yield Example(card, on_claim(known, claim, meaning), outcome(verdict, claim), text=text)


def on_claim(known, claim, meaning, row=None):
    if claim.topic:
        return word_signs.topic(known, meaning)
    return leaning(word_signs.truth(known, meaning, denied=claim.negated), row)


def leaning(evidence, row):
    """In games 2 and 3 the players guessed right more often than people do. A sign absorbs that."""
    if row and row.get("game") in (2, 3):
        evidence.signs["is a knowing game"] = 1.0
    return evidence


def bank_insights(card, known):
    """Truths, each with an insight and whether it earns it."""
    _, claims, wordings, theories = thinned(card)
    rng, keys = Random(card), riddle(card).insights
    cases = [*wordings, *((text, rng.randrange(len(keys)), True) for text, right in theories if right)]
    # Few of a bank's other truths amount to an insight.
    others = [
        text for text, about, verdict in claims if verdict is Verdict.YES and about and about not in keys
    ]
    cases += [(text, rng.randrange(len(keys)), False) for text in others[:8]]
    for text, place, earns in cases:
        claim, meaning = _meaning(known, text, keys[place])
        if meaning.terms:
            yield Truth(claim.denial or claim.text, meaning), known.goals[place], "yes" if earns else "no"


def failing_insights(card, known):
    """More that earn nothing: another insight's wordings, and loose truths put together."""
    _, claims, wordings, _ = thinned(card)
    rng, keys = Random(card), riddle(card).insights
    truths = [
        _meaning(known, text, about)[1]
        for text, about, verdict in claims
        if verdict is Verdict.YES and about and about not in keys
    ]
    for place, goal in enumerate(known.goals):
        own = [(_meaning(known, text, keys[n])[1], n, earns) for text, n, earns in wordings]
        yield from ((meaning, goal) for meaning, n, earns in own if n != place and earns)
        yield from ((meaning, goal) for meaning in rng.sample(truths, min(10, len(truths))))
        for meaning in (meaning for meaning, n, earns in own if n == place and not earns):
            yield joined([*rng.sample(truths, 2), meaning]), goal


def theories(card, judge, variant):
    """Whole theories, and single insights, which are too little."""
    _, _, wordings, told = thinned(card)
    cases = [(text, right, 1.0) for text, right in told] + [
        (t, False, 0.5) for t, _, earns in wordings if earns
    ]
    cases += [(row["text"], row["complete"], 2.0) for row in rows_of("solutions").get(card, ())]
    for text, right, weight in cases:
        question = Question(variant, (), text)
        if question.reading and not question.claim.topic:
            ruling = judge.rule(question)
            if evidence := judge.on_theory(question, ruling):
                yield Example(card, evidence, "yes" if right else "no", weight, text)


def asked(card, variant):
    """The questions of tuning/ with their rows. Those of a game have the right answers so far behind them."""
    for row in rows_of("questions").get(card, ()):
        yield Question(variant, (), row["question"]), row
    yield from ((question, row) for question, row, _ in replayed(card, "games", variant))


def wording(row, known):
    """What was typed, well spelt, if it stands by itself and says what was meant the same way round."""
    mended = {"en": english.mended, "de": german.mended}[known.riddle.language]
    text = " ".join(mended(row["question"], known.lexicon.familiar)).replace(" ,", ",")
    claim, meant = map(known.lexicon.plain_claim, (text, row.get("meant") or text))
    leans = row.get("follow_up") or not text or text.split()[0] in LEANING
    differs = (claim.negated, bool(claim.topic)) != (meant.negated, bool(meant.topic))
    return "" if leans or differs or len(known.meaning(claim).terms) < 2 else text


def without(variant, rows):
    """The card as it was before learn.py added this game's questions to its bank."""
    if not variant.bank:
        return variant
    key = variant.riddle, rows[0].get("game")
    if key not in _WITHOUT:
        known = knowledge(variant)
        typed, meant = {wording(row, known) for row in rows}, {row.get("meant") for row in rows}
        entries = [
            entry
            if entry.key
            else replace(entry, wordings=tuple(w for w in entry.wordings if w not in typed))
            for entry in variant.bank.entries
        ]
        entries = [each for each in entries if each.key or each.wordings or each.question not in meant]
        _WITHOUT[key] = replace(variant, bank=replace(variant.bank, entries=tuple(entries)))
    return _WITHOUT[key]


def replayed(card, name, variant=None):
    """Each question with its row, and how far it is past the one that solves. Labels serve as verdicts."""
    games = {}
    for row in rows_of(name).get(card, ()):
        if row.get("label"):
            games.setdefault(row.get("game"), []).append(row)
    for rows in games.values():
        unheard = without(variant or riddle(card), rows) if name == "games" else variant or riddle(card)
        history, due = [], next((n for n, row in enumerate(rows) if row["solved"]), len(rows) + 1)
        for place, row in enumerate(rows):
            question = Question(unheard, tuple(history), row["question"])
            history.append(Exchange(row["question"], Verdict(row["label"]), (), question.understood))
            yield question, row, place - due


def stated(card):
    """The truths of the games, each with an insight not yet stated, and whether it states it."""
    for question, row, _ in (*replayed(card, "solving"), *replayed(card, "games")):
        if not question.history:
            found = set()
        if "states" not in row or row["label"] != "yes":
            continue
        if question.reading and not question.claim.topic and not question.claim.negated:
            for place, goal in enumerate(question.known.goals):
                if place not in found and goal.lists(question.meaning) is None:
                    truth = Truth(question.claim.text, question.meaning)
                    yield truth, goal, "yes" if place in row["states"] else "no"
        found |= {*row["states"]}


def conversations(card, judge):
    """Each yes of a game, until just after a person would say solved. One question off counts for less."""
    for name in ("games", "solving"):
        for question, row, past in replayed(card, name):
            if past < 2 and question.reading and not question.claim.topic and row["label"] == "yes":
                ruling = Ruling(Verdict.YES, judge.name, float(not question.claim.negated))
                evidence, weight = judge.on_conversation(question, ruling), 0.5 if abs(past) == 1 else 1.0
                if name == "solving":
                    # These have no wrong turns, and get there sooner than play does. A sign absorbs that.
                    evidence.signs["is a short game"] = 1.0
                else:
                    weight *= 2
                text = f"{name} {row.get('game')} {past} {question.understood}"
                yield Example(card, evidence, "yes" if past >= 0 else "no", weight, text)


def is_weighed(question, row):
    """Only a bank's own entries are ever called false assumptions. An open row may be a yes or not."""
    is_plain = row["label"] not in ("rephrase", "false_assumption") and not row.get("is open")
    return question.reading and is_plain and not question.settled


@cache
def rows_of(name):
    file, rows = HERE / "tuning" / f"{name}.jsonl", {}
    for row in lines(file) if file.exists() else ():
        if isinstance(labels := row.get("label"), list):
            row |= {"label": labels[0], "is open": "yes" in labels}
        rows.setdefault(row["card"], []).append(row)
    return rows
