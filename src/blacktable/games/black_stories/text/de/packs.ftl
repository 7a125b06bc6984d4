## Die Spalten eines Kartensatzes

deck-stories = Geschichten

pack-title = Titel
    .also = Überschrift, Bezeichnung, Karte, Kartentitel, Kartenname, Geschichte
    .example = Der letzte Zug
pack-riddle = Rätsel
    .also = Frage, Fragen, Rätseltext, Rätselfrage, Aufgabe, Szenario, Vorderseite, Beschreibung, Geschichte
    .example = Eine Frau verpasst absichtlich ihren Zug und dankt dem Mann, der ihre Fahrkarte stahl.
pack-solution = Lösung
    .also = Auflösung, Antwort, Antworten, Erklärung, Lösungstext, Rückseite, Geschichte, Lösungen
    .example = Sie sah, wie ihr Mann eine Bombe in ihren Koffer legte. Der Dieb nahm auch den Koffer mit.
pack-origin = Herkunft
    .film = Film
    .original = eigene, eigen
    .folk = überliefert, Volksgut
pack-film = Film
    .also = Filmtitel
pack-year = Jahr
pack-difficulty = Schwierigkeit
    .also = Schwierigkeitsgrad, Stufe
    .scale = leicht, mittel, schwer
    .easy = leicht, einfach
    .medium = mittel, mittelschwer
    .hard = schwer, schwierig
    .example = leicht
pack-warnings = Warnungen
    .also = Warnung, Inhaltswarnung, Inhaltswarnungen
    .murder = Mord
    .suicide = Suizid, Selbstmord
    .child = Kinder, Kind
    .animal = Tiere, Tier
    .gore = Blutiges
    .cannibalism = Kannibalismus
    .war = Krieg
    .illness = Krankheit
    .drugs = Drogen
    .execution = Hinrichtung
    .torture = Folter
    .kidnapping = Entführung
    .burial = Lebendig begraben
    .example = Mord
pack-picture = Symbol
pack-pictograms = Piktogramme
pack-hints = Hinweise
    .also = Hinweis, Tipps, Tipp
    .example = Der Dieb nahm mehr als die Fahrkarte.
pack-insights = Erkenntnisse
    .also = Erkenntnis, Kernpunkte
    .example = In ihrem Koffer war eine Bombe.
pack-facts = Fakten
    .also = Tatsachen, Fakt
    .example = Ihr Mann wollte sie töten.
pack-false_assumptions = Falsche Annahmen
pack-dead_ends = Sackgassen
pack-irrelevant = Unwichtig

## Der Editor für Hausregeln

option-wheel-kind = Feld
    .value = { WORD($value, of: "kind") }
option-wheel-red = Rote Zahl
option-numbers-face = Karte
    .value = { $value ->
        [garlic] Knoblauch
       *[other] { $value }
    }
option-numbers-copies = Anzahl
pack-language = Sprache
    .also = Sprachkürzel
pack-captions = Bildtexte
