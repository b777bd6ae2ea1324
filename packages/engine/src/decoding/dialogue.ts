// A decoder-only model's answer, token by token. The caller says what has been written, so it may take some of that
// back or add its own. A summary copies runs of its sources, so the way that such a run goes on is tried in the same
// step, which costs little more than one token does (prompt lookup: Saxena, 2023).
import { GistlensError } from '@gistlens/base/errors';
import type { Candidate, Work } from '../seam/backend.ts';
import { notFinite } from '../seam/best-tokens.ts';
import { type CausalBackend, type Context, STEP_ROWS } from '../seam/causal.ts';
import { foldSteering } from '../seam/steering.ts';
import { heldChannels, prefillInChunks } from './held-channels.ts';

type Tokens = readonly number[];

/** Without `shares` or `blend`, the channels are in one softmax with the rest. With either, see `Context`. */
export interface Prompt extends Candidate {
  prefix: Tokens;
  /** None is empty. All begin where the prefix ends, and the suffix begins where the longest ends. */
  channels: readonly Tokens[];
  /**
   * The suffix begins instead where it would if the channels followed each other, as far as the window allows. Right after
   * them all, it takes each for what was said last, and many then outweigh the question. See docs/results.md.
   */
  isSpaced?: boolean;
  /** Not empty. */
  suffix: Tokens;
  /** What `blend` draws attention to. */
  aspect?: Tokens;
  /** The most that will be written. */
  maxTokens: number;
  /** As in `generate`, on every token of the prompt and the answer. */
  repetitionPenalty?: number;
}

export interface Dialogue {
  /** Of the token after `written`, before any penalty. */
  logits(written: Tokens): Promise<Float32Array>;
  /** The likeliest token after `written`, once each one's cost, of 0 or more, is taken from its logit. */
  next(written: Tokens, costOf?: (token: number) => number): Promise<number>;
  /** The tokens that had to be prefilled before the suffix, and the steps so far. */
  readonly counts: { prefilledTokens: number; steps: number };
  dispose(): void;
}

/** A longer match says no more. In SmolLM2's summaries a run goes on after one token in 6 of 10, and after two in 8. */
const MOST_MATCHED = 6;

function draftOf(written: Tokens, sources: readonly Tokens[], room: number): Tokens {
  let draft: Tokens = [];
  let longest = 0;
  for (const source of sources) {
    for (let end = 1; end < source.length; end++) {
      let matched = 0;
      const most = Math.min(MOST_MATCHED, end, written.length);
      while (matched < most && source[end - 1 - matched] === written[written.length - 1 - matched]) matched++;
      if (matched > longest) [longest, draft] = [matched, source.slice(end, end + Math.min(room, matched + 1))];
    }
  }
  return draft;
}

/** A cost may be slow to work out, so only those that can matter are asked for. */
function likeliest(logits: Float32Array, seen: Tokens, penalty: number, costOf: (token: number) => number): number {
  let sum = 0;
  for (let token = 0; token < logits.length; token++) sum += logits[token];
  if (!Number.isFinite(sum)) throw notFinite();
  const scores = logits.slice();
  for (const token of seen) scores[token] = logits[token] * (logits[token] < 0 ? penalty : 1 / penalty);
  for (const charged = new Set<number>(); ; ) {
    let best = 0;
    for (let token = 1; token < scores.length; token++) if (scores[token] > scores[best]) best = token;
    const cost = charged.has(best) ? 0 : costOf(best);
    if (cost === 0) return best;
    scores[best] -= cost;
    charged.add(best);
  }
}

async function termsOf(
  backend: CausalBackend,
  prompt: Prompt,
  signal?: AbortSignal,
): Promise<Omit<Context, 'channels'>> {
  const { channels, aspect, shares, blend } = prompt;
  let total = 0;
  const starts = channels.map(({ length }) => {
    total += length;
    return total - length;
  });
  if (total === 0) return {};
  const steering = { channels: channels.map((tokens) => ({ tokens })), candidates: [prompt], aspect, signal };
  const { weights, biases, steer, blended } = await foldSteering(backend, steering, starts, total);
  return { ...(prompt.biases && { biases }), ...((shares || blend) && { weights }), ...(blended && { steer }) };
}

/** Gives the function that opens a dialogue. They share one budget of tokens, and one is open at a time. */
export function dialogues(backend: CausalBackend, budgetTokens: number) {
  const { vocabulary, window } = backend.model;
  const { stepRows = STEP_ROWS } = backend;
  const hold = heldChannels(backend, budgetTokens);

  return async function open(prompt: Prompt, { signal, onProgress }: Work = {}): Promise<Dialogue> {
    const { suffix, repetitionPenalty = 1 } = prompt;
    const capacity = suffix.length + prompt.maxTokens;
    const lengths = prompt.channels.map(({ length }) => length);
    const spaced = Math.min(window - capacity, prompt.prefix.length + lengths.reduce((a, b) => a + b, 0));
    const position = Math.max(prompt.prefix.length + Math.max(0, ...lengths), prompt.isSpaced ? spaced : 0);
    if (position + capacity > window) {
      const message = `This would take ${position + capacity} positions, and the model has ${window}.`;
      throw new GistlensError('input-too-large', `${message} Ask for a shorter summary, or with a shorter focus.`);
    }
    const terms = await termsOf(backend, prompt, signal);
    const { prefilledTokens, ...held } = await hold(prompt.prefix, prompt.channels, capacity, { signal, onProgress });
    const run = await backend.open({ ...held, ...terms, position, capacity, writes: true });
    const counts = { prefilledTokens, steps: 0 };
    const given = new Set([prompt.prefix, ...prompt.channels, suffix].flat());
    /** The tokens that have keys and values, and the logits after the last few of them. */
    let fed: Tokens = [];
    let last: Float32Array = new Float32Array();

    async function logits(written: Tokens): Promise<Float32Array> {
      const all = [...suffix, ...written];
      if (all.length > capacity) throw new RangeError(`This dialogue was opened for ${prompt.maxTokens} tokens.`);
      let same = 0;
      while (same < all.length && fed[same] === all[same]) same++;
      let row = all.length - 1 - (fed.length - last.length / vocabulary);
      if (same < all.length || row < 0) {
        signal?.throwIfAborted();
        const at = all.length - 1;
        const draft = draftOf(written, prompt.channels, Math.min(stepRows - 1, capacity - all.length));
        [fed, last] = [[], new Float32Array()];
        await prefillInChunks(run, all.slice(same, at), same, { signal });
        last = await run.step([all[at], ...draft], at);
        fed = [...all, ...draft];
        counts.steps++;
        row = 0;
      }
      return last.subarray(row * vocabulary, (row + 1) * vocabulary);
    }

    return {
      logits,
      next: async (written, costOf = () => 0) =>
        likeliest(
          await logits(written),
          repetitionPenalty === 1 ? [] : [...given, ...written],
          repetitionPenalty,
          costOf,
        ),
      counts,
      dispose: () => run.dispose(),
    };
  };
}
