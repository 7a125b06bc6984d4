title = Crazy Eights
tagline = Bediene Farbe oder Wert, und heb dir eine Acht für den Notfall auf.

ask-play =
    .you = Du bist dran. Gefragt ist { WORD($suit, of: "suit") }.
    .wait = { SEAT($who) } ist dran.
verb-play = Ausspielen
verb-call = Farbe wünschen
verb-draw = Karte ziehen
verb-pass = Passen
field-card = Karte
    .value = { WORD($value, of: "card") }
field-suit = Farbe
    .value = { WORD($value, of: "suit") }

dealt = Die erste Karte: { WORD($card, of: "card") }.
played = { SEAT($seat) } spielt { WORD($card, of: "card") }.
called = { SEAT($seat) } spielt { WORD($card, of: "card") } und wünscht sich { WORD($suit, of: "suit") }.
drew = { SEAT($seat) } zieht eine Karte.
got = Du bekommst { WORD($card, of: "card") }.
passed = { SEAT($seat) } kann nicht legen.

view-stock = Stapel
view-discards = Ablage
view-called = Gewünscht
    .value = { WORD($value, of: "suit") }
view-hand = Deine Hand

why-play = Von den passenden Karten lässt dir diese die meisten in ihrer Farbe.
why-call = Nur eine Acht passt. Wünsch dir die Farbe, von der du am meisten hast.
