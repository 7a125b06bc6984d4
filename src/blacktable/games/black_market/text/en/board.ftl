traders = Traders
lots = Lots
your-purse = Your purse
active = Active: wins ties
you-are-active = You win ties this turn
in-the-bag = { $count } in the bag
coins = { $count ->
        [one] 1 coin
       *[other] { $count } coins
    }
in-bids = { $count } in bids
free-of = free, of { $coins }
no-goods = no goods
base-price = Base price of { WORD($good, of: "good") }: { $price }
sell-all = { $quantity ->
        [one] Sell yours at { $price }
       *[other] Sell all { $quantity } at { $price } each
    }
to-sell = { WORD($good, of: "good") } to sell
sell-for = Sell for { $total }
sell-nothing = Sell nothing
buy-nothing = Done, no bids
purse-waiting = Waiting…
quick-take = Take { $quantity }
quick-take-more = 1 more
quick-take-all = All { $quantity }
quick-raise = Raise
at-price = { $quantity ->
        [one] at { $price }
       *[other] { $price } each
    }
to-price = { $quantity ->
        [one] to { $price }
       *[other] { $price } each
    }
bid-for = Bid for { units } at { $quantity ->
        [one] { $price }
       *[other] { $price } each
    }
another-bid = : make another bid
limit-up-to = Bid for me up to { $price }
    .help = It bids no more than it must, and nobody sees your limit.
limit-standing = Secret: { $quantity } at up to { $price }
bid-total = { $quantity ->
        [one] Bid { coins }
       *[other] Bid { $price } each, { coins } in total
    }
standing-winning = ✓ Winning { $quantity }
standing-tied = = Tied
standing-cut = ↓ Down to { $quantity }
standing-lost = ✕ Outbid
outlook-win = As things stand, they would be yours.
outlook-tie = That is a tie, which { SEAT($seat) } would settle.
outlook-range = For that many, you can bid from { $min } to { $max } each.
outlook-beyond = You can't bid for that many now.
tie-for = Who gets { units }?
tie-help = They bid the same, and this turn you settle ties. It costs you nothing: whoever you pick pays.
not-traded = Not drawn from the bag this turn, so you can't sell: { WORD($goods, of: "good") }.
famine-title = Famine
famine-toll = Everyone loses one unit of each good they hold.
famine-turns = Famine struck in { $count ->
        [one] turn
       *[other] turns
    } { $turns }.
market-closed = The market is closed. Only coins count.
chart-purses = Purses after each turn
chart-prices = Base prices
chart-end = End
yours = Yours:
on-the-table = On the table: { $quantity }
match = match
match-at = Match at { $price }
beat-at = Win outright at { $price }
price-changed = The price has just changed, so no bid was made.
final-turn = Last turn
next-to-last = One more turn follows.
bag-empty = The bag is empty. Unless goods go back into it, this is the last turn.
    .coins = Goods are then worth nothing.
    .armistice = All goods are then sold at one last roll.
you-starved = Famine: you lost { WORD($goods, of: "one") }.
keep-worthless = Keep goods that are worthless?
    .text = This is the last turn, and only coins count. You could still get { $total } more for what you are keeping.
    .action = Keep them
buy-worthless = Bid for goods that are worthless?
    .text = This is the last turn, and only coins count. You would pay for goods that you can never sell.
    .action = Bid anyway
ended-on-time = { $turns ->
        [one] The only turn is over.
       *[other] All { $turns } turns are over.
    }
ended-early = The bag was empty after turn { $turn }, which ends the game.
last-sale = Your goods fetched { $total }.
