## The home page

riddle-easy = An easy riddle
riddle-medium = A tricky riddle
riddle-hard = A hard riddle
be-the-master = Be the Master
next-riddle = Next riddle
tally = Stories solved: { $solved } of { $played }
acted-tally = You were the Master of { $count ->
        [one] one story
       *[other] { $count } stories
    }.
acted-note = Stories that the bots acted from a script don't count as solved.
asked-tally = { $count ->
        [one] 1 question
       *[other] { $count } questions
    }, { $hints ->
        [0] no hint
        [one] 1 hint
       *[other] { $hints } hints
    }.
cracked = Stories solved so far: { $count }

## The wheel

purses = Chips and debts
dark-genius = The dark genius
wheel-question = Question
wheel-sketch = Sketch
wheel-pantomime = Pantomime
wheel-blood = Fresh Blood
wheel-prison = Prison
wheel-thirteen = Black 13
knife-on = The knife points to { WORD($kind, of: "kind") }, with a red { $red }.
wheel-aim = The knife picks what is played next. Whoever has the most chips after the last round wins.
or-flick = or flick it
loan-terms = There is no interest, but you are the dog until you repay.
chips-to-borrow = Chips to borrow
chips-to-repay = Chips to repay

## Black 13

number-card = { $card ->
        [garlic] Garlic
       *[other] Vampire { $card }
    }
card-of = { $card } of { SEAT($seat) }
cards-left = Cards in the stack: { $count }
thirteen-aim = The nearest to 13 takes the pot. Over 13, you are dead.
the-pot = Pot
in-the-stack = Left in the stack
under-the-stack = Under the stack: { $cards }
total = Total
wins = wins { $chips }
pick-a-vampire = Pick a vampire to destroy
destroy-this = Destroy the { $card } of { SEAT($seat) }

## A story

master-is = Master: { SEAT($master) }
story-spun = { SEAT($seat) } spun { WORD($kind, of: "kind") }
story-sketch = The Master draws the clues
story-pantomime = The Master mimes the clues
story-stake = 5 chips to win
scroll-on = Scroll for the rest
insights = Insights
known = Known so far
questions = Questions: { $count }
only-yes = Only what is true
ask-aloud = Questions may be typed, or just asked aloud.
read-own = Read the riddle aloud, and the solution to yourself. Questions may be typed, or just asked aloud.
read-first = Read the solution first, and keep it to yourself. Questions may be typed, or just asked aloud.
ask-strictly = Type one short yes-or-no question at a time, with no “or”.
ask-typed = Type yes-or-no questions, such as “Did anyone die?”, and your whole theory once you have one.
your-question = Ask a yes-or-no question
unanswered = waiting
key-insight = key insight
is-disputed = disputed
dispute-help = The answer is marked as doubtful. A person may answer again; the machine forgets it, so that you can ask in other words.
hint-is-wanted = The guessers plead for a hint.
votes = ({ $count } of { $voters })
vote-help = Whoever doesn't respond in time is not counted.
short-want_hint = Hint
short-know = Heard it
short-turn_card = Turn the card
short-give_up = Give up
short-stuck = Let me speak
short-redraw = Another story
typed-as = typed “{ $text }”
is-withdrawn = withdrawn
is-corrected = corrected: it was “{ WORD($was, of: "verdict") }”
is-scripted = from the script
not-sure = Not sure
confirm-give_up = If more than half of the guessers give up, the solution is shown and nobody is paid.
    .alone = The solution is shown, and the story counts as unsolved.
confirm-turn_card = Sure that you have it? If more than half of the guessers agree, the solution is shown, and you judge for yourselves.
    .alone = Sure that you have it? The solution is shown, and you judge for yourself.
confirm-solved = Everyone is shown the solution, and the chips are paid.
confirm-stuck = Everyone is told that the guessers are completely stuck. You may then speak, type and send hints.
confirm-own_card = This story is put aside. Take a card from any set that you own, and read its riddle aloud.
confirm-redraw = This story is put aside, and you draw another.
on-your-card = The solution is on your card.
the-solution = The solution
more-waiting = +{ $count } waiting
notes = Insights and hints
who-found = Key insights: who found each?
is-found = Found
hints = Hints
send-hint = Send hint { $number }
is-sent = Sent
own-hint = A hint in your own words
no-words = You may use no words until you declare the guessers stuck.
ideas = Ideas to draw or act
list-facts = What is true
list-untrue = What is not
list-irrelevant = What makes no difference
merit = asked { $asked } · yes { $yes } · found { $found }
outcome-solved = Solved
outcome-given_up = Unsolved
which-film = Which film is it from?
named-it = Named the film
no-film = From no film
paid-out = Chips paid

## Sketch

drawing = The drawing of { SEAT($master) }. Strokes: { $strokes }
draw-here = Draw here. No words, no numbers.
blank-sheet = { SEAT($master) } { VERB($master, one: "draws", other: "draw") } here.
drawing-keys = The arrow keys move the pen. Space puts it down, and lifts it.
drawing-tools = Drawing tools
ink-black = Black
ink-red = Red
ink-blue = Blue
ink-green = Green
ink-yellow = Yellow
ink-eraser = Eraser
thick = Thick line
undo-stroke = Undo the last stroke
fresh-sheet = Fresh sheet

## Pantomime

puppet = The puppet: { WORD($pose, of: "pose") }, { WORD($face, of: "mood") }
puppet-keys = Drag it, or move it with the arrow keys.
switch-in_person = Act in person instead
switch-puppet = Use the puppet instead
act-yourself = Act it out, in the room or on your video call. Not a word!
watch-master = Watch { SEAT($master) }, in the room or on your video call.
handle-hip = Body
handle-head = Head
handle-leftHand = Left hand
handle-rightHand = Right hand
handle-leftFoot = Left foot
handle-rightFoot = Right foot
gestures = Gestures
faces = Faces
act-yes = Nod
act-no = Shake the head
act-irrelevant = Shrug
act-false_assumption = Wag a finger
act-rephrase = Scratch the head
mood-calm = Calm
mood-happy = Happy
mood-sad = Sad
mood-angry = Angry
mood-afraid = Afraid
mood-sly = Sly
mood-asleep = Asleep
mood-dead = Dead
poses = Poses
pose-free = Posed by hand
pose-stand = Standing
pose-point = Pointing
pose-think = Thinking
pose-surrender = Hands up
pose-sneak = Sneaking
pose-run = Running
pose-strike = Striking
pose-sit = Sitting
pose-kneel = Kneeling
pose-swim = Swimming
pose-fall = Falling
pose-lie = Lying down
mirror = Turn round

## House rules

option-wheel-kind = Field
    .question = Black Question
    .sketch = Black Sketch
    .pantomime = Black Pantomime
    .blood = Fresh Blood
    .prison = Prison
    .thirteen = Black 13
option-wheel-red = Red number
option-numbers-face = Card
    .garlic = Garlic
option-numbers-copies = Copies
