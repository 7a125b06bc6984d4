"""Eight seats through the first chapter, with the longest tellings; then the last death and the Destinies."""

from blacktable.games.mekhane.model.state import LONGEST_DEATH, LONGEST_OPENING, LONGEST_TALE
from tests.games.mekhane.table import FATE, by_bots, dealt

WORDS = "The rope held for a moment longer than anyone had a right to expect, and then it did not. " * 30


def look(screen, name, *needed):
    """No card in a hand is on the page, nor any Destiny."""
    hands = [card for seat in range(8) for card in screen.table.match.view(seat).hand]
    screen.look(name, *needed, secrets=["destiny-", *(f"tales-{card}?" for card in hands)])


def play(screen):
    def tell(seat, position, verb="tell", text=WORDS[:89]):
        screen.play(seat, verb, card=screen.table.match.view(seat).hand[0], character=position, text=text)

    screen.show(dealt(8, people=range(8), telling="spoken", language=screen.language))
    look(screen, "opening", "[data-lineup]")
    screen.play(FATE, "open", text=WORDS[:LONGEST_OPENING])
    look(screen, "opened", "[data-told=opening]")
    tell(1, 1, "speak", "")
    look(screen, "aloud", ".unfinished img.card")
    screen.play(1, "finish", outcome="well")
    for seat in range(2, 8):
        tell(seat, min(seat - 1, 1 + 3 * (seat > 5)), text=WORDS[:LONGEST_TALE])
    look(screen, "gaps", "[data-told=turn] .text")
    for position in screen.table.match.view(None).gaps:
        tell(FATE, position)
    screen.play(2, "interject")
    tell(2, 1)
    look(screen, "last-call", "[data-told=interjection]")
    screen.play(FATE, "close")
    look(screen, "choosing", "[data-lineup] .card")
    screen.play(FATE, "kill", character=1, text=WORDS[:LONGEST_DEATH])
    look(screen, "death", "[data-told=death]", ".dead")

    def in_the_last_chapter(view):
        return view.chapter == 6 and view.turn == 5

    screen.show(by_bots(8, 11, until=in_the_last_chapter, people=range(8), language=screen.language))
    look(screen, "last-chapter", ".dead >> nth=4")
    screen.table.autoplay()
    screen.look("destinies", "[data-destiny=up] >> nth=6", ".won")
