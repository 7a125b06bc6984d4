describe-turn = Runde { $turn } von { $turns }. { SEAT($active) } ist am Zug und gewinnt Gleichstände. { $ending ->
        [coins] Am Ende zählen nur Münzen, Waren sind wertlos.
       *[armistice] Am Ende werden alle Waren zu neu gewürfelten Preisen verkauft.
    }
describe-trader = { SEAT($seat) } hat { $coins ->
        [one] 1 Münze
       *[other] { $coins } Münzen
    }{ $pledged ->
        [0] {""}
       *[other] {" "}(davon { $pledged } in Geboten)
    }. Im Lager: { $goods }.
describe-lot = Auf dem Tisch: { units }, zum Grundpreis von je { $price }.
describe-bid = - Gebot von { SEAT($seat) }: { units } zu je { $price }{ $tied ->
        [true] , im Gleichstand
       *[false] {""}
    }.
explain-sell = zum Grundpreis; nenne eine Ware einmal je Einheit, oder gib [] an, um nichts zu verkaufen
explain-bid = bindend; der Preis gilt je Einheit
explain-limit = ein geheimer Höchstpreis je Einheit
explain-share = alle zahlen, was sie geboten haben
