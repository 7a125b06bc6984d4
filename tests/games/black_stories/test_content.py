"""The hundred cards."""

import re
from collections import Counter
from itertools import combinations

import pytest

from blacktable.art import icon_body
from blacktable.games.black_stories.model.cards import our_stories

STORIES = our_stories()
NEAR = 0.3
"""The share of their rare words at which two cards count as one."""


def words(text):
    return set(re.findall(r"[a-z]{4,}", text.lower()))


def near_duplicates(texts):
    counts = Counter(word for text in texts.values() for word in words(text))
    rare = {name: {word for word in words(text) if counts[word] <= 8} for name, text in texts.items()}
    return [
        (a, b) for a, b in combinations(rare, 2) if len(rare[a] & rare[b]) > NEAR * len(rare[a] | rare[b])
    ]


def test_b1_sixty_films_then_twenty_of_our_own_then_twenty_folk_tales():
    assert [story.origin for story in STORIES] == ["film"] * 60 + ["original"] * 20 + ["folk"] * 20
    assert len({story.title for story in STORIES}) == 100
    assert min(Counter(story.difficulty for story in STORIES).values()) >= 10


@pytest.mark.parametrize("story", STORIES, ids=lambda story: story.id)
def test_b1_every_card_is_complete(story):
    assert bool(story.film) == bool(story.year) == (story.origin == "film")
    assert len(story.hints) == 3
    assert 2 <= len(story.insights) <= 4
    assert 3 <= len(story.pictograms) <= 5
    assert len(set(story.facts)) >= 20
    assert all([story.false_assumptions, story.dead_ends, story.irrelevant])
    assert not {*story.facts, *story.insights} & {*story.false_assumptions, *story.dead_ends}
    assert all(map(icon_body, [story.picture, *story.pictograms]))
    assert story.id.replace("-", "") == re.sub(r"[^a-z0-9]", "", story.title.lower()), "an id says no more"


def test_no_two_cards_are_nearly_the_same():
    texts = {story.id: f"{story.riddle} {story.solution}" for story in STORIES}
    assert not near_duplicates(texts)
    retold = f"{STORIES[1].riddle} {STORIES[0].solution}"
    assert (STORIES[0].id, "retold") in near_duplicates({**texts, "retold": retold})
