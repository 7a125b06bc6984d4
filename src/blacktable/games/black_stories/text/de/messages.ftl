title = Black Stories: Das Spiel
tagline = Dreh das Messer, knacke ein finsteres Rätsel mit Ja-Nein-Fragen und setze dein Blut auf die 13.
officer = Die Maschine

## Optionen

option-mode = Spielart
    .help = Bei „Nur Rätsel“ entfallen Scheibe und Wetten: eine Geschichte pro Zug.
    .wheel = Mit Drehscheibe
    .riddles = Nur Rätsel
option-master = Gebieter
    .help = Ist die Maschine Gebieter, dürfen alle raten. Sie versteht getipptes Englisch.
    .spinner = Wer dreht
    .machine = Die Maschine
option-rounds = Runden
    .help = In einer Runde ist jeder Platz einmal am Zug.
option-first = Wer beginnt
    .help = Wer die grausigste Todesart erzählt.
option-silent_fields = Skizze und Pantomime
    .help = Ausgeschaltet werden diese Felder als Schwarze Frage gespielt.
    .on = An
    .off = Aus
option-difficulty = Schwierigkeit
    .any = Beliebig
    .easy = Leicht
    .medium = Mittel
    .hard = Schwer
option-avoid = Themen auslassen
    .help = Geschichten mit einem dieser Themen bleiben in der Schachtel.
    .murder = Mord
    .suicide = Suizid
    .child = Leid von Kindern
    .animal = Leid von Tieren
    .gore = Blutiges
    .cannibalism = Kannibalismus
    .war = Krieg
    .illness = Krankheit
    .drugs = Drogen
    .execution = Hinrichtung
    .torture = Folter
    .kidnapping = Entführung
    .burial = Lebendig begraben
option-wheel = Die Drehscheibe
    .help = Die 13 Felder, von oben im Uhrzeigersinn, jedes mit seiner roten Zahl.
option-numbers = Zahlenkarten
    .help = Die 20 Karten der Schwarzen 13.
note-alone = Allein löst du Rätsel gegen die Maschine. Mit einem zweiten Platz kommt die Drehscheibe dazu.
note-first = Wer die grausigste Todesart erzählt, sollte beginnen. Legt es in den Optionen fest oder überlasst es dem Zufall.

## Wörter

kind-question = Schwarze Frage
kind-sketch = Schwarze Skizze
kind-pantomime = Schwarze Pantomime
kind-blood = Frisches Blut
kind-prison = Gefängnis
kind-thirteen = Schwarze 13
verdict-yes = Ja
verdict-no = Nein
verdict-irrelevant = Unwichtig
verdict-false_assumption = Falsche Annahme
verdict-rephrase = Frag anders
gesture-yes = nickt
gesture-no = verneint stumm
gesture-irrelevant = zuckt mit den Schultern
gesture-false_assumption = warnt mit dem Finger vor einer falschen Annahme
gesture-rephrase = schaut ratlos
standing-in = noch dabei
standing-out = ausgestiegen
standing-dead = tot
face = { $card ->
        [garlic] Knoblauch
       *[other] { $card }
    }
chips = { $chips ->
        [one] 1 Chip
       *[other] { $chips } Chips
    }
dog = Hund, schuldet { $debt }
pot = Im Topf: { chips }
progress = { $found } von { $insights } Erkenntnissen
no-model = Kein Sprachmodell: Der Gebieter hält sich an die Fakten der Karte. `blacktable master fetch` holt eines.
hint-number = Tipp { $number }

## Aufforderungen

ask-spin =
    .you = Dreh das Messer.
    .wait = { SEAT($who) } muss das Messer drehen.
ask-blood =
    .you = Frisches Blut! Dreh noch einmal und nimm so viele Chips, wie die rote Zahl zeigt.
    .wait = Frisches Blut: { SEAT($who) } dreht um die rote Zahl.
ask-prison =
    .you = Gefängnis! Dreh noch einmal und zahle so viele Chips, wie die rote Zahl zeigt.
    .wait = Gefängnis: { SEAT($who) } dreht um die Strafe.
ask-borrow =
    .you = { $due ->
        [0] Du bist ausgeblutet. Leih dir etwas aus der Kasse, du Hund.
       *[other] Du kannst keine { $due } zahlen. Leih dir etwas aus der Kasse, du Hund.
    }
    .wait = { SEAT($who) } muss sich Chips leihen.
