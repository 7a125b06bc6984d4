"""Play stories against the Master knowing only their riddles, several at a time, and count those solved.

    python benchmarks/master/whole_stories.py < moves.txt

A line `# story` picks a story and shows its riddle. Every other line is a question, or `hint`.
The record is whole-stories.jsonl; move it away to start afresh.
"""

import json
import sys
from collections import defaultdict
from statistics import median

from cards import HERE, card, lines, riddle

from blacktable.language import Exchange, Verdict
from blacktable.language.master import Master
from blacktable.language.models.local_models import load

RECORD = HERE / "whole-stories.jsonl"
QUESTIONS, HINTS = 40, 2


def play(master, story, turns, move):
    """The new turn and what the player is told, or None if the move is not allowed."""
    asked = [turn for turn in turns if "question" in turn]
    hints = len(turns) - len(asked)
    if any(turn["solved"] for turn in asked) or len(asked) == QUESTIONS:
        return None
    if move == "hint":
        return ({"hint": hints + 1}, f"hint: {card(story)['hints'][hints]}") if hints < HINTS else None
    history = [
        Exchange(turn["question"], Verdict(turn["verdict"]), tuple(turn["insights"])) for turn in asked
    ]
    answer = master.answer(riddle(story), history, move)
    found = sum(len(each.insights) for each in [*history, answer])
    progress = f" [insight {found} of {len(riddle(story).insights)}]" if answer.insights else ""
    turn = {"question": move, "verdict": answer.verdict, "insights": answer.insights, "solved": answer.solved}
    return turn, f"{len(asked) + 1}. {move} {answer.verdict.upper()}{progress}{' SOLVED' * answer.solved}"


def main():
    turns = defaultdict(list)
    for turn in lines(RECORD) if RECORD.exists() else ():
        turns[turn["story"]].append(turn)
    master = story = None
    for move in filter(None, map(str.strip, sys.stdin)):
        if move.startswith("#"):
            story = move.lstrip("# ")
            print(move, "" if turns[story] else card(story)["riddle"])
            continue
        master = master or Master(load("large"), None)
        if played := play(master, story, turns[story], move):
            turns[story].append({"story": story, **played[0]})
            print(played[1], flush=True)
            with RECORD.open("a", encoding="utf-8") as record:
                print(json.dumps(turns[story][-1]), file=record)
    begun = [each for each in turns.values() if each]
    lengths = [sum("question" in turn for turn in each) for each in begun if each[-1].get("solved")]
    print(f"solved {len(lengths)} of {len(begun)}, in a median of {median(lengths or [0])} questions")


if __name__ == "__main__":
    main()
