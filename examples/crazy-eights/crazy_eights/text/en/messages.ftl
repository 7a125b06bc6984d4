title = Crazy Eights
tagline = Match the suit or the rank, and save an eight for when you can't.

ask-play =
    .you = Your turn. The suit is { WORD($suit, of: "suit") }.
    .wait = Waiting for { SEAT($who) } to play.
verb-play = Play
verb-call = Call a suit
verb-draw = Draw a card
verb-pass = Pass
field-card = Card
    .value = { WORD($value, of: "card") }
field-suit = Suit
    .value = { WORD($value, of: "suit") }

dealt = The first card is the { WORD($card, of: "card") }.
played = { SEAT($seat) } plays the { WORD($card, of: "card") }.
called = { SEAT($seat) } plays the { WORD($card, of: "card") }, and calls { WORD($suit, of: "suit") }.
drew = { SEAT($seat) } draws a card.
got = You get the { WORD($card, of: "card") }.
passed = { SEAT($seat) } can't play.

view-stock = Stock
view-discards = Discards
view-called = Called
    .value = { WORD($value, of: "suit") }
view-hand = Your hand

why-play = Of the cards that fit, this one leaves you the most in its suit.
why-call = Only an eight fits. Call the suit that you hold most of.
