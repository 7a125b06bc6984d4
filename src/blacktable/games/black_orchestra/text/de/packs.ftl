## Die Spalten eines eigenen Stapels

deck-events = Ereignisse
    .also = Ereignis
deck-cards = Verschwörerkarten
    .also = Karten
deck-plots = Anschlagspläne
    .also = Anschlagsplan, Pläne
deck-interrogations = Verhöre
    .also = Verhör
deck-sheets = Verschwörerbögen
    .also = Verschwörer, Bögen

pack-title = Titel
    .example = Eine neue Karte
pack-stage = Phase
    .example = 1
pack-kind = Art
pack-copies = Exemplare
    .also = Anzahl
    .example = 1
pack-effects = Wirkungen
    .also = Wirkung, Effekte, Effekt
    .example = motivate all +1
pack-eagles = Adler
pack-lasting = Dauerwirkung
pack-history = Geschichte
pack-restricted = Verboten
pack-power = Sonderwirkung
pack-only_at = Nur an
pack-picture = Bild
    .also = Symbol
pack-reach = Reichweite
    .example = with
pack-items = Gegenstände
    .example = weapons, keys
pack-starred = Mehrfach
pack-affiliation = Zugehörigkeit
    .example = abwehr
pack-team = Gruppe
pack-zealous = Kompromisslos
pack-fortified = Befestigt
pack-berlin = Berlin
pack-stages = Phasen
pack-option_a = Wahl A
    .example = support +1
pack-option_b = Wahl B
    .example = someone-suspected +2
pack-option_c = Wahl C
    .example = remove-tiles 2
pack-name = Name
    .example = Dohnanyi
pack-ability = Fähigkeit
    .example = cover
pack-full_name = Voller Name
pack-years = Lebensdaten

## Die erste Zeile einer Karte, in der Vorschau und im Druck

face-event = Phase { $stage }{ $kind ->
        [key] , Schlüsselereignis
        [yellow] , gelb
       *[other] { "" }
    }{ face-copies }
face-card = { $restricted ->
        [true] Verboten
       *[false] Gewöhnlich
    }{ face-copies }
face-copies = { $copies ->
        [one] { "" }
       *[other] , { $copies } Exemplare
    }

## Was an einer Zelle nicht stimmt

bad-choices = { $close ->
        [true] Vielleicht ist '{ $choices }' gemeint
       *[false] Zur Wahl stehen { $choices }
    }
bad-effect = '{ $word }' ist keine Wirkung. { bad-choices }
bad-other-deck = '{ $word }' ist eine Wirkung eines anderen Stapels. { bad-choices }
bad-value = '{ $word }' passt nicht in '{ $line }'. { bad-choices }
bad-form = Schreib '{ $line }' in der Form '{ $usage }'
bad-closed = Der Ort '{ $space }' ist in Phase { $stage } nicht offen
bad-raid = Eine Razzia kann weder Schlüsselereignis noch gelb sein
bad-effects-or-power = Eine Karte hat entweder Wirkungen oder eine Sonderwirkung
bad-only-at = Nenne höchstens zwei Orte, und keinen für eine Karte mit Sonderwirkung
bad-power-copies = Eine Karte mit Sonderwirkung hat höchstens { $most } Exemplare
bad-starred = '{ $item }' gehört nicht zu den Gegenständen des Plans
bad-stages = Nenne Phasen, die aufeinander folgen, etwa 3, 4, 5
bad-one-effect = Eine Wahl ist genau eine Wirkung
bad-many-effects = Eine Karte hat höchstens { $most } Wirkungen
bad-twice = '{ $line }' steht doppelt da
bad-reserved = Die ID '{ $id }' braucht das Spiel für etwas anderes

## Warum ein Tisch nicht beginnen kann

setup-sheets = Diese Gruppe braucht { $least } Verschwörerbögen.
setup-events = Phase { $stage } braucht { $least } Ereignisse und hat { $given }. Misch die Karten mit unseren oder ergänze welche.
setup-cards = Es gibt { $given } Verschwörerkarten und Anschlagspläne, und diese Gruppe braucht { $least }.
setup-power = „{ $one }“ und „{ $other }“ haben dieselbe Sonderwirkung. Behalte eine, mit zwei Exemplaren.
setup-id = Karten zweier Stapel haben die ID „{ $id }“.
