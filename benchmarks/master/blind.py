"""Play riddles against the Master, knowing only what a player knows, and keep the games.

    python benchmarks/master/blind.py games.jsonl --show milk-run luck-of-the-draw
    python benchmarks/master/blind.py games.jsonl < moves.txt

Each move is a line `card: question` or `card: hint`, and many games can go on at once.
The judge is the one that the environment selects.
"""

import argparse
import json
import sys
from pathlib import Path

from cards import lines, story

from blacktable.engine import localized
from blacktable.games.black_stories import riddle_master
from blacktable.language import Exchange, Verdict


def resumed(card, rows, language):
    master = riddle_master(card, language)
    master.history = [
        Exchange(row["question"], Verdict(row["verdict"]), tuple(row["insights"]), row["understood"])
        for row in rows
        if "question" in row
    ]
    return master


def play(card, rows, move, language):
    """The new row, if there is one, and what the player is told."""
    if any(row.get("solved") for row in rows):
        return None, "already solved"
    if move == "hint":
        given, hints = sum("hint" in row for row in rows), localized(story(card), language).hints
        if given == len(hints):
            return None, "no hints are left"
        return {"card": card, "hint": given + 1}, f"HINT: {hints[given]}"
    master = resumed(card, rows, language)
    reply = master.ask(move)
    found = sum(len(exchange.insights) for exchange in master.history)
    told = [
        move,
        f"({reply.understood})" if reply.filled_in else "",
        "NOT SURE" if reply.unsure else reply.verdict.upper(),
        "[not in that language]" if reply.foreign else "",
        f"[insight {found} of {len(story(card).insights)}]" if reply.insights else "",
        f"[close; missing: {reply.missing}]" if reply.missing else "",
        "SOLVED" if reply.solved else "",
    ]
    said = {name: getattr(reply, name) for name in ("verdict", "understood", "insights", "solved")}
    return {"card": card, "question": move, **said}, " ".join(filter(None, told))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("record", type=Path, help="JSON Lines, to which every move is added")
    parser.add_argument("--show", nargs="+", metavar="CARD", help="print these cards' titles and riddles")
    parser.add_argument("--language", default="en", help="of the cards, and of the questions where in doubt")
    options = parser.parse_args()
    if options.show:
        for card in options.show:
            shown = localized(story(card), options.language)
            print(f"{card}: {shown.title}. {shown.riddle}")
        return
    rows = lines(options.record) if options.record.exists() else []
    for line in filter(None, map(str.strip, sys.stdin)):
        card, _, move = map(str.strip, line.partition(":"))
        if not (move and story(card)):
            print(f"Skipped, as it is not `card: question`: {line}")
            continue
        row, told = play(card, [row for row in rows if row["card"] == card], move, options.language)
        print(f"{card}: {told}", flush=True)
        if row:
            rows.append(row)
            with options.record.open("a", encoding="utf-8") as record:
                print(json.dumps(row, ensure_ascii=False), file=record)


if __name__ == "__main__":
    main()
