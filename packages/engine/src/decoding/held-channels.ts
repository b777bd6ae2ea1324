// Prefills a prefix once, and each channel alone after it. They are kept within a budget, so that a new question
// prefills only itself and the channels that are new.
import type { Work } from '../seam/backend.ts';
import { type CausalBackend, type Continuation, type Held, PREFILL_ROWS } from '../seam/causal.ts';

type Tokens = readonly number[];

export async function prefillInChunks(run: Continuation, tokens: Tokens, at: number, { signal, onProgress }: Work) {
  const rows = Math.ceil(tokens.length / Math.ceil(tokens.length / PREFILL_ROWS));
  for (let first = 0; first < tokens.length; first += rows) {
    signal?.throwIfAborted();
    const chunk = tokens.slice(first, first + rows);
    const report = (done: number) => onProgress?.((first + done * chunk.length) / tokens.length);
    await run.prefill(chunk, at + first, { signal, onProgress: report });
  }
}

export function heldChannels(backend: CausalBackend, budgetTokens: number) {
  /** By their prefix and tokens; the least recently used first. */
  const kept = new Map<string, Held>();
  const count = (lists: Iterable<Held>) => [...lists].reduce((sum, { length }) => sum + length, 0);

  async function prefill(tokens: Tokens, prefix: Held | undefined, work: Work): Promise<Held> {
    const position = prefix?.length ?? 0;
    const run = await backend.open({ prefix, channels: [], position, capacity: tokens.length, writes: false });
    try {
      await prefillInChunks(run, tokens, 0, work);
      return await run.keep();
    } finally {
      run.dispose();
    }
  }

  /** What is wanted at once is always held, even beyond the budget. `spare` tokens of that are left free. */
  return async function hold(prefix: Tokens, channels: readonly Tokens[], spare: number, { signal, onProgress }: Work) {
    const prefixKey = prefix.join();
    const keys = channels.map((tokens) => `${prefixKey} ${tokens}`);
    const wanted = new Map<string, Tokens>(prefix.length > 0 ? [[prefixKey, prefix]] : []);
    for (const [index, key] of keys.entries()) wanted.set(key, channels[index]);
    const prefilledTokens = count([...wanted].flatMap(([key, tokens]) => (kept.has(key) ? [] : [tokens])));

    let excess = count(kept.values()) + prefilledTokens + spare - budgetTokens;
    for (const [key, held] of kept) {
      if (excess <= 0 || wanted.has(key)) continue;
      excess -= held.length;
      kept.delete(key);
      backend.release(held);
    }

    let before = 0;
    for (const [key, tokens] of wanted) {
      let held = kept.get(key);
      if (!held) {
        const report = (done: number) => onProgress?.((before + done * tokens.length) / prefilledTokens);
        held = await prefill(tokens, kept.get(prefixKey), { signal, onProgress: report });
        before += tokens.length;
      }
      kept.delete(key);
      kept.set(key, held);
    }
    return { prefix: kept.get(prefixKey), channels: keys.map((key) => kept.get(key) as Held), prefilledTokens };
  };
}
