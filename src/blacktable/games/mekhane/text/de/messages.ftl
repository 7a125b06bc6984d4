title = Mekhane
tagline = Sieben Fremde, sechs Tode. Erzählt die Geschichte und lenkt sie, um die Euren zu retten.
themes = Horror und Tode, die ihr selbst schildert
shortcut-god = Als Gottheit gegen Bots
shortcut-fate = Als Schicksal gegen Bots

## Options

option-fate = Schicksal
    .help = Wer die Tode erzählt. Bei einer Revanche wandert die Rolle im Uhrzeigersinn weiter.
option-telling = Erzählen
    .help = Jeder Zug darf getippt oder laut erzählt werden. Wird gesprochen, beendet das Schicksal den letzten Aufruf.
    .typed = Wir tippen
    .spoken = Wir sprechen
option-last_call = Sekunden für den letzten Aufruf
    .help = Wird getippt, gilt so langes Schweigen als Passen.
option-destinies = Bestimmungskarten
    .help = Sieben Paare aus einer ersten und einer zweiten Position.
note-fate-cannot-win = Mit sieben oder acht Plätzen kann das Schicksal nicht gewinnen: Jede Figur ist der Liebling einer Gottheit.

## Prompts

ask-open =
    .you = Eröffne die Geschichte: Wer sind diese Leute, wie kamen sie her, und was bedroht sie?
    .wait = { SEAT($who) } eröffnet die Geschichte.
ask-tell =
    .you = Lege eine Karte unter eine lebende Figur und erzähle, was geschieht.
    .wait = { SEAT($who) } erzählt.
ask-gap =
    .you = Gib jeder übergangenen Figur eine Karte.
    .wait = { SEAT($who) } erzählt als Schicksal von den Übergangenen.
ask-interject =
    .you = Du darfst eingreifen. Das kostet eine Karte aus der Reserve.
ask-interjection =
    .you = Du hast das Wort. Spiele eine beliebige Handkarte.
    .wait = { SEAT($who) } greift ein.
ask-last-call =
    .you = Letzter Aufruf vor dem Tod: eingreifen oder passen.
    .wait = Letzter Aufruf: Warten auf { SEAT($who) }.
ask-close =
    .you = Letzter Aufruf. Beende ihn, wenn die Götter gesprochen haben.
    .wait = Letzter Aufruf, bis { SEAT($who) } ihn beendet.
status-ending = Die Geschichte ist erzählt. Die Bestimmungen werden aufgedeckt.
ask-kill =
    .you = Wähle, wer stirbt, und erzähle, wie.
    .wait = { SEAT($who) } wählt als Schicksal, wer stirbt.
ask-finish =
    .you = Erzähle jetzt laut, und schließe dann ab.
    .wait = { SEAT($who) } erzählt laut.
ask-pass-shared =
    .you = Letzter Aufruf. Frage die Götter an diesem Gerät, ob jemand eingreift.
ask-caption =
    .you = Du darfst verbessern, was du erzählt hast.

## Offers

verb-open = Geschichte eröffnen
verb-tell = Erzählen
verb-interject = Eingreifen
verb-pass = Passen
verb-close = Aufruf beenden
verb-kill = Einen Tod erzählen
verb-speak = Laut erzählen
verb-finish = Ich bin fertig
verb-pass_shared = Niemand an diesem Gerät greift ein
verb-share = Angeben, wer dieses Gerät teilt
verb-caption = Text verbessern
field-card = Karte
    .value = { WORD($value, of: "tales") }
field-character = Figur
    .value = Nr. { $value }
field-text = Deine Erzählung (darf leer bleiben)
field-outcome = Wie ging es aus?
    .value = { $value ->
        [well] Gut
        [badly] Schlecht
        [neither] Weder noch
       *[unsaid] Keine Angabe
    }
field-seats = Plätze
    .value = { SEAT($value) }
field-telling = Zug
    .value = Abschnitt { $value }

## Events

fate-chosen = { SEAT($seat) } ist das Schicksal.
stage-set = { WORD($location, of: "locations") }. { WORD($danger, of: "dangers") }. Mit dabei: { WORD($cast, of: "characters") }.
dealt = Deine Karten: { WORD($cards, of: "tales") }.
drew = Du ziehst: { WORD($cards, of: "tales") }.
opened = { $aloud ->
        [true] { SEAT($seat) } eröffnet die Geschichte.
       *[false] { SEAT($seat) } eröffnet die Geschichte: { $text }
    }
    .log = { SEAT($seat) } eröffnet die Geschichte.
chapter-begins = Kapitel { $chapter }.
told = { $aloud ->
        [true] { SEAT($seat) } spielt „{ WORD($card, of: "tales") }“ ({ WORD($who, of: "characters") }).
       *[false] { SEAT($seat) } spielt „{ WORD($card, of: "tales") }“ ({ WORD($who, of: "characters") }). { $text }
    }
    .log = { SEAT($seat) } spielt „{ WORD($card, of: "tales") }“ ({ WORD($who, of: "characters") }).
