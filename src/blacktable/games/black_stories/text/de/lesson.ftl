## Die Lektion: `.table` hört der ganze Tisch, `.alone` liest, wer die Züge selbst macht

lesson-goal =
    .table = Wer nach { $rounds ->
            [one] einer Runde
           *[other] { $rounds } Runden
        } die meisten Chips hat, gewinnt. Bist du am Zug, dreh das Messer und tu, worauf es zeigt.
    .alone = Du bist Ada. Wer nach der letzten Runde die meisten Chips hat, gewinnt, und Chips gibt es vor allem für gelöste Rätsel. In einer Runde dreht jeder einmal das Messer. Ben beginnt.
lesson-riddle =
    .table = Eine Schwarze Frage ist ein Rätsel. { $master ->
            [machine] Die Maschine ist
            [strict] Die Maschine ist
            [first] Wer das Spiel beginnt, ist
           *[spinner] Wer gedreht hat, ist
        } Gebieter und kennt als Einziger die Lösung. Die anderen müssen herausfinden, was geschah.
    .alone = Eine Schwarze Frage! Ben hat gedreht und ist Gebieter: Nur er kennt die Lösung. Du und Cy müsst herausfinden, was geschehen ist. Lies das Rätsel.
lesson-riddles =
    .table = Jeder Zug bringt ein finsteres Rätsel. { $master ->
            [machine] Die Maschine ist Gebieter.
            [strict] Die Maschine ist Gebieter.
            [first] Wer beginnt, ist Gebieter.
           *[spinner] Reihum ist jemand Gebieter.
        } Nur der Gebieter kennt die Lösung. Die anderen müssen herausfinden, was geschah.
lesson-ask =
    .table = Fragt durcheinander alles, was sich mit Ja oder Nein beantworten lässt. { $master ->
            [machine] Tippt kurze Fragen, und am Ende eure ganze Theorie.
            [strict] Tippt immer nur eine kurze Frage. Jeder hat 25.
           *[other] Fragt laut oder tippt. Zweifelt an allem, was selbstverständlich scheint.
        }
    .alone = Alle dürfen jederzeit Ja-Nein-Fragen stellen. Cy weiß schon, dass der Herr kein Mensch war. Tippe „War er ein Schneemann?“ und schick es ab. In dieser Lektion sagt Ben zu allem Ja.
lesson-solved =
    .table = Ada hat es. { $master ->
            [machine] Die Maschine verteilt 5 Chips an alle, die Wichtiges herausgefunden haben.
            [strict] Die Maschine verteilt 5 Chips an alle, die Wichtiges herausgefunden haben.
           *[other] Der Gebieter sagt, wann es gelöst ist, bekommt 2 Chips und verteilt 5 an die Ratenden.
        }
    .alone = Gelöst! Wann es so weit ist, bestimmt der Gebieter. Er bekommt 2 Chips und verteilt 5 weitere nach Gutdünken: 3 an dich und 2 an Cy.
lesson-stuck =
    .table = Steckt ihr fest, bittet um einen Tipp. Gibt die Mehrheit auf, seht ihr die Lösung, aber es gibt keine Chips.
    .alone = Steckst du fest, bitte um einen Tipp. Gibt die Mehrheit auf, wird die Lösung gezeigt, und niemand bekommt Chips. Mit Bots ist die Maschine Gebieter, und alle raten.
lesson-fields =
    .table = { $silent_fields ->
            [on] Bei Skizze und Pantomime darf der Gebieter nur zeichnen oder vorspielen.{ " " }
           *[off] { "" }
        }Bei Frischem Blut und Gefängnis dreht ihr erneut und nehmt oder zahlt die rote Zahl.
    .alone = Auch Skizze und Pantomime sind Rätsel, aber der Gebieter darf nur zeichnen oder vorspielen. Bei Frischem Blut und Gefängnis drehst du erneut und nimmst oder zahlst die rote Zahl.
