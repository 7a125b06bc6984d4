title = Black Stories: Das Spiel
tagline = Dreh das Messer, knacke ein finsteres Rätsel mit Ja-Nein-Fragen und setze dein Blut auf die 13.
themes = Mord, Suizid und Grausames. Themen lassen sich abwählen
officer = Die Maschine

## Optionen

option-mode = Spielart
    .help = Bei „Nur Rätsel“ entfallen Scheibe und Wetten: eine Geschichte pro Zug.
    .wheel = Mit Drehscheibe
    .riddles = Nur Rätsel
option-master = Gebieter
    .help = Ist die Maschine Gebieter, dürfen alle raten. Sie versteht getipptes Deutsch und Englisch. Die strenge erlaubt je 25 Fragen.
    .spinner = Wer dreht
    .machine = Die Maschine
    .first = Immer, wer beginnt
    .strict = Strenge Maschine
option-cards = Rätselkarten
    .help = Mit eigenen liest der Gebieter von einer Karte aus eurem Regal vor. Niemand muss etwas eintippen.
    .table = Vom Tisch gezogen
    .own = Eigene, vorgelesen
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
unsure = Ich bin nicht sicher: Frag es anders
foreign = Diese Sprache verstehe ich hier nicht: Frag in der des Rätsels
gesture-yes = { VERB($master, one: "nickt", other: "nicken") }
gesture-no = { VERB($master, one: "verneint", other: "verneinen") } stumm
gesture-irrelevant = { VERB($master, one: "zuckt", other: "zucken") } mit den Schultern
gesture-false_assumption = { VERB($master, one: "warnt", other: "warnen") } mit dem Finger vor einer falschen Annahme
gesture-rephrase = { VERB($master, one: "schaut", other: "schauen") } ratlos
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
or-turn = Wer glaubt, alles zu haben, kann die Karte umdrehen.
hint-number = Tipp { $number }

## Aufforderungen

ask-spin =
    .you = Dreh das Messer.
    .wait = { SEAT($who) } { VERB($who, one: "muss", other: "müssen") } das Messer drehen.
ask-blood =
    .you = Frisches Blut! Dreh noch einmal und nimm so viele Chips, wie die rote Zahl zeigt.
    .wait = Frisches Blut: { SEAT($who) } { VERB($who, one: "dreht", other: "drehen") } um die rote Zahl.
ask-prison =
    .you = Gefängnis! Dreh noch einmal und zahle so viele Chips, wie die rote Zahl zeigt.
    .wait = Gefängnis: { SEAT($who) } { VERB($who, one: "dreht", other: "drehen") } um die Strafe.
ask-borrow =
    .you = { $due ->
        [0] Du bist ausgeblutet. Leih dir etwas aus der Kasse, du Hund.
       *[other] Dir fehlen die Chips, um { $due } zu zahlen. Leih dir etwas aus der Kasse, du Hund.
    }
    .wait = { SEAT($who) } { VERB($who, one: "muss", other: "müssen") } sich Chips leihen.
ask-guess =
    .you = Stell Ja-Nein-Fragen, bis du weißt, was geschehen ist.
    .wait = Warten auf eine Frage von { SEAT($who) }.
ask-preside =
    .you = Du bist Gebieter. Antworte dem Ratevolk und sag, wann das Rätsel gelöst ist.
    .silent = Du bist Gebieter und darfst nicht sprechen. Zeig ihnen, was geschehen ist.
    .wait = { SEAT($who) } { VERB($who, one: "kennt", other: "kennen") } die Lösung. Findet sie mit Ja-Nein-Fragen heraus.
ask-answer =
    .you = Eine Frage wartet auf deine Antwort.
    .wait = { SEAT($who) } { VERB($who, one: "denkt", other: "denken") } über eine Frage nach.
ask-declare =
    .you = Die Bots glauben, es zu haben. Erkläre das Rätsel für gelöst oder gib einen Tipp.
    .wait = { SEAT($who) } { VERB($who, one: "muss", other: "müssen") } sagen, ob das Rätsel gelöst ist.
