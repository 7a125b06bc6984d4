"""What the Master's benchmarks share: the story cards, and labelled lines about them."""

import json
from pathlib import Path

from msgspec.structs import replace

from blacktable.games.black_stories.bots.riddles import riddle_of
from blacktable.games.black_stories.model.cards import our_stories

HERE = Path(__file__).parent
STORIES = {each.id: each for each in our_stories()}
story = STORIES.get


def riddle(card, language="en"):
    return replace(riddle_of(STORIES[card], language), translations=())


def lines(file):
    return [json.loads(line) for line in Path(file).read_text(encoding="utf-8").splitlines() if line.strip()]
