## Züge

joined = { SEAT($seat) } ist { WORD($who, of: "name") }.
turn-begins = Zug { $turn }: { WORD($who, of: "name") } ({ SEAT($seat) }).
penalty = { WORD($who, of: "name") } beginnt den Zug bei { WORD($leader, of: "name") }. { WORD($leader, of: "penalty") }
immune = { WORD($who, of: "name") } lässt sich von { WORD($leader, of: "name") } nicht einschüchtern.
fourth-action = { WORD($who, of: "name") } hat eine vierte Aktion.
ability = { WORD($who, of: "name") } nutzt seine Fähigkeit.

## Leisten

motivation = { WORD($who, of: "name") }: Die Motivation { $way ->
        [up] steigt auf
        [down] sinkt auf
       *[same] bleibt bei
    } { WORD($level, of: "motivation") }.
suspicion = { WORD($who, of: "name") }: Der Verdacht { $way ->
        [up] steigt auf
        [down] sinkt auf
       *[same] bleibt bei
    } { WORD($level, of: "suspicion") }.
support = Der Rückhalt im Militär { $way ->
        [up] steigt auf
        [down] sinkt auf
       *[same] bleibt bei
    } { $level }.
dissent = Auf der Unmutsleiste liegen nun { $count } von 3 Würfeln.
dissent-full = Die Unmutsleiste ist voll{ $left ->
        [0] { "" }
       *[other] { " " }und beginnt neu mit { $left }
    }.
dissent-emptied = Die Unmutsleiste wird ohne Belohnung geleert.

## Aktionen

conspired = { WORD($who, of: "name") } konspiriert und würfelt { WORD($faces, of: "face") }.
extra-actions = { WORD($who, of: "name") } erhält { $count ->
        [one] 1 Aktion
       *[other] { $count } Aktionen
    }.
card-works = Die Karte von { WORD($who, of: "name") } wirkt: { WORD($card, of: "name") }.
moved = { WORD($who, of: "name") } reist { WORD($to, of: "to") }.
entry = { $space ->
        [auschwitz] Was in Auschwitz geschieht, lässt sich nicht vergessen.
        [treblinka] Was in Treblinka geschieht, lässt sich nicht vergessen.
        [paris] Im besetzten Paris fällt ein Besucher mehr nicht auf, und die Eroberung schmeichelt dem Heer.
       *[other] Eine Auslandsreise fällt auf.
    }
blended = { WORD($who, of: "name") } wird beim Jubeln auf dem Parteitag gesehen.
drew = { WORD($who, of: "name") } zieht „{ WORD($card, of: "name") }“.
sifted = { WORD($who, of: "name") } sieht sich an: { WORD($cards, of: "name") }.
kept = { WORD($who, of: "name") } behält „{ WORD($card, of: "name") }“.
reshuffled = Die Ablage wird in den Stapel gemischt.
played = { WORD($who, of: "name") } spielt „{ WORD($card, of: "name") }“.
discarded = { $why ->
        [limit] { WORD($who, of: "name") } ist über dem Limit und wirft ab: { WORD($what, of: "name") }.
        [raid] { WORD($who, of: "name") } verbrennt vor der Durchsuchung: { WORD($what, of: "name") }.
        [prison] Die Gestapo nimmt { WORD($who, of: "name") } ab: { WORD($what, of: "name") }.
        [plot] { WORD($who, of: "name") } setzt ein: { WORD($what, of: "name") }.
        [eagle] Der Adler kostet { WORD($who, of: "name") } die Karte „{ WORD($what, of: "name") }“.
       *[effect] { WORD($who, of: "name") } wirft ab: { WORD($what, of: "name") }.
    }
recovered = { WORD($who, of: "name") } nimmt von der Ablage: { WORD($what, of: "name") }.
no-plot-found = { WORD($who, of: "name") } findet keinen Plan im Stapel.
tile-shown = Das Plättchen { WORD($space, of: "at") } zeigt: { WORD($item, of: "name") }.
procured = { WORD($who, of: "name") } nimmt { WORD($space, of: "at") }: { WORD($item, of: "name") }.
delivered = { WORD($who, of: "name") } liefert { WORD($space, of: "at") } ab: { WORD($item, of: "name") }.
shared = { WORD($who, of: "name") } übergibt an { WORD($receiver, of: "name") }: { WORD($what, of: "name") }.
foresaw = { WORD($who, of: "name") } erfährt, was kommt: { WORD($events, of: "name") }.
reordered = Die Ereignisse kommen in dieser Reihenfolge: { WORD($events, of: "name") }.
event-removed = { WORD($who, of: "name") } entfernt „{ WORD($event, of: "name") }“.

## Ereignisse

stage = { $stage ->
        [7] Phase 7 beginnt. Die fernen Orte schließen für immer.
       *[other] Phase { $stage } beginnt.
    }
