"""Replay labelled games against the Master, and print how well it answers, solves and keeps time.

    python benchmarks/master/score.py games.jsonl [--misses] [--language de]

Each row has `card`, and `game` if a card was played twice. It is a `hint`, or a `question` with `label` (a
verdict, or a list of those that are right), `follow_up`, and `solved` if a person would now say so.
The judge is the one that the environment selects, so BLACKTABLE_MODEL=none scores the Master with no model.
"""

import argparse
import time
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles

from cards import lines

from blacktable.games.black_stories import riddle_master
from blacktable.language.grammars.english import claims as english
from blacktable.language.grammars.german import claims as german


def share(hits):
    hits = list(hits)
    return f"{sum(hits) / len(hits):.1%} ({sum(hits)} of {len(hits)})" if hits else "no cases"


def labels(row):
    given = [row["label"]] if isinstance(row["label"], str) else row["label"]
    # To "does it matter?", no and irrelevant are one answer.
    plain_claim = (german if row.get("language") == "de" else english).plain_claim
    if plain_claim(row["question"]).topic and {"no", "irrelevant"} & set(given):
        return [*given, "no", "irrelevant"]
    return given


def replay(rows):
    """The Master hears its own answers, as it does in play. Each row gains `reply` and `seconds`."""
    master = riddle_master(rows[0]["card"], rows[0].get("language", "en"))
    for row in rows:
        start = time.process_time()
        row["reply"] = master.ask(row["question"])
        row["seconds"] = time.process_time() - start


def is_right(row):
    return row["reply"].verdict in labels(row)


def misleads(row):
    """A false yes, or a true guess denied."""
    verdict = row["reply"].verdict
    return not is_right(row) and verdict != "rephrase" and "yes" in (verdict, *labels(row))


def solving(rows):
    """When the Master said solved, against when a person would. None if neither did."""
    said = next((n for n, row in enumerate(rows) if row["reply"].solved), None)
    due = next((n for n, row in enumerate(rows) if row.get("solved")), None)
    if due is None:
        return None if said is None else "too soon"
    if said is None or said > due + 1:
        return "late"
    return "too soon" if said < due - 1 else "on time" if said >= due else "one early"


def report(games):
    rows = [row for game in games for row in game]
    ends = [solving(game) for game in games]
    due = [end for end, game in zip(ends, games, strict=True) if any(row.get("solved") for row in game)]
    later = [row["seconds"] for game in games for row in game[1:]]
    print(f"{len(rows)} questions in {len(games)} games, answered by:", *{row["reply"].judge for row in rows})
    print("right:", share(map(is_right, rows)))
    print("right on follow-ups:", share(is_right(row) for row in rows if row.get("follow_up")))
    print("a false yes, or a true guess denied:", share(map(misleads, rows)))
    print("not sure:", share(row["reply"].unsure for row in rows))
    print("solved within one question of a person:", share(end in ("on time", "one early") for end in due))
    print("solved too soon, by more than one question:", share(end == "too soon" for end in ends))
    print("solved one question early:", share(end == "one early" for end in ends))
    if len(later) > 1:
        slowest = quantiles(later, n=100, method="inclusive")[-1]
        print(f"CPU-seconds with history: median {median(later):.3f}, 99th percentile {slowest:.2f}")
    print(
        f"CPU-seconds for a card's first question: median {median(game[0]['seconds'] for game in games):.2f}"
    )


def misses(games):
    for game in games:
        for row in game:
            if not is_right(row):
                reply = row["reply"]
                print(
                    row["card"], row["question"], f"({reply.understood}) {reply.verdict}, not", row["label"]
                )
        if (end := solving(game)) in ("late", "too soon"):
            print(f"{game[0]['card']}: solved {end}")


def played(file, language="en"):
    games = defaultdict(list)
    for row in lines(file):
        if row.get("label") and "question" in row:
            games[row["card"], row.get("game")].append({"language": language, **row})
    for game in games.values():
        replay(game)
    return list(games.values())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--misses", action="store_true", help="list every wrong answer")
    parser.add_argument("--language", default="en", help="of the cards, and of the questions where in doubt")
    options = parser.parse_args()
    games = played(options.file, options.language)
    if options.misses:
        misses(games)
    report(games)
