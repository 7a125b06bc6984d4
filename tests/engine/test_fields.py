from random import Random

import pytest

from blacktable import to_json
from blacktable.engine import Range, Split, Text, one_of, some_of

CASES = [
    (one_of([1, "a"]), {"kind": "one_of", "values": [1, "a"]}, [1, "a"], [True, 1.0, "1", None, {}]),
    (
        some_of([1, 1, 2], 1, 2),
        {"kind": "some_of", "values": [1, 1, 2], "min": 1, "max": 2},
        [[1], [1, 1], [2, 1]],
        [[], [2, 2], [1, 1, 2], [True], [[1]], 1],
    ),
    (Range(2, 4), {"kind": "range", "min": 2, "max": 4}, [2, 4], [1, 5, 3.0, "3"]),
    (
        Split(3, (4, 5), (3, 1)),
        {"kind": "split", "total": 3, "values": [4, 5], "caps": [3, 1]},
        [[3, 0], [2, 1]],
        [[1, 2], [4, -1], [2, 0], [3], [2, True]],
    ),
    (Text(1, 3), {"kind": "text", "min": 1, "max": 3}, ["a", "李明!"], ["", "abcd", 1]),
]


@pytest.mark.parametrize(("field", "sent", "good", "bad"), CASES, ids=[case[1]["kind"] for case in CASES])
def test_a_field_is_sent_checked_and_sampled_as_promised(field, sent, good, bad):
    assert to_json(field) == sent
    assert all(map(field.allows, good))
    assert not any(map(field.allows, bad))
    assert all(field.allows(field.sample(Random(seed))) for seed in range(50))


@pytest.mark.parametrize("field", [case[0] for case in CASES], ids=[case[1]["kind"] for case in CASES])
def test_a_field_allows_its_first_value(field):
    assert field.allows(field.first())


@pytest.mark.parametrize("size", [1, 3, 40])
def test_a_seed_samples_a_list_as_the_standard_library_does(size):
    field, ours, theirs = some_of(range(size), 0, 3), Random(size), Random(size)
    for _ in range(50):
        assert field.sample(ours) == theirs.sample(field.values, theirs.randint(0, field.max))


@pytest.mark.parametrize(
    ("text", "allowed"),
    [("a\0", False), ("\udfff", False), ("\ud7ff\ue000", True), ("0\n😀", True)],
    ids=ascii,
)
def test_text_must_be_storable(text, allowed):
    assert Text(1, 3).allows(text) is allowed
