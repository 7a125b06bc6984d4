"""Six seats through every field of the wheel, with the longest cards; then riddles alone."""

from blacktable.games.black_stories.model.cards import our_stories
from tests.games.black_stories import table as prepared
from tests.games.black_stories.table import BLOOD, PANTOMIME, QUESTION, SKETCH
from tests.harness import play as move

LONGEST_RIDDLE = max(our_stories(), key=lambda story: len(story.riddle))
LONGEST_FILM = max((story for story in our_stories() if story.film), key=lambda story: len(story.solution))
CARDS = (LONGEST_RIDDLE, LONGEST_FILM, prepared.BARE)[LONGEST_RIDDLE is LONGEST_FILM :]
RAMBLING = (
    "Was the guest who came in by the garden door on the night before, " * 3 + "and nobody else, to blame?"
)


def back_of(card):
    """Every language's, without the end, where a quotation mark might be escaped."""
    backs = [{"solution": card.solution, "hints": card.hints, "insights": card.insights}]
    return [
        text[:30]
        for back in backs + list(card.translations.values())
        for text in (back["solution"], back["hints"][-1], *back["insights"])
    ]


def play(screen):
    for part in (a_question, silent_fields, black_13, alone):
        part(screen)


def a_question(screen):
    secrets = [*back_of(LONGEST_FILM), LONGEST_FILM.film]
    screen.show(prepared.table(6, stories=CARDS, rounds=1))
    screen.look("wheel", "[data-field]")
    screen.play(0, "spin", QUESTION, LONGEST_FILM.id)
    screen.look("riddle", ".riddle", secrets=secrets)

    for seat in range(1, 6):
        screen.play(
            seat, "ask", text=RAMBLING if seat == 2 else f"Did guest number {seat} know the dead man?"
        )
    screen.play(0, "hint", number=1)
    for question, verdict in [(3, "false_assumption"), (2, "irrelevant"), (1, "yes")]:
        screen.play(0, "answer", question=question, verdict=verdict)
    screen.play(0, "tick", insight=1, seat=1)
    screen.look("answers", "[data-newest] .yes", ".waiting", ".found", secrets=secrets)

    screen.play(0, "solved")
    screen.look("solution", ".solution", secrets=[LONGEST_FILM.film])
    screen.play(0, "reward", chips=[1] * 5)
    screen.look("film", ".film", secrets=[LONGEST_FILM.film])
    screen.play(1, "name_film", title=LONGEST_FILM.film)
    screen.play(0, "tell_film")
    screen.look("solution-and-wheel", ".solution", "cite", "[data-field]")
    screen.play(1, "spin", BLOOD)
    screen.look("fresh-blood", "[data-field]")


def silent_fields(screen):
    for name, field in {"sketch": SKETCH, "pantomime": PANTOMIME}.items():
        match = prepared.story(field, LONGEST_RIDDLE, seats=6, stories=CARDS, rounds=1)
        match.state.turn = 6
        move(match, 1, "ask", text=RAMBLING)
        screen.show(match)
        screen.play(0, "answer", question=1, verdict="false_assumption")
        screen.look(name, ".riddle", "[data-newest] .false_assumption", secrets=back_of(LONGEST_RIDDLE))
    screen.play(0, "solved")
    screen.table.autoplay()
    screen.look("solution-and-ending", ".solution", "[data-place='5']")


def black_13(screen):
    match = prepared.table(6, rounds=1)
    match.state.turn = 6
    for purse, chips in zip(match.state.purses, [2, 19, 12, 9, 9, 9], strict=True):
        purse.chips = chips
    prepared.spin(match := prepared.arrange(match), prepared.THIRTEEN, "2", "8", "7", "6", "5", "4")
    screen.show(match)
    screen.play(0, "draw")
    screen.look("loan", "[data-hand='5']")
    screen.play(0, "borrow", "garlic", chips=5)
    screen.look("garlic", "[data-card=garlic]")
    screen.play(0, "destroy", seat=5, card="4")
    screen.play(1, "draw", "6")
    screen.play(2, "step_out")
    screen.look("black-13", ".dead", ".out")
    screen.table.autoplay()
    screen.look("ending", "[data-place='5']")


def alone(screen):
    match = prepared.table(
        1, mode="riddles", master="machine", stories=(prepared.KEEPER, prepared.BARE), rounds=2
    )
    prepared.interpret(match, "and the man?", "no", understood="Was the man in the house?")
    screen.show(match)
    screen.play(0, "turn_card")
    screen.look("own-verdict", ".solution")
    screen.play(0, "had_it")
    screen.look("go-on", ".solved")
    screen.play(0, "go_on")
    screen.play(0, "give_up")
    screen.look("alone-ending", ".given_up")
