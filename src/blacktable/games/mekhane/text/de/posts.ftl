post-bet = { $name } wettet um { $honour } Ehre, dass { WORD($on, of: "characters") } überlebt.
    .action = Wetten, wer überlebt
    .help = Je früher du wettest, desto mehr Ehre. Stirbt deine Figur, darfst du neu wetten.
post-bet-replied = { $reply ->
        [won] { $name } gewinnt { $honour } Ehre: { WORD($on, of: "characters") } hat überlebt.
       *[lost] { $name } hat die Wette verloren: { WORD($on, of: "characters") } ist tot.
    }
field-on = Figur
    .value = { WORD($value, of: "characters") }
verb-bet = Wetten
