import json

from hypothesis import given, settings
from hypothesis import strategies as st

from blacktable.server.page import patches
from blacktable.tables.model.snapshot import encode, raw
from tests.wire import patched

KEYS = st.sampled_from(["a", "b", "length", "0", '"\n'])
VALUES = st.recursive(
    st.sampled_from([None, True, 1, 1.0, "", "[", "long enough to be worth a patch " * 3]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=12,
)


@settings(max_examples=50, deadline=None, derandomize=True)
@given(VALUES, VALUES, VALUES)
def test_a_patch_turns_the_old_text_into_the_new(same, old, new):
    for before, after in [(old, new), ([same, old], [same, new, old]), ([same, old, new], [same, new])]:
        patch = json.loads(patches.between(encode(before), encode(after)))
        assert encode(patched(before, patch)) == encode(after)


@settings(max_examples=50, deadline=None, derandomize=True)
@given(VALUES, VALUES, VALUES)
def test_a_split_shares_only_what_both_hold_and_loses_nothing(same, own, other):
    whole = {"same": same, "inner": {"same": same, "differs": own}, "secret": "mine"}
    public = {"same": same, "inner": {"same": same, "differs": other}, "secret": "theirs"}
    shared, patch = (json.loads(bytes(part)) for part in patches.split(raw(whole), raw(public)))
    assert (shared["same"], shared["inner"]["same"], shared["secret"]) == (same, same, None)
    assert encode(patched(shared, patch)) == encode(whole)


def test_only_what_has_changed_is_sent_and_a_likeness_elsewhere_saves_nothing():
    old = {"secret": "the butler did it", "said": ["hello there"]}
    new = old | {"said": ["hello there", "the butler did it"]}
    assert patches.between(encode(old), encode(new)) == b'{"said":{"1":["the butler did it"]}}'