ask-own-verdict =
    .you = Lies die Lösung. Hand aufs Herz: Hattet ihr sie?
    .wait = { SEAT($who) } { VERB($who, one: "vergleicht", other: "vergleichen") } die Lösung mit dem Geratenen.
ask-reward =
    .you = Verteile fünf Chips danach, wer am meisten beigetragen hat.
    .wait = { SEAT($who) } { VERB($who, one: "verteilt", other: "verteilen") } die Chips.
ask-film =
    .you = Diese Geschichte stammt aus einem Film. Weißt du, aus welchem?
    .wait = Warten auf einen Filmtitel von { SEAT($who) }.
ask-clapperboard =
    .you = Das Ratevolk darf den Film raten.
ask-go-on =
    .you = Macht weiter, wenn alle die Lösung gelesen haben.
    .wait = Warten, bis { SEAT($who) } { VERB($who, one: "weitermacht", other: "weitermachen") }.
ask-dare =
    .you = Setze einen Chip für eine weitere Karte oder steig aus.
    .wait = { SEAT($who) } { VERB($who, one: "muss", other: "müssen") } ziehen oder aussteigen.
ask-garlic =
    .you = Knoblauch! Vernichte einen Vampir.
    .wait = { SEAT($who) } { VERB($who, one: "hält", other: "halten") } Knoblauch und { VERB($who, one: "sucht", other: "suchen") } ein Opfer.

## Züge

verb-spin = Messer drehen
verb-repay = Zurückzahlen
verb-borrow = Leihen
verb-ask = Fragen
verb-want_hint = Um einen Tipp bitten
verb-know = Die kenne ich schon
verb-dispute = Antwort anzweifeln
verb-recite = Nach Drehbuch fragen
verb-withdraw = So nicht gemeint
verb-abstain = Enthalten
verb-give_up = Aufgeben
verb-turn_card = Karte umdrehen
verb-keep_trying = Weiterraten
verb-answer = Antworten
verb-amend = Antwort ändern
verb-judge = Urteilen
verb-interpret = Urteilen, mit Anmerkungen
verb-decline = Wegen der Sprache ablehnen
verb-tick = Erkenntnis abhaken
verb-untick = Haken entfernen
verb-hint = Tipp geben
verb-tell = Mitteilen
verb-show = Bild zeigen
verb-stuck = Sie stecken fest: Ich spreche
verb-stage = Vorspielen
verb-redraw = Andere Geschichte ziehen
verb-own_card = Ich lese von meiner Karte vor
verb-solved = Gelöst!
verb-had_it = Ja, genau so
verb-missed = Nein, nicht ganz
verb-reward = Chips verteilen
verb-name_film = Film nennen
verb-pass = Keine Ahnung
film-title = Titel: ein Versuch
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
field-theory = Die ganze Erklärung
field-understood = Verstanden als
field-unsure = Im Zweifel
field-missing = Fehlt noch
field-corrects = Zu berichtigende Frage
field-corrected = Ihre richtige Antwort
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
spun = { SEAT($seat) } { VERB($seat, one: "dreht", other: "drehen") } das Messer: { WORD($kind, of: "kind") }.
spun-red = { SEAT($seat) } { VERB($seat, one: "dreht", other: "drehen") } noch einmal: eine rote { $red }.
bled = { SEAT($seat) } { VERB($seat, one: "nimmt", other: "nehmen") } { chips } aus der Kasse.
fined = { SEAT($seat) } { VERB($seat, one: "zahlt", other: "zahlen") } { chips } in die Kasse.
borrowed = { SEAT($seat) } { VERB($seat, one: "leiht", other: "leihen") } sich { chips } und { VERB($seat, one: "ist", other: "sind") } mit { $debt ->
        [one] einem Chip
       *[other] { $debt } Chips
    } Schulden der Hund.
