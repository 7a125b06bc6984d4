## The home page

riddle-easy = Ein leichtes Rätsel
riddle-medium = Ein kniffliges Rätsel
riddle-hard = Ein schweres Rätsel
be-the-master = Selbst Gebieter sein
next-riddle = Nächstes Rätsel
tally = Gelöste Geschichten: { $solved } von { $played }
acted-tally = Du warst Gebieter über { $count ->
        [one] eine Geschichte
       *[other] { $count } Geschichten
    }.
acted-note = Was die Bots nach Drehbuch gespielt haben, zählt nicht als gelöst.
asked-tally = { $count ->
        [one] 1 Frage
       *[other] { $count } Fragen
    }, { $hints ->
        [0] kein Tipp
        [one] 1 Tipp
       *[other] { $hints } Tipps
    }.
cracked = Bisher gelöste Geschichten: { $count }

## The wheel

purses = Chips und Schulden
dark-genius = Das finstere Genie
wheel-question = Frage
wheel-sketch = Skizze
wheel-pantomime = Pantomime
wheel-blood = Frisches Blut
wheel-prison = Gefängnis
wheel-thirteen = Schwarze 13
knife-on = Das Messer zeigt auf { WORD($kind, of: "kind") }, mit einer roten { $red }.
wheel-aim = Das Messer bestimmt, was gespielt wird. Wer nach der letzten Runde die meisten Chips hat, gewinnt.
or-flick = oder schnipp es an
loan-terms = Es gibt keine Zinsen, aber bis zur Rückzahlung bist du der Hund.
chips-to-borrow = Chips leihen
chips-to-repay = Chips zurückzahlen

## Black 13

number-card = { $card ->
        [garlic] Knoblauch
       *[other] Vampir { $card }
    }
card-of = { $card } von { SEAT($seat) }
cards-left = Karten im Stapel: { $count }
thirteen-aim = Wer der 13 am nächsten kommt, gewinnt. Über 13 bist du tot.
the-pot = Topf
in-the-stack = Noch im Stapel
under-the-stack = Unter dem Stapel: { $cards }
total = Summe
wins = gewinnt { $chips }
pick-a-vampire = Wähle einen Vampir
destroy-this = Die { $card } von { SEAT($seat) } vernichten

## A story

master-is = Gebieter: { SEAT($master) }
story-spun = { SEAT($seat) } { VERB($seat, one: "hat", other: "haben") } „{ WORD($kind, of: "kind") }“ gedreht
story-sketch = Der Gebieter zeichnet die Hinweise
story-pantomime = Der Gebieter spielt die Hinweise vor
story-stake = 5 Chips zu gewinnen
scroll-on = Unten geht es weiter
insights = Erkenntnisse
known = Bisher bekannt
questions = Fragen: { $count }
only-yes = Nur, was stimmt
ask-aloud = Fragen könnt ihr tippen oder einfach laut stellen.
read-own = Lies das Rätsel vor und die Lösung nur für dich. Fragen dürfen getippt oder einfach laut gestellt werden.
read-first = Lies zuerst die Lösung, und behalte sie für dich. Fragen werden getippt oder einfach laut gestellt.
ask-strictly = Tippe kurze Ja-Nein-Fragen, immer nur eine und ohne „oder“.
ask-typed = Tippe Ja-Nein-Fragen, etwa „Ist jemand gestorben?“, und deine ganze Theorie, sobald du eine hast.
your-question = Stell eine Ja-Nein-Frage
unanswered = offen
key-insight = Erkenntnis
is-disputed = angezweifelt
dispute-help = Die Antwort wird als zweifelhaft markiert. Ein Mensch darf neu antworten; die Maschine vergisst sie, sodass du anders fragen kannst.
hint-is-wanted = Das Ratevolk fleht um einen Tipp.
votes = ({ $count } von { $voters })
vote-help = Wer sich nicht rechtzeitig meldet, zählt nicht mit.
short-want_hint = Tipp
short-know = Kenne ich
short-turn_card = Umdrehen
short-give_up = Aufgeben
short-stuck = Sprechen
short-redraw = Andere Geschichte
typed-as = getippt: „{ $text }“
is-withdrawn = zurückgezogen
is-corrected = berichtigt: vorher „{ WORD($was, of: "verdict") }“
is-scripted = nach Drehbuch
not-sure = Unsicher
confirm-give_up = Gibt mehr als die Hälfte auf, wird die Lösung gezeigt, und niemand bekommt Chips.
    .alone = Die Lösung wird gezeigt, und die Geschichte gilt als ungelöst.
