// Adds up the boosts that a player has chosen, and looks the chances up. The rules computed them.
import { sum } from '../../../ui/offers';
import type { Boost, PlotView, Reference } from '../types.gen';

export interface Chances {
  success: number;
  quiet: number;
  detected: number;
}

export const OUTCOMES = ['success', 'quiet', 'detected'] as const;

/** Tells two of the same item apart, and stays the same as others come and go. */
export function keyOf(boosts: readonly Boost[], index: number): string {
  const { id } = boosts[index];
  return `${id} ${boosts.slice(0, index).filter((other) => other.id === id).length}`;
}

export const diceOf = (boosts: readonly Boost[], free: number): number =>
  Math.min(1 + sum(boosts.map(({ dice }) => dice ?? 0)), free);

export const limitOf = (plot: PlotView, boosts: readonly Boost[]): number =>
  plot.limit + sum(boosts.map(({ cancels }) => cancels ?? 0));

export function chances(
  odds: Reference['odds'],
  plot: PlotView,
  boosts: readonly Boost[],
  dice: number,
): Chances | undefined {
  const rerolls = sum(boosts.map((boost) => boost.rerolls ?? 0));
  const row = odds[`${dice}-${plot.needed}-${limitOf(plot, boosts)}-${rerolls}`];
  return row && { success: row[0], quiet: row[1], detected: row[2] };
}

/** Rounded so that they add up to 100: the largest remainders go up. "<1%" counts as 0, and ">99%" as 100. */
export function percentages(chances: Chances): Record<keyof Chances, string> {
  const exact = OUTCOMES.map((outcome) => chances[outcome] * 100);
  const whole = exact.map(Math.floor);
  const byRemainder = [...exact.keys()].sort((one, other) => (exact[other] % 1) - (exact[one] % 1));
  for (const index of byRemainder.slice(0, 100 - sum(whole))) whole[index]++;
  const [success, quiet, detected] = OUTCOMES.map((outcome, index) => worded(chances[outcome], whole[index]));
  return { success, quiet, detected };
}

export const percent = (chance: number): string => worded(chance, Math.round(chance * 100));

/** Never rounds a small chance to nothing, or a large one to certainty. */
function worded(chance: number, rounded: number): string {
  if (rounded === 0 && chance > 0) return '<1%';
  return rounded === 100 && chance < 1 ? '>99%' : `${rounded}%`;
}
