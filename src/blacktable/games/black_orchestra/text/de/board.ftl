### Die Beschriftungen der Seite.

## Rund um den Spielplan

ui-show = Anzeigen
ui-tab-map = Karte
ui-tab-team = Gruppe
ui-tab-plots = Pläne
ui-tab-decks = Ereignisse
ui-title-stage = Ereignisse nach Phase
ui-title-tracks = Leisten und Führung
ui-title-discards = Ablage
ui-title-places = Alle Orte
ui-continue = Weiter
ui-not-loaded = Ein Teil des Spielplans konnte nicht geladen werden.

## Die Karte

ui-map = Karte Europas. Die Pfeiltasten führen von Ort zu Ort.
ui-berlin = BERLIN · alles ein Schritt
ui-map-train-station = Bahnhof
ui-map-ministry = Propaganda-ministerium
ui-all-berlin = ganz Berlin
ui-zoom-in = Vergrößern
ui-zoom-out = Verkleinern
ui-zoom-all = Alle offenen Orte zeigen
ui-opens = Öffnet in Phase { $stage }
ui-closed = Endgültig geschlossen
ui-fortified = Befestigt
ui-tile-down = Verdecktes Plättchen
ui-tile-up = Plättchen: { $item }
ui-present = Hier: { $names }
ui-links = Verbindungen: { $names }.
ui-steps = { $steps ->
        [1] 1 Aktion
       *[other] { $steps } Aktionen
    }
ui-go = Hingehen: { ui-steps }
ui-go-short = Hingehen
ui-too-far = Zu weit: Es kostet { ui-steps }, und du hast { $actions }.
ui-passing = Der Weg führt über { $name }.

## Verschwörer

ui-team = Verschwörer
ui-choosing-help = Die Fähigkeit eines Verschwörers wirkt erst ab der Motivation „{ motivation-2 }“.
ui-motivation = Motivation
ui-suspicion = Verdacht
ui-motivation-0 = Hält nur 2 Karten.
ui-motivation-1 = Hält eine volle Hand.
ui-motivation-2 = Die Fähigkeit wirkt.
ui-motivation-3 = Darf Anschläge wagen.
ui-motivation-4 = Darf auch die kühnsten Anschläge wagen.
ui-resists = Hält in Haft stand bei
ui-detected-by = { $eagles ->
        [1] 1 Adler deckt einen Anschlag auf.
       *[other] { $eagles } Adler decken einen Anschlag auf.
    }
ui-extreme = Wird bei der nächsten Razzia verhaftet.
ui-ability-off = wirkt gerade nicht
ui-holds = Karten und Gegenstände von { $name }
ui-room = Karten { $cards }/{ $hand } · Gegenstände { $items }/{ $bag }
ui-playable = spielbar
ui-ask = { $name } bitten
ui-wish-bring = Bring mir:
ui-requests = Bitten an { $name }
ui-request-first = { $name } ({ $player }) bittet:
ui-request-later = Danach { $name } ({ $player }):
ui-replace = Deine Bitte ersetzen
ui-replace-sure = Du hast schon gebeten: „{ $old }“. Das entfällt, wenn du jetzt bittest: „{ $new }“.

## Karten und Gegenstände

ui-kind-plot = Plan
ui-kind-restricted = Verboten
ui-kind-ordinary = Karte
ui-timing-action = kostet eine Aktion
ui-timing-free = frei, in jedem Zug
ui-timing-ongoing = wirkt auf der Hand
ui-restricted-help = Behältst du sie bei einer Razzia, steigt dein Verdacht.
ui-play-this = Diese Karte spielen
ui-drop = Diesen Plan ablegen (1 Aktion)
ui-drop-sure = „{ $name }“ kommt auf die Ablage, und das kostet eine Aktion.
ui-item-help = Setze ihn für einen Plan ein, der ihn nennt, oder liefere ihn ab, um Verdacht zu senken:
ui-deck = Stapel
ui-discards = Ablage
ui-deck-left = Karten im Stapel der Verschwörer: { $cards }.
ui-discarded-cards = Abgelegte Karten, die letzte zuerst
ui-discarded-items = Abgelegte Gegenstände
ui-lost-items = Gegenstände, die aus dem Spiel sind
ui-no-discards = Noch wurde nichts abgelegt.

## Ein Zug

