from collections import Counter
from random import Random

from blacktable.engine import Pile, Seeded, Turn


def turn(seed=0):
    return Turn(0, Seeded(seed))


def test_each_card_is_as_likely_to_be_drawn_after_a_burn():
    def first(seed):
        pile = Pile.shuffled("abcd")
        pile.burn(2)
        return pile.draw(turn(seed))

    counts = Counter(map(first, range(4000)))
    assert all(900 < counts[card] < 1100 for card in "abcd")


def test_burned_cards_are_a_count_and_stay_possible():
    pile = Pile.shuffled("abcd")
    assert pile.burn(3) == 3
    drawn = pile.draw(turn())
    assert (len(pile), bool(pile), pile.burn(1)) == (0, False, 0)
    assert set(pile.seen_by(None).unplaced) == set("abcd") - {drawn}


def test_a_peek_fixes_the_order_and_shows_it_to_the_peeker_alone():
    pile = Pile.shuffled("abcdef")
    before = pile.seen_by(1)
    seen = pile.peek(2, [0], turn())
    assert pile.seen_by(0).placed == dict(enumerate(seen))
    assert pile.seen_by(1) == before
    assert [pile.draw(turn(9)), pile.draw(turn(9))] == seen


def test_burning_a_peeked_card_tells_the_others_nothing():
    pile = Pile.shuffled("abc")
    (top,) = pile.peek(1, [0], turn())
    pile.burn(1)
    assert top not in pile.seen_by(0).unplaced
    assert pile.seen_by(1).unplaced == ("a", "b", "c")


def test_cards_put_under_come_last_in_order_until_a_shuffle():
    pile = Pile.shuffled("ab")
    pile.put_under("x")
    pile.put_under("y")
    pile.put_on_top("pq")
    assert pile.seen_by(None).placed == {0: "p", 1: "q", 4: "x", 5: "y"}
    pile.shuffle_in("z")
    assert (pile.seen_by(None).placed, len(pile)) == ({}, 7)


def test_an_imagined_pile_fits_the_view_and_varies():
    pile = Pile.shuffled("abcdef")
    pile.burn(2)
    pile.put_under("x")
    view = pile.seen_by(0)
    imagined = [Pile.imagined(view, Random(seed)) for seed in range(10)]
    assert all(other.seen_by(0) == view for other in imagined)
    assert len({other.draw(turn()) for other in imagined}) > 1


def test_a_second_peek_adds_to_who_knows_and_sees_what_a_draw_would():
    pile, drawn = Pile.shuffled("abcdef"), Pile.shuffled("abcdef").deal(3, turn())
    luck = turn()
    assert pile.peek(2, [0], luck) == drawn[:2]
    assert pile.peek(3, [1], luck) == drawn
    assert [len(pile.seen_by(seat).placed) for seat in (0, 1, 2)] == [2, 3, 0]
    assert len(pile) == 6