event = Ereignis: { WORD($event, of: "name") }.
event-overtaken = „{ WORD($event, of: "name") }“ ist gelb und wird übergangen, solange „{ WORD($key_event, of: "name") }“ ausliegt.
event-skipped = { WORD($who, of: "name") } spielt „{ WORD($card, of: "name") }“: Es wird kein Ereignis gezogen.
burned = { $count ->
        [0] Diese Phase hat keine Ereignisse mehr zum Entfernen.
        [one] 1 Ereignis dieser Phase wird ungesehen entfernt.
       *[other] { $count } Ereignisse dieser Phase werden ungesehen entfernt.
    }
leader-moved = { WORD($leader, of: "name") } reist { WORD($to, of: "to") }.
leader-left = { WORD($leader, of: "name") } verlässt das Spiel.
detained = { WORD($who, of: "name") } spielt „{ WORD($card, of: "name") }“: Hitler bleibt { WORD($space, of: "at") }.
silenced = { does-silence }
alone = { WORD($who, of: "name") } ist mit { WORD($leader, of: "name") } allein.
not-alone = { WORD($leader, of: "name") } trifft mehrere Verschwörer an, und nichts geschieht.
accepted = { WORD($who, of: "name") } geht auf das Angebot von { WORD($leader, of: "name") } ein.
declined = { WORD($who, of: "name") } lehnt das Angebot von { WORD($leader, of: "name") } ab.
gambled = { WORD($who, of: "name") } würfelt: { WORD($face, of: "face") }.
raid = Die Gestapo holt alle unter extremem Verdacht und durchsucht die übrigen.
papers-found = Bei { WORD($who, of: "name") } findet sich: { WORD($what, of: "name") }.
papers-safe = „{ WORD($card, of: "name") }“ verbirgt die Papiere von { WORD($who, of: "name") }.

## Gefängnis

arrested = { WORD($who, of: "name") } wird verhaftet.
release-roll = { WORD($who, of: "name") } bittet um die Freilassung von { WORD($prisoner, of: "name") } und würfelt: { WORD($face, of: "face") }.
released = { WORD($who, of: "name") } verlässt die Gestapo-Zentrale. Verdacht: { WORD($level, of: "suspicion") }.
resisted = { WORD($who, of: "name") } wird verhört und schweigt (Wurf: { WORD($face, of: "face") }).
broke = { WORD($who, of: "name") } wird verhört und hält nicht stand (Wurf: { WORD($face, of: "face") }).
interrogation = Nur du siehst dieses Verhör: { WORD($card, of: "name") }.
nothing-to-tell = { WORD($who, of: "name") } weiß nichts, was der Gestapo nützt.
confessed = { WORD($who, of: "name") } gibt etwas preis.
tiles-removed = Die Gestapo räumt diese Orte aus: { WORD($spaces, of: "name") }.

## Anschläge

plot-begins = { WORD($who, of: "name") } wagt den Anschlag auf { WORD($target, of: "name") }: { WORD($card, of: "name") }.
lent = { WORD($who, of: "name") } bietet „{ WORD($card, of: "name") }“ an.
plot-rolled = { WORD($who, of: "name") } würfelt { WORD($faces, of: "face") }. Nötig sind { $needed } Treffer{ $limit ->
        [0] ; die Entdeckung ist gewiss
        [one] { " " }und kein Adler
       *[other] { " " }und weniger als { $limit } Adler
    }.
rerolled = { WORD($who, of: "name") } spielt „{ WORD($card, of: "name") }“ und wirft neu: Aus { WORD($old, of: "face") } wird { WORD($face, of: "face") }.
eagle-ignored = { WORD($who, of: "name") } spielt „{ WORD($card, of: "name") }“: Ein Adler zählt nicht.
plot-detected = Der Anschlag wird entdeckt. Hitler zieht sich in die Reichskanzlei zurück, alle verlieren Mut, und { WORD($who, of: "name") } wird abgeholt.
plot-quiet = Der Anschlag scheitert mit { $targets } von { $needed } Treffern, bleibt aber unbemerkt. { WORD($who, of: "name") } behält die Karte.
plot-success = Der Anschlag gelingt. { $card ->
        [abduction] { WORD($target, of: "name") } ist gefasst.
       *[other] { WORD($target, of: "name") } ist tot.
    }
deputy-dies = { WORD($leader, of: "name") } stirbt mit ihm.
deputy-taken = { WORD($leader, of: "name") } wird mit ihm gefasst.

## Das Ende

ending-killed = Die Verschwörer gewinnen. Der Krieg endet früher, und { $lives } Millionen Menschen bleiben am Leben.
ending-prison = Alle Verschwörer sind im Gefängnis. Das Spiel ist verloren.
ending-documents = Die Gestapo hat die Papiere der Verschwörung. Das Spiel ist verloren.
ending-time = Der Krieg hat seinen Lauf genommen. Das Spiel ist verloren.
