// How unlikely the adapted decoder finds a summary, and the gradient of that.

import type { BiasAt } from '../graph/graph.ts';
import type { Model } from '../models/model.ts';
import { MASKED } from '../seam/steering.ts';
import { differentiate } from './differentiate.ts';
import { type Arithmetic, evaluate } from './evaluate.ts';
import {
  add,
  addAll,
  type Expression,
  type Floats,
  given,
  multiply,
  product,
  reshape,
  softmax,
  subtract,
  sumAll,
  table,
  window,
} from './expression.ts';
import { attendToChannels, byHead, byRow, express, readRelativeBias } from './network.ts';
import { type Adapter, parametersOf, type Variables, variablesOf } from './parameters.ts';
import { keysValuesOf, type Source, termsOf, updated } from './terms.ts';

export interface Target {
  /** Start token included. */
  tokens: readonly number[];
  /** How many of them a search does not choose: the start token, and a forced first one. */
  forced: number;
}

/** The mean cross entropy of the target's tokens, all of which go through the decoder at once. */
function lossOf(model: Model, variables: Variables, source: Source, target: Target, biasAt: BiasAt): Expression {
  const { heads, vocabulary } = model;
  const tokens = target.tokens.slice(0, -1);
  const rows = tokens.length;
  const keysValues = keysValuesOf(model, source);
  const terms = termsOf(model, variables, source, keysValues);
  const shares = source.channels.map((_, channel) => window(terms.shares, 2, channel, 1));
  const biases = source.channels.map((channel) => channel.biases && given(Float32Array.from(channel.biases)));
  const mask = table([heads.count, rows, rows], (head, row, key) => (key > row ? MASKED : biasAt(key - row, head)));

  function self(queries: Expression, keys: Expression, values: Expression) {
    const scores = product(byHead(queries, heads), byHead(keys, heads), { flipB: true });
    return byRow(product(softmax(add(mask, scores, heads.scale)), byHead(values, heads)));
  }

  function cross(queries: Expression, layer: number) {
    const { blends, biasScales = 1 } = terms.layers[layer];
    const channels = keysValues[layer].map((own, channel) => {
      const bias = biases[channel];
      return { ...own, share: shares[channel], bias: bias && multiply(bias, biasScales) };
    });
    let result = attendToChannels(updated(queries, variables, `${layer}.queries`), heads, channels);
    if (blends && terms.relevance) {
      const pooled = terms.relevance.map((relevance, channel) => {
        const values = reshape(channels[channel].values, [1, heads.count * heads.size, relevance.shape[2]]);
        return product(multiply(relevance, shares[channel]), values, { flipB: true });
      });
      const steered = reshape(addAll(pooled), [heads.count, 1, heads.size]);
      result = add(result, multiply(blends, subtract(steered, result)));
    }
    return updated(byRow(result), variables, `${layer}.results`);
  }

  const logits = express(model.step, { tokens, positions: [...tokens.keys()], self, cross });
  const picks = new Float32Array(rows * vocabulary);
  for (let at = target.forced; at <= rows; at++) {
    picks[(at - 1) * vocabulary + target.tokens[at]] = -1 / (rows + 1 - target.forced);
  }
  return sumAll(multiply(softmax(logits, true), given(picks, logits.shape)));
}

export async function objective(arithmetic: Arithmetic, model: Model, signal?: AbortSignal) {
  const biasAt = await readRelativeBias(arithmetic, model);
  return {
    async loss(adapter: Adapter, source: Source, target: Target): Promise<number> {
      const loss = lossOf(model, variablesOf(model, adapter), source, target, biasAt);
      return (await evaluate(arithmetic, { read: [loss] }, signal)).values[0][0];
    },

    /** `gradient` is laid out like the adapter's values. */
    async gradient(adapter: Adapter, source: Source, target: Target): Promise<{ loss: number; gradient: Floats }> {
      const variables = variablesOf(model, adapter);
      const loss = lossOf(model, variables, source, target, biasAt);
      const gradients = differentiate(loss, [...variables.values()]);
      const read = [loss, ...gradients.filter((each) => each !== undefined)];
      const [[value], ...found] = (await evaluate(arithmetic, { read }, signal)).values;
      const gradient = new Float32Array(adapter.values.length);
      for (const [index, { start }] of parametersOf(model, adapter.parts).entries()) {
        if (gradients[index]) gradient.set(found.shift() as Floats, start);
      }
      return { loss: value, gradient };
    },
  };
}
