// Applies what `server/page/patches.py` writes.

export type Patch = [unknown] | { [key: string]: Patch | number };

/** `old` is left as it was. */
export function patched(old: unknown, patch: Patch): unknown {
  if (Array.isArray(patch)) return patch[0];
  if (Array.isArray(old)) {
    const { length, ...changes } = patch;
    const list = old.slice(0, length as number | undefined);
    for (const [at, change] of Object.entries(changes)) list[+at] = patched(list[+at], change as Patch);
    return list;
  }
  // A key may be anyone's text, such as `__proto__`.
  const fields = new Map(Object.entries(old as object));
  for (const [key, change] of Object.entries(patch))
    fields.set(key, patched(fields.get(key), change as Patch));
  return Object.fromEntries(fields);
}
