empty-cell = empty
cards-counted = { $count ->
        [0] No cards
        [one] 1 card
       *[other] { $count } cards
    }
with-top = { $count }. On top: { $top }
die-showing = Die: { $value }
hidden-die = Hidden die
on-track = { $value } of { $max }
tap-a-card = Tap a card.
tap-a-piece = Tap a piece.
