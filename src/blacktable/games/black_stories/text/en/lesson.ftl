## The lesson: `.table` is read to a whole table, and `.alone` to one who makes the moves

lesson-goal =
    .table = Whoever has the most chips after { $rounds ->
            [one] one round
           *[other] { $rounds } rounds
        } wins. On your turn, spin the knife, and do what it points to.
    .alone = You are Ada. Whoever has the most chips after the last round wins, and you earn them mostly by solving grim riddles. In a round, each player spins the knife once. Ben begins.
lesson-riddle =
    .table = A Black Question is a riddle. { $master ->
            [machine] The machine is
            [strict] The machine is
            [first] Whoever starts the game is
           *[spinner] Whoever spun is
        } the Master, and alone knows the solution. Everyone else must find out what happened.
    .alone = A Black Question! Ben spun it, so he is the Master: he alone has read the solution. You and Cy must find out what happened. Read the riddle.
lesson-riddles =
    .table = Each turn brings a grim riddle. { $master ->
            [machine] The machine is the Master,
            [strict] The machine is the Master,
            [first] Whoever starts is the Master,
           *[spinner] You take turns as the Master,
        } who alone knows the solution. Everyone else must find out what happened.
lesson-ask =
    .table = Ask anything that can be answered with yes or no, in any order. { $master ->
            [machine] Type short questions, and your whole theory once you have one.
            [strict] Type one short question at a time. Each of you has 25.
           *[other] Ask aloud, or type. Start wide, and doubt what you took for granted.
        }
    .alone = Anyone may ask yes-or-no questions, at any time. Cy has found out that the gentleman was not human. Type “Was he a snowman?” and send it. In this lesson, Ben says yes to anything.
lesson-solved =
    .table = Ada has it. { $master ->
            [machine] The machine shares 5 chips among those who found the key parts.
            [strict] The machine shares 5 chips among those who found the key parts.
           *[other] The Master says when it is solved, keeps 2 chips, and shares 5 among the guessers.
        }
    .alone = Solved! The Master decides when that is. He gets 2 chips, and shares 5 more among the guessers as he sees fit: 3 for you, and 2 for Cy.
lesson-stuck =
    .table = If you are stuck, ask for a hint. If most of you give up, you see the solution, but nobody is paid.
    .alone = When you are stuck, you can ask for a hint. If most guessers give up, the solution is shown and nobody is paid. With bots, the machine is Master, and everyone guesses.
lesson-fields =
    .table = { $silent_fields ->
            [on] Sketch and Pantomime are riddles too, but the Master may only draw or act.{ " " }
           *[off] { "" }
        }On Fresh Blood or Prison, spin again, and take or pay the red number.
    .alone = Sketch and Pantomime are riddles too, but the Master may only draw or act the answers. On Fresh Blood or Prison you spin again, and take or pay the red number.
lesson-thirteen =
    .table = Black 13 is a bet. Each card costs a chip. Draw, or step out: whoever is nearest to 13 takes the pot.
    .alone = Cy spins Black 13, a bet for everyone. Each card costs a chip, and whoever is nearest to 13 takes the pot. Cy has 11, and you have 5. Draw a card.
lesson-garlic =
    .table = Over 13 you are dead, like Cy. And whoever draws garlic destroys any one card.
    .alone = You have 12. Ben drew garlic, which destroys any one card, and he took Cy’s 5. Cy drew again, and over 13 you are dead. Don’t risk it: step out.
lesson-pot =
    .table = Ada takes the pot. If you run out of chips, you must borrow, and you are the dog until you repay.
    .alone = Ben steps out too, so the pot of 7 is yours. Whoever runs out of chips must borrow and is called the dog. Debts are taken off at the end.
lesson-spin =
    .alone = Now it is your turn. Spin the knife.
lesson-master =
    .alone = This time you are the Master. Press and hold “{ the-solution }” to read it in secret. Then answer Ben truthfully.
lesson-theory =
    .alone = Now Cy has a theory. Compare it with the solution, and answer.
lesson-declare =
    .alone = Cy has it. Only the Master can end a story, so tap “Solved!”.
lesson-reward =
    .alone = You get 2 chips. Share the other 5 between the guessers as you please, and give them out.
lesson-won =
    .alone = That was the last turn. You win, because you have the most chips: 13, from guessing, from Black 13 and from being Master.
lesson-onward =
    .table = At the end, { $mode ->
            [wheel] debts are repaid, and{ " " }
           *[riddles] { "" }
        }whoever has the most chips is the dark genius.
    .alone = A real game has { $rounds } rounds, and its riddles are darker and harder. Ask wide questions first, and doubt what you took for granted.

lesson-asks-murdered = Was he murdered?
lesson-asks-human = Was he human?
lesson-asks-snowman = Was he a snowman?
lesson-asks-people = Are they real people?
lesson-asks-chess = Is it a game of chess?

## Tips at a real table

tip-spin = Most chips wins. The knife picks a riddle, a bet, or a few chips to take or pay.
tip-guess = Find out what happened, with yes-or-no questions. Solving it earns chips; ask for a hint if you are stuck.
tip-master = You are the Master. Hold the card to read the solution, answer truthfully, and say when it is solved.
tip-silent = You may not speak or type. If they are quite stuck, say so in your notes, and then you may.
tip-reward = You keep 2 chips. Share the other 5 as you think fair.
tip-thirteen = Each card costs a chip. The nearest to 13 takes the pot, and over 13 you are dead.
tip-garlic = Garlic destroys any one card: a rival’s best, or one of your own.
tip-borrow = Debts count against you at the end. You may repay before any spin of yours.
tip-film = This story comes from a film. Naming it earns honour, but no chips.
