## Wirkungen: Die Argumente sind die Felder einer Wirkung

does-support = Rückhalt im Militär { $change }.
does-reset-support = Der Rückhalt im Militär fällt auf den Startwert.
does-support-at-least = Der Rückhalt im Militär steigt auf { $level }, falls er darunter liegt.
does-motivate = Motivation { $change } für { WORD($group, of: "for") }.
does-suspect = Verdacht { $change } für { WORD($group, of: "for") }.
does-burn = { $count ->
        [one] Das nächste Ereignis dieser Phase wird ungesehen entfernt.
       *[other] Die nächsten { $count } Ereignisse dieser Phase werden ungesehen entfernt.
    }
does-move-leaders = Stelle { WORD($leaders, of: "name") } { WORD($to, of: "to") }.
does-leaders-home = Die Führung kehrt an ihre Startorte zurück.
does-leave = { WORD($leader, of: "name") } verlässt das Spiel.
does-show = Decke das Plättchen { WORD($space, of: "at") } auf.
does-post = Stelle { WORD($group, of: "for") } { WORD($to, of: "to") }.
does-crackdown = Wer Hitler am nächsten ist, steigt auf hohen Verdacht.
does-roundup = Wer { WORD($space, of: "at") } unter hohem oder extremem Verdacht steht, wird verhaftet.
does-all-discard = Jeder freie Verschwörer wirft eine Karte ab.
does-all-may-draw = Jeder freie Verschwörer darf { $count ->
        [one] eine Karte
       *[other] bis zu { $count } Karten
    } ziehen.
does-silence = { WORD($group, of: "group") }: Die Fähigkeiten entfallen für immer.
does-defeat = Die Verschwörung fliegt auf. Das Spiel ist verloren.
does-retreat = Verschwörer und Gefolgsleute verlassen die Orte, die in Phase 7 schließen.
does-raid = Wer unter extremem Verdacht steht, wird verhaftet. Die anderen dürfen abwerfen und erhalten dann +1 Verdacht je verbotener Karte. Die Unmutsleiste wird geleert.
does-visit = { WORD($leader, of: "name") } zieht zum nächstgelegenen Verschwörer.{ $terms ->
        [none] { "" }
       *[other] { " " }Sind sie allein: { WORD($terms, of: "terms") }
    }
terms-speech = Du darfst +2 Motivation nehmen. Dein Verdacht steigt dann auf hoch; extremer bleibt.
terms-gamble = Du darfst würfeln: Eine Zahl bringt so viel Motivation, ein Adler +2 Verdacht.
terms-flight = Du darfst für 1 Motivation an einen offenen Ort reisen und erhältst −1 Verdacht.
terms-favour = Du darfst für −2 Verdacht eine Karte oder einen Gegenstand abwerfen.
terms-audience = Du darfst auf Zaghaft fallen, und dein Verdacht auf Mittel.
terms-gifts = Du darfst Gegenstände abwerfen, für je −1 Verdacht.
terms-arrest = Du wirst verhaftet.
eagles = Bis zum nächsten Ereignis zählt jeder Anschlag { $count } Adler { $way ->
        [up] mehr
       *[down] weniger
    }.
lasting-rally = Bis zum nächsten Ereignis darf auf geringen Verdacht fallen, wer im eigenen Zug in Nürnberg ist, einmal je Zug.
lasting-uprising = Bis zum nächsten Ereignis darf eine volle Unmutsleiste stattdessen allen +1 Motivation geben.
key-event-rule = Bis die nächste Phase beginnt, werden gelbe Ereignisse übergangen.

## Verschwörerkarten

only-at = Nur { WORD($first, of: "at") } oder { WORD($second, of: "at") }:
only-there = Nur { WORD($first, of: "at") }:
does-sow-doubt = Rückhalt im Militär −1, oder Motivation +1 für alle an deinem Ort.
does-redirect = Bewege Hitler oder einen Verschwörer { $steps ->
        [one] einen Ort
       *[other] bis zu { $steps } Orte
    } weit.
does-travel = Reise an einen beliebigen offenen Ort.
does-foresee = Sieh die nächsten { $count } Ereignisse an. Entferne eines, oder ordne sie neu.
does-free-prisoner = Befreie von überall einen Gefangenen, mit mittlerem Verdacht.
does-dig = Nimm den nächsten Anschlagsplan aus dem Stapel.
does-recover = { $kind ->
        [card] Nimm eine abgeworfene Karte.
       *[item] Nimm einen abgeworfenen Gegenstand.
    }
does-draw-up-to = Ziehe bis zu { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    }.
does-fetch = Nimm das Plättchen eines offenen Ortes, ob verdeckt oder nicht.
does-reshuffle = Mische die Ablage in den Stapel und ziehe eine Karte.
power-own-dice = Vor dem Wurf für deinen eigenen Anschlag: +2 Würfel.
power-any-die = Vor dem Wurf für einen Anschlag, bei Rückhalt 5 oder mehr: +1 Würfel.
power-reroll = Nach dem Wurf für einen Anschlag: Wirf einen Würfel neu.
power-ignore = Nach dem Wurf für einen Anschlag: Ignoriere einen Adler.
power-detain = Wenn ein Ereignis Hitler bewegen würde: Er bleibt, wo er ist.
power-skip = Bevor das Ereignis eines Zuges aufgedeckt wird: Es fällt aus.
power-summon = In einem beliebigen Zug: Schicke zwei Gefolgsleute an einen offenen Ort.
power-hurry = In einem beliebigen Zug: Wer am Zug ist, erhält eine weitere Aktion.
power-weapons = Zählt bei deinem Anschlag als Waffen und belegt keinen Gegenstandsplatz.
power-listen = Jeder Treffer beim Konspirieren, egal von wem, bringt dir −1 Verdacht. Ein Adler dabei kostet diese Karte und bringt dir +1 Verdacht.
power-safe = Deine verbotenen Karten bringen bei einer Razzia keinen Verdacht.

