// Beam search as `generate` does it in Hugging Face's transformers 4.57, for several candidates in one batch.
// With one beam it is greedy search.

import { GistlensError } from '@gistlens/base/errors';
import type { Backend, Steering, StepResult, StepRow } from '../seam/backend.ts';
import { type Constraints, type Hypothesis, MAX_EXTRA_BANS, type Search } from './search.ts';

interface Beam {
  tokens: number[];
  /** The sum of the tokens' log-probabilities. */
  sum: number;
  /** The beam of the step before that this one continues. */
  parent: number;
}

/** One candidate's search. It is over when no beam is live. */
interface Front {
  live: Beam[];
  /** Best first. */
  finished: Hypothesis[];
}

export interface SearchHooks {
  constraints?: Constraints;
  signal?: AbortSignal;
  /** Called after each step with every candidate's best tokens so far, and the part of the work that is surely done. */
  onStep?: (tokens: readonly (readonly number[])[], done: number) => void;
}

/** The tokens that would complete a run of `n` that `tokens` already holds. */
function repeats(tokens: readonly number[], n: number): number[] {
  const banned: number[] = [];
  const tail = tokens.length - n + 1;
  for (let start = 0; n > 0 && start < tail; start++) {
    let matched = 0;
    while (matched < n - 1 && tokens[start + matched] === tokens[tail + matched]) matched++;
    if (matched === n - 1) banned.push(tokens[start + matched]);
  }
  return banned;
}

function forcedToken(tokens: readonly number[], search: Search): number | undefined {
  const last = tokens.length === search.maxTokens - 1 ? search.forcedLastToken : undefined;
  return last ?? (tokens.length === 1 ? search.forcedFirstToken : undefined);
}

function isOver({ live, finished }: Front, search: Search): boolean {
  if (live.length === 0) return true;
  if (finished.length < search.beams) return false;
  if (search.earlyStopping === true || search.beams === 1) return true;
  const hopeful = search.earlyStopping === 'never' && search.lengthPenalty > 0;
  const length = (hopeful ? search.maxTokens : live[0].tokens.length) - 1;
  return live[0].sum / length ** search.lengthPenalty <= finished[finished.length - 1].score;
}

function advance(front: Front, choices: StepResult['best'][], search: Search): void {
  const ranked = front.live
    .flatMap((beam, parent) =>
      choices[parent].map(({ token, logProb }) => ({ token, parent, sum: beam.sum + logProb })),
    )
    .sort((a, b) => b.sum - a.sum)
    .slice(0, 2 * search.beams);
  const live: Beam[] = [];
  for (const [rank, { token, parent, sum }] of ranked.entries()) {
    const tokens = [...front.live[parent].tokens, token];
    if (token !== search.endToken && tokens.length < search.maxTokens) live.push({ tokens, sum, parent });
    else if (rank < search.beams)
      front.finished.push({ tokens, score: sum / (tokens.length - 1) ** search.lengthPenalty });
  }
  front.finished = front.finished.sort((a, b) => b.score - a.score).slice(0, search.beams);
  front.live = live.slice(0, search.beams);
  if (isOver(front, search)) front.live = [];
}

/** A channel in which no candidate has a share adds nothing to the formula, so the backend need not read it. */
function withoutUnread(steering: Steering): Steering {
  const { channels, candidates, learned } = steering;
  const read = channels.map((_, channel) => candidates.some(({ shares }) => shares?.[channel] !== 0));
  const kept = <T>(byChannel: readonly T[]) => byChannel.filter((_, channel) => read[channel]);
  return {
    ...steering,
    channels: kept(channels),
    learned: learned && { ...learned, relevance: kept(learned.relevance) },
    candidates: candidates.map(({ shares, biases, blend }) => ({
      shares: shares && kept(shares),
      biases: biases && kept(biases),
      blend,
    })),
  };
}

/** Each candidate's finished beams, best first. Candidates that do not fit in one batch are searched in several. */
export async function beamSearch(
  backend: Backend,
  steering: Steering,
  search: Search,
  { constraints = {}, signal, onStep }: SearchHooks = {},
): Promise<Hypothesis[][]> {
  const { beams } = search;
  const steps = search.maxTokens - 1;
  const fronts = steering.candidates.map(
    (): Front => ({ live: [{ tokens: [search.startToken], sum: 0, parent: 0 }], finished: [] }),
  );

  function rowsOf(candidate: number): StepRow[] {
    const rows = fronts[candidate].live.map(({ tokens, parent, sum }) => {
      const banned = repeats(tokens, search.noRepeatNgram);
      if (tokens.length < search.minTokens) banned.push(search.endToken);
      const extra = constraints.banned?.(tokens, candidate) ?? [];
      if (extra.length > MAX_EXTRA_BANS) throw new GistlensError('internal', `${extra.length} bans are too many.`);
      return { token: tokens[tokens.length - 1], parent, sum, banned: [...banned, ...extra] };
    });
    // Early steps have fewer live beams than rows. The spare rows repeat the first, and are not read.
    return Array.from({ length: beams }, (_, beam) => rows[beam] ?? { ...rows[0], sum: undefined });
  }

  function choicesOf(candidate: number, results: StepResult[]) {
    return fronts[candidate].live.map(({ tokens }, beam) => {
      const token = forcedToken(tokens, search) ?? constraints.forced?.(tokens, candidate);
      return token === undefined ? results[beam].best : [{ token, logProb: 0 }];
    });
  }

  const batches = Math.ceil(fronts.length / Math.max(1, Math.floor(backend.maxRows(steering.channels, steps) / beams)));
  for (let batch = 0; batch < batches; batch++) {
    const first = Math.floor((batch * fronts.length) / batches);
    const candidates = steering.candidates.slice(first, Math.floor(((batch + 1) * fronts.length) / batches));
    const maxBanned = search.maxTokens + 1 + (constraints.banned ? MAX_EXTRA_BANS : 0);
    const { suppressed } = constraints;
    const decoder = await backend.open({
      ...withoutUnread({ ...steering, candidates }),
      beams,
      steps,
      top: 2 * beams,
      suppressed,
      maxBanned,
      lookahead: search,
      signal,
    });
    try {
      let active = candidates.map((_, index) => index);
      for (let step = 1; active.length > 0; step++) {
        signal?.throwIfAborted();
        const results = await decoder.step(
          active,
          active.map((index) => rowsOf(first + index)),
        );
        for (const [row, index] of active.entries()) {
          advance(fronts[first + index], choicesOf(first + index, results[row]), search);
        }
        active = active.filter((index) => fronts[first + index].live.length > 0);
        const best = fronts.map(({ live, finished }) => (live[0] ?? finished[0])?.tokens ?? []);
        onStep?.(best, (batch + (active.length > 0 ? step / steps : 1)) / batches);
      }
    } finally {
      decoder.dispose();
    }
  }
  return fronts.map(({ finished }) => finished);
}
