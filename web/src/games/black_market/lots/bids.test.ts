import { expect, test } from 'vitest';
import type { Offer } from '../../../ui/offers';
import { claims, matchingPrice, quickBids } from './bids';

const lot = (...bids: number[][]) => ({
  good: 'cow',
  units: 3,
  base: 2,
  outright: [2, 3, 3],
  bids: bids.map(([seat, quantity, price, sure]) => ({ seat, quantity, price, sure })),
});

function prompt(...terms: number[][]) {
  const offers = terms.map(([quantity, min, max]): Offer => ({
    verb: 'bid',
    fields: {
      good: { kind: 'one_of', values: ['cow'] },
      quantity: { kind: 'one_of', values: [quantity] },
      price: { kind: 'range', min, max },
    },
  }));
  return { id: 1, required: true, about: 'ask-bid', offers };
}

const buttons = (...given: Parameters<typeof quickBids>) =>
  quickBids(...given).map(({ label, move }) => `${label} ${move.quantity}@${move.price}`);

test('each unit shows who would get it', () => {
  const seats = claims(lot([2, 2, 4, 2], [1, 1, 3, 0], [3, 1, 3, 0])).map((bids) => bids.map((b) => b.seat));
  expect(seats).toEqual([[2], [2], [1, 3]]);
  expect(claims(lot([1, 1, 2, 1])).map((bids) => bids.length)).toEqual([1, 0, 0]);
});

test('a quick bid outbids rather than ties, and the tie is there to be chosen', () => {
  const offered = prompt([1, 2, 15], [2, 2, 7], [3, 2, 5]);
  expect(buttons(offered, lot([2, 2, 2, 2]), 1)).toEqual(['take 1@2', 'take-all 3@3']);
  expect([1, 2].map((quantity) => matchingPrice(offered, lot(), quantity))).toEqual([undefined, 2]);
});

test('a tied seat is offered a raise, and a short purse fewer units', () => {
  const tied = { ...lot([1, 1, 3, 0], [2, 3, 3, 2]), outright: [4, 4, 4] };
  expect(buttons(prompt([1, 4, 9], [2, 3, 4], [3, 3, 3]), tied, 1)).toEqual(['raise 1@4', 'take 2@4']);
});
