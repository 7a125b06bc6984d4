title = Wartime Black Market
tagline = Buy cheap, sell dear, and pray that the famine passes you by. Everyone bids at once.
themes = Wartime shortage and famine

## Options: a label, with `.help` and an attribute for each choice

option-turns = Turns
option-coins = Starting coins
option-ending = Ending
    .help = At an armistice, leftover goods are sold at one last roll of the dice.
    .armistice = Armistice
    .coins = Only coins count
option-limits = Secret limits
    .help = “Bid for me up to a price”, so that nobody has to come back for every bid.
option-goods = Goods
    .help = Each good's name, die colour, number of units and icon.
option-stock = Units drawn each turn
option-sides = Sides of a die
option-famine = 1s for a famine
    .help = With more than there are goods, famine never strikes.
note-turns = With { $turns } turns, everyone would be active equally often.

## Goods

good-cow = cows
good-bread = bread
good-potatoes = potatoes
good-fuel = fuel
good-medicine = medicine
good-vodka = vodka
units = { $quantity } { WORD($good, of: "units") }
units-cow = { $quantity ->
        [one] cow
       *[other] cows
    }
units-bread = { $quantity ->
        [one] loaf
       *[other] loaves
    }
units-potatoes = { $quantity ->
        [one] sack of potatoes
       *[other] sacks of potatoes
    }
units-fuel = { $quantity ->
        [one] can of fuel
       *[other] cans of fuel
    }
units-medicine = { $quantity ->
        [one] box of medicine
       *[other] boxes of medicine
    }
units-vodka = { $quantity ->
        [one] bottle of vodka
       *[other] bottles of vodka
    }
one-cow = 1 cow
one-bread = 1 loaf
one-potatoes = 1 sack of potatoes
one-fuel = 1 can of fuel
one-medicine = 1 box of medicine
one-vodka = 1 bottle of vodka

## Prompts: `.you` for the seat asked, `.wait` for the rest

ask-sell =
    .you = Sell at today's prices, or hold on.
    .wait = Waiting for { SEAT($who) } to sell.
ask-bid =
    .you = Bid for goods, or say you're done.
    .wait = Waiting for { SEAT($who) } to finish bidding.
ask-bid-again =
    .you = You're done, but may bid again while the market is open.
ask-share =
    .you = A tie: you decide who gets the { WORD($good, of: "good") }.
    .wait = Waiting for { SEAT($who) } to settle the tie over the { WORD($good, of: "good") }.

## Offers: `verb-…` names a verb, and `field-…` a field, whose `.value` names one of its values

verb-sell = Sell
verb-bid = Bid
verb-done = Done bidding
verb-limit = Bid for me
verb-unlimit = Stop bidding for me
verb-share = Share out
field-good = Good
    .value = { WORD($value, of: "good") }
field-goods = Goods
    .value = { WORD($value, of: "good") }
field-quantity = Quantity
field-price = Price each
field-shares = Shares
    .value = { SEAT($value) }

## Events

turn-begins = Turn { $turn }. { SEAT($seat) } is active, and wins ties.
last-turn = { $ending ->
        [coins] Last turn! Afterwards only coins count: goods that you keep or buy are worth nothing.
       *[armistice] Last turn! Afterwards all goods are sold at one last roll of the dice.
    }
lot = On the table: { units } at { $price }.
famine = Famine! Everyone loses one unit of each good they hold.
starved = { SEAT($seat) } loses { WORD($goods, of: "one") }.
sold = { SEAT($seat) } sells { units } at { $price }.
kept = { SEAT($seat) } sells nothing.
market-opens = The bidding is open.
bid = { SEAT($seat) } bids for { units } at { $price }.
limit-set = Your secret limit: { units } at up to { $price } each.
limit-lifted = You have lifted your limit on { WORD($good, of: "good") }.
outbid = { $quantity ->
        [0] { SEAT($seat) } is outbid on { WORD($good, of: "good") }.
       *[other] { SEAT($seat) } is left with a bid for { units }.
    }
done = { SEAT($seat) } is done.
shared = { SEAT($seat) } settles the tie between { SEAT($seats) }.
bought = { SEAT($seat) } buys { units } at { $price }.
unsold = Back into the bag: { units }.
armistice = Armistice! Everything is sold at one last roll.
last-price = Last price for { WORD($good, of: "good") }: { $price }.
won = { $count ->
        [one] { SEAT($seats) } wins with { $coins } coins.
       *[other] { SEAT($seats) } share the win, with { $coins } coins each.
    }

## The table

turn-of = Turn { $turn } of { $turns }
standing-bid = { SEAT($seat) } { $quantity } at { $price }{ $tied ->
        [true] {" "}(tied)
       *[false] {""}
    }
column-lot = Lot
column-price = Price
column-bids = Bids
column-trader = Trader
column-coins = Coins
column-free = Free
column-goods = Goods

## The coach

advice-sell = These prices beat the { $value } or so that a unit should fetch later.
advice-raise-cash = A unit should fetch about { $value } later, but coins in hand are worth more to you now.
advice-hold = A unit should fetch about { $value } later, so today's prices aren't worth taking.
advice-keep = A price here beats the { $value } or so that a unit should fetch later, but keeping your goods gives you the better chance of finishing first.
advice-buy = A unit should resell for about { $value }, and this is the best use of your coins.
advice-spoil = It's dear, at a resale value of about { $value }, but it helps you against your closest rivals.
advice-push = You probably won't get these goods, but with this bid the market should close better for you.
advice-stop = No further bid improves your chances: a unit should resell for about { $value }.
advice-share = Give the bargain to the rival who is furthest behind.

## Why a table can't be dealt

setup-icon = game-icons.net has no icon called “{ $icon }”.
setup-goods = Two goods have the same name.
