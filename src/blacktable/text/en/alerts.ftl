alert-turn = It is your move.
    .channel = Waiting for { $names }.
alert-nudge = The others are waiting for your move.
    .channel = A reminder: still waiting for { $names }.
alert-deadline =
    .minutes = { $count ->
        [one] In a minute, the clock will play your move for you.
       *[other] In { $count } minutes, the clock will play your move for you.
    }
    .hours = In { $count } hours, the clock will play your move for you.
alert-table = { $name } has opened a table.
alert-won = The game is over, and you have won.
alert-result = The game is over. Won by { $names }.
alert-lost = The game is over, and nobody has won.
alert-greeting = This channel will now hear of the group's games.
