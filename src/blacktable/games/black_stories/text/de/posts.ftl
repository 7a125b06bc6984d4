post-forfeit = { $name } verlangt vom Hund, { SEAT($dog) }: „{ $text }“
    .action = Dienst verlangen
    .help = Alle sehen es, und der Hund darf sich weigern.
    .done = Erledigt
    .refused = Verweigern
post-forfeit-replied = Der Hund, { SEAT($dog) }, { $reply ->
        [done] gehorcht
       *[refused] weigert sich
    }: „{ $text }“
field-dog = Hund
    .value = { SEAT($value) }
post-invitation = { $name } lässt auch das Publikum fragen.
    .action = Publikum fragen lassen
post-question = { $name } fragt aus dem Publikum: „{ $text }“
    .action = Frage stellen
    .help = Ja oder nein. Chips gewinnst du nicht.
    .take = Frage übernehmen
    .yes = { verdict-yes }
    .no = { verdict-no }
    .irrelevant = { verdict-irrelevant }
    .false_assumption = { verdict-false_assumption }
post-question-replied = { $name } fragte aus dem Publikum: „{ $text }“ { $reply ->
        [put] Die Frage wurde übernommen
       *[other] { WORD($reply, of: "verdict") }
    }.
