title = Whist
tagline = The highest card takes the trick.
ask-play =
    .you = Play a card.
    .wait = Waiting for { SEAT($who) }.
verb-play = Play
