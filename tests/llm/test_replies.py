import pytest

from blacktable.engine import IllegalMove, Range, Text, just, offer, one_of, some_of
from blacktable.llm.replies import read_move

OFFERS = [
    offer("bid", good=just("cow"), price=Range(2, 5)),
    offer("bid", good=just("fuel"), price=Range(4, 9)),
    offer("sell", goods=some_of(["cow", "cow"])),
    offer("say", to=one_of([1, 2]), text=Text(1, 20)),
]
ALIASES = {("goods", "cows"): "cow", ("to", "2"): 2}
COW = {"verb": "bid", "good": "cow", "price": 3}


@pytest.mark.parametrize(
    ("reply", "move"),
    [
        ('{"move": {"verb": "bid", "good": "cow", "price": 3}}', COW),
        (
            'Not {"verb": "sell"} but:\n```json\n{"verb": "Bid", "good": "cow", "price": "3", "why": 1}\n```',
            COW,
        ),
        ('{"verb": "bid", "price": 3}', COW),
        ('{"verb": "sell", "goods": "Cows"}', {"verb": "sell", "goods": ["cow"]}),
        (
            '{"verb": "say", "to": "2", "text": "Go\n{on}. And on and on."}',
            {"verb": "say", "to": 2, "text": "Go {on}."},
        ),
        ('{"verb": "say", "to": 1, "text": "a\\ud800"}', {"verb": "say", "to": 1, "text": "a?"}),
    ],
)
def test_what_is_plainly_meant_is_taken(reply, move):
    assert read_move(reply, OFFERS, ALIASES) == move


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ("", "no JSON object"),
        ('{"verb": 1}', "no JSON object"),
        pytest.param('{"verb":' * 5000, "no JSON object", id="deep"),
        ('{"verb": "bid", "price": 4}', "'good' must be"),
        ('{"verb": "bid", "good": "cow", "price": 6}', "from 2 to 5"),
        ('{"verb": "sell", "goods": [{}]}', "'goods' must be"),
        ('{"verb": "say", "to": true, "text": "Hi"}', "'to' must be"),
        ('{"verb": "say", "to": 1, "text": " "}', "'text' must be"),
    ],
)
def test_anything_else_is_refused_with_a_reason(reply, reason):
    with pytest.raises(IllegalMove, match=reason):
        read_move(reply, OFFERS, ALIASES)
