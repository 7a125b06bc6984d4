ui-stage = Der Ort und die Gefahr
ui-seats = Plätze in Spielreihenfolge
ui-passed = hat gepasst
ui-telling = erzählt
ui-is-telling = { SEAT($seat) } erzählt …
ui-your-turn = Jetzt erzählst du …
ui-below = { $count ->
    [one] Unten folgt noch 1 Abschnitt
   *[other] Unten folgen noch { $count } Abschnitte
}
ui-column = { $count ->
        [0] { $name }: bisherige Geschichte. Keine Karte in diesem Kapitel.
       *[other] { $name }: bisherige Geschichte. In diesem Kapitel: { $cards }.
    }
ui-untold = Noch wurde nichts erzählt.
ui-whole-story = Alles lesen
ui-speaking = { SEAT($seat) } erzählt laut …
ui-you-speak = Du erzählst laut …
ui-mended = verbessert
ui-last-told = { $name }: was zuletzt geschah
ui-about = Zur Figur: { $name }
ui-not-yet = { $name } hat noch keine Karte

ui-aim =
    .god = Nur eine der sieben Figuren überlebt. Deine geheime Bestimmung nennt deine zwei Lieblinge.
    .fate = Du bist das Schicksal und wählst nach jedem Kapitel, wer stirbt. Du gewinnst, wenn niemand auf die letzte Figur gesetzt hat.
ui-pick-card = Tippe auf eine Karte, dann auf eine Figur.
ui-call = Gleich stirbt jemand. Wer eingreift, spielt vorher noch eine Karte.
ui-pick-character = { $card }: Wähle jetzt eine Figur.
ui-pick-victim = Tippe auf eine Figur, um nachzulesen und sie zu wählen.
ui-interrupted = { SEAT($seat) } greift ein, und das geht nur einzeln. Dein Entwurf bleibt.
ui-change =
    .card = { $name }: andere Karte wählen
    .character = { $name }: andere Figur wählen
ui-write =
    .open = Wie beginnt die Geschichte?
    .tell = Was erlebt { $name }?
    .kill = Wie stirbt { $name }?
ui-kill = { $name } stirbt
ui-changed =
    .tell = Soll { $name } das erleben?
    .kill = Soll { $name } sterben?
    .why = Als du diesen Text begonnen hast, war { $other } gewählt. Jetzt ist es { $name }.
    .go = { $name } erlebt es
ui-outcome = Das Schicksal ist ein Bot und hört dich nicht. Wenn du fertig bist: Wie kam { $name } davon?
ui-interject = Eingreifen?
    .cost = Du ziehst eine Reservekarte und musst sofort eine Karte spielen. { $left ->
        [0] Es ist deine letzte im ganzen Spiel.
        [one] Danach bleibt dir eine für das ganze Spiel.
       *[other] Danach bleiben dir { $left } für das ganze Spiel.
    }
    .draw = Ziehen und eingreifen
ui-suggest = Vorschlag
ui-suggest-other = Das Gegenteil
ui-no-suggestion = Es kam kein Vorschlag. Versuche es noch einmal.

ui-destiny = Bestimmung
ui-destiny-aim = Du gewinnst, wenn deine erste Wahl überlebt; oder deine zweite, wenn sie niemandes erste ist. Lass dir nichts anmerken.
ui-first = Zuerst
ui-second = Dann
ui-lives = { $name }, Nr. { $position }, überlebt

ui-book = Das Buch
ui-read-book = Buch lesen
ui-download-html = Herunterladen
ui-mend = Diesen Text verbessern
ui-write-down = Aufschreiben, was du erzählt hast
ui-mend-any = Deine Texte verbessern
ui-caption = Was hast du erzählt?
ui-save = Speichern
ui-restore = Zurück zur ersten Fassung
ui-remove = Text entfernen
ui-text-lost = Was jetzt dasteht, geht verloren.
