// The decoder's own keys and values, as `lowerCachedAttention` reads them. A candidate's beams share most of their
// past, so they share one pool of slots and a mask picks each beam's ancestors. Nothing is copied when beams reorder.
import type { Heads } from '../../graph/graph.ts';
import type { StepRow } from '../../seam/backend.ts';
import { MASKED } from '../../seam/steering.ts';
import { type Constant, integers } from './nodes.ts';

/** Attention costs in proportion to the pool, so it grows by small steps. */
const GROWTH = 16;

export function slotCache(
  heads: Heads,
  layers: number,
  beams: number,
  biasAt?: (distance: number, head: number) => number,
) {
  let capacity = 0;
  let active: readonly number[] = [];
  /** Keys and values of each layer in turn, each `[active, heads, capacity, headSize]`. */
  let pools = Array.from({ length: 2 * layers }, () => new Float32Array(0));
  /** `[active][beams][positions]`: slots, the last of which is filled by the step under way. */
  let ancestors: number[][][] = [];

  function relayOut(kept: number[], slots: number) {
    const length = capacity * heads.size;
    pools = pools.map((old) => {
      const pool = new Float32Array(kept.length * heads.count * slots * heads.size);
      for (let block = 0; block < kept.length * heads.count; block++) {
        const from = (kept[Math.floor(block / heads.count)] * heads.count + (block % heads.count)) * length;
        pool.set(old.subarray(from, from + length), block * slots * heads.size);
      }
      return pool;
    });
    capacity = slots;
  }

  /** Continues each row's parent with a slot that no surviving beam uses. */
  function extend(lines: number[][] | undefined, rows: readonly StepRow[]): number[][] {
    const pasts = rows.map(({ parent }) => lines?.[parent] ?? []);
    const used = new Set(pasts.flat());
    let free = 0;
    return pasts.map((past) => {
      while (used.has(free)) free++;
      return [...past, free++];
    });
  }

  function mask(): Constant {
    const dims = [active.length, biasAt ? heads.count : 1, beams, capacity + beams];
    const data = new Float32Array(dims.reduce((a, b) => a * b)).fill(MASKED);
    let first = 0;
    for (const lines of ancestors) {
      for (let head = 0; head < dims[1]; head++) {
        for (const [beam, line] of lines.entries()) {
          for (const [position, slot] of line.entries()) {
            const distance = position + 1 - line.length;
            data[first + (distance === 0 ? capacity + beam : slot)] = biasAt?.(distance, head) ?? 0;
          }
          first += capacity + beams;
        }
      }
    }
    return { dims, data };
  }

  return {
    /** Starts a step. */
    feeds(candidates: readonly number[], rows: readonly (readonly StepRow[])[]): Record<string, Constant> {
      const kept = candidates.map((candidate) => Math.max(0, active.indexOf(candidate)));
      ancestors = kept.map((index, row) => extend(ancestors[index], rows[row]));
      const slots = 1 + Math.max(...ancestors.map((lines) => lines[beams - 1].at(-1) ?? 0));
      if (slots > capacity || candidates.length !== active.length)
        relayOut(kept, slots > capacity ? slots + GROWTH : capacity);
      active = candidates;
      const dims = [active.length, heads.count, capacity, heads.size];
      return {
        ...Object.fromEntries(
          pools.map((data, index) => [`past${index % 2 ? 'Values' : 'Keys'}${index >> 1}`, { dims, data }]),
        ),
        pastMask: mask(),
        'pastSplit:int': integers([capacity, beams]),
        'beamShape:int': integers([-1, beams, heads.count, heads.size]),
      };
    },

    /** Ends it, with each layer's new keys and values. */
    store(fresh: readonly Float32Array[]) {
      for (let block = 0; block < active.length * heads.count; block++) {
        for (const [beam, line] of ancestors[Math.floor(block / heads.count)].entries()) {
          const from = (block * beams + beam) * heads.size;
          const to = (block * capacity + line[line.length - 1]) * heads.size;
          for (let index = 0; index < pools.length; index++) {
            const pool = pools[index];
            const values = fresh[index];
            for (let i = 0; i < heads.size; i++) pool[to + i] = values[from + i];
          }
        }
      }
    },
  };
}
