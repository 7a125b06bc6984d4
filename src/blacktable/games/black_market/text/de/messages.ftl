title = Wartime Black Market
tagline = Billig kaufen, teuer verkaufen und hoffen, dass die Hungersnot vorüberzieht. Alle bieten zugleich.
themes = Mangel und Hunger im Krieg

## Options

option-turns = Runden
option-coins = Startmünzen
option-ending = Spielende
    .help = Beim Waffenstillstand werden übrige Waren zu den zuletzt gewürfelten Preisen verkauft.
    .armistice = Waffenstillstand
    .coins = Nur Münzen zählen
option-limits = Geheime Limits
    .help = „Biete für mich bis zu einem Preis“, damit niemand für jedes Gebot wiederkommen muss.
option-goods = Waren
    .help = Name, Würfelfarbe, Anzahl und Symbol jeder Ware.
option-stock = Einheiten je Runde
option-sides = Seiten je Würfel
option-famine = Einsen für eine Hungersnot
    .help = Sind es mehr, als es Waren gibt, bleibt die Hungersnot aus.
note-turns = Bei { $turns } Runden wären alle gleich oft am Zug.

## Goods

good-cow = Kühe
good-bread = Brot
good-potatoes = Kartoffeln
good-fuel = Treibstoff
good-medicine = Arznei
good-vodka = Wodka
units = { $quantity } { WORD($good, of: "units") }
units-cow = { $quantity ->
        [one] Kuh
       *[other] Kühe
    }
units-bread = { $quantity ->
        [one] Brot
       *[other] Brote
    }
units-potatoes = Sack Kartoffeln
units-fuel = Kanister Treibstoff
units-medicine = { $quantity ->
        [one] Schachtel Arznei
       *[other] Schachteln Arznei
    }
units-vodka = { $quantity ->
        [one] Flasche Wodka
       *[other] Flaschen Wodka
    }
one-cow = 1 Kuh
one-bread = 1 Brot
one-potatoes = 1 Sack Kartoffeln
one-fuel = 1 Kanister Treibstoff
one-medicine = 1 Schachtel Arznei
one-vodka = 1 Flasche Wodka

## Prompts

ask-sell =
    .you = Verkauf zum Tagespreis, oder warte.
    .wait = { SEAT($who) } { VERB($who, one: "verkauft", other: "verkaufen") } noch.
ask-bid =
    .you = Biete, oder melde dich fertig.
    .wait = { SEAT($who) } { VERB($who, one: "bietet", other: "bieten") } noch.
ask-bid-again =
    .you = Du bist fertig, darfst aber weiterbieten, solange der Markt offen ist.
ask-share =
    .you = Gleichstand um { WORD($good, of: "good") }: Du entscheidest.
    .wait = { SEAT($who) } { VERB($who, one: "entscheidet", other: "entscheiden") } den Gleichstand um { WORD($good, of: "good") }.

## Offers

verb-sell = Verkaufen
verb-bid = Bieten
verb-done = Fertig geboten
verb-limit = Für mich bieten
verb-unlimit = Nicht mehr für mich bieten
verb-share = Verteilen
field-good = Ware
    .value = { WORD($value, of: "good") }
field-goods = Waren
    .value = { WORD($value, of: "good") }
field-quantity = Menge
field-price = Stückpreis
field-shares = Anteile
    .value = { SEAT($value) }

## Events

turn-begins = Runde { $turn }. { SEAT($seat) } ist am Zug und gewinnt Gleichstände.
last-turn = { $ending ->
        [coins] Letzte Runde! Danach zählen nur Münzen: Was du behältst oder kaufst, ist wertlos.
       *[armistice] Letzte Runde! Danach werden die Preise ein letztes Mal gewürfelt und alle Waren verkauft.
    }
lot = Auf dem Tisch: { units } zu { $price }.
famine = Hungersnot! Alle verlieren von jeder ihrer Waren eine Einheit.
starved = { SEAT($seat) } verliert { WORD($goods, of: "one") }.
sold = { SEAT($seat) } verkauft { units } zu { $price }.
kept = { SEAT($seat) } verkauft nichts.
market-opens = Es darf geboten werden.
bid = { SEAT($seat) } bietet auf { units } zu { $price }.
limit-set = Dein geheimes Limit: { units } zu höchstens { $price }.
limit-lifted = Du hast dein Limit aufgehoben: { WORD($good, of: "good") }.
outbid = { $quantity ->
        [0] { SEAT($seat) } ist überboten: { WORD($good, of: "good") }.
       *[other] { SEAT($seat) } bleibt ein Gebot auf { units }.
    }
done = { SEAT($seat) } ist fertig.
shared = { SEAT($seat) } entscheidet den Gleichstand zwischen { SEAT($seats) }.
bought = { SEAT($seat) } kauft { units } zu { $price }.
unsold = Zurück in den Beutel: { units }.
armistice = Waffenstillstand! Alles wird zu den zuletzt gewürfelten Preisen verkauft.
last-price = Letzter Preis für { WORD($good, of: "good") }: { $price }.
won = { $count ->
        [one] { SEAT($seats) } gewinnt mit { $coins } Münzen.
       *[other] { SEAT($seats) } gewinnen gemeinsam, mit je { $coins } Münzen.
    }

## The table

turn-of = Runde { $turn } von { $turns }
standing-bid = { SEAT($seat) } { $quantity } zu { $price }{ $tied ->
        [true] {" "}(Gleichstand)
       *[false] {""}
    }
column-lot = Posten
column-price = Preis
column-bids = Gebote
column-trader = Händler
column-coins = Münzen
column-free = Frei
column-goods = Waren

## The coach

advice-sell = Diese Preise liegen über den etwa { $value }, die eine Einheit später bringen dürfte.
advice-raise-cash = Eine Einheit dürfte später etwa { $value } bringen, aber Bargeld nützt dir jetzt mehr.
advice-hold = Eine Einheit dürfte später etwa { $value } bringen; die heutigen Preise lohnen nicht.
advice-keep = Ein Preis liegt über den etwa { $value }, die eine Einheit später bringen dürfte, aber mit deinen Waren hast du die bessere Chance auf den Sieg.
advice-buy = Eine Einheit dürfte etwa { $value } bringen, und besser kannst du deine Münzen nicht anlegen.
advice-spoil = Das ist teuer, bei einem Wert von etwa { $value }, hilft dir aber gegen deine engsten Rivalen.
advice-push = Diese Ware bekommst du wohl nicht, aber mit dem Gebot dürfte der Markt besser für dich ausgehen.
advice-stop = Kein weiteres Gebot verbessert deine Chancen: Eine Einheit dürfte etwa { $value } bringen.
advice-share = Gib das Schnäppchen dem, der am weitesten zurückliegt.

## Warum sich ein Tisch nicht aufbauen lässt

setup-icon = Bei game-icons.net gibt es kein Symbol namens „{ $icon }“.
setup-goods = Zwei Waren haben denselben Namen.
