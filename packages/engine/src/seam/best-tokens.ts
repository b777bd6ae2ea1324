// A row's best tokens, for the backends whose log-probabilities are in ordinary memory.
import { GistlensError } from '@gistlens/base/errors';
import type { StepResult, StepRow } from './backend.ts';

export const notFinite = () =>
  new GistlensError(
    'backend-failed',
    'The model gave values that are not finite. Try other weights or another backend.',
  );

export function bestTokens(
  logProbs: ArrayLike<number>,
  row: StepRow,
  top: number,
  suppressed: ReadonlySet<number>,
): StepResult {
  const best: StepResult['best'] = [];
  let threshold = Number.NEGATIVE_INFINITY;
  for (let token = 0; token < logProbs.length; token++) {
    const logProb = logProbs[token];
    if (logProb <= threshold) continue;
    if (!Number.isFinite(logProb)) throw notFinite();
    if (suppressed.has(token) || row.banned.includes(token)) continue;
    best.splice(best.findLastIndex((other) => other.logProb >= logProb) + 1, 0, { token, logProb });
    if (best.length > top) best.pop();
    if (best.length === top) threshold = best[top - 1].logProb;
  }
  return { best, probeLogProb: logProbs[row.probe ?? 0] };
}
