// What the generic renderer makes of a view's shapes. docs/new-game.md promises these.
import type { Prompt, Value } from '../../../ui';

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
