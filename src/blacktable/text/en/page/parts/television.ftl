### What only the shared screen says. A stage takes the rest from its game's catalogue.

## Wartime Black Market

market-no-sellers = Nobody has any to sell
market-no-bids = No bids yet. From
market-leading = wins { $quantity }
market-tied = tied for { $quantity }
market-outbid = outbid
market-last-turn = { $gain } last turn
market-reckoning = Turn { $turn }: the reckoning
market-sold = Sold
market-bought = Bought
market-deal = { $quantity } at { $price }

## Black Orchestra

orchestra-actions = { $actions ->
        [one] action left
       *[other] actions left
    }
orchestra-plot-ready = ready
orchestra-plot-lacks = { $count ->
        [one] 1 need unmet
       *[other] { $count } needs unmet
    }
orchestra-dice = { $dice } of { $needed } dice
orchestra-more-plots = and { $count } more
orchestra-prison = in prison
orchestra-event = an event follows
orchestra-raid = Raid
orchestra-no-plots = Nobody holds a plot yet.
orchestra-events-left = { $count ->
        [one] 1 event left
       *[other] { $count } events left
    }
