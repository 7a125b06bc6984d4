// A scope is where someone has a place: `groups/CODE`, or `tables/CODE`.
import { recall, remember } from '../../ui/storage';
import type { Claimed, Recovered } from '../wire.gen';

export function scopeOf({ group, table }: Pick<Recovered, 'group' | 'table'>): string {
  return group ? `groups/${group}` : `tables/${table}`;
}

/** It outlives a reload, since the answer may take a day. */
export function openClaim(scope: string): (Claimed & { name: string }) | undefined {
  return recall(`claim:${scope}`, undefined);
}

export function keepClaim(scope: string, claim: ReturnType<typeof openClaim>): void {
  remember(`claim:${scope}`, claim);
}

/** Whether the device has been offered alerts and recovery words here, and has said that will do. */
export function wasReminded(scope: string): boolean {
  return recall<string[]>('reminded', []).includes(scope);
}

export function stopReminding(scope: string): void {
  remember('reminded', [...recall<string[]>('reminded', []), scope].slice(-100));
}
