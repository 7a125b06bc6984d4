# A game that shows cards has these too, with `card-Q-hearts` and so on made from `playing-card`.

playing-card = { $rank } of { $suit }
card-joker = joker

suit-clubs = clubs
suit-diamonds = diamonds
suit-spades = spades
suit-hearts = hearts

rank-J = jack
rank-Q = queen
rank-K = king
rank-A = ace

corner-J = J
corner-Q = Q
corner-K = K
corner-A = A
