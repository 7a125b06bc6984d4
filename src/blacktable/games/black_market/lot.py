"""The bids on one good, and who would get what (W11 to W15)."""

from msgspec import Struct

Rank = tuple[int, bool]


class Bid(Struct, frozen=True, gc=False):
    seat: int
    quantity: int
    price: int


class Lot(Struct, frozen=True, gc=False, cache_hash=True):
    good: str
    units: int
    base: int
    active: int
    """The seat that comes first at an equal price (W12)."""
    bids: tuple[Bid, ...] = ()

    def bid_of(self, seat: int) -> Bid | None:
        for bid in self.bids:
            if bid.seat == seat:
                return bid
        return None

    def rank(self, seat: int, price: int) -> Rank:
        """W12, W13: the higher rank is served first, and equal ranks are tied."""
        return price, seat == self.active

    def within_reach(self, seat: int, price: int) -> int:
        """The units that this seat could get at this price, were the ties to go its way."""
        left = self.units
        for bid in self.bids:
            if bid.seat != seat and (bid.price > price or (bid.price == price and bid.seat == self.active)):
                left -= bid.quantity
        return max(0, left)

    def sure(self, bid: Bid) -> int:
        """The units that a bid gets, were every tie to go against it."""
        rivals = sum(other.quantity for other in self.tied_with(bid))
        return max(0, min(bid.quantity, self.within_reach(bid.seat, bid.price) - rivals))

    def tied_with(self, bid: Bid) -> list[Bid]:
        rank = self.rank(bid.seat, bid.price)
        return [b for b in self.bids if b.seat != bid.seat and self.rank(b.seat, b.price) == rank]

    def lowest_price(self, seat: int, quantity: int) -> int | None:
        """The least that this seat may bid for this quantity, purse aside. None if it may not at all."""
        price = self.base
        if own := self.bid_of(seat):
            if quantity < self.sure(own):
                return None
            price = own.price if quantity > own.quantity else own.price + 1
        while self.within_reach(seat, price) < quantity:
            price = min(
                b.price + (b.price == price) for b in self.bids if b.seat != seat and b.price >= price
            )
        return price

    def outright_prices(self, seat: int) -> tuple[int, ...]:
        """For one unit, two, and so on: the lowest price at which this seat would not be tied (W12, W13)."""
        step = seat != self.active
        to_beat = [bid.price + step for bid in self.bids if bid.seat != seat for _ in range(bid.quantity)]
        prices = [*to_beat, *[self.base] * self.units]
        return tuple(reversed(prices[: self.units]))

    def with_bid(self, new: Bid) -> "Lot":
        """W14: every other bid shrinks to what it could still get."""
        lot = self._with([*(bid for bid in self.bids if bid.seat != new.seat), new])
        shrunk = [Bid(b.seat, min(b.quantity, lot.within_reach(b.seat, b.price)), b.price) for b in lot.bids]
        return self._with([bid for bid in shrunk if bid.quantity])

    def contested(self) -> tuple[int, list[Bid]]:
        """W17: the units left at the one price where tied seats want more than there are, and their bids."""
        tied = [bid for bid in self.bids if self.sure(bid) < bid.quantity]
        return (self.within_reach(tied[0].seat, tied[0].price) if tied else 0), tied

    def _with(self, bids: list[Bid]) -> "Lot":
        bids.sort(key=lambda bid: self.rank(bid.seat, bid.price), reverse=True)
        return Lot(self.good, self.units, self.base, self.active, tuple(bids))