repaid = { $debt ->
        [0] { SEAT($seat) } { VERB($seat, one: "zahlt", other: "zahlen") } { chips } zurück und { VERB($seat, one: "ist kein Hund", other: "sind keine Hunde") } mehr.
       *[other] { SEAT($seat) } { VERB($seat, one: "zahlt", other: "zahlen") } { chips } zurück und { VERB($seat, one: "schuldet", other: "schulden") } noch { $debt }.
    }
reshuffled = Ihr kennt nun jede Geschichte, also werden alle neu gemischt.
story = { SEAT($master) } { VERB($master, one: "ist", other: "sind") } Gebieter über „{ $title }“.
riddle = { $text }
strict = Der Gebieter ist streng. Jeder Platz hat { $questions } Fragen, und es gibt bis zu { $hints } Tipps. Fragt kurz, immer nur eine Sache und ohne „oder“.
questions-left = { $count ->
    [0] Das war deine letzte Frage.
    [one] Du hast noch eine Frage.
   *[other] Du hast noch { $count } Fragen.
}
card-turned-for-you = Nur du kannst die Rückseite der Karte lesen.
knows = { SEAT($seat) } { VERB($seat, one: "kennt", other: "kennen") } diese Geschichte schon.
own-card = { SEAT($master) } { VERB($master, one: "ist", other: "sind") } Gebieter und { VERB($master, one: "liest", other: "lesen") } von einer eigenen Karte vor.
redrawn = { SEAT($master) } { VERB($master, one: "legt", other: "legen") } „{ $title }“ beiseite.
asked = { SEAT($seat) } { VERB($seat, one: "fragt", other: "fragen") }: { $text }
answered = { $note ->
        [understood] „{ $understood }“ { WORD($verdict, of: "verdict") }.
        [unsure] { unsure }. „{ $text }“
        [foreign] { foreign }. „{ $text }“
       *[plain] { WORD($verdict, of: "verdict") }: „{ $text }“
    }
gestured = { SEAT($master) } { WORD($verdict, of: "gesture") }: „{ $note ->
        [understood] { $understood }
       *[plain] { $text }
    }“
corrected = Ich habe mich vorhin geirrt: „{ $text }“ { WORD($verdict, of: "verdict") }.
withdrawn = { SEAT($seat) } { VERB($seat, one: "zieht", other: "ziehen") } „{ $text }“ zurück.
restored = Also gilt die erste Antwort: „{ $text }“ { WORD($verdict, of: "verdict") }.
close = Ganz nah dran. Es fehlt noch, { $missing ->
        [who] wer jemand ist oder wer es war
        [why] warum es geschah
        [how] wie es geschah
        [where] wo etwas ist oder geschieht
        [when] wann etwas geschieht
       *[what] was außerdem geschah oder worum es sich handelt
    }.
acting = Die Bots spielen nur: Sie folgen einem Drehbuch zu dieser Karte, die Lösung ist also nicht ihr Verdienst.
disputed = { SEAT($seat) } { VERB($seat, one: "zweifelt", other: "zweifeln") } an der Antwort auf „{ $text }“
found = Eine Erkenntnis! Das macht { $found } von { $insights }.
unticked = Doch nicht ganz: { progress }.
hint-wanted = { SEAT($seat) } { VERB($seat, one: "fleht", other: "flehen") } um einen Tipp.
hint = Tipp: { $text }
pictogram = { SEAT($master) } { VERB($master, one: "zeigt", other: "zeigen") } ein Bild: { $name }.
stuck = Das Ratevolk steckt fest, also { VERB($master, one: "darf", other: "dürfen") } { SEAT($master) } sprechen.
staged = { $how ->
        [puppet] { SEAT($master) } { VERB($master, one: "spielt", other: "spielen") } mit der Puppe.
       *[in_person] { SEAT($master) } { VERB($master, one: "spielt", other: "spielen") } selbst vor.
    }
voted = { $vote ->
        [give_up] { SEAT($seat) } { VERB($seat, one: "will", other: "wollen") } aufgeben.
       *[turn_card] { SEAT($seat) } { VERB($seat, one: "will", other: "wollen") } die Karte umdrehen und eine Lösung prüfen.
    }
