"""Black Stories: six seats through every field of the wheel; then riddles alone."""

from blacktable.games.black_stories.model.cards import our_stories
from tests.browser.games.black_stories import GAME, drag, question_box
from tests.browser.pages import button, result, verb
from tests.browser.walker import NAMES
from tests.games.black_stories import table as prepared
from tests.games.black_stories.table import BLOOD, PANTOMIME, SKETCH
from tests.harness import play as move

FILMS = sorted((story for story in our_stories() if story.film), key=lambda story: -len(story.riddle))[:2]
"""The longest riddles."""


def play(walk):
    for part in (a_question, silent_fields, the_wheel_and_black_13, alone):
        part(walk)


def seated(walk, match, *seats):
    table = walk.site.table(GAME, NAMES[:6], match=match)
    return table, *(table.open(NAMES[seat]) for seat in seats)


def story(field, **options):
    match = prepared.story(field, FILMS[0], seats=6, stories=FILMS, rounds=1, **options)
    for seat in range(1, 6):
        move(match, seat, "ask", text=f"Was guest number {seat} in the house on the night before?")
    for question, verdict in enumerate(["yes", "false_assumption", "irrelevant"], 1):
        move(match, 0, "answer", question=question, verdict=verdict)
    return match


def decide(walk, page, name):
    walk.tap(verb(page, name), moves=0)
    walk.tap(page.locator("[data-confirm]"))


def a_question(walk):
    table, master, guesser = seated(walk, story(prepared.QUESTION), 0, 1)
    walk.tap(verb(guesser, "want_hint"))
    table.sync(master, NAMES[0])
    walk.look(master, "answering", main="[data-verb=answer]")
    walk.tap(verb(master, "answer").first)
    walk.tap(button(master, "Insights and hints"), moves=0)
    walk.look(master, "notes")
    walk.tap(verb(master, "tick").nth(1))
    walk.tap(verb(master, "untick"))
    walk.tap(verb(master, "hint").first)

    table.play(NAMES[2], "give_up")
    table.sync(guesser, NAMES[1])
    walk.look(guesser, "guessing", main="textarea")
    walk.tap(verb(guesser, "keep_trying"))
    question_box(guesser).fill("Was it murder?")
    walk.tap(button(guesser.locator(".dock"), "Send"))
    walk.tap(button(guesser.locator("[data-question='3']"), "Irrelevant"), moves=0)
    walk.tap(verb(guesser, "dispute"))

    table.sync(master, NAMES[0])
    decide(walk, master, "solved")
    walk.look(master, "reward")
    walk.tap(verb(master, "reward"))
    table.sync(guesser, NAMES[1])
    walk.look(guesser, "film", main="[data-verb=pass]")
    walk.tap(verb(guesser, "pass"))
    table.sync(master, NAMES[0])
    walk.tap(verb(master, "tell_film"))
    table.sync(guesser, NAMES[1])
    walk.look(guesser, "solution-and-wheel")
    master.close()
    guesser.close()


def silent_fields(walk):
    _, master, guesser = seated(walk, story(SKETCH), 0, 1)
    drag(master, master.get_by_role("application"), (0.2, 0.8), (0.5, 0.2), (0.8, 0.8))
    walk.look(master, "sketching", main="[role=application]")
    walk.look(guesser, "sketch", main="textarea")
    decide(walk, master, "stuck")
    master.close()
    guesser.close()

    _, master, guesser = seated(walk, story(PANTOMIME), 0, 1)
    walk.look(master, "miming", main="[data-verb=answer]")
    walk.look(guesser, "pantomime", main="textarea")
    walk.tap(verb(master, "stage"))
    master.close()
    guesser.close()


def the_wheel_and_black_13(walk):
    match = prepared.table(6, rounds=1)
    match.state.turn = 6
    match.state.purses[0].debt = 2
    table, page = seated(walk, prepared.arrange(match), 0)
    walk.look(page, "wheel")
    walk.tap(verb(page, "repay"))
    table.rig(BLOOD, BLOOD)
    walk.tap(page.get_by_role("img", name="The knife points"))
    walk.look(page, "fresh-blood")
    walk.tap(verb(page, "spin"))
    result(page).wait_for()
    walk.look(page, "result")

    match = prepared.thirteen("2", "8", "7", "6", "5", "4", seats=6, chips=[2, 9, 9, 9, 9, 9], rounds=1)
    table, page = seated(walk, match, 0)
    walk.look(page, "black-13")
    walk.tap(verb(page, "draw"))
    walk.look(page, "loan")
    table.rig("garlic")
    walk.tap(verb(page, "borrow"))
    page.locator("[data-hand='5'] button[data-card]").click()
    walk.look(page, "garlic")
    walk.tap(verb(page, "destroy"))
    for name in NAMES[1:6]:
        table.play(name, "step_out")
    table.sync(page, NAMES[0])
    walk.tap(verb(page, "step_out"))


def alone(walk):
    folk = our_stories()[-2:]
    match = prepared.table(1, mode="riddles", master="machine", stories=folk, rounds=2)
    remarks = {"understood": "Was the man in the house?", "insights": [1], "missing": "what"}
    prepared.interpret(match, "and the man?", "yes", **remarks)
    page = walk.site.table(GAME, NAMES[:1], match=match).open(NAMES[0])
    walk.look(page, "close")
    walk.tap(verb(page, "withdraw"))
    decide(walk, page, "turn_card")
    walk.look(page, "own-verdict")
    walk.tap(verb(page, "had_it"))
    walk.look(page, "go-on")
    walk.tap(verb(page, "go_on"))
    decide(walk, page, "give_up")
    result(page).wait_for()
    walk.look(page, "alone-result")
