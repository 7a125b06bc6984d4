traders = Händler
lots = Posten
your-purse = Deine Kasse
active = Am Zug: gewinnt Gleichstände
you-are-active = Du gewinnst jetzt Gleichstände
in-the-bag = { $count } im Beutel
coins = { $count ->
        [one] 1 Münze
       *[other] { $count } Münzen
    }
in-bids = { $count } geboten
free-of = frei, von { $coins }
no-goods = nichts
base-price = Grundpreis für { WORD($good, of: "good") }: { $price }
sell-all = { $quantity ->
        [one] Zu { $price } verkaufen
       *[other] Alle { $quantity } zu je { $price } verkaufen
    }
to-sell = { WORD($good, of: "good") } zum Verkauf
sell-for = Für { $total } verkaufen
sell-nothing = Nichts verkaufen
buy-nothing = Fertig, kein Gebot
purse-waiting = Warten …
quick-take = Nimm { $quantity }
quick-take-more = Noch 1
quick-take-all = Alle { $quantity }
quick-raise = Erhöhen
at-price = { $quantity ->
        [one] zu { $price }
       *[other] je { $price }
    }
to-price = { $quantity ->
        [one] auf { $price }
       *[other] je { $price }
    }
bid-for = Auf { units } zu { $quantity ->
        [one] { $price }
       *[other] je { $price }
    } bieten
another-bid = : anders bieten
limit-up-to = Für mich bis { $price } bieten
    .help = Es wird nicht mehr geboten als nötig, und niemand sieht dein Limit.
limit-standing = Geheim: { $quantity } bis { $price }
bid-total = { $quantity ->
        [one] { coins } bieten
       *[other] Je { $price } bieten, zusammen { coins }
    }
standing-winning = ✓ { $quantity } für dich
standing-tied = = Gleichstand
standing-cut = ↓ Nur noch { $quantity }
standing-lost = ✕ Überboten
outlook-win = Nach jetzigem Stand gehören sie dir.
outlook-tie = Das ist ein Gleichstand, den { SEAT($seat) } entscheidet.
outlook-range = Für so viele kannst du { $min } bis { $max } je Stück bieten.
outlook-beyond = Auf so viele kannst du gerade nicht bieten.
tie-for = Wer bekommt { units }?
tie-help = Sie bieten gleich viel, und in dieser Runde entscheidest du. Dich kostet es nichts: Wer die Ware bekommt, zahlt.
not-traded = In dieser Runde nicht gezogen, also nicht zu verkaufen: { WORD($goods, of: "good") }.
famine-title = Hungersnot
famine-toll = Alle verlieren von jeder ihrer Waren eine Einheit.
famine-turns = Hungersnot in { $count ->
        [one] Runde
       *[other] den Runden
    } { $turns }.
market-closed = Der Markt ist geschlossen. Nur Münzen zählen.
chart-purses = Münzen nach jeder Runde
chart-prices = Grundpreise
chart-end = Ende
yours = Deins:
on-the-table = Auf dem Tisch: { $quantity }
match = mitgehen
match-at = Zu { $price } mitgehen
beat-at = Zu { $price } überbieten
price-changed = Der Preis hat sich gerade geändert. Du hast nicht geboten.
final-turn = Letzte Runde
next-to-last = Danach folgt nur noch eine Runde.
bag-empty = Der Beutel ist leer. Kommt nichts hinein, ist dies die letzte Runde.
    .coins = Waren sind dann wertlos.
    .armistice = Dann wird ein letztes Mal gewürfelt und alles verkauft.
you-starved = Hungersnot: Du hast { WORD($goods, of: "one") } verloren.
keep-worthless = Wertlose Waren behalten?
    .text = Dies ist die letzte Runde, und nur Münzen zählen. Für das, was du behältst, bekämst du jetzt noch { $total }.
    .action = Behalten
buy-worthless = Auf wertlose Waren bieten?
    .text = Dies ist die letzte Runde, und nur Münzen zählen. Du würdest für Waren zahlen, die du nie mehr verkaufen kannst.
    .action = Trotzdem bieten
ended-on-time = { $turns ->
        [one] Die einzige Runde ist gespielt.
       *[other] Alle { $turns } Runden sind gespielt.
    }
ended-early = Nach Runde { $turn } war der Beutel leer. Damit endet das Spiel.
last-sale = Deine Waren brachten { $total }.