ui-turn = Der Zug
ui-actions-left = { $actions ->
        [0] Keine Aktion
        [1] 1 Aktion
       *[other] { $actions } Aktionen
    }
ui-not-now = (jetzt nicht möglich; drücken nennt den Grund)
ui-do-move = Reisen
ui-do-search = Suchen
ui-do-procure = Beschaffen
ui-do-deliver = Abliefern
ui-do-draw = Ziehen
ui-do-conspire = Konspirieren
ui-do-share = Teilen
ui-do-ability = Fähigkeit
ui-do-release = Befreien
ui-do-blend = Abtauchen
ui-do-end = Zugende
ui-help-move = Jeder Schritt entlang einer Linie kostet eine Aktion.
ui-help-search = Decke den Gegenstand hier auf.
ui-help-procure = Nimm den Gegenstand, der hier liegt.
ui-help-deliver = Gib den Gegenstand ab, den ein Ort verlangt, um Verdacht zu senken.
ui-help-draw = Zieh eine Karte. Es kann ein Plan sein.
ui-help-conspire = Ein Wagnis: Jeder Würfel kostet eine Aktion.
ui-conspire-number = So viele Aktionen mehr
ui-conspire-target = Unmut +1. Drei heben die Motivation
ui-conspire-eagle = Verdacht +1 für alle hier
ui-help-share = Gib jemandem hier eine Karte oder einen Gegenstand, oder nimm etwas.
ui-help-ability = Nutze die Fähigkeit deines Verschwörers.
ui-help-release = Würfle in der Gestapo-Zentrale, um einen Häftling zu befreien. Bei einem Adler wirst du verhaftet, sonst steigt dein Verdacht.
ui-help-blend = Verschwinde in der Menge: Dein Verdacht fällt ohne Aktion auf die niedrigste Stufe.
ui-help-end = Es folgt ein Ereignis, und der Zug lässt sich nicht mehr zurücknehmen.
ui-end-title = Den Zug beenden?
ui-end-unused = { $actions ->
        [1] Du hast noch 1 Aktion. Sie verfällt.
       *[other] Du hast noch { $actions } Aktionen. Sie verfallen.
    }
ui-risk-title = Das ganze Spiel riskieren?
ui-last-free-release = Nur { $name } ist noch frei. Bei einem Adler (1 von 6) wird er verhaftet, und das Spiel ist verloren.
ui-last-free-plot = Nur { $name } ist noch frei. Wird der Anschlag entdeckt, ist das Spiel verloren.
ui-last-free-raid = Nur er ist noch frei: Das Spiel wäre dann verloren.
ui-do-attempt = Anschlag
ui-help-attempt = Ein Plan ist bereit. Sieh dir seine Chancen an.
ui-change = Neu wählen
ui-keep-all = Nichts davon
ui-reorder = Neu ordnen
ui-sooner = { $name } früher legen
ui-roll = { $dice } Würfel werfen
ui-face-blank = noch nicht geworfen
ui-interrogation = { $name } wird verhört
ui-interrogation-alone = Nur du siehst diese Karte. Wähle allein: Die anderen erfahren nur, was du preisgibst.
ui-impossible = nicht möglich
ui-confess = Das preisgeben

## Leisten und Ereignisse

ui-support = Rückhalt
ui-dissent = Unmut
ui-leaders = Beginnt dein Zug bei einem Mitglied der Führung, kostet es dich
ui-support-help = Hitlers Rückhalt im Militär. So viele Treffer braucht ein Anschlag. Er fällt nie unter { $floor }.
ui-dissent-help = Hier sammeln sich die Treffer aus dem Konspirieren. Jeder dritte hebt eine Motivation oder senkt den Rückhalt. Eine Razzia leert die Leiste.
ui-dice-help = Das sind die sechs Seiten eines Würfels. { $dice } Würfel sind frei.
ui-lives-now = Ein Erfolg jetzt würde { $lives } Millionen Leben retten.
ui-stage = Phase { $stage }
ui-raid-chance = Razzia { $chance }
ui-stage-summary = Phase { $stage }. Übrige Karten: { $cards }. Noch mögliche Razzien: { $raids }. Zwei Karten jeder Phase sind ungesehen entfernt.
ui-events-known = Kommen als Nächstes, der Reihe nach
ui-events-possible = Können noch kommen
ui-events-gone = Vorbei
ui-event-current = Aktuelles Ereignis
ui-event-key = Schlüsselereignis
ui-event-yellow = gelb: entfällt nach einem Schlüsselereignis
ui-no-event = Auf jeden Zug folgt ein Ereignis. Noch gab es keines.
ui-key-holds = Schlüsselereignis im Spiel, gelbe Ereignisse entfallen.

