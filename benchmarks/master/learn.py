"""Add the questions of the games in tuning/ to the banks, and list those on which a bank disagrees.

    python benchmarks/master/learn.py en de

A game's traces are taken out of the bank again whenever that game is used for fitting.
"""

import json
import re
import sys
from itertools import product

from cards import STORIES, riddle

import examples
from blacktable.games.black_stories.bots.riddles import BANKS
from blacktable.language import Verdict
from blacktable.language.grammars.claim import turned
from blacktable.language.judges.knowledge import knowledge

GAMES = {"en": "games", "de": "german-games"}
LONGEST = 18
"""Words. Nobody asks anything longer twice."""


def lessons(card, language):
    """Each label with a clean question, and the wording that was typed if it adds to that."""
    known, seen = knowledge(riddle(card, language)), {}

    def is_new(text, label):
        claim = known.lexicon.plain_claim(text)
        is_true = turned(Verdict(label), claim) is Verdict.YES
        if known.meaning(claim).signature in seen or not known.meaning(claim).terms:
            return False
        if (settled := known.settled(claim)) and (settled is Verdict.YES) != is_true:
            print(f"{card}: {text} is labelled {label}")
        seen[known.meaning(claim).signature] = is_true
        return not settled

    for row in examples.rows_of(GAMES[language]).get(card, ()):
        meant, label = row.get("meant", ""), row.get("label")
        if not meant.endswith("?") or label == "rephrase" or row.get("is open"):
            continue
        if len(meant.split()) <= LONGEST:
            typed = examples.wording(row, known)
            is_fresh = is_new(meant, label)
            typed = typed if typed and is_new(typed, label) else ""
            is_listed = turned(Verdict(label), known.lexicon.plain_claim(meant))
            agrees = is_fresh or known.settled(known.lexicon.plain_claim(meant)) == is_listed
            if is_fresh or (typed and agrees):
                yield label, meant, typed


def added(text, label, question, wording):
    start = text.index("[answers]")
    head, answers = text[:start], text[start:]
    line = json.dumps(f"{question} | {wording}" if wording else question, ensure_ascii=False)
    if listed := re.search(rf'"{re.escape(question)}(?= \||")', answers):
        return head + answers[: listed.start()] + line[:-1] + answers[listed.end() :]
    if not (block := re.search(rf"^{label} = \[\n.*?^(?=\])", answers, re.M | re.S)):
        return text
    return f"{head}{answers[: block.end()]}    {line},\n{answers[block.end() :]}"


if __name__ == "__main__":
    for language, card in product(sys.argv[1:], STORIES):
        file = BANKS / language / f"{card}.toml"
        text = file.read_text(encoding="utf-8")
        for lesson in list(lessons(card, language)):
            text = added(text, *lesson)
        file.write_text(text, encoding="utf-8")
