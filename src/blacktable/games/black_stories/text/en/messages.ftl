title = Black Stories: Das Spiel
tagline = Spin the knife, unravel a grim riddle with yes-or-no questions, and bet your blood on 13.
themes = Murder, suicide and gore. A table can leave themes out
officer = The machine

## Options

option-mode = Mode
    .help = Riddles leaves out the wheel and the betting: one story each turn.
    .wheel = The wheel
    .riddles = Riddles only
option-master = Master
    .help = With the machine as Master, everyone gets to guess. It understands typed English and German. A strict one allows 25 questions each.
    .spinner = Whoever spins
    .machine = The machine
    .first = Always whoever starts
    .strict = Strict machine
option-cards = Story cards
    .help = With your own, the Master reads aloud from a card on your shelf. Nothing is typed in.
    .table = Dealt by the table
    .own = Our own, read aloud
option-rounds = Rounds
    .help = A round is one turn for each seat.
option-first = Who starts
    .help = Whoever tells the most gruesome way to die.
option-silent_fields = Sketch and Pantomime
    .help = Switched off, these fields are played as Black Question.
    .on = On
    .off = Off
option-difficulty = Difficulty
    .any = Any
    .easy = Easy
    .medium = Medium
    .hard = Hard
option-avoid = Themes to avoid
    .help = Stories that touch any of these stay in the box.
    .murder = Murder
    .suicide = Suicide
    .child = Harm to children
    .animal = Harm to animals
    .gore = Gore
    .cannibalism = Cannibalism
    .war = War
    .illness = Illness
    .drugs = Drugs
    .execution = Execution
    .torture = Torture
    .kidnapping = Kidnapping
    .burial = Burial alive
option-wheel = The wheel
    .help = The 13 fields, clockwise from the top, each with its red number.
option-numbers = Number cards
    .help = The 20 cards of Black 13.
note-alone = Alone, you solve riddles against the machine. Add a second seat to play with the wheel.
note-first = Whoever tells the most gruesome way to die should start. Name them in the options, or leave it to chance.

## Words

kind-question = Black Question
kind-sketch = Black Sketch
kind-pantomime = Black Pantomime
kind-blood = Fresh Blood
kind-prison = Prison
kind-thirteen = Black 13
verdict-yes = Yes
verdict-no = No
verdict-irrelevant = Irrelevant
verdict-false_assumption = False assumption
verdict-rephrase = Ask it another way
unsure = I'm not sure: put it another way
foreign = I can't answer in that language: ask in the riddle's
gesture-yes = { VERB($master, one: "nods", other: "nod") }
gesture-no = { VERB($master, one: "signals", other: "signal") } no
gesture-irrelevant = { VERB($master, one: "shrugs", other: "shrug") }
gesture-false_assumption = { VERB($master, one: "wags", other: "wag") } a finger at a false assumption
gesture-rephrase = { VERB($master, one: "looks", other: "look") } puzzled
standing-in = still in
standing-out = stepped out
standing-dead = dead
face = { $card ->
        [garlic] garlic
       *[other] { $card }
    }
chips = { $chips ->
        [one] 1 chip
       *[other] { $chips } chips
    }
dog = the dog, owes { $debt }
pot = Pot: { chips }
progress = { $found } of { $insights } key insights
no-model = No language model: the Master goes by the card's own facts. `blacktable master fetch` downloads one.
or-turn = If you think that you have it all, turn the card.
hint-number = Hint { $number }

## Prompts

ask-spin =
    .you = Spin the knife.
    .wait = Waiting for { SEAT($who) } to spin the knife.
ask-blood =
    .you = Fresh Blood! Spin again, and take the red number in chips.
    .wait = Fresh Blood: { SEAT($who) } { VERB($who, one: "spins", other: "spin") } for the red number.
ask-prison =
    .you = Prison! Spin again, and pay the red number in chips.
    .wait = Prison: { SEAT($who) } { VERB($who, one: "spins", other: "spin") } for the fine.
ask-borrow =
    .you = { $due ->
        [0] You have run dry. Borrow from the bank, you dog.
       *[other] You can't pay { $due }. Borrow from the bank, you dog.
    }
    .wait = Waiting for { SEAT($who) } to borrow.
ask-guess =
    .you = Ask yes-or-no questions until you know what happened.
    .wait = Waiting for a question from { SEAT($who) }.
ask-preside =
    .you = You are the Master. Answer the guessers, and say when they have solved it.
    .silent = You are the Master, and may not speak. Show them what happened.
    .wait = { SEAT($who) } { VERB($who, one: "knows", other: "know") } what happened. Find out by asking yes-or-no questions.
ask-answer =
    .you = A question is waiting for your answer.
    .wait = { SEAT($who) } { VERB($who, one: "is", other: "are") } weighing a question.
ask-declare =
    .you = The bots think that they have it. Say that it is solved, or give them a hint.
    .wait = { SEAT($who) } must say whether it is solved.
ask-own-verdict =
    .you = Read the solution. On your honour: did you have it?
    .wait = { SEAT($who) } { VERB($who, one: "compares", other: "compare") } the solution with the guesses.
