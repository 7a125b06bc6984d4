// The icons that a screen lacks come in one request, as path data. As SVG files they would come six at a
// time, and each would cost a document and a layout, which holds up a slow phone's first taps.
import { SvelteMap } from 'svelte/reactivity';
import { address } from '../address';

/** As many as the server gives at once. */
const MOST = 100;

const outlines = new SvelteMap<string, string>();
const asked = new Set<string>();
const wanted: string[] = [];

/** Reactive: undefined until the icon has come. */
export function outlineOf(name: string): string | undefined {
  if (!asked.has(name)) {
    asked.add(name);
    if (wanted.push(name) === 1) queueMicrotask(fetchWanted);
  }
  return outlines.get(name);
}

function fetchWanted(): void {
  // Sorted, the same screen has the same address, which the browser may have cached.
  wanted.sort();
  while (wanted.length) void fetchOutlines(wanted.splice(0, MOST));
}

async function fetchOutlines(names: string[]): Promise<void> {
  const query = new URLSearchParams(names.map((name) => ['name', name]));
  const found: Record<string, string> | null = await fetch(address(`api/page/icons?${query}`))
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
  for (const name of names)
    if (found) outlines.set(name, found[name]);
    else asked.delete(name);
}
