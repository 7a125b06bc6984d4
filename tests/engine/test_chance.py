import pytest

from blacktable.engine import Seeded

WIDE = range(2**62)


def split_mix(seed, count):
    """The published generator, one number at a time."""
    for _ in range(count):
        seed = (seed + 0x9E3779B97F4A7C15) % 2**64
        bits = (seed ^ seed >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB % 2**64
        yield bits ^ bits >> 31


def picks(chance, count):
    return [chance.pick(WIDE) for _ in range(count)]


@pytest.mark.parametrize("seed", [0, 1234567, 2**64 - 1, -5])
def test_seeded_luck_is_split_mix_64(seed):
    assert picks(Seeded(seed), 200) == [number >> 2 for number in split_mix(seed, 200)]


@pytest.mark.parametrize("used", [0, 1, 31, 32, 33, 70])
def test_a_copy_and_a_seed_with_its_count_go_on_as_the_original_does(used):
    chance = Seeded(7)
    picks(chance, used)
    twin, restored = chance.copy(), Seeded(chance.seed, chance.count)
    assert (chance.count, twin.count) == (used, used)
    assert picks(twin, 70) == picks(restored, 70) == picks(chance, 70)
