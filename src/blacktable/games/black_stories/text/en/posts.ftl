post-forfeit = { $name } demands of the dog, { SEAT($dog) }: “{ $text }”
    .action = Demand a forfeit
    .help = Everyone sees it, and the dog may refuse.
    .done = Done
    .refused = Refuse
post-forfeit-replied = The dog, { SEAT($dog) }, { $reply ->
        [done] obeys
       *[refused] refuses
    }: “{ $text }”
field-dog = Dog
    .value = { SEAT($value) }
post-invitation = { $name } lets those who watch ask too.
    .action = Let watchers ask
post-question = { $name }, watching, asks: “{ $text }”
    .action = Ask a question
    .help = Yes or no. You win no chips.
    .take = Ask it
    .yes = { verdict-yes }
    .no = { verdict-no }
    .irrelevant = { verdict-irrelevant }
    .false_assumption = { verdict-false_assumption }
post-question-replied = { $name }, watching, asked: “{ $text }” { $reply ->
        [put] A guesser has passed it on
       *[other] { WORD($reply, of: "verdict") }
    }.
