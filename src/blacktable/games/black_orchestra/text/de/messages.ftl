title = Black Orchestra
tagline = Offiziere und Zivilisten planen gemeinsam, Hitler zu töten, bevor die Gestapo sie findet.
themes = NS-Herrschaft, Holocaust, Verhöre und Attentate

## Optionen

option-difficulty = Schwierigkeit
    .help = Der Rückhalt im Militär beginnt bei 2, 3 oder 4 und sinkt nie darunter.
    .easy = Leicht
    .standard = Normal
    .hard = Schwer
option-conspirators = Verschwörer
    .dealt = Zugelost
    .chosen = Reihum gewählt
option-first = Wer beginnt
option-deputy_plots = Anschläge auf Gefolgsleute
    .help = Ein Anschlag darf einem Gefolgsmann am selben Ort gelten. Zwei Treffer beseitigen ihn.
option-shared_items = Gemeinsame Gegenstände
    .help = Wer einen Anschlag wagt, darf die Gegenstände der Verschwörer am selben Ort einsetzen.

## Fragen

ask-conspirator =
    .you = Wähle deinen Verschwörer.
    .wait = { SEAT($who) } wählt einen Verschwörer.
ask-act =
    .you = { $actions ->
            [0] { WORD($name, of: "name") } hat keine Aktion mehr. Beende den Zug, wenn du so weit bist.
            [one] { WORD($name, of: "name") } hat noch 1 Aktion.
           *[other] { WORD($name, of: "name") } hat noch { $actions } Aktionen.
        }
    .wait = { SEAT($who) } ist mit { WORD($name, of: "name") } am Zug.
ask-free =
    .you = { WORD($name, of: "name") } darf eine freie Karte spielen.
ask-dissent =
    .you = Die Unmutsleiste ist voll. Wähle die Belohnung.
    .wait = { SEAT($who) } wählt die Belohnung für den Unmut.
ask-relief =
    .you = Wähle, wessen Verdacht sinkt: { $count } insgesamt.
    .wait = { SEAT($who) } wählt, wessen Verdacht sinkt.
ask-discard =
    .you = { $why ->
            [limit] { WORD($name, of: "name") } ist über dem Limit und muss { discard-count } abwerfen.
           *[effect] { WORD($name, of: "name") } muss { discard-count } abwerfen.
        }
    .wait = { SEAT($who) } muss abwerfen.
discard-count = { $count } { WORD($kind, of: "kind") }
kind-card = { $count ->
        [one] Karte
       *[other] Karten
    }
kind-item = { $count ->
        [one] Gegenstand
       *[other] Gegenstände
    }
kind-plot = { $count ->
        [one] Anschlagsplan
       *[other] Anschlagspläne
    }
kind-not-plot = { $count ->
        [one] weitere Karte (keinen Plan)
       *[other] weitere Karten (keine Pläne)
    }
ask-raid =
    .you = Razzia! { WORD($name, of: "name") } darf vorher beliebige Karten abwerfen. Jede behaltene verbotene Karte bringt +1 Verdacht.
    .wait = Razzia! { SEAT($who) } darf noch Papiere verbrennen.
ask-keep =
    .you = Behalte eine der beiden Karten.
    .wait = { SEAT($who) } wählt eine Karte.
ask-recover =
    .you = Nimm etwas von der Ablage.
    .wait = { SEAT($who) } nimmt etwas von der Ablage.
ask-draw =
    .you = { $count ->
            [one] { WORD($name, of: "name") } darf eine Karte ziehen.
           *[other] { WORD($name, of: "name") } darf nacheinander bis zu { $count } Karten ziehen.
        }
    .wait = { SEAT($who) } darf ziehen.
ask-either =
    .you = Erhöhe die Motivation aller hier, oder senke den Rückhalt im Militär.
    .wait = { SEAT($who) } wählt die Wirkung der Karte.
ask-send =
    .you = Wähle, wer wohin zieht.
    .wait = { SEAT($who) } bewegt jemanden.
ask-nearest =
    .you = Für { WORD($piece, of: "name") } ist mehreres gleich nah. Du entscheidest.
    .wait = { SEAT($who) } entscheidet, was am nächsten liegt.
ask-fetch =
    .you = Nimm ein Plättchen von einem offenen Ort.
    .wait = { SEAT($who) } nimmt ein Plättchen.
ask-free-prisoner =
    .you = Wen befreist du?
    .wait = { SEAT($who) } befreit einen Gefangenen.
ask-victim =
    .you = Wen trifft es? Lass dich nicht beraten.
    .wait = { SEAT($who) } muss ohne Rat jemanden nennen.
ask-reorder =
    .you = Ordne die kommenden Ereignisse, das nächste zuerst.
    .wait = { SEAT($who) } ordnet die kommenden Ereignisse.
ask-bargain =
    .you = { WORD($name, of: "name") } ist mit { WORD($leader, of: "name") } allein. { WORD($terms, of: "terms") }
    .wait = { SEAT($who) } muss { WORD($leader, of: "name") } antworten.
ask-skip =
    .you = { WORD($name, of: "name") } darf das Ereignis dieses Zuges ungesehen ausfallen lassen.
    .wait = { SEAT($who) } darf das Ereignis ausfallen lassen.
