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
    .help = CSV, TSV, XLSX oder JSON. Gib Bilder gleich mit an, oder alles als ZIP.
pack-template = Eine Vorlage zum Ausfüllen:
pack-paste = Oder füge Zellen aus einer Tabelle ein, samt Kopfzeile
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
