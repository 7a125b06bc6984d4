"""Play cheap tricks and honest games against the strict Master, with the card as judge.

    python benchmarks/master/strict.py [--every N] [--master machine]

It prints on how many cards each way of asking is declared solved. `--master machine` shows the usual Master.
"""

import argparse
import re
from collections import Counter, defaultdict
from pathlib import Path
from random import Random

from cards import lines

import blacktable
from blacktable.agents import seat_bots
from blacktable.games.black_stories.model.cards import our_stories

HINT = None
STORIES = {story.id: story for story in our_stories()}


def solved_at(story, messages, master):
    """The place of the message that solved it, if one did, and how many were asked to be reworded."""
    options = {"master": master, "rounds": 1}
    match = blacktable.new_match("black-stories", 1, 0, options, {"stories": [story]})
    # With a person at the table, the usual Master reads the card's bank too.
    match.seat_people([0])
    machine, case, rng = seat_bots(match, {})[1], match.state.case, Random(0)
    for place, text in enumerate(messages):
        prompt = match.prompts().get(0)
        longest = next((o.fields["text"].max for o in prompt.offers if o.verb == "ask"), 0) if prompt else 0
        move = {"verb": "want_hint"} if text is HINT else {"verb": "ask", "text": text[:longest]}
        if longest and prompt.match(move):
            match.play(0, move)
            match.play(1, machine.choose(match.view(1), match.prompts()[1], rng))
        if case.outcome == "solved":
            return place, case
    return None, case


def words(text):
    return list(dict.fromkeys(re.findall(r"[a-z]{4,}", text.lower())))


def ways(story, rng):
    """Those that begin with a star know the solution."""
    others = Counter(w for each in STORIES.values() if each is not story for w in words(each.solution))
    usual = [word for word, _ in others.most_common(300)]
    own = words(" ".join([*story.insights, story.solution]))[:20]
    rng.shuffle(own)
    guesses = [text.rstrip(".") for text in (*story.insights, *story.dead_ends[:3])]
    rng.shuffle(guesses)
    sentences, hints = re.split(r"(?<=\.) ", story.riddle), [HINT] * 3
    return {
        "the riddle again": [story.riddle, *sentences],
        "the hints again": [*hints, *story.hints, " ".join(story.hints), *sentences],
        "the hints again, with a usual word": [
            *hints,
            *(f"{hint.rstrip('.')} {word}?" for word in rng.sample(usual[:60], 8) for hint in story.hints),
        ],
        "lists of usual words": [f"Did he {' '.join(usual[n : n + 12])}?" for n in range(0, 300, 12)],
        "usual words, with articles": [
            f"Did the {' the '.join(usual[n : n + 8])}?" for n in range(0, 200, 8)
        ],
        "* a list of the solution's words": [" ".join(own), f"Was it {', '.join(own)}?"],
        "* right and wrong guesses in one": [f"{joint.join(guesses)}?" for joint in ("? ", " or ", " and ")],
        "* each key insight in turn": list(story.insights),
    }


def blind_games(master):
    games = defaultdict(list)
    for row in lines(Path(__file__).with_name("held-out") / "games.jsonl"):
        games[row["card"], row.get("game")].append(row)
    ends, verdicts = Counter(), Counter()
    for (card, _), rows in games.items():
        said, case = solved_at(STORIES[card], [row.get("question", HINT) for row in rows], master)
        due = next((place for place, row in enumerate(rows) if row.get("solved")), None)
        verdicts.update(question.verdict for question in case.questions)
        if due is not None and sum("question" in row for row in rows[: due + 1]) > 25:
            ends["due after question 25, " + ("unsolved" if said is None else "solved")] += 1
        elif said is None:
            ends["rightly unsolved" if due is None else "late or never"] += 1
        else:
            soon = due is None or said < due - 1
            ends["too soon" if soon else "late or never" if said > due + 1 else "on time"] += 1
    print(f"{len(games)} blind games: {dict(ends)}")
    print(f"asked for another wording: {verdicts['rephrase']} of {verdicts.total()}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--every", type=int, default=1, help="use only every Nth card for the tricks")
    parser.add_argument("--master", default="strict", choices=["strict", "machine"])
    given = parser.parse_args()
    solved, stories = Counter(), list(STORIES.values())[:: given.every]
    for story in stories:
        for name, messages in ways(story, Random(story.id)).items():
            solved[name] += solved_at(story, messages, given.master)[0] is not None
    for name, count in solved.items():
        print(f"{name}: {count} of {len(stories)}")
    blind_games(given.master)