ask-guess =
    .you = Stell Ja-Nein-Fragen, bis du weißt, was geschehen ist.
    .wait = Warten auf eine Frage von { SEAT($who) }.
ask-preside =
    .you = Du bist Gebieter. Antworte dem Ratevolk und sag, wann das Rätsel gelöst ist.
    .silent = Du bist Gebieter und darfst nicht sprechen. Zeig ihnen, was geschehen ist.
    .wait = { SEAT($who) } kennt die Lösung. Findet sie mit Ja-Nein-Fragen heraus.
ask-answer =
    .you = Eine Frage wartet auf deine Antwort.
    .wait = { SEAT($who) } denkt über eine Frage nach.
ask-own-verdict =
    .you = Lies die Lösung. Hand aufs Herz: Hattet ihr sie?
    .wait = { SEAT($who) } vergleicht die Lösung mit dem Geratenen.
ask-reward =
    .you = Verteile fünf Chips danach, wer am meisten beigetragen hat.
    .wait = { SEAT($who) } verteilt die Chips.
ask-film =
    .you = Diese Geschichte stammt aus einem Film. Weißt du, aus welchem?
    .wait = Warten auf einen Filmtitel von { SEAT($who) }.
ask-clapperboard =
    .you = Das Ratevolk darf den Film raten.
ask-go-on =
    .you = Macht weiter, wenn alle die Lösung gelesen haben.
    .wait = Warten, bis { SEAT($who) } weitermacht.
ask-dare =
    .you = Setze einen Chip für eine weitere Karte oder steig aus.
    .wait = { SEAT($who) } muss ziehen oder aussteigen.
ask-garlic =
    .you = Knoblauch! Vernichte einen Vampir.
    .wait = { SEAT($who) } hält Knoblauch und sucht ein Opfer.

## Züge

verb-spin = Messer drehen
verb-repay = Zurückzahlen
verb-borrow = Leihen
verb-ask = Fragen
verb-want_hint = Um einen Tipp bitten
verb-know = Die kenne ich schon
verb-dispute = Antwort anzweifeln
verb-give_up = Aufgeben
verb-turn_card = Karte umdrehen
verb-keep_trying = Weiterraten
verb-answer = Antworten
verb-amend = Antwort ändern
verb-judge = Urteilen
verb-tick = Erkenntnis abhaken
verb-untick = Haken entfernen
verb-hint = Tipp geben
verb-tell = Mitteilen
verb-show = Bild zeigen
verb-stuck = Sie stecken fest: Ich spreche
verb-stage = Vorspielen
verb-redraw = Andere Geschichte ziehen
verb-solved = Gelöst!
verb-had_it = Ja, genau so
verb-missed = Nein, nicht ganz
verb-reward = Chips verteilen
verb-name_film = Film nennen
verb-pass = Keine Ahnung
verb-tell_film = Film verraten
verb-go_on = Weiter
verb-draw = Karte ziehen
verb-step_out = Aussteigen
verb-destroy = Vernichten
field-chips = Chips
    .value = { SEAT($value) }
field-text = Deine Worte
field-title = Film
field-question = Frage
    .value = Nr. { $value }
field-verdict = Antwort
    .value = { WORD($value, of: "verdict") }
field-insight = Erkenntnis
field-insights = Erkenntnisse
field-solved = Gelöst
field-number = Tipp
field-seat = Platz
    .value = { $value ->
        [none] Alle zusammen
       *[other] { SEAT($value) }
    }
field-how = Wie
    .value = { $value ->
        [puppet] Mit der Puppe
       *[in_person] Leibhaftig
    }
field-card = Karte

## Ereignisse

round = Runde { $round } von { $rounds }
spun = { SEAT($seat) } dreht das Messer: { WORD($kind, of: "kind") }.
spun-red = { SEAT($seat) } dreht noch einmal: eine rote { $red }.
bled = { SEAT($seat) } nimmt { chips } aus der Kasse.
fined = { SEAT($seat) } zahlt { chips } in die Kasse.
borrowed = { SEAT($seat) } leiht sich { chips } und ist mit { $debt } Schulden der Hund.
repaid = { $debt ->
        [0] { SEAT($seat) } zahlt { chips } zurück und ist kein Hund mehr.
       *[other] { SEAT($seat) } zahlt { chips } zurück und schuldet noch { $debt }.
    }
