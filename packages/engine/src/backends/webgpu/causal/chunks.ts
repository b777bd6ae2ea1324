// Cuts what a continuation attends to into the chunks that lib/causal describes.
import type { ContinuationPlan } from '../../../seam/causal.ts';
import type { GpuHeld, Page } from './pages.ts';

/** The chunks that one dispatch takes. */
export interface Table {
  page: Page;
  /** WGSL's `Chunk` for each. */
  words: number[];
  /** Of held runs. The rows' own follow in the first table. */
  heldChunks: number;
  heldTokens: number;
}

/** The most tokens in any chunk, and so the zeros that follow the channels' biases, for the chunks that have none. */
export const MOST_CHUNK_TOKENS = 256;

export function chunksOf({ channels, prefix }: ContinuationPlan, own: GpuHeld, chunkTokens: number) {
  const held = [...channels, ...(prefix ? [prefix] : [])] as GpuHeld[];
  const pages = held.length > 0 ? new Set(held.map(({ page }) => page)) : [own.page];
  const tables = [...pages].map((page): Table => ({ page, words: [], heldChunks: 0, heldTokens: 0 }));
  /** Each run's first chunk. */
  const starts: number[] = [];
  let [count, sourceTokens] = [0, 0];
  for (const [index, run] of [...held, own].entries()) {
    const table = tables.find(({ page }) => page === run.page) ?? tables[0];
    starts.push(count);
    for (let first = 0; first < run.length; first += chunkTokens) {
      const tokens = Math.min(chunkTokens, run.length - first);
      table.words.push(run.start + first, sourceTokens, tokens, count++, index);
      if (index < channels.length) sourceTokens += tokens;
      if (run === own) continue;
      table.heldChunks++;
      table.heldTokens += tokens;
    }
  }
  return { tables, starts, count, heldChunks: starts[held.length], chunkTokens };
}

export type Chunks = ReturnType<typeof chunksOf>;
