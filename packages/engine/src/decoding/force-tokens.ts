// Scores a given output instead of searching for one.
import type { Backend, Steering } from '../seam/backend.ts';

export interface ForcedTokens {
  /** Of each token after the first, given those before, with no bans. */
  logProbs: number[];
  /** The likeliest token at each of those steps. */
  best: number[];
}

/** `tokens` begins with the start token. Gives one result for each candidate. */
export async function forceTokens(
  backend: Backend,
  steering: Steering,
  tokens: readonly number[],
): Promise<ForcedTokens[]> {
  const results = steering.candidates.map((): ForcedTokens => ({ logProbs: [], best: [] }));
  const all = results.map((_, index) => index);
  const decoder = await backend.open({ ...steering, beams: 1, steps: tokens.length - 1, top: 1, maxBanned: 0 });
  try {
    for (let position = 1; position < tokens.length; position++) {
      const row = { token: tokens[position - 1], parent: 0, banned: [], probe: tokens[position] };
      const step = await decoder.step(
        all,
        all.map(() => [row]),
      );
      for (const [index, [{ best, probeLogProb }]] of step.entries()) {
        results[index].logProbs.push(probeLogProb);
        results[index].best.push(best[0].token);
      }
    }
  } finally {
    decoder.dispose();
  }
  return results;
}