ask-detain =
    .you = Hitler will { WORD($to, of: "to") }. { WORD($name, of: "name") } darf ihn aufhalten.
    .wait = { SEAT($who) } darf Hitler aufhalten.
ask-follow =
    .you = Hitler ist unterwegs. { WORD($name, of: "name") } darf jetzt zuschlagen, ohne Aktion.
    .wait = Hitler ist unterwegs, und { SEAT($who) } darf zuschlagen.
ask-lend =
    .you = { WORD($name, of: "name") } darf einen Würfel zum Anschlag von { WORD($plotter, of: "name") } beisteuern.
    .wait = { SEAT($who) } darf einen Würfel beisteuern.
ask-roll =
    .you = { WORD($card, of: "name") }: Wähle, was du einsetzt, und würfle.
    .wait = { SEAT($who) } würfelt gleich: { WORD($card, of: "name") }.
ask-rolled =
    .you = { $detected ->
            [true] So wird der Anschlag entdeckt. Eine Karte spielen?
           *[false] So scheitert der Anschlag unbemerkt. Einen Würfel neu werfen?
        }
    .wait = { SEAT($who) } kann den Wurf noch ändern.
ask-interrogation =
    .you = { WORD($name, of: "name") } muss etwas preisgeben. Wähle allein, ohne Rat.
    .wait = { WORD($name, of: "name") } wird verhört. { SEAT($who) } muss allein wählen.
ask-tiles =
    .you = Wähle die { $count } Plättchen, die die Gestapo findet.
    .wait = { SEAT($who) } muss { $count } Plättchen preisgeben.
ask-request =
    .you = Bitte einen Partner um etwas.

## Verben

verb-become = Wählen
verb-conspire = Konspirieren
verb-move = Reisen
verb-draw = Karte ziehen
verb-play = Karte spielen
verb-attempt = Anschlag wagen
verb-drop = Plan aufgeben
verb-search = Suchen
verb-procure = Beschaffen
verb-deliver = Abliefern
verb-give = Geben
verb-take = Nehmen
verb-release = Gefangenen befreien
verb-blend = In der Menge untertauchen
verb-end = Zug beenden
verb-march = Zwei Orte weit reisen
verb-order = Anderen bewegen
verb-seize = Verdecktes Plättchen nehmen
verb-scout = Plättchen aufdecken
verb-inspire = Mut zusprechen
verb-cover = Jemanden decken
verb-foresee = Ereignisse ansehen
verb-hurry = Zusätzliche Aktion geben
verb-summon = Gefolgsleute wegrufen
verb-rally = +1 Motivation
verb-rally_all = +1 Motivation für alle
verb-rally_here = +1 Motivation für alle hier
verb-undermine = −1 Rückhalt im Militär
verb-relieve = Verdacht senken
verb-discard = Abwerfen
verb-keep = Nehmen
verb-pass = Verzichten
verb-send = Schicken
verb-fetch = Plättchen nehmen
verb-name = Nennen
verb-reorder = So zurücklegen
verb-remove = Ereignis entfernen
verb-accept = Annehmen
verb-react = Karte spielen
verb-roll = Würfeln
verb-reroll = Würfel neu werfen
verb-confess = Nachgeben
verb-clear = Preisgeben
verb-request = Bitten
verb-withdraw = Bitte zurücknehmen

## Felder

field-who = Wer
    .value = { WORD($value, of: "name") }
field-to = Wohin
    .value = { WORD($value, of: "name") }
field-card = Karte
    .value = { WORD($value, of: "name") }
field-target = Ziel
    .value = { WORD($value, of: "name") }
field-item = Gegenstand
    .value = { WORD($value, of: "name") }
field-what = Was
    .value = { WORD($value, of: "name") }
field-space = Ort
    .value = { WORD($value, of: "name") }
field-spaces = Orte
    .value = { WORD($value, of: "name") }
field-deputies = Gefolgsleute
    .value = { WORD($value, of: "name") }
field-shares = Stufen
    .value = { WORD($value, of: "name") }
field-event = Ereignis
    .value = { WORD($value, of: "name") }
field-events = Ereignisse
    .value = { WORD($value, of: "name") }
field-use = Einsetzen
    .value = { WORD($value, of: "name") }
field-dice = Würfel
field-face = Würfel
    .value = { WORD($value, of: "face") }
field-option = Möglichkeit
    .value = { $value ->
            [a] A
            [b] B
           *[c] C
        }
field-wish = Bitte
    .value = { WORD($value, of: "wish") }
wish-bring = Bring mir einen Gegenstand
wish-free = Hol mich raus
wish-come = Komm zu mir
wish-calm = Halte dich bedeckt

## Das Terminal

status = Phase { $stage } · Rückhalt { $support } · Unmut { $dissent } · { $events } Ereignisse im Stapel, davon höchstens { $raids } Razzien
plot-chances = { WORD($name, of: "name") }, „{ WORD($card, of: "name") }“ gegen { WORD($target, of: "name") }: { $dice } Würfel, { $success } % Erfolg, { $detected } % entdeckt.
fortified = befestigt
restricted = verboten
column-conspirator = Verschwörer
column-ability = Fähigkeit
column-space = Ort
column-tracks = Motivation, Verdacht
column-cards = Karten
column-items = Gegenstände
column-leaders = Führung
column-tile = Plättchen
column-offers = Hier
