## Die Lektion: `.table` hört der ganze Tisch, `.alone` liest, wer die Züge selbst macht

lesson-goal =
    .table = Ihr erzählt gemeinsam eine Geschichte, in der sechs dieser sieben Figuren sterben. Wer das Schicksal spielt, bestimmt die Tode. Alle anderen sind Götter.
    .alone = Ihr erzählt eine Geschichte, in der sechs dieser sieben Figuren sterben. Du bist die Göttin Ada und gewinnst, wenn dein heimlicher Liebling überlebt. Ben ist dein Rivale. Cy ist das Schicksal und bestimmt die Tode.
lesson-destiny =
    .table = Jede Gottheit hat eine geheime Bestimmung: einen ersten und einen zweiten Liebling. Überlebt eurer, gewinnt ihr. Zum Nachsehen haltet ihr den Knopf am Handy gedrückt.
    .alone = Halte „{ ui-destiny }“ gedrückt, um deine Lieblinge zu sehen: zuerst Ilse, dann Yuki. Niemand sonst kennt sie, auch das Schicksal nicht. Hilf ihnen also unauffällig.
lesson-opening =
    .table = Das Schicksal eröffnet die Geschichte: wer sie sind, wo sie sind und was ihnen droht. Dann folgen sechs Kapitel.
    .alone = Das Schicksal eröffnet die Geschichte: wo sie sind und was ihnen droht. Sechs Kapitel folgen. In jedem spielt jede Gottheit eine Karte auf eine Figur.
lesson-tell =
    .alone = Eine Karte bedeutet nur, was du erzählst. Tippe auf die Laterne, dann auf Ilse, und schreib in einem Satz, wie sie ihr hilft, oder tippe auf „{ ui-suggest }“. Dann schick es ab.
lesson-told =
    .table = In jedem Kapitel wählt jede Gottheit eine Karte und eine Figur und { $telling ->
            [spoken] erzählt laut,
           *[typed] tippt oder sagt,
        } was geschieht. Adas Laterne hilft Ilse.
lesson-rival =
    .table = Eine Karte bedeutet nur, was ihr erzählt. Bens Glocke bringt Ilse in Gefahr. Ahnt er, dass sie Adas Liebling ist?
    .alone = Ben hat Ilse in Gefahr gebracht, und das Schicksal könnte sie wählen. Doch dreimal im Spiel darfst du eingreifen: eine Karte ziehen und außer der Reihe eine spielen. Tippe auf „Eingreifen“ und bestätige.
lesson-interject =
    .alone = Biete dem Schicksal ein besseres Opfer. Tippe auf das Messer, dann auf Bashir, und erzähl, wie es ihn in Not bringt. Dann schick es ab.
lesson-interjected =
    .table = Dreimal im Spiel darf jede Gottheit eingreifen: eine Karte ziehen und außer der Reihe eine spielen. Ada bietet dem Schicksal ein besseres Opfer.
lesson-last-call =
    .table = Das Schicksal spielt eine Karte für alle, die übergangen wurden. Dann kommt ein letzter Aufruf zum Eingreifen, { $telling ->
            [spoken] bis das Schicksal ihn beendet.
           *[typed] { $last_call } Sekunden lang.
        }
    .alone = Das Schicksal hat für jede übergangene Figur eine Karte gespielt. Vor dem Tod kommt ein letzter Aufruf zum Eingreifen. Spar dir die anderen beiden Male auf: Tippe auf „Passen“.
lesson-death =
    .table = Nun wählt das Schicksal nach dem Lauf der Geschichte, wer stirbt, und erzählt es. Damit endet das Kapitel.
    .alone = Das Schicksal darf jeden töten, folgt aber der Geschichte, und Bashir hat es herausgefordert. Damit endet das Kapitel. Deine Hand wird nie aufgefüllt. Im nächsten Kapitel bist du das Schicksal.
