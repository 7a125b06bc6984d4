// What a lot's bids mean for one seat, and which of the offered bids deserve a button.
import { fieldOf, valuesOf, type Prompt } from '../../../ui/offers';
import type { BidView, LotView } from '../types.gen';

export type Bid = { verb: 'bid'; good: string; quantity: number; price: number };

export interface QuickBid {
  label: 'take' | 'take-more' | 'take-all' | 'raise';
  move: Bid;
}

/** One entry for each unit: the bids that it would go to. Several are a tie, and none leaves it unsold. */
export function claims(lot: LotView): BidView[][] {
  const tied = lot.bids.filter((bid) => bid.sure < bid.quantity);
  const sure = lot.bids.flatMap((bid) => Array.from({ length: bid.sure }, () => [bid]));
  return Array.from({ length: lot.units }, (_, index) => sure[index] ?? tied);
}

/** The lowest price on offer for this quantity, if it would only tie. */
export function matchingPrice(prompt: Prompt | null, lot: LotView, quantity: number): number | undefined {
  const lowest = fieldOf(prompt, 'bid', 'price', 'range', { good: lot.good, quantity })?.min;
  return lowest !== undefined && lowest < lot.outright[quantity - 1] ? lowest : undefined;
}

/** At most two, each at the lowest price that wins outright, if the purse allows. */
export function quickBids(prompt: Prompt | null, lot: LotView, seat: number): QuickBid[] {
  const { good } = lot;
  const own = lot.bids.find((bid) => bid.seat === seat);

  function outright(label: QuickBid['label'], quantity: number): QuickBid[] {
    const prices = fieldOf(prompt, 'bid', 'price', 'range', { good, quantity });
    if (!prices) return [];
    const price = Math.max(prices.min, lot.outright[quantity - 1]);
    return price <= prices.max ? [{ label, move: { verb: 'bid', good, quantity, price } }] : [];
  }

  const tied = !!own && own.sure < own.quantity;
  const next = (own?.quantity ?? 0) + Number(!tied);
  const most = valuesOf<number>(prompt, 'bid', 'quantity', { good })
    .filter((quantity) => quantity > next)
    .flatMap((quantity) => outright(quantity === lot.units ? 'take-all' : 'take', quantity));
  return [...outright(tied ? 'raise' : own ? 'take-more' : 'take', next), ...most.slice(-1)];
}
