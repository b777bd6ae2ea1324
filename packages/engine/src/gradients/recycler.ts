// Arrays for results, used again once freed. A pass makes hundreds of megabytes of them, and fresh memory costs more
// than the arithmetic that fills it.
import type { Floats } from './expression.ts';

const MOST_SPARE_BYTES = 256 * 2 ** 20;

export class Recycler {
  readonly #lent = new WeakSet<Floats>();
  /** By length. */
  readonly #spare = new Map<number, Floats[]>();
  #spareBytes = 0;

  /** It may hold old values. */
  take(length: number): Floats {
    const spare = this.#spare.get(length)?.pop();
    this.#spareBytes -= spare?.byteLength ?? 0;
    const array = spare ?? new Float32Array(length);
    this.#lent.add(array);
    return array;
  }

  /** Ignores an array that it did not lend. */
  give(array: Floats): void {
    if (!this.#lent.delete(array)) return;
    // Lengths change from one example to the next, so the old ones are let go all at once.
    if (this.#spareBytes > MOST_SPARE_BYTES) {
      this.#spare.clear();
      this.#spareBytes = 0;
    }
    const alike = this.#spare.get(array.length) ?? [];
    alike.push(array);
    this.#spare.set(array.length, alike);
    this.#spareBytes += array.byteLength;
  }
}
