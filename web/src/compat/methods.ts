// The array methods of ES2023, which Chromium has from 110. core-js would add several kilobytes to every page.

type Test = (value: unknown, index: number, all: unknown[]) => unknown;

function findLastIndex(this: unknown[], test: Test): number {
  let index = this.length - 1;
  while (index >= 0 && !test(this[index], index, this)) index--;
  return index;
}

export const METHODS = {
  findLastIndex,
  findLast(this: unknown[], test: Test) {
    return this[findLastIndex.call(this, test)];
  },
  toReversed(this: unknown[]) {
    return [...this].reverse();
  },
  toSorted(this: unknown[], compare?: (a: unknown, b: unknown) => number) {
    return [...this].sort(compare);
  },
  toSpliced(this: unknown[], ...change: [number, number, ...unknown[]]) {
    const copy = [...this];
    copy.splice(...change);
    return copy;
  },
  with(this: unknown[], index: number, value: unknown) {
    if (index >= this.length || index < -this.length) throw new RangeError(`Invalid index: ${index}`);
    const copy = [...this];
    copy.splice(index, 1, value);
    return copy;
  },
};

for (const [name, value] of Object.entries(METHODS))
  if (!(name in Array.prototype))
    Object.defineProperty(Array.prototype, name, { value, writable: true, configurable: true });

// Chromium has it from 95.
globalThis.reportError ??= (error) => {
  setTimeout(() => {
    throw error;
  });
};
