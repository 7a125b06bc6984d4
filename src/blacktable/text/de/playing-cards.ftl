playing-card = { $suit }-{ $rank }
card-joker = Joker

suit-clubs = Kreuz
suit-diamonds = Karo
suit-spades = Pik
suit-hearts = Herz

rank-J = Bube
rank-Q = Dame
rank-K = König
rank-A = Ass

corner-J = B
corner-Q = D
corner-K = K
corner-A = A
