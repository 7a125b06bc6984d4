post-bet = { $name } bets that { WORD($on, of: "characters") } survives, for { $honour } honour.
    .action = Bet on who survives
    .help = The earlier you bet, the more honour. If yours dies, you may bet again.
post-bet-replied = { $reply ->
        [won] { $name } wins { $honour } honour: { WORD($on, of: "characters") } has survived.
       *[lost] { $name } has lost the bet on { WORD($on, of: "characters") }.
    }
field-on = Character
    .value = { WORD($value, of: "characters") }
verb-bet = Bet