reshuffled = Ihr kennt nun jede Geschichte, also werden alle neu gemischt.
story = { SEAT($master) } ist Gebieter über „{ $title }“.
riddle = { $text }
card-turned-for-you = Nur du kannst die Rückseite der Karte lesen.
knows = { SEAT($seat) } kennt diese Geschichte schon.
redrawn = { SEAT($master) } legt „{ $title }“ beiseite.
asked = { SEAT($seat) } fragt: { $text }
answered = { WORD($verdict, of: "verdict") }: „{ $text }“
gestured = { SEAT($master) } { WORD($verdict, of: "gesture") }: „{ $text }“
disputed = { SEAT($seat) } zweifelt an der Antwort auf „{ $text }“
found = Eine Erkenntnis! Das macht { $found } von { $insights }.
unticked = Doch nicht ganz: { progress }.
hint-wanted = { SEAT($seat) } fleht um einen Tipp.
hint = Tipp: { $text }
pictogram = { SEAT($master) } zeigt ein Bild: { $name }.
stuck = Das Ratevolk steckt fest, also darf { SEAT($master) } sprechen.
staged = { $how ->
        [puppet] { SEAT($master) } spielt mit der Puppe.
       *[in_person] { SEAT($master) } spielt leibhaftig vor.
    }
voted = { $vote ->
        [give_up] { SEAT($seat) } will aufgeben.
       *[turn_card] { SEAT($seat) } will die Karte umdrehen und eine Lösung prüfen.
    }
keeps-trying = { SEAT($seat) } will weiterraten.
solved = Gelöst!
gave-up = Das Ratevolk gibt auf, und niemand bekommt Chips.
solution = Lösung: { $text }
had-it = { SEAT($seat) } sagt: Genau so hatten wir es.
missed = { SEAT($seat) } gibt zu, dass es nicht stimmte. Niemand bekommt Chips.
paid = { SEAT($seat) } bekommt { chips }.
film-guess = { SEAT($seat) } tippt auf den Film „{ $title }“.
film = Der Film ist { $film }.
drew = { $card ->
        [garlic] { SEAT($seat) } setzt einen Chip und zieht Knoblauch.
       *[other] { SEAT($seat) } setzt einen Chip und zieht { $card }, macht { $total }.
    }
died = { SEAT($seat) } ist tot, mit { $total }.
stepped-out = { SEAT($seat) } steigt mit { $total } aus.
garlic-wasted = Es gibt keinen Vampir zu vernichten.
destroyed = { SEAT($seat) } vernichtet eine { $card }; { SEAT($victim) } steht nun bei { $total }.
all-dead = Alle sind tot, also bekommt die Kasse { chips }.
took-pot = { SEAT($seat) } nimmt mit { $total } Punkten { chips } aus dem Topf.
genius = { $count ->
        [one] { SEAT($seats) } ist das schwarze Genie und hat { chips }.
       *[other] { SEAT($seats) } teilen sich den Titel „schwarzes Genie“ und haben je { chips }.
    }

## Die Gründe des Trainers

why-plain = Hier gibt es nichts abzuwägen.
why-repay = Schulden kosten keine Zinsen, aber wer zahlt, ist kein Hund mehr.
why-borrow = Leihen kostet nichts extra, also nimm genug für eine Schwarze 13.
why-reward = Das richtet sich danach, wer welche Erkenntnis gefunden hat.
why-redraw = Jemand kennt die Geschichte, und für eine andere ist es nicht zu spät.
why-answer = So lese ich die Rückseite der Karte.
why-hint = Das Ratevolk hat länger nichts Neues gefunden.
why-wait = Lass sie fragen.
why-ask = Erst die breiten Fragen: Sie schließen am meisten aus.
why-want-hint = Mir fällt keine Frage mehr ein.
why-give-up = Mir fällt keine Frage mehr ein, und Tipps gibt es auch keine mehr.
why-draw = Die nächste Karte überlebst du in { $survival } von 100 Fällen, und Ziehen bringt etwa { $gain } Chips mehr als Aussteigen.
why-step-out = Die nächste Karte tötet dich in { $death } von 100 Fällen, und Aussteigen bringt etwa { $gain } Chips mehr als Ziehen.
why-destroy = Dann steht { SEAT($seat) } bei { $total }, und du hast die beste Aussicht auf den Topf.
