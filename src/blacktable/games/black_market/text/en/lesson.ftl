## The lesson: `.table` is read to a whole table, and `.alone` to one who makes the moves

lesson-goal =
    .table = This is a black market in wartime. Whoever has the most coins after { $turns ->
            [one] one turn
           *[other] { $turns } turns
        } wins. You start with { $coins }. Here is a short example.
    .alone = You are Ada, a trader in wartime. Whoever has the most coins after the last turn wins. You make money by buying goods cheap, and selling them in a later turn when they are dear.
lesson-prices =
    .table = Each turn, { $stock } units come out of the bag, and a die gives each good its price, from 1 to { $sides }. Buy low, and sell high in a later turn.
    .alone = Each turn, { $stock } units come out of the bag, and a die gives each good its price, from 1 to { $sides }. A 1 or a 2 is a bargain. Bread at 5 is not.
lesson-bid =
    .alone = Everyone bids at once, never below the die. A bid is a promise, but you pay only if it wins. Bid for the cows: tap “All 3”.
lesson-outbid =
    .table = Everyone bids at once, in the open. Ada wanted the cows at 1, but Ben offers 2, and the highest price wins.
    .alone = Ben has offered 2 each, and the highest price wins. An average roll is 3½, so 3 still pays. Tap “All 3” again, to bid 3.
lesson-done =
    .table = Ada raises to 3. A bid is a promise, and must fit your purse. When everyone has tapped Done, the winners pay.{ $limits ->
            [true] { " " }You may also set a secret limit, which bids for you.
           *[other] { "" }
        }
    .alone = Ben gives way, and Cy bids for fuel. The market closes when everyone is done. Tap “Done bidding”.
lesson-famine =
    .table = Next turn, new prices. But { $famine } dice showing a 1 mean famine: everyone loses one unit of each good they hold.
    .alone = You paid 9 for three cows, and turn 2 begins. But three dice show a 1: famine! Everyone loses one unit of each good they hold, so you have two cows left.
lesson-sell =
    .table = Before the bidding you may sell, at the die’s price, any good that is on the table. Ada’s two cows fetch 6 each.
    .alone = Before the bidding you may sell any good that is on the table, at its die’s price. Cows are at 6! Tap “Sell all 2”, and then “Sell for 12”.
lesson-stock-up =
    .alone = This is the last turn. Whatever you hold at the end is sold at one last roll, so a price of 1 can’t lose. Bid for all 3 potatoes.
lesson-tie =
    .table = Each turn, one player is active and wears the fur hat. That player wins any tie that they are in.
    .alone = Each turn one player is active, and now it is you: you would win any tie that you were in. Ben and Cy have both bid 1 for the medicine. Tap “Done bidding”.
lesson-share =
    .table = Ben and Cy are tied for the medicine, so Ada, who is active, chooses. Promise her anything: nothing binds you.
    .alone = The active player settles other people’s ties, as she pleases. Give the medicine to Ben or to Cy.
lesson-end =
    .table = { $ending ->
            [armistice] After the last turn, all that you hold is sold at one last roll.
           *[other] After the last turn only coins count, so sell in time.
        } The fullest purse wins. Good trading!
    .alone = The war is over, and all goods were sold at a last roll. You win with 27 coins, because you sold your cows and potatoes for more than you paid.
lesson-onward =
    .alone = A real game has { $turns } turns, and you start with { $coins } coins. Buy at 1 to 3, sell at 5 or 6, keep some coins for the next bargain, and remember that a famine takes from those who wait.

## Tips at a real table

tip-bid = Most coins wins. A die is today’s price: buy low, sell high later. You pay only for bids that win.
tip-sell = Goods sell at their die, so a high roll is a good day. If you hold on, a famine may take some.
tip-share = You are the active player, so you settle this tie as you please.
tip-limit = “Bid for me” sets a secret limit. It raises for you, no further than it must.
tip-famine = Too many 1s bring famine: everyone loses one unit of each good they hold.
tip-outbid = Whoever is outbid pays nothing, and may bid again. The market closes when all are done.
