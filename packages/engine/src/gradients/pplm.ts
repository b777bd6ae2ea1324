// PPLM (Dathathri et al., 2020) with a bag of words, as RelAttn's authors ran it. At each step the decoder's whole cache
// takes a few gradient steps towards the bag, and stays so. Unlike in their code, a token enters the cache once, and the
// beams share one copy of the source's keys and values, as they do everywhere here.

import type { Model } from '../models/model.ts';
import type { Decoder, DecoderPlan, StepRow } from '../seam/backend.ts';
import { bestTokens } from '../seam/best-tokens.ts';
import { differentiate } from './differentiate.ts';
import { type Arithmetic, evaluate } from './evaluate.ts';
import {
  add,
  type Expression,
  given,
  join,
  map,
  multiply,
  product,
  reshape,
  sizeOf,
  softmax,
  subtract,
  sumAll,
  table,
} from './expression.ts';
import { attendToChannels, byRow, cachedIn, express, readRelativeBias } from './network.ts';

export interface Pplm {
  /** The token ids to make likelier. */
  bag: readonly number[];
  stepSize: number;
  /** The perturbed logits' part in the final ones; the paper's "gm scale". */
  mix: number;
}

const ITERATIONS = 3;
const KL_WEIGHT = 0.01;
const NORM_POWER = 1.5;

/** Keys and then values: the beams' own by layer, each `[beams * heads, positions, head size]`; the source's by layer and channel. */
interface Cache {
  own: Expression[];
  source: Expression[];
}

const flat = (x: Expression, rows: number) => reshape(x, [1, rows, sizeOf(x.shape) / rows]);

/** In parts, since one sum of a million terms would hold a single GPU invocation for long enough to reset the device. */
function sumOfSquares(x: Expression, parts: number): Expression {
  const split = reshape(x, [parts, 1, sizeOf(x.shape) / parts]);
  return sumAll(product(split, split, { flipB: true }));
}

/** For one candidate, of which only the shares count. */
export async function openPplm(arithmetic: Arithmetic, model: Model, plan: DecoderPlan, pplm: Pplm): Promise<Decoder> {
  const { heads, vocabulary } = model;
  const { beams, channels, signal } = plan;
  const biasAt = await readRelativeBias(arithmetic, model);
  const suppressed = new Set(plan.suppressed);
  const bag = new Float32Array(vocabulary);
  for (const token of pplm.bag) bag[token] = 1;

  /** The rows' log-probabilities, and the beams' own cache with their latest tokens in it. */
  function forward(cache: Cache, rows: readonly StepRow[], position: number) {
    const own: Expression[] = [];
    const split = (x: Expression) => reshape(x, [beams * heads.count, 1, heads.size]);
    const bias = table([beams * heads.count, 1, position + 1], (at, _, key) =>
      biasAt(key - position, at % heads.count),
    );
    const logits = express(model.step, {
      tokens: rows.map(({ token }) => token),
      positions: rows.map(() => position),
      self(queries, key, value, layer) {
        const [keys, values] = [key, value]
          .map(split)
          .map((fresh, part) => (position > 0 ? join(cache.own[2 * layer + part], fresh, 1) : fresh));
        own.push(keys, values);
        const weights = softmax(add(bias, product(split(queries), keys, { flipB: true }), heads.scale));
        return reshape(product(weights, values), queries.shape);
      },
      cross(queries, layer) {
        const read = channels.map((_, channel) => {
          const [keys, values] = cache.source.slice(2 * (layer * channels.length + channel));
          return { keys, values, share: plan.candidates[0].shares?.[channel] ?? 1 / channels.length };
        });
        return byRow(attendToChannels(queries, heads, read));
      },
    });
    return { logProbs: softmax(logits, true), own };
  }

  /** What is no longer needed is freed as soon as what replaces it has been computed. */
  const frees = new Map<string, () => void>();
  async function hold(name: string, keep: Expression[], read: Expression[] = []) {
    const result = await evaluate(arithmetic, { keep, read }, signal);
    frees.get(name)?.();
    frees.set(name, result.free);
    return result;
  }

  async function perturb(start: Cache, rows: readonly StepRow[], position: number, plain: Expression): Promise<Cache> {
    let cache = start;
    const norms: number[] = [];
    for (let iteration = 0; iteration < ITERATIONS; iteration++) {
      const { logProbs } = forward(cache, rows, position);
      const probs = map('exp', logProbs);
      const onBag = map('log', sumAll(multiply(probs, given(bag))));
      const drift = sumAll(multiply(probs, subtract(logProbs, plain)));
      const tensors = [...cache.own, ...cache.source];
      const gradients = differentiate(add(multiply(onBag, -1), drift, KL_WEIGHT), tensors) as Expression[];
      const squares = gradients.map((gradient) => sumOfSquares(gradient, heads.count * heads.size));
      const { kept, values } = await hold('gradients', gradients, squares);
      const moved = tensors.map((tensor, index) => {
        norms[index] = Math.max(norms[index] ?? 1e-15, Math.sqrt(values[index][0]));
        return add(tensor, kept[index], -pplm.stepSize / norms[index] ** NORM_POWER);
      });
      const held = (await hold('perturbed', moved)).kept;
      cache = { own: held.slice(0, cache.own.length), source: held.slice(cache.own.length) };
    }
    return cache;
  }

  const cached = [...model.encode.outputs.keys()].flatMap((layer) =>
    channels.flatMap((channel) => Object.values(cachedIn(channel, heads, layer))),
  );
  const plain: Cache = { own: [], source: (await hold('source', cached)).kept };
  let steered = { ...plain };
  let position = 0;
  return {
    async step(_, [rows]) {
      const parents = table([1, beams, beams], (_a, row, beam) => Number(rows[row].parent === beam));
      const reordered = ({ own }: Cache) => own.map((x) => reshape(product(parents, flat(x, beams)), x.shape));

      const unperturbed = forward({ ...plain, own: reordered(plain) }, rows, position);
      const [plainLogProbs, ...own] = (await hold('plain', [unperturbed.logProbs, ...unperturbed.own])).kept;
      plain.own = own;
      // Before the first token there is no cache to perturb.
      if (position > 0) {
        steered.own = (await hold('steered', reordered(steered))).kept;
        steered = await perturb(steered, rows, position, plainLogProbs);
      }
      const perturbed = forward(steered, rows, position++);
      const mixed = softmax(add(multiply(plainLogProbs, 1 - pplm.mix), perturbed.logProbs, pplm.mix), true);
      const { kept, values } = await hold('steered', perturbed.own, [mixed]);
      steered.own = kept;
      const logProbsOf = (beam: number) => values[0].subarray(beam * vocabulary, (beam + 1) * vocabulary);
      return [rows.map((row, beam) => bestTokens(logProbsOf(beam), row, plan.top, suppressed))];
    },
    dispose() {
      for (const free of frees.values()) free();
    },
  };
}
