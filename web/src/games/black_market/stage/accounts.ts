// Who stands where at a lot, and what a turn has cost and brought each seat.
import { sum } from '../../../ui/offers';
import type { GameEvent } from '../../../ui/table';
import type { BidView, LotView } from '../types.gen';

export interface Contender extends BidView {
  standing: 'leading' | 'tied' | 'outbid';
}

export function thisTurn(log: readonly GameEvent[]): GameEvent[] {
  const start = log.findLastIndex(({ key }) => key === 'turn-begins');
  return log.slice(Math.max(0, start));
}

/** The standing bids in the order in which they are served, then those who have lost theirs, the latest first. */
export function contenders(lot: LotView, turn: readonly GameEvent[]): Contender[] {
  const here = turn.filter(({ args }) => args.good === lot.good).reverse();
  const losers = new Set<number>(here.filter(({ key }) => key === 'outbid').map(({ args }) => args.seat));
  for (const { seat } of lot.bids) losers.delete(seat);
  return [
    ...lot.bids.map((bid): Contender => ({ ...bid, standing: bid.sure < bid.quantity ? 'tied' : 'leading' })),
    ...[...losers].map((seat): Contender => {
      const lost = here.find(({ key, args }) => key === 'bid' && args.seat === seat)?.args;
      return { seat, quantity: 0, sure: 0, price: lost?.price ?? lot.base, standing: 'outbid' };
    }),
  ];
}

export function account(turn: readonly GameEvent[], seat: number) {
  const trades = (kind: string) =>
    turn.filter(({ key, args }) => key === kind && args.seat === seat).map(({ args }) => args);
  const [sold, bought] = [trades('sold'), trades('bought')];
  const worth = (deals: typeof sold) => sum(deals.map(({ quantity, price }) => quantity * price));
  return { sold, bought, gain: worth(sold) - worth(bought) };
}

export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);