keeps-trying = { SEAT($seat) } { VERB($seat, one: "will", other: "wollen") } weiterraten.
abstained = { SEAT($seat) } { VERB($seat, one: "überlässt", other: "überlassen") } die Entscheidung den anderen.
solved = Gelöst!
gave-up = Das Ratevolk gibt auf, und niemand bekommt Chips.
solution = Lösung: { $text }
had-it = { SEAT($seat) } { VERB($seat, one: "sagt", other: "sagen") }: Genau so hatten wir es.
missed = { SEAT($seat) } { VERB($seat, one: "gibt", other: "geben") } zu, dass es nicht stimmte. Niemand bekommt Chips.
paid = { SEAT($seat) } { VERB($seat, one: "bekommt", other: "bekommen") } { chips }.
film-guess = { SEAT($seat) } { VERB($seat, one: "tippt", other: "tippen") } auf den Film „{ $title }“.
film = Der Film ist { $film }.
drew = { $card ->
        [garlic] { SEAT($seat) } { VERB($seat, one: "setzt", other: "setzen") } einen Chip und { VERB($seat, one: "zieht", other: "ziehen") } Knoblauch.
       *[other] { SEAT($seat) } { VERB($seat, one: "setzt", other: "setzen") } einen Chip und { VERB($seat, one: "zieht", other: "ziehen") } { $card }, macht { $total }.
    }
died = { SEAT($seat) } { VERB($seat, one: "ist", other: "sind") } tot, mit { $total }.
stepped-out = { SEAT($seat) } { VERB($seat, one: "steigt", other: "steigen") } mit { $total } aus.
garlic-wasted = Es gibt keinen Vampir zu vernichten.
destroyed = { SEAT($seat) } { VERB($seat, one: "vernichtet", other: "vernichten") } eine { $card }; { SEAT($victim) } { VERB($victim, one: "steht", other: "stehen") } nun bei { $total }.
all-dead = Alle sind tot, also bekommt die Kasse { chips }.
took-pot = { SEAT($seat) } { VERB($seat, one: "nimmt", other: "nehmen") } mit { $total } Punkten { chips } aus dem Topf.
genius = { $count ->
        [one] { SEAT($seats) } { VERB($seats, one: "ist", other: "sind") } das finstere Genie und { VERB($seats, one: "hat", other: "haben") } { chips }.
       *[other] { SEAT($seats) } teilen sich den Titel „finsteres Genie“ und haben je { chips }.
    }

## Die Gründe des Trainers

why-plain = Hier gibt es nichts abzuwägen.
why-repay = Schulden kosten keine Zinsen, aber wer zahlt, ist kein Hund mehr.
why-borrow = Leihen kostet nichts extra, also nimm genug für eine Schwarze 13.
why-reward = Das richtet sich danach, wer welche Erkenntnis gefunden hat.
why-redraw = Jemand kennt die Geschichte, und für eine andere ist es nicht zu spät.
why-own-card = Diese Karte sieht nur der Gebieter, da kann ich nicht helfen.
why-answer = So lese ich die Rückseite der Karte.
why-hint = Das Ratevolk hat länger nichts Neues gefunden.
why-wait = Lass sie fragen.
why-ask = Erst die allgemeinen Fragen: Sie schließen am meisten aus.
why-want-hint = Mir fällt keine Frage mehr ein.
why-give-up = Mir fällt keine Frage mehr ein, und Tipps gibt es auch keine mehr.
why-draw = Die nächste Karte überlebst du in { $survival } von 100 Fällen, und Ziehen bringt etwa { $gain } Chips mehr als Aussteigen.
why-step-out = Die nächste Karte tötet dich in { $death } von 100 Fällen, und Aussteigen bringt etwa { $gain } Chips mehr als Ziehen.
why-destroy = Dann { VERB($seat, one: "steht", other: "stehen") } { SEAT($seat) } bei { $total }, und du hast die beste Aussicht auf den Topf.