lesson-gap =
    .alone = Du bist jetzt Cy, das Schicksal. Die Götter haben von zwei Figuren erzählt; für jede andere hast du eine Karte gezogen. Tippe auf die Leiter, dann auf Pip, und erzähl. Die übrigen drei übernehmen wir.
lesson-kill =
    .alone = Das Schicksal gewinnt, wenn niemandes Liebling überlebt. Achte also darauf, wen die Götter schützen. Ben hat Sergej bewaffnet: Ist das sein Liebling? Tippe auf Sergej und erzähl, wie er stirbt.
lesson-skip =
    .alone = Du bist wieder Ada. Wir springen zum sechsten Tod. Dann werden die Bestimmungen nacheinander aufgedeckt: Hast du Bens erraten?
lesson-end =
    .table = Nach sechs Toden werden die Bestimmungen gezeigt. Es gewinnt, wer die letzte Figur an erster Stelle hatte, sonst an zweiter, sonst das Schicksal. Hier ist es Ada.
    .alone = Nur Ilse überlebt, und die Bestimmungen werden gezeigt. Du gewinnst, weil sie dein erster Liebling war. Hätte niemand sie an erster Stelle, zählte die zweite, und sonst gewänne das Schicksal.
lesson-onward =
    .table = Helft also euren Lieblingen, aber unauffällig. Fehlen euch die Worte, schlägt das Handy einen Satz vor. Am Ende steht ein Buch zum Behalten.
    .alone = Sergej war Bens zweiter Liebling, und die Waffe hat es verraten. Hilf als Gottheit also unauffällig, und achte als Schicksal darauf, wem geholfen wird. So oder so wird aus eurer Geschichte ein Buch.

lesson-tells-opening = Der Schnee hat das Grand Hotel mit sieben Gästen eingeschlossen, und heute Nacht sind die Wölfe vom Pass herabgekommen.
lesson-tells-lantern = Ilse repariert eine alte Laterne, und die Wölfe weichen vor dem Licht zurück.
lesson-tells-bell = Ilse bleibt mit dem Ärmel an der Tischglocke hängen. Nun weiß jeder Wolf im Tal, wo sie ist.
lesson-tells-knife = Bashir holt ein Messer aus der Küche und prahlt, mit den Wölfen werde er allein fertig.
lesson-tells-death = Bashir tritt hinaus in den Schnee. Am Morgen finden sie das Messer, ganz sauber.
lesson-tells-gun = Sergej findet im Pult des Portiers eine Pistole. Nun wagt sich kein Wolf mehr an ihn heran.
lesson-tells-ladder = Pip steigt über eine Leiter aufs Dach und zählt elf Wölfe.
lesson-tells-second-death = Sergej zielt auf den ersten Wolf. Die Pistole ist nicht geladen.
lesson-tells-last-death = Ezra hält die Tür bis zum Morgengrauen, und keine Minute länger.

## Tipps am echten Tisch

tip-open = Du bist das Schicksal. Erzähl, wo sie sind und was ihnen droht. Du gewinnst, wenn niemandes Liebling überlebt.
tip-tell = Wähle eine Karte und eine Figur und erzähl, was geschieht. Eine Karte bedeutet, was du aus ihr machst.
tip-gap = Gib jeder Figur, die die Götter übergangen haben, eine Karte und erzähl dazu.
tip-kill = Wähle frei, wer stirbt. Willst du gewinnen, triff die, die eine Gottheit zu schützen scheint.
tip-last-call = Gleich stirbt jemand. Bangst du um einen Liebling, greif jetzt ein; das geht dreimal im ganzen Spiel.
tip-close = Lass den Göttern einen Moment zum Eingreifen und beende dann den Aufruf.
tip-destiny = Halte „{ ui-destiny }“ gedrückt, um deine zwei Lieblinge zu sehen. Überlebt deiner, gewinnst du: Verrate dich nicht.
tip-bereaved = Ein Liebling ist tot? Lass dir nichts anmerken: Der andere kann noch gewinnen.
