### Was nur der gemeinsame Bildschirm sagt. Alles Übrige nimmt eine Bühne aus dem Katalog ihres Spiels.

## Wartime Black Market

market-no-sellers = Niemand hat etwas davon
market-no-bids = Noch kein Gebot. Ab
market-leading = bekommt { $quantity }
market-tied = gleichauf für { $quantity }
market-outbid = überboten
market-last-turn = zuletzt { $gain }
market-reckoning = Runde { $turn }: die Abrechnung
market-sold = Verkauft
market-bought = Gekauft
market-deal = { $quantity } zu { $price }

## Black Orchestra

orchestra-actions = { $actions ->
        [one] Aktion übrig
       *[other] Aktionen übrig
    }
orchestra-plot-ready = bereit
orchestra-plot-lacks = { $count ->
        [one] 1 fehlt
       *[other] { $count } fehlen
    }
orchestra-dice = { $dice } von { $needed } Würfeln
orchestra-more-plots = und { $count } weitere
orchestra-prison = in Haft
orchestra-event = ein Ereignis folgt
orchestra-raid = Razzia
orchestra-no-plots = Noch hat niemand einen Plan.
orchestra-events-left = { $count ->
        [one] noch 1 Ereignis
       *[other] noch { $count } Ereignisse
    }