## Pläne

ui-plots = Pläne auf der Hand
ui-no-plots = Noch hat niemand einen Plan. Zieht Karten, um einen zu finden: Seine Chancen stehen dann hier.
ui-missing = Es fehlt:
ui-wanted = Hilfreich:
ui-ready = Alles Nötige ist bereit.
ui-too-few = Der Versuch ist möglich, braucht aber { $needed } Treffer: Finde mehr Würfel, oder senke den Rückhalt.
ui-boosts = Was eingesetzt wird
ui-boost-dice = +{ $dice } Würfel
ui-boost-cancels = hebt { $cancels } Adler auf
ui-boost-reroll = ein Neuwurf
ui-boost-spent = wird verbraucht
ui-boost-after = nach dem Wurf
ui-boost-team = Ganze Gruppe
ui-dice = Würfel
ui-dice-count = { $dice } Würfel
ui-stakes = Es braucht { $needed } Treffer. { $limit ->
        [0] Er wird aufgedeckt, was die Würfel auch zeigen.
        [1] 1 Adler deckt ihn auf.
       *[other] { $limit } Adler decken ihn auf.
    }
ui-supposed = Angenommen sind { $dice } mehr als gewählt.
ui-odds-success = Erfolg
ui-odds-quiet = stiller Fehlschlag
ui-odds-detected = entdeckt
ui-strike = { $dice ->
        [1] Mit 1 Würfel wagen
       *[other] Mit { $dice } Würfeln wagen
    }
ui-still-spent = Was gewählt ist, wird trotzdem verbraucht.
ui-hopeless = Dieser Wurf kann nicht gelingen
ui-attempt = { $who } gegen { $target }
ui-meter-target = Treffer: { $count } (nötig: { $goal })
ui-meter-eagle = Adler: { $count } (entdeckt ab { $goal })
ui-verdict-success = { $card ->
        [abduction] { $target } ist gefasst
       *[other] { $target } ist tot
    }
    .detail = Der Anschlag ist gelungen.
ui-verdict-quiet = { $target } lebt
    .detail = Niemand hat etwas bemerkt. { $who } behält den Plan und darf es wieder versuchen.
ui-verdict-detected = Entdeckt
    .detail = { $who } wird verhaftet, der Plan ist verloren, und den anderen sinkt der Mut.

## Das Ende

ui-ending-killed = Die Verschwörung ist in Phase { $stage } gelungen. Das Morden endet früher als in Wirklichkeit.
    .title = Der Anschlag ist gelungen
ui-ending-prison = Alle Verschwörer sind in der Hand der Gestapo. Niemand kann mehr handeln.
    .title = Die Verschwörung ist zerschlagen
ui-ending-documents = Die Gestapo hat die Papiere der Verschwörung gefunden, und jeden Namen darin.
    .title = Die Verschwörung ist aufgedeckt
ui-ending-time = Der Krieg hat seinen Lauf genommen, und Hitler hat die Verschwörung überlebt.
    .title = Die Zeit ist abgelaufen
ui-lives = { $lives } Millionen
ui-lives-saved = Leben gerettet
ui-loss-cause = Wie es endete
ui-loss-course = Wie weit ihr kamt
ui-loss-lasted = Die Verschwörung hielt { $turns ->
        [1] 1 Zug
       *[other] { $turns } Züge
    } lang, bis in Phase { $stage } von 7.
ui-loss-attempts = { $count ->
        [0] Zu einem Anschlag auf Hitler kam es nie.
        [1] Ein Anschlag scheiterte.
       *[other] { $count } Anschläge scheiterten.
    }
ui-loss-near = Bei „{ $card }“ fehlte { $who } nur ein Treffer.
ui-fates = Wer sie waren
ui-remembrance = In Wirklichkeit scheiterte jeder Versuch. Von den neun Männern dieses Spiels erlebte nur Erich Kordt das Kriegsende.
ui-record = Auf diesem Gerät gewonnen und gespielt
ui-record-all = Alle
ui-record-line = { $won } von { $played } auf diesem Gerät gewonnen
