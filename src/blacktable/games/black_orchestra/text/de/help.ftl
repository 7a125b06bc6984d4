## Warum nicht

why-no-actions = Keine Aktion mehr übrig.
why-watched = Bormann passt auf: kein Konspirieren in diesem Zug.
why-once = Nur einmal je Zug.
why-no-card = Keine Handkarte ist jetzt spielbar.
why-no-plot = Kein Anschlagsplan auf der Hand.
why-not-ready = Kein Plan auf der Hand hat alles, was er verlangt.
why-no-tile = Hier liegt kein Plättchen.
why-face-up = Das Plättchen hier liegt schon offen.
why-face-down = Suche zuerst, um das Plättchen aufzudecken.
why-alone = Hier ist kein anderer Verschwörer.
why-nothing-to-give = Du hast nichts, wofür sie Platz haben.
why-nothing-to-take = Sie haben nichts, wofür du Platz hast.
why-no-prisoner = Niemand ist im Gefängnis.
why-not-at-hq = Um eine Freilassung bittet man in der Gestapo-Zentrale.
why-extreme = Nicht unter extremem Verdacht.
why-no-delivery = Hier lässt sich nichts abliefern.
why-tile-first = Erst muss das Plättchen dieses Ortes genommen sein.
why-unwelcome = Hier kannst du nur abliefern{ WORD($only, of: "only") }.
why-lacks-item = { $item ->
        [any] Du trägst keinen Gegenstand.
       *[other] Dieser Ort verlangt: { WORD($item, of: "name") }.
    }
why-silenced = Diese Fähigkeit ist für immer verloren.
why-not-positive = Eine Fähigkeit wirkt ab der Motivation Zuversichtlich.
why-muted = Goebbels war hier: keine Fähigkeit in diesem Zug.
why-nobody-free = Kein anderer Verschwörer ist frei.
why-none-hidden = Kein Plättchen liegt verdeckt.
why-no-suspects = Alle stehen unter geringem Verdacht.
why-no-item = Du trägst keinen Gegenstand.
why-no-events = Dieser Stapel hat keine Ereignisse mehr.
why-no-discards = Nichts dergleichen liegt auf der Ablage.
why-no-tiles = An keinem offenen Ort liegt ein Plättchen.
why-no-deputies = Kein Gefolgsmann ist mehr im Spiel.
why-not-there = Nur { WORD($first, of: "at") }.
why-elsewhere = Nur { WORD($first, of: "at") } oder { WORD($second, of: "at") }.
why-ongoing = Sie wirkt, solange du sie hältst.
why-reaction = Du wirst gefragt, wenn ihr Moment kommt.

## Vor dem Ende des Zuges

warn-extreme = { $soon ->
        [true] { WORD($name, of: "name") } steht unter extremem Verdacht: Die nächste Razzia bringt die Verhaftung, und sie kann bald kommen.
       *[false] { WORD($name, of: "name") } steht unter extremem Verdacht: Die nächste Razzia bringt die Verhaftung, doch dieser Stapel enthält keine.
    }
warn-papers = Diese verbotenen Karten brächten { WORD($name, of: "name") } bei einer Razzia auf extremen Verdacht.
warn-leader = Ist { WORD($leader, of: "name") } noch hier, wenn { WORD($name, of: "name") } wieder am Zug ist: { WORD($leader, of: "penalty") }
warn-no-events = Kein Ereignis ist übrig: Wird das nächste fällig, ist das Spiel verloren.
