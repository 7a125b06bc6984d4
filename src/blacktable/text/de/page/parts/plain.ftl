empty-cell = leer
cards-counted = { $count ->
        [0] Keine Karten
        [one] 1 Karte
       *[other] { $count } Karten
    }
with-top = { $count }. Oben liegt: { $top }
die-showing = Würfel: { $value }
hidden-die = Verdeckter Würfel
on-track = { $value } von { $max }
tap-a-card = Tippe eine Karte an.
tap-a-piece = Tippe ein Spielteil an.
