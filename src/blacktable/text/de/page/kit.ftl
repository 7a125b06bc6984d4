close = Schließen
send = Senden
hold-to-read = Zum Lesen halten
hold-to-read-keys = Drücken deckt auf, nochmals drücken deckt zu.
less = Weniger: { $what }
more = Mehr: { $what }
left-to-share = { $count ->
        [0] Alles verteilt
       *[other] Noch { $count } zu verteilen
    }
characters-left = noch { $count }
choose-some = Wähle { $min } bis { $max }
choose-exactly = Wähle { $max }
yes = Ja
no = Nein
none = Nichts
you = du
bot = Bot
away = abwesend
awaited = am Zug
face-down = Verdeckte Karte
just-changed = Das hat sich gerade geändert. Dein Tippen hat nichts ausgelöst.
