describe-status = Phase { $stage } von 7. Der Rückhalt im Militär ist { $support }: So viele Treffer braucht ein Anschlag. Der Unmut ist { $dissent } von { $full }. Ereignisse in dieser Phase: noch { $events }. Das nächste ist zu { $raid } % eine Razzia.
describe-conspirator = - { WORD($who, of: "name") } ({ SEAT($seat) }, { WORD($group, of: "group") }), { WORD($space, of: "at") }. Motivation { WORD($motivation, of: "motivation") }, Verdacht { WORD($suspicion, of: "suspicion") }. Karten (höchstens { $hand }): { $cards }. Gegenstände (höchstens { $bag }): { $items }. Fähigkeit{ $able ->
        [true] {""}
       *[false] {" "}(wirkt nicht)
    }: { WORD($ability, of: "ability") }
at-prison = im Gefängnis
describe-none = keine
describe-cards = Was auf den Karten steht:
describe-plot = { $name } (ein Plan). Verlangt: { $needs } Hilfreich: { $adds }
describe-distance = { ui-steps } von { WORD($who, of: "name") } entfernt: { $places }.
describe-places = Offene Orte:
describe-tile = der Gegenstand { WORD($item, of: "name") }
describe-hidden-tile = ein verdeckter Gegenstand
describe-leaders = Die Führung, mit der Strafe für einen Zugbeginn am selben Ort:
describe-attempt = { WORD($who, of: "name") } wagt „{ WORD($card, of: "name") }“ gegen { WORD($target, of: "name") }.
explain-conspire = jeder Würfel kostet eine Aktion; eine Zahl bringt so viele Aktionen, ein Treffer +1 Unmut, ein Adler +1 Verdacht für alle hier
explain-search = den verdeckten Gegenstand hier aufdecken
explain-procure = den Gegenstand nehmen, der hier liegt
explain-deliver = einen Gegenstand abgeben, um Verdacht zu senken
explain-release = bei einem Adler wirst du verhaftet, sonst steigt dein Verdacht
explain-blend = dein Verdacht fällt ohne Aktion auf die niedrigste Stufe
explain-end = es folgt ein Ereignis
explain-roll = du hast 1 Würfel und die Würfel dessen, was du einsetzt; Gegenstände und Karten werden verbraucht