lesson-thirteen =
    .table = Die Schwarze 13 ist eine Wette. Jede Karte kostet einen Chip. Wer der 13 am nächsten kommt, nimmt den Topf.
    .alone = Cy dreht die Schwarze 13, eine Wette für alle. Jede Karte kostet einen Chip, und wer der 13 am nächsten kommt, nimmt den Topf. Cy hat 11, du hast 5. Zieh eine Karte.
lesson-garlic =
    .table = Wer über 13 kommt, ist tot, wie Cy. Steigt also rechtzeitig aus. Knoblauch vernichtet eine beliebige Karte.
    .alone = Du hast 12. Ben zog Knoblauch, der eine beliebige Karte vernichtet, und traf Cys 5. Cy zog noch einmal, und über 13 ist man tot. Riskier es nicht: Steig aus.
lesson-pot =
    .table = Ada nimmt den Topf. Wem die Chips ausgehen, der muss leihen und ist bis zur Rückzahlung der Hund.
    .alone = Auch Ben steigt aus, also gehört dir der Topf mit 7 Chips. Wem die Chips ausgehen, der muss leihen und ist der Hund. Schulden werden am Ende abgezogen.
lesson-spin =
    .alone = Jetzt bist du am Zug. Dreh das Messer.
lesson-master =
    .alone = Diesmal bist du Gebieter. Halte „{ the-solution }“ gedrückt, um sie heimlich zu lesen. Antworte Ben dann wahrheitsgemäß.
lesson-theory =
    .alone = Nun hat Cy eine Theorie. Vergleiche sie mit der Lösung und antworte.
lesson-declare =
    .alone = Cy hat es. Nur der Gebieter kann eine Geschichte beenden, also tippe auf „Gelöst!“.
lesson-reward =
    .alone = Du bekommst 2 Chips. Teile die anderen 5 nach Belieben unter den Ratenden auf und verteile sie.
lesson-won =
    .alone = Das war der letzte Zug. Du gewinnst, weil du die meisten Chips hast: 13, vom Raten, aus der Schwarzen 13 und als Gebieter.
lesson-onward =
    .table = { $mode ->
            [wheel] Am Ende werden Schulden abgezogen. Wer dann
           *[riddles] Wer am Ende
        } die meisten Chips hat, ist das finstere Genie.
    .alone = Ein echtes Spiel hat { $rounds } Runden, und seine Rätsel sind finsterer und schwerer. Frag zuerst allgemein, und zweifle an allem, was selbstverständlich scheint.

lesson-asks-murdered = Wurde er ermordet?
lesson-asks-human = War er ein Mensch?
lesson-asks-snowman = War er ein Schneemann?
lesson-asks-people = Sind es echte Menschen?
lesson-asks-chess = Ist es eine Schachpartie?

## Tipps am echten Tisch

tip-spin = Die meisten Chips gewinnen. Das Messer bringt ein Rätsel, eine Wette oder ein paar Chips mehr oder weniger.
tip-guess = Finde mit Ja-Nein-Fragen heraus, was geschah. Die Lösung bringt Chips; steckst du fest, bitte um einen Tipp.
tip-master = Du bist Gebieter. Halte die Karte gedrückt, um die Lösung zu lesen, antworte ehrlich und sag, wann es gelöst ist.
tip-silent = Du darfst weder sprechen noch tippen. Stecken alle fest, sag es in deinen Notizen; dann darfst du.
tip-reward = Du behältst 2 Chips. Verteile die anderen 5, wie du es gerecht findest.
tip-thirteen = Jede Karte kostet einen Chip. Wer der 13 am nächsten kommt, nimmt den Topf; darüber bist du tot.
tip-garlic = Knoblauch vernichtet eine beliebige Karte: die beste eines Gegners oder eine eigene.
tip-borrow = Schulden werden am Ende abgezogen. Vor jedem eigenen Drehen darfst du zurückzahlen.
tip-film = Diese Geschichte stammt aus einem Film. Ihn zu nennen bringt Ehre, aber keine Chips.