speaks = { SEAT($seat) } erzählt laut.
finished = { $outcome ->
        [well] { SEAT($seat) } ist fertig: Es ging gut aus.
        [badly] { SEAT($seat) } ist fertig: Es ging schlecht aus.
       *[other] { SEAT($seat) } ist fertig.
    }
named = Das Schicksal hat gewählt: { WORD($who, of: "characters") }.
passed-shared = { SEAT($seat) } passt am selben Gerät für { SEAT($gods) }.
interjects = { SEAT($seat) } greift ein und hat noch { $left } in Reserve.
fate-draws = { $count ->
        [one] Das Schicksal zieht eine Karte für die übergangene Figur.
       *[other] Das Schicksal zieht { $count } Karten für die Übergangenen.
    }
call-closed = { SEAT($seat) } beendet den letzten Aufruf.
died = { $aloud ->
        [true] { WORD($who, of: "characters") } stirbt.
       *[false] { WORD($who, of: "characters") } stirbt. { $text }
    }
    .log = { WORD($who, of: "characters") } stirbt.
survived = { WORD($who, of: "characters") } auf Position { $position } überlebt.
destiny-shown = Die Bestimmung von { SEAT($seat) }: zuerst { $first }, dann { $second }.
won = { $by ->
        [first] { SEAT($seat) } gewinnt: Die erste Wahl hat überlebt.
        [second] { SEAT($seat) } gewinnt: Die zweite Wahl hat überlebt.
       *[fate] Keine Gottheit hat auf diese Figur gesetzt, also gewinnt { SEAT($seat) } als Schicksal.
    }
captioned = { SEAT($seat) } verbessert einen Text.

## The coach

why-open = Nenne alle sieben, damit die Götter etwas zum Anknüpfen haben.
why-gap = Das Schicksal ist unparteiisch: { WORD($who, of: "characters") } soll erleben, wonach die Karte aussieht.
why-kill = { WORD($who, of: "characters") } müsste jetzt sterben, so wie die Geschichte lief.
why-close = Niemand scheint noch etwas sagen zu wollen.
why-finish = Schließe ab, wenn du erzählt hast, was geschieht.
why-wait = Spare die Reserve für den letzten Aufruf: Dann siehst du, wer in Gefahr ist.
why-interject = Eine Karte mehr könnte jetzt ändern, wer stirbt.
why-pass = Eine Reservekarte nützt dir später mehr als jetzt.
why-help = { WORD($who, of: "characters") } gehört zu dir und kann etwas Glück gebrauchen.
why-harm = { WORD($who, of: "characters") } soll leiden: Umso sicherer sind die Deinen.
why-feint = { WORD($who, of: "characters") } darf Glück haben: Das kostet jetzt wenig und verbirgt, zu wem du hältst.
why-disown = { WORD($who, of: "characters") } verträgt gerade einen Rückschlag, und danach ahnt niemand, zu wem du hältst.
why-bluff = Die Deinen sind tot, aber das weiß niemand. { WORD($who, of: "characters") } eignet sich als falsche Spur.

## The table and the book

role-fate = Schicksal
role-god = Gottheit
chapter = Kapitel { $chapter }
chapter-of = Kapitel { $chapter } von 6
prologue = Prolog
epilogue = Epilog
dead = tot
reserve-left = { $count } in Reserve
your-hand = Deine Hand
your-destiny = Deine Bestimmung
destiny-names = Zuerst { $first }, dann { $second }
story-so-far = Was bisher geschah
book-language = de
book-title = { $place } und { $within }
book-destiny = Die Wahl von { SEAT($seat) }: zuerst { $first }, dann { $second }.
book-by = Erzählt von { SEAT($gods) }, mit { SEAT($fate) } als Schicksal
book-cast = Die Sieben
book-wish = Geheimer Wunsch: { $wish }
book-play = { $name }: { $card }
credit = { $how ->
        [aloud] laut erzählt von { SEAT($seat) }
        [wordless] gespielt von { SEAT($seat) }, ohne Text
        [caption] gespielt von { SEAT($seat) }, mit Begleittext
       *[written] erzählt von { SEAT($seat) }
    }
credit-interjection = Eingriff
credit-outcome = { $outcome ->
        [well] es ging gut aus
       *[badly] es ging schlecht aus
    }
book-death = { $name } stirbt
book-unfinished = Die Geschichte wird noch erzählt.
book-destinies = Die Bestimmungen
book-colophon = Eine Geschichte aus einer Partie Mekhane, gespielt auf Blacktable. Die Bilder verwenden Symbole von game-icons.net (CC BY 3.0).
setup-destinies = Jede Zahl von 1 bis 7 muss auf einer Karte an erster und auf einer anderen an zweiter Stelle stehen.
