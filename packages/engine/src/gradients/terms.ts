// What an adapter makes of the cross-attention formula for one source. Learning and summarizing both use these.

import type { Embed } from '../graph/graph.ts';
import { SMOOTHING } from '../graph/smoothing.ts';
import type { Model } from '../models/model.ts';
import type { Learned, LearnedLayer } from '../seam/backend.ts';
import { type Arithmetic, evaluate } from './evaluate.ts';
import {
  add,
  addAll,
  type Expression,
  given,
  join,
  map,
  mean,
  multiply,
  node,
  product,
  reshape,
  softmax,
  sum,
  table,
} from './expression.ts';
import { express, type KeysValues } from './network.ts';
import { type Adapter, type Variables, variablesOf } from './parameters.ts';

export interface SourceChannel {
  tokens: readonly number[];
  keysValues(layer: number): KeysValues;
  /** Above 0, before anything is learned. */
  share: number;
  /** What a learned share is made from. */
  features?: readonly number[];
  biases?: Float32Array;
}

export interface Source {
  channels: readonly SourceChannel[];
  /** Without one, nothing is blended in. */
  aspect: readonly number[];
}

/** `x + x down' up`, or `x` where the adapter has no such update. */
export function updated(x: Expression, variables: Variables, name: string): Expression {
  const [down, up] = [variables.get(`${name}.down`), variables.get(`${name}.up`)];
  return down && up ? add(x, product(product(x, down, { flipB: true }), up)) : x;
}

function smoothed(scores: Expression): Expression {
  const length = scores.shape[2];
  const reach = SMOOTHING.length >> 1;
  const band = new Float32Array(length * length);
  for (let row = 0; row < length; row++) {
    const first = Math.max(0, row - reach);
    band.set(SMOOTHING.slice(first - row + reach, length - row + reach), row * length + first);
  }
  return product(scores, given(band, [1, length, length]));
}

function sharesOf({ channels }: Source, weights?: Expression): Expression {
  const priors = table([1, 1, channels.length], (_a, _b, channel) => Math.log(channels[channel].share));
  if (!weights) return softmax(priors);
  const features = table(
    [1, weights.shape[2], channels.length],
    (_, at, channel) => channels[channel].features?.[at] ?? 0,
  );
  return softmax(add(priors, product(weights, features)));
}

/** `keysValues` is by layer and channel. */
export function termsOf(model: Model, variables: Variables, source: Source, keysValues: readonly KeysValues[][]) {
  const { heads, width } = model;
  const { channels, aspect } = source;
  const own = (name: string) => variables.get(name) as Expression;
  const project = (x: Expression, name: string) => add(updated(x, variables, name), own(`${name}.offset`));
  const op = { table: (model.input.ops[0] as Embed).table, scale: 1 };
  const embedded = node({ kind: 'embed', op, tokens: aspect, positions: [...aspect.keys()] }, [
    1,
    aspect.length,
    width,
  ]);

  function relevance(): Expression[] {
    const query = sum(project(embedded, 'aspect'), 1);
    return channels.map(({ tokens }) => {
      const keys = project(express(model.input, { tokens, positions: [...tokens.keys()] }), 'source');
      return softmax(smoothed(product(query, keys, { flipB: true })));
    });
  }

  // The paper's gate reads the mean of the encoder's output, which no backend keeps. A layer's mean value is an affine
  // function of it.
  function blends(layer: number): Expression {
    const means = keysValues[layer].map(({ values }, channel) => multiply(mean(values, 2), channels[channel].share));
    const input = join(mean(embedded, 1), reshape(addAll(means), [1, 1, heads.count * heads.size]), 2);
    const logits = reshape(product(input, own(`${layer}.gate`), { flipB: true }), [heads.count, 1, 1]);
    return map('sigmoid', add(logits, own(`${layer}.gateBias`)));
  }

  const blended = variables.has('aspect.offset') && aspect.length > 0;
  return {
    /** `[1, 1, channels]` */
    shares: sharesOf(source, variables.get('shares')),
    /** Each `[1, 1, tokens]`. */
    relevance: blended ? relevance() : undefined,
    /** Both `[heads, 1, 1]`. */
    layers: keysValues.map((_, layer) => ({
      blends: blended ? blends(layer) : undefined,
      biasScales: variables.has(`${layer}.biasScale`) ? map('exp', own(`${layer}.biasScale`)) : undefined,
    })),
  };
}

export const keysValuesOf = ({ encode }: Model, { channels }: Source): KeysValues[][] =>
  encode.outputs.map((_, layer) => channels.map((channel) => channel.keysValues(layer)));

/** The terms as numbers, for a backend's own decoder. */
export async function learnedTerms(
  arithmetic: Arithmetic,
  model: Model,
  adapter: Adapter,
  source: Source,
  signal?: AbortSignal,
): Promise<{ learned: Learned; shares: number[] }> {
  const variables = variablesOf(model, adapter);
  const { shares, relevance, layers } = termsOf(model, variables, source, keysValuesOf(model, source));
  const updates = [...variables].flatMap(([name, variable]) => (/queries|results/.test(name) ? [variable] : []));
  const read = [shares, ...(relevance ?? []), ...layers.flatMap(Object.values), ...updates].filter(Boolean);
  const { values } = await evaluate(arithmetic, { read }, signal);
  const valuesOf = (term?: Expression) => values[read.indexOf(term)];
  const lowRank = (name: string) => ({
    down: valuesOf(variables.get(`${name}.down`)),
    up: valuesOf(variables.get(`${name}.up`)),
  });
  const each = (value: number) => new Float32Array(model.heads.count).fill(value);
  return {
    shares: [...valuesOf(shares)],
    learned: {
      relevance: source.channels.map(
        ({ tokens }, index) => valuesOf(relevance?.[index]) ?? new Float32Array(tokens.length),
      ),
      layers: layers.map(
        ({ blends, biasScales }, layer): LearnedLayer => ({
          blends: valuesOf(blends) ?? each(0),
          biasScales: valuesOf(biasScales) ?? each(1),
          updates:
            adapter.parts.rank > 0
              ? { queries: lowRank(`${layer}.queries`), results: lowRank(`${layer}.results`) }
              : undefined,
        }),
      ),
    },
  };
}
