## Die Spalten eines Kartensatzes

deck-characters = Figuren
    .also = Figur, Charaktere, Charakter, Personen
deck-locations = Orte
    .also = Ort, Schauplätze, Schauplatz
deck-dangers = Gefahren
    .also = Gefahr
deck-tales = Erzählkarten
    .also = Erzählkarte, Erzählungen, Erzählung

pack-name = Name
    .also = Titel, Karte, Kartenname, Bezeichnung, Namen
    .example = Der Name auf der Karte
pack-description = Beschreibung
    .also = Bildbeschreibung
    .example = Was das Bild zeigt, für alle, die es nicht sehen können
pack-picture = Bild
    .also = Foto, Bilddatei, Grafik
    .example = {""}
pack-trade = Beruf
    .example = Fährmann
pack-wish = Wunsch
    .example = das Meer zu sehen
pack-pronoun = Pronomen
    .she = sie, sie/ihr
    .he = er, er/ihm
    .example = er
pack-omen = Vorzeichen
    .good = gut
    .ill = schlecht, böse
    .either = beides, offen
    .example = gut
pack-called = Im Satz
    .also = Fälle, Formen

## Der Editor für Hausregeln

option-destinies-0 = Erste Position
option-destinies-1 = Zweite Position
