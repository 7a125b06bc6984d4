// The server keeps only a digest of recovery words, so the device keeps them to show them again.
import { recall, remember } from '../../ui/storage';

const MOST = 100;

/** By token, which stays the same through rematches and when a table becomes a group. */
const all = () => recall<[token: string, words: string][]>('words', []);

export function keptWords(token: string): string | undefined {
  return new Map(all()).get(token);
}

export function keepWords(token: string, words: string): void {
  remember('words', [...all().filter(([other]) => other !== token), [token, words]].slice(-MOST));
}
