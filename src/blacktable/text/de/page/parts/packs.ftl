## Decks

pack-cards = Karten
pack-ours = Die von Blacktable
pack-count = { $cards ->
        [one] 1 Karte
       *[other] { $cards } Karten
    }
pack-alone = { $name }: { pack-count }
pack-mixed = { $name }: { pack-count }, gemischt mit denen von Blacktable
pack-change = Ändern oder drucken
pack-deck = Stapel
pack-pick = Datei wählen oder hier ablegen
    .help = Tabelle, CSV, JSON, YAML, Markdown oder Karteikarten. Mehrere Dateien oder Bilder gehen auch als ZIP.
pack-template = Eine Vorlage zum Ausfüllen:
pack-paste = Oder füge Zellen aus einer Tabelle oder Text ein
pack-pasted = Eingefügte Karten
pack-read = Diese Karten einlesen
pack-reading = Wird gelesen …
pack-shelf = Im Regal
pack-back = Andere Karten wählen
pack-more = Mehr zeigen
pack-ignored = Ausgelassene Spalten: { $columns }.
pack-too-few = Allein sind es zu wenige, aber sie lassen sich untermischen. { $detail }
pack-keep = Ins Regal stellen
    .help = Dann kann jeder Tisch dieses Servers damit spielen.
pack-mix = Untermischen
pack-replace = Nur diese spielen
pack-use-ours = Diese spielen
pack-outputs = Drucken oder exportieren
pack-print = Auf { $paper } drucken
pack-closed = Das würde die Lösungen zeigen und ist deshalb der Verwaltung des Servers vorbehalten.
pack-limit = Ein Kartensatz darf { $megabytes } MB haben.
pack-unreadable = Gib die Dateien selbst an, nicht ihren Ordner.
pack-held = An diesem Tisch: { $name }
pack-columns = Spalten
    .guessed = Spalten: geraten, bitte prüfen
pack-column = Spalte { $number }
pack-leave-out = Auslassen
pack-has-header = Die erste Zeile benennt die Spalten
pack-encoding = Kodierung
    .help = Probiere eine andere, wenn Buchstaben falsch aussehen.
    .unknown = Bitte wählen
pack-skipped = { $count ->
        [one] 1 Zeile ergibt keine Karte und wird ausgelassen:
       *[other] { $count } Zeilen ergeben keine Karten und werden ausgelassen:
    }
pack-notes = So wurde gelesen
pack-and-more = Weitere: { $count }.
