// Hands out the kernels' memory. That never shrinks, so what is freed is joined to its neighbours and used again.
import { GistlensError } from '@gistlens/base/errors';

const PAGE_BYTES = 65_536;
/** A cache line, so that threads do not share one. Kernels may also read a vector past an array's end. */
const ALIGNMENT = 64;
/** Each growth may start a garbage collection, and pages that are not written take no memory. */
const GROWTH_PAGES = 512;

export const aligned = (bytes: number) => Math.ceil(bytes / ALIGNMENT) * ALIGNMENT;

export class Heap {
  readonly #memory: WebAssembly.Memory;
  readonly #sizes = new Map<number, number>();
  /** In rising order. The last has no end. The first page holds the module's constants. */
  readonly #gaps = [{ start: PAGE_BYTES, end: Number.POSITIVE_INFINITY }];

  constructor(memory: WebAssembly.Memory) {
    this.#memory = memory;
  }

  get usedBytes(): number {
    return [...this.#sizes.values()].reduce((a, b) => a + b, 0);
  }

  /** The address of `bytes` that may hold anything. Views of the memory do not outlast this call. */
  allocate(bytes: number): number {
    const size = aligned(bytes) + ALIGNMENT;
    const index = this.#gaps.findIndex(({ start, end }) => end - start >= size);
    const gap = this.#gaps[index];
    const address = gap.start;
    this.#reach(address + size);
    gap.start += size;
    if (gap.start === gap.end) this.#gaps.splice(index, 1);
    this.#sizes.set(address, size);
    return address;
  }

  free(address: number): void {
    const size = this.#sizes.get(address);
    if (size === undefined) return;
    this.#sizes.delete(address);
    const gaps = this.#gaps;
    const index = gaps.findIndex(({ start }) => start > address);
    const gap = { start: address, end: address + size };
    const [before, after] = [gaps[index - 1]?.end === gap.start, gaps[index].start === gap.end];
    if (before) gap.start = gaps[index - 1].start;
    if (after) gap.end = gaps[index].end;
    gaps.splice(index - Number(before), Number(before) + Number(after), gap);
  }

  #reach(end: number) {
    const missing = Math.ceil((end - this.#memory.buffer.byteLength) / PAGE_BYTES);
    if (missing <= 0) return;
    let cause: unknown;
    for (const pages of [missing + GROWTH_PAGES, missing]) {
      try {
        this.#memory.grow(pages);
        return;
      } catch (error) {
        cause = error;
      }
    }
    const message = `The CPU backend could not get ${Math.ceil(end / 1e6)} MB of memory.`;
    throw new GistlensError('out-of-memory', `${message} Try less text, smaller weights or a smaller model.`, {
      cause,
    });
  }
}

/** Allocations that are freed together. */
export class Scope {
  readonly #heap: Heap;
  readonly #addresses = new Set<number>();

  constructor(heap: Heap) {
    this.#heap = heap;
  }

  allocate(bytes: number): number {
    const address = this.#heap.allocate(bytes);
    this.#addresses.add(address);
    return address;
  }

  free(address: number): void {
    if (this.#addresses.delete(address)) this.#heap.free(address);
  }

  freeAll(): void {
    for (const address of this.#addresses) this.free(address);
  }
}