## Anschläge

needs-freedom = Du musst frei sein.
needs-committed = Du musst mindestens entschlossen sein.
needs-zealous = Du musst kompromisslos sein.
needs-with = Du musst am selben Ort sein wie { WORD($target, of: "name") }.
needs-beside = Du musst genau einen Ort von { WORD($target, of: "name") } entfernt sein.
needs-follow = Von überall, in jedem Zug, gleich nachdem ein Ereignis Hitler bewegt hat.
needs-fortified = { WORD($target, of: "name") } muss an einem befestigten Ort sein.
needs-unfortified = { WORD($target, of: "name") } muss an einem unbefestigten Ort sein.
needs-berlin = { WORD($target, of: "name") } muss in Berlin sein.
needs-stages = { WORD($target, of: "name") } muss an einem Ort der Phasen { $first } bis { $last } sein.
adds-affiliation = Zugehörigkeit { WORD($group, of: "group") }: +1 Würfel.
adds-item = { WORD($item, of: "name") }: { $starred ->
        [true] je +1
       *[false] +1
    } Würfel.
adds-badge = { $starred ->
        [true] Jeder
       *[false] Ein
    } Ausweis hebt 1 Adler auf.
adds-team = Die ganze Gruppe an einem Ort: +2 Würfel.

## Verhöre

does-someone-suspected = Verdacht { $change } für einen Verschwörer.
does-someone-exposed = Ein Verschwörer steigt auf extremen Verdacht.
does-someone-doubts = Motivation { $change } für einen Verschwörer.
does-someone-discards = Ein Verschwörer wirft { discard-count } ab.
does-arrest-someone = Ein freier Verschwörer wird verhaftet.
does-deputies-close = Zu jedem freien Verschwörer zieht der nächstgelegene Gefolgsmann.
does-second-event = In diesem Zug werden zwei Ereignisse gezogen.
does-empty-dissent = { $count ->
        [one] Eine Unmutsleiste, auf der Würfel liegen, wird geleert.
       *[other] Eine Unmutsleiste mit { $count } Würfeln wird geleert.
    }
does-remove-tiles = { $count ->
        [one] 1 Plättchen wird von einem offenen Ort
       *[other] { $count } Plättchen werden von offenen Orten
    } entfernt.
does-sweep-tiles = Alle Plättchen an offenen Orten der Phase { WORD($stages, of: "number") } werden entfernt.
does-purge-restricted = Die freien Verschwörer werfen alle verbotenen Karten ab (mindestens { $least }).

## Orte

space-delivery = Abliefern ({ WORD($item, of: "name") }){ WORD($only, of: "only") }: { $team ->
        [true] Verdacht −{ $relief }, auf die Gruppe verteilt
       *[false] dein Verdacht −{ $relief }
    }.
only-none = { "" }
only-deputy = , solange ein Gefolgsmann hier ist
only-hitler = , solange Hitler hier ist
only-stage = , während Phase { $stage }
only-wehrmacht = , wenn du zur Wehrmacht gehörst
only-abwehr = , wenn du zur Abwehr gehörst
only-civilian = , wenn du Zivilist bist
entry-motivation = Beim Betreten: Motivation { $change }.
entry-suspicion = Beim Betreten: Verdacht { $change }.
entry-support = Beim Betreten: Rückhalt im Militär { $change }.

## Fähigkeiten und Strafen

ability-command = +1 Würfel für jeden Anschlag an seinem Ort. Die Strafen der Führung treffen ihn nicht.
ability-logistics = Aktion: zwei Orte weit reisen, oder einen anderen Verschwörer einen Ort weit bewegen.
ability-drive = Vier Aktionen je Zug.
ability-supply = Trägt einen Gegenstand mehr. Aktion: das verdeckte Plättchen an seinem Ort nehmen. Aktion: ein beliebiges Plättchen aufdecken.
ability-inspire = Aktion, einmal je Zug: +1 Motivation für alle anderen an seinem Ort.
ability-cover = Aktion: einen Gegenstand abwerfen, für −1 Verdacht bei einem beliebigen Verschwörer.
ability-sift = Zieht er als Aktion, sieht er zwei Karten und behält eine.
ability-network = Zieht zu Beginn seines Zuges gratis eine Karte. Darf zwei Karten mehr halten.
ability-foresee = Aktion: die nächsten drei Ereignisse dieser Phase ansehen und neu ordnen.
penalty-hitler = Motivation −1.
penalty-himmler = Verdacht +1.
penalty-hess = Eine Karte abwerfen.
penalty-goering = Einen Gegenstand abwerfen.
penalty-goebbels = Keine Fähigkeit in diesem Zug.
penalty-bormann = Kein Konspirieren in diesem Zug.