ask-reward =
    .you = Give out five chips, by who did most to solve it.
    .wait = Waiting for { SEAT($who) } to give out the chips.
ask-film =
    .you = This one comes from a film. Can you name it?
    .wait = Waiting for { SEAT($who) } to name the film, or pass.
ask-clapperboard =
    .you = The guessers may try to name the film.
ask-go-on =
    .you = Go on when everyone has read the solution.
    .wait = Waiting for { SEAT($who) } to go on.
ask-dare =
    .you = Stake a chip for another card, or step out.
    .wait = Waiting for { SEAT($who) } to draw or step out.
ask-garlic =
    .you = Garlic! Destroy one vampire.
    .wait = { SEAT($who) } { VERB($who, one: "holds", other: "hold") } garlic, and { VERB($who, one: "chooses", other: "choose") } a victim.

## Offers

verb-spin = Spin the knife
verb-repay = Repay
verb-borrow = Borrow
verb-ask = Ask
verb-want_hint = Ask for a hint
verb-know = Heard it before
verb-dispute = Dispute an answer
verb-recite = Ask from the script
verb-withdraw = Not what I meant
verb-abstain = Leave it to the others
verb-give_up = Give up
verb-turn_card = Turn the card
verb-keep_trying = Keep trying
verb-answer = Answer
verb-amend = Change an answer
verb-judge = Judge
verb-interpret = Judge, with remarks
verb-decline = Decline, for its language
verb-tick = Tick off an insight
verb-untick = Take back a tick
verb-hint = Send a hint
verb-tell = Tell them
verb-show = Show a pictogram
verb-stuck = They're stuck: let me speak
verb-stage = Act it out
verb-redraw = Draw another story
verb-own_card = I'll read from my own card
verb-solved = Solved!
verb-had_it = Yes, that was it
verb-missed = No, not quite
verb-reward = Give out the chips
verb-name_film = Name the film
verb-pass = No idea
film-title = Its title: one guess
verb-tell_film = Tell them the film
verb-go_on = Go on
verb-draw = Draw a card
verb-step_out = Step out
verb-destroy = Destroy
field-chips = Chips
    .value = { SEAT($value) }
field-text = Your words
field-title = Film
field-question = Question
    .value = #{ $value }
field-verdict = Answer
    .value = { WORD($value, of: "verdict") }
field-insight = Insight
field-insights = Insights
field-solved = Solved
field-theory = The whole explanation
field-understood = Taken as
field-unsure = In doubt
field-missing = Still missing
field-corrects = Question to correct
field-corrected = Its right answer
field-number = Hint
field-seat = Seat
    .value = { $value ->
        [none] Everyone together
       *[other] { SEAT($value) }
    }
field-how = How
    .value = { $value ->
        [puppet] With the puppet
       *[in_person] In person
    }
field-card = Card

## Events

round = Round { $round } of { $rounds }
spun = { SEAT($seat) } { VERB($seat, one: "spins", other: "spin") } the knife: { WORD($kind, of: "kind") }.
spun-red = { SEAT($seat) } { VERB($seat, one: "spins", other: "spin") } again: a red { $red }.
bled = { SEAT($seat) } { VERB($seat, one: "takes", other: "take") } { chips } from the bank.
fined = { SEAT($seat) } { VERB($seat, one: "pays", other: "pay") } { chips } to the bank.
borrowed = { SEAT($seat) } { VERB($seat, one: "borrows", other: "borrow") } { chips }, and { VERB($seat, one: "is", other: "are") } the dog with a debt of { $debt }.
repaid = { $debt ->
        [0] { SEAT($seat) } { VERB($seat, one: "repays", other: "repay") } { chips }, and { VERB($seat, one: "is a dog", other: "are dogs") } no more.
       *[other] { SEAT($seat) } { VERB($seat, one: "repays", other: "repay") } { chips }, and still { VERB($seat, one: "owes", other: "owe") } { $debt }.
    }
reshuffled = You have met every story, so they are all shuffled again.
story = { SEAT($master) } { VERB($master, one: "is", other: "are") } the Master of “{ $title }”.
riddle = { $text }
strict = The Master is strict. Each seat has { $questions } questions, and there are up to { $hints } hints. Ask one short thing at a time, with no “or”.
questions-left = { $count ->
    [0] That was your last question.
    [one] You have one question left.
   *[other] You have { $count } questions left.
}
card-turned-for-you = You alone can read the back of the card.
knows = { SEAT($seat) } { VERB($seat, one: "knows", other: "know") } this story already.
own-card = { SEAT($master) } { VERB($master, one: "is", other: "are") } the Master, and { VERB($master, one: "reads", other: "read") } from a card of their own.
redrawn = { SEAT($master) } { VERB($master, one: "puts", other: "put") } “{ $title }” aside.
asked = { SEAT($seat) } { VERB($seat, one: "asks", other: "ask") }: { $text }
answered = { $note ->
        [understood] “{ $understood }” { WORD($verdict, of: "verdict") }.
        [unsure] { unsure }. “{ $text }”
        [foreign] { foreign }. “{ $text }”
       *[plain] { WORD($verdict, of: "verdict") }: “{ $text }”
    }
