"""Whatever a file holds, it is read or refused. FUZZ_EXAMPLES makes the search longer."""

import io
import json
import os
import zipfile

import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from blacktable import packs
from blacktable.text import server
from tests.packs.samples import HEADER, ROWS, STORIES, TALES, table, zipped
from tests.packs.shapes import TITLED, UNTITLED

fuzzed = settings(
    max_examples=int(os.environ.get("FUZZ_EXAMPLES", "100")),
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
SEEDS = [*TITLED.values(), *UNTITLED.values(), ("a.csv", table([HEADER, *ROWS], ";", "cp1252"))]
SEEDS += [UNTITLED[name] for name in ("XLSX", "XLS", "ODS")] * 15
WORDS = [
    "title",
    "riddle",
    "answer",
    "story",
    "hints",
    "level",
    "id",
    "en",
    "de",
    "riddle de",
    "cards",
    "Name",
    "",
]
MARKS = [
    *"\"'\n\t,;|[]{}:#*&<>-!9",
    "\n\n",
    "---\n",
    "## ",
    "||",
    "<details>",
    "```",
    "Answer: ",
    "\\ud800",
    "Who is it?",
]
LAYOUTS = st.sampled_from([STORIES, STORIES, TALES])
TEXT = st.lists(st.sampled_from(WORDS + MARKS) | st.text(max_size=3), max_size=30).map("".join)
KEYS = st.sampled_from(WORDS) | st.text(max_size=3)
TREES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | KEYS | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=15,
)
NOISE = st.binary(max_size=4) | st.sampled_from(MARKS + WORDS).map(str.encode)
EDITS = st.lists(st.tuples(st.integers(0, 9999), st.integers(0, 9), NOISE), min_size=1, max_size=3)


def read_or_refused(layout, name, data, choices=None):
    try:
        pack = packs.read_files(layout, {name: data}, choices)
    except packs.BadPack as refusal:
        told = [refusal.wording]
    else:
        assert all(getattr(card, column.name) for card in pack.cards for column in layout.required)
        assert len({card.id for card in pack.cards}) == len(pack.cards)
        told = [*pack.skipped, *pack.notes]
    assert all(server.word(line, "de").encode() for line in told)


def edited(data, edits, in_place=False):
    for place, cut, noise in edits:
        at = place * len(data) // 10_000
        data = data[:at] + noise + data[at + (len(noise) if in_place else cut) :]
    return data


@fuzzed
@given(LAYOUTS, st.sampled_from(SEEDS), EDITS, st.integers(0, 99))
def test_a_damaged_deck(layout, seed, edits, part):
    name, data = seed
    read_or_refused(layout, name, edited(data, edits, in_place=name.endswith(".xls")))
    if data.startswith(b"PK"):
        archive = zipfile.ZipFile(io.BytesIO(data))
        parts = {each: archive.read(each) for each in archive.namelist()}
        chosen = list(parts)[part % len(parts)]
        read_or_refused(layout, name, zipped(parts | {chosen: edited(parts[chosen], edits)}))


@fuzzed
@given(LAYOUTS, TREES)
def test_any_json_or_yaml(layout, tree):
    read_or_refused(layout, "a.json", json.dumps(tree).encode())
    read_or_refused(layout, "a.yaml", yaml.safe_dump(tree).encode())


@fuzzed
@given(
    LAYOUTS,
    st.sampled_from(["a.md", "a.txt", "a.yml"]),
    TEXT,
    st.none() | st.booleans(),
    st.lists(st.tuples(st.sampled_from(WORDS), st.integers(0, 3) | KEYS), max_size=2),
)
def test_any_text_with_any_choices(layout, name, text, header, columns):
    read_or_refused(layout, name, text.encode(), packs.Choices(tuple(columns), header))
