alert-turn = Du bist am Zug.
    .channel = Am Zug: { $names }.
alert-nudge = Die anderen warten auf deinen Zug.
    .channel = Zur Erinnerung, noch am Zug: { $names }.
alert-deadline =
    .minutes = { $count ->
        [one] In einer Minute zieht die Uhr für dich.
       *[other] In { $count } Minuten zieht die Uhr für dich.
    }
    .hours = In { $count } Stunden zieht die Uhr für dich.
alert-table = { $name } hat einen Tisch eröffnet.
alert-won = Die Partie ist vorbei, und du hast gewonnen.
alert-result = Die Partie ist vorbei. Der Sieg geht an { $names }.
alert-lost = Die Partie ist vorbei, und niemand hat gewonnen.
alert-greeting = Dieser Kanal erfährt ab jetzt von den Partien der Runde.