gestured = { SEAT($master) } { WORD($verdict, of: "gesture") }: “{ $note ->
        [understood] { $understood }
       *[plain] { $text }
    }”
corrected = I was wrong earlier: “{ $text }” { WORD($verdict, of: "verdict") }.
withdrawn = { SEAT($seat) } { VERB($seat, one: "withdraws", other: "withdraw") } “{ $text }”
restored = So the first answer stands: “{ $text }” { WORD($verdict, of: "verdict") }.
close = You are close. Still missing: { $missing ->
        [who] who someone is, or who did it
        [why] why it happened
        [how] how it happened
        [where] where something is or happens
        [when] when something happens
       *[what] one thing that happened, or what something is
    }.
acting = The bots are acting: they follow a script for this card, so solving it is no feat of theirs.
disputed = { SEAT($seat) } { VERB($seat, one: "disputes", other: "dispute") } the answer to “{ $text }”
found = A key insight! That makes { $found } of { $insights }.
unticked = Not quite after all: { progress }.
hint-wanted = { SEAT($seat) } { VERB($seat, one: "pleads", other: "plead") } for a hint.
hint = Hint: { $text }
pictogram = { SEAT($master) } { VERB($master, one: "shows", other: "show") } a picture: { $name }.
stuck = The guessers are completely stuck, so { SEAT($master) } may speak.
staged = { $how ->
        [puppet] { SEAT($master) } { VERB($master, one: "acts", other: "act") } with the puppet.
       *[in_person] { SEAT($master) } { VERB($master, one: "acts", other: "act") } in person.
    }
voted = { $vote ->
        [give_up] { SEAT($seat) } { VERB($seat, one: "wants", other: "want") } to give up.
       *[turn_card] { SEAT($seat) } { VERB($seat, one: "wants", other: "want") } to turn the card and check a solution.
    }
keeps-trying = { SEAT($seat) } { VERB($seat, one: "wants", other: "want") } to keep trying.
abstained = { SEAT($seat) } { VERB($seat, one: "leaves", other: "leave") } the vote to the others.
solved = Solved!
gave-up = The guessers give up, and nobody is paid.
solution = Solution: { $text }
had-it = { SEAT($seat) } { VERB($seat, one: "says", other: "say") } that they had it.
missed = { SEAT($seat) } { VERB($seat, one: "admits", other: "admit") } that they missed it, and nobody is paid.
paid = { SEAT($seat) } { VERB($seat, one: "gets", other: "get") } { chips }.
film-guess = { SEAT($seat) } { VERB($seat, one: "thinks", other: "think") } that the film is “{ $title }”.
film = The film is { $film }.
drew = { $card ->
        [garlic] { SEAT($seat) } { VERB($seat, one: "stakes", other: "stake") } a chip and { VERB($seat, one: "draws", other: "draw") } garlic.
       *[other] { SEAT($seat) } { VERB($seat, one: "stakes", other: "stake") } a chip and { VERB($seat, one: "draws", other: "draw") } { $card }, making { $total }.
    }
died = { SEAT($seat) } { VERB($seat, one: "is", other: "are") } dead, with { $total }.
stepped-out = { SEAT($seat) } { VERB($seat, one: "steps", other: "step") } out on { $total }.
garlic-wasted = There is no vampire to destroy.
destroyed = { SEAT($seat) } { VERB($seat, one: "destroys", other: "destroy") } the { $card }, which leaves { SEAT($victim) } on { $total }.
all-dead = Everyone is dead, so the bank takes { chips }.
took-pot = { SEAT($seat) } { VERB($seat, one: "takes", other: "take") } { chips } from the pot, with { $total }.
genius = { $count ->
        [one] { SEAT($seats) } { VERB($seats, one: "is", other: "are") } the dark genius, with { chips }.
       *[other] { SEAT($seats) } share the title of dark genius, with { chips } each.
    }

## The coach's reasons

why-plain = There is nothing to weigh here.
why-repay = Debt costs no interest, but repaying ends the dog's life.
why-borrow = A loan costs nothing extra, so take enough for a hand of Black 13.
why-reward = This goes by who found which key insight.
why-redraw = Someone knows this story, and it is not too late for another.
why-own-card = Only the Master can see this card, so I can't help.
why-answer = That is how I read the back of the card.
why-hint = The guessers have found nothing new for a while.
why-wait = Let them ask.
why-ask = Broad questions first: they rule out the most.
why-want-hint = I am out of questions.
why-give-up = I am out of questions, and there are no hints left.
why-draw = You live through the next card { $survival } times in 100, and drawing is worth about { $gain } chips more than stepping out.
why-step-out = The next card kills you { $death } times in 100, and stepping out is worth about { $gain } chips more than drawing.
why-destroy = That leaves { SEAT($seat) } on { $total }, which gives you the best chance at the pot.
