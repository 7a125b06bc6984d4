from msgspec import Struct

from blacktable.engine import Translated, localized, quote


class Riddle(Translated, frozen=True):
    front: str
    back: str


class Hand(Struct):
    cards: dict[str, list[Riddle]]
    chips: list[int]


OWL = Riddle("Who?", "An owl.", translations={"de": {"front": "Wer?", "back": "Eine Eule."}})
HALF = Riddle("Why?", "Because.", translations={"de": {"front": "Warum?"}})
PLAIN = Riddle("When?", "Now.")


def test_every_card_within_a_view_is_put_into_the_language_if_it_has_it():
    hand = Hand({"held": [OWL, HALF, PLAIN]}, [1])
    read = localized(hand, "de")
    assert read.cards["held"] == [
        Riddle("Wer?", "Eine Eule.", language="de"),
        Riddle("Warum?", "Because.", language="de"),
        PLAIN,
    ]
    assert read.chips is hand.chips
    assert hand.cards["held"][0] is OWL
    assert localized(OWL, "fr") == Riddle("Who?", "An owl.")


def test_a_quotation_holds_what_was_picked_and_nothing_else():
    assert quote(OWL, lambda card: {"text": card.front}) == {
        "text": "Who?",
        "language": "en",
        "translations": {"de": {"text": "Wer?"}},
    }
    assert quote(HALF, lambda card: {"text": card.back})["translations"] == {}