confirm-turn_card = Sicher, dass ihr es habt? Stimmt mehr als die Hälfte zu, wird die Lösung gezeigt, und ihr urteilt selbst.
    .alone = Sicher, dass du es hast? Die Lösung wird gezeigt, und du urteilst selbst.
confirm-solved = Alle sehen die Lösung, und die Chips werden ausgezahlt.
confirm-stuck = Alle erfahren, dass das Ratevolk völlig feststeckt. Dann darfst du sprechen, tippen und Tipps geben.
confirm-own_card = Diese Geschichte wird beiseitegelegt. Nimm eine Karte aus einem eigenen Set, und lies ihr Rätsel vor.
confirm-redraw = Diese Geschichte wird beiseitegelegt, und du ziehst eine andere.
on-your-card = Die Lösung steht auf deiner Karte.
the-solution = Die Lösung
more-waiting = +{ $count } offen
notes = Erkenntnisse und Tipps
who-found = Erkenntnisse: Wer hat sie gefunden?
is-found = Gefunden
hints = Tipps
send-hint = Tipp { $number } geben
is-sent = Gegeben
own-hint = Ein Tipp in eigenen Worten
no-words = Worte sind tabu, bis du erklärst, dass das Ratevolk feststeckt.
ideas = Ideen zum Zeichnen oder Vorspielen
list-facts = Was stimmt
list-untrue = Was nicht stimmt
list-irrelevant = Was keine Rolle spielt
merit = gefragt { $asked } · ja { $yes } · gefunden { $found }
outcome-solved = Gelöst
outcome-given_up = Ungelöst
which-film = Aus welchem Film stammt das?
named-it = Film erkannt
no-film = Aus keinem Film
paid-out = Ausgezahlte Chips

## Sketch

drawing = Die Zeichnung von { SEAT($master) }. Striche: { $strokes }
draw-here = Zeichne hier. Keine Wörter, keine Zahlen.
blank-sheet = Hier { VERB($master, one: "zeichnet", other: "zeichnen") } { SEAT($master) }.
drawing-keys = Die Pfeiltasten bewegen den Stift. Die Leertaste setzt ihn auf und hebt ihn an.
drawing-tools = Zeichenwerkzeuge
ink-black = Schwarz
ink-red = Rot
ink-blue = Blau
ink-green = Grün
ink-yellow = Gelb
ink-eraser = Radierer
thick = Dicker Strich
undo-stroke = Letzten Strich zurücknehmen
fresh-sheet = Neues Blatt

## Pantomime

puppet = Die Puppe: { WORD($pose, of: "pose") }, { WORD($face, of: "mood") }
puppet-keys = Zieh daran oder nimm die Pfeiltasten.
switch-in_person = Lieber selbst vorspielen
switch-puppet = Lieber die Puppe nehmen
act-yourself = Spiel es vor, im Raum oder in eurem Videoanruf. Kein Wort!
watch-master = Schaut auf { SEAT($master) }, im Raum oder in eurem Videoanruf.
handle-hip = Körper
handle-head = Kopf
handle-leftHand = Linke Hand
handle-rightHand = Rechte Hand
handle-leftFoot = Linker Fuß
handle-rightFoot = Rechter Fuß
gestures = Gesten
faces = Mienen
act-yes = Nicken
act-no = Den Kopf schütteln
act-irrelevant = Mit den Schultern zucken
act-false_assumption = Mit dem Finger warnen
act-rephrase = Sich am Kopf kratzen
mood-calm = Ruhig
mood-happy = Fröhlich
mood-sad = Traurig
mood-angry = Wütend
mood-afraid = Ängstlich
mood-sly = Verschlagen
mood-asleep = Schlafend
mood-dead = Tot
poses = Posen
pose-free = Von Hand gestellt
pose-stand = Stehen
pose-point = Zeigen
pose-think = Grübeln
pose-surrender = Hände hoch
pose-sneak = Schleichen
pose-run = Rennen
pose-strike = Zuschlagen
pose-sit = Sitzen
pose-kneel = Knien
pose-swim = Schwimmen
pose-fall = Fallen
pose-lie = Liegen
mirror = Umdrehen

## House rules

option-wheel-kind = Feld
    .question = Schwarze Frage
    .sketch = Schwarze Skizze
    .pantomime = Schwarze Pantomime
    .blood = Frisches Blut
    .prison = Gefängnis
    .thirteen = Schwarze 13
option-wheel-red = Rote Zahl
option-numbers-face = Karte
    .garlic = Knoblauch
option-numbers-copies = Anzahl
