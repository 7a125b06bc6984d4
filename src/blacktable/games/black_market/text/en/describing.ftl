describe-turn = Turn { $turn } of { $turns }. { SEAT($active) } is active, and wins ties. { $ending ->
        [coins] At the end only coins count, and goods are worth nothing.
       *[armistice] At the end all goods are sold at one last roll.
    }
describe-trader = { SEAT($seat) } has { $coins ->
        [one] 1 coin
       *[other] { $coins } coins
    }{ $pledged ->
        [0] {""}
       *[other] {" "}({ $pledged } pledged in bids)
    }. Holds: { $goods }.
describe-lot = On the table: { units }, at a base price of { $price } each.
describe-bid = - { SEAT($seat) } bids for { units } at { $price } each{ $tied ->
        [true] , and is tied
       *[false] {""}
    }.
explain-sell = at the base price; name a good once for each unit, or give [] to sell nothing
explain-bid = binding; the price is for each unit
explain-limit = a secret highest price for each unit
explain-share = each pays what they bid
