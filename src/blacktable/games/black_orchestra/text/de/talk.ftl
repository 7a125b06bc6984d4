## Was ein Bot als Nächstes vorhat

verb-plan = Zug beenden und den Plan nennen
field-aim = Plan
    .value = { $value }
planned = { WORD($who, of: "name") }: „{ WORD($aim, of: "plan") }“
plan-strike = Ich will zuschlagen: { WORD($what, of: "name") }.
plan-fetch = Ich hole: { WORD($what, of: "name") }.
plan-search = Ich sehe nach, was { WORD($what, of: "at") } liegt.
plan-bring = Ich bringe „{ WORD($what, of: "name") }“ dorthin, wo es gebraucht wird.
plan-collect = Ich komme und hole ab: { WORD($what, of: "name") }.
plan-calm = Ich lenke den Verdacht ab, und zwar hiermit: { WORD($what, of: "name") }.
plan-draw = Ich ziehe Karten und sehe, was sich ergibt.
plan-play = Ich spiele „{ WORD($what, of: "name") }“.
plan-free = Ich hole { WORD($what, of: "name") } heraus.
plan-join = Ich gehe { WORD($what, of: "name") } zur Hand.
plan-inspire = Ich spreche den anderen Mut zu.
plan-go = Ich reise { WORD($what, of: "to") }.
plan-wait = Ich warte ab.

## Bitten

requested = { WORD($by, of: "name") } zu { WORD($who, of: "name") }: „{ $wish ->
        [bring] Bring mir: { WORD($what, of: "name") }.
        [free] Hol mich raus.
        [come] Komm zu mir.
       *[calm] Halte dich bedeckt.
    }“
request-met = Worum { WORD($by, of: "name") } { WORD($who, of: "name") } gebeten hat, ist erledigt.
request-withdrawn = { WORD($by, of: "name") } zu { WORD($who, of: "name") }: „Hat sich erledigt.“

## Die Gründe des Ratgebers für eine Aktion

reason-strike = Die Chancen für „{ WORD($what, of: "name") }“ sind den Versuch wert, { WORD($space, of: "at") }.
reason-fetch = Das Plättchen { WORD($space, of: "at") } ({ WORD($what, of: "name") }) bringt für den Aufwand am meisten.
reason-search = Das verdeckte Plättchen { WORD($space, of: "at") } ist das beste in Reichweite.
reason-bring = „{ WORD($what, of: "name") }“ nützt deinem Partner mehr als dir.
reason-collect = „{ WORD($what, of: "name") }“ nützt dir mehr als deinem Partner.
reason-calm = Gib { WORD($space, of: "at") } „{ WORD($what, of: "name") }“ ab: Weniger Verdacht macht Razzien und Anschläge sicherer.
reason-draw = Nichts in der Nähe ist so viel wert wie eine neue Karte.
reason-play = Jetzt ist ein guter Moment für „{ WORD($what, of: "name") }“.
reason-free = Jeder Zug im Gefängnis kostet { WORD($what, of: "name") } die Aktionen und droht mit einem Verhör.
reason-join = Wer { WORD($space, of: "at") } steht, hilft dem Anschlag von { WORD($what, of: "name") }.
reason-inspire = Deine Partner brauchen die Motivation.
reason-conspire = Konspirieren gibt im Schnitt seine Aktionen zurück, und der Unmut ist das Risiko eines Adlers wert.
reason-evade = Beginne den nächsten Zug nicht bei der Führung: Reise { WORD($space, of: "to") }.
reason-witness = Die Reise { WORD($space, of: "to") } erhöht den Verdacht. Wer die Verbrechen dort gesehen hat, kann nicht weitermachen wie zuvor.
reason-go = Wer { WORD($space, of: "to") } reist, steht für das Kommende am besten.
reason-order = { WORD($what, of: "name") } stünde einen Schritt weiter besser.
reason-lure = Ist Hitler erst verlegt, kommt „{ WORD($what, of: "name") }“ in Reichweite.
reason-foresee = Auf die Reihenfolge der nächsten Ereignisse kommt es gerade an.
reason-end = Mehr lohnt sich in diesem Zug nicht.
reason-keep = Hebe deine freien Karten für einen besseren Moment auf.
reason-blend = Geringer Verdacht kostet hier nichts.
reason-hurry = Eine weitere Aktion ist mehr wert als die Karte.
reason-summon = Diese Gefolgsleute stehen im Weg.

## Die Gründe des Ratgebers für eine Antwort

reason-ask-conspirator = Er würde die Gruppe gut ergänzen.
reason-ask-dissent = { $verb ->
        [undermine] Jeder Punkt Rückhalt ist ein Treffer mehr, den ein Anschlag braucht.
       *[other] Diese Motivation bringt einen Anschlag oder eine Fähigkeit am nächsten.
    }
reason-ask-either = { reason-ask-dissent }
reason-ask-relief = Hilf zuerst dem Attentäter und dem, den eine Razzia holen würde.
reason-ask-discard = Das fehlt euren Plänen am wenigsten.
reason-ask-raid = Behalte nur, was eine Stufe Verdacht wert ist.
reason-ask-keep = Das bringt euren Plänen am meisten.
reason-ask-recover = { reason-ask-keep }
reason-ask-fetch = { reason-ask-keep }
reason-ask-draw = Mehr Karten geben mehr Auswahl.
reason-ask-send = Dort nützt die Bewegung am meisten.
reason-ask-nearest = Das schadet am wenigsten.
reason-ask-victim = { reason-ask-nearest }
reason-ask-interrogation = { reason-ask-nearest }
reason-ask-tiles = { reason-ask-discard }
reason-ask-free-prisoner = Ihn braucht die Gruppe am meisten.
reason-ask-reorder = Lass die günstigen Ereignisse zuerst kommen, und schiebe die schädlichen auf.
reason-ask-bargain = { $verb ->
        [pass] Der Preis ist zu hoch.
       *[other] Du gewinnst mehr, als es kostet.
    }
reason-ask-skip = { $verb ->
        [pass] Hebe sie für einen gefährlicheren Moment auf.
       *[other] Ein Zug ohne Ereignis ist gewonnene Zeit.
    }
reason-ask-detain = { $verb ->
        [pass] Seine Reise verdirbt nichts.
       *[other] Wo er ist, ist er leichter zu treffen.
    }
reason-ask-follow = { $verb ->
        [pass] Die Chancen sind zu schlecht für das, was der Versuch kostet.
       *[other] Die Chancen sind den Versuch wert.
    }
reason-ask-lend = Der Attentäter kann den Würfel immer noch ablehnen.
reason-ask-roll = So stehen Erfolg, Entdeckung und Einsatz im besten Verhältnis.
reason-ask-rolled = { $verb ->
        [pass] Bei einem anderen Versuch nützt die Karte mehr.
       *[other] Diese Karte kann den Ausgang ändern.
    }
