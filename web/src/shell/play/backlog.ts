/** With more than this many waiting, all are taken together. */
const MOST = 6;
/** Milliseconds between two arrivals of one burst, on a slow phone that draws each. */
const CLOSE = 250;
const LULL = 20;
/** A burst that goes on is still shown now and then. */
const MOST_LULLS = 25;

/** What has arrived and is not yet shown. */
export class Backlog<Item> {
  #waiting: Item[] = [];
  #lastArrival = -Infinity;
  #streak = 0;

  get length(): number {
    return this.#waiting.length;
  }

  /** A socket hands a burst over one message at a time, so only waiting shows how long it is. */
  get bursting(): boolean {
    return this.#streak > MOST;
  }

  add(item: Item): void {
    const now = performance.now();
    this.#streak = now - this.#lastArrival < CLOSE ? this.#streak + 1 : 1;
    this.#lastArrival = now;
    this.#waiting.push(item);
  }

  /** Resolves once nothing more arrives. */
  async lull(): Promise<void> {
    for (let lulls = 0, seen = 0; lulls < MOST_LULLS && seen < this.length; lulls++) {
      seen = this.length;
      await new Promise((resolve) => setTimeout(resolve, LULL));
    }
  }

  take(): Item[] {
    return this.#waiting.splice(0, this.length > MOST ? Infinity : 1);
  }
}
