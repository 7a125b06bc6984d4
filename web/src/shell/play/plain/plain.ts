// What the generic renderer makes of a view's shapes. docs/new-game.md promises these.
import { offersOf, type Prompt, type Say, type Table, type Value } from '../../../ui';
import { plainWords } from '../../../ui/naming';

export const simple = (item: unknown) => item === null || typeof item !== 'object';

export function isGrid(value: unknown): value is unknown[][] {
  if (!Array.isArray(value) || !value[0]?.length) return false;
  return value.every((row) => Array.isArray(row) && row.length === value[0].length && row.every(simple));
}

/** The first offer whose only field is `cell`. */
export function cellOffer(prompt: Prompt | null): { verb: string; cells: Value[] } | undefined {
  for (const { verb, fields } of prompt?.offers ?? [])
    if (Object.keys(fields).length === 1 && fields.cell?.kind === 'one_of')
      return { verb, cells: fields.cell.values };
}

/** The verb that the grid alone plays, if any. One with several offers keeps its controls. */
export function gridVerbs({ view, prompt }: Pick<Table, 'view' | 'prompt'>): string[] {
  const verb = isGrid((view as { board?: unknown }).board) && cellOffer(prompt)?.verb;
  return verb && offersOf(prompt, verb).length === 1 ? [verb] : [];
}

export const labelOf = (say: Say, key: string) =>
  say.has(`view-${key}`) ? say(`view-${key}`) : plainWords(key);

/** A view's own entries, less those that the shell shows already. */
export function shownEntries(view: unknown): [string, unknown][] {
  return Object.entries(view ?? {}).filter(
    ([key, item]) => item !== null && !['seat', 'options'].includes(key),
  );
}
