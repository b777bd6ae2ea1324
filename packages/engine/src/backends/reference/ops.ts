// Each op as plain loops: the definition that every kernel is held to. Arrays are `[rows, width]`.
import type { Activation, Embed, Heads, Linear, Norm } from '../../graph/graph.ts';
import { SMOOTHING, SMOOTHING_REACH } from '../../graph/smoothing.ts';
import type { LowRank } from '../../seam/backend.ts';
import { dequantize, sliceRows } from '../../weights/formats.ts';
import type { StoredTensor } from '../../weights/tensor.ts';

export type Floats = Float32Array<ArrayBuffer>;
/** A backend that has reordered a table says how to find a row of it. */
type Table = StoredTensor & { row?(index: number): Floats };
/** Looks a weight up by its name. */
export type Tensors = (weight: { name: string }) => Table;

const rowOf = (table: Table, row: number) => table.row?.(row) ?? dequantize(sliceRows(table, row, 1));

export function embed(
  op: Omit<Embed, 'kind' | 'out'>,
  tensors: Tensors,
  tokens: readonly number[],
  positions: readonly number[],
): Floats {
  const width = op.table.columns;
  const out = new Float32Array(tokens.length * width);
  for (const [row, token] of tokens.entries()) {
    const embedding = rowOf(tensors(op.table), token);
    const position = op.positions && rowOf(tensors(op.positions.table), positions[row] + op.positions.offset);
    for (let i = 0; i < width; i++) out[row * width + i] = embedding[i] * op.scale + (position?.[i] ?? 0);
  }
  return out;
}

export function norm(op: Norm, tensors: Tensors, x: Floats): Floats {
  const { width } = op.out;
  const gain = dequantize(tensors(op.gain));
  const bias = op.bias && dequantize(tensors(op.bias));
  const out = new Float32Array(x.length);
  for (let first = 0; first < x.length; first += width) {
    let mean = 0;
    let variance = 0;
    for (let i = 0; bias && i < width; i++) mean += x[first + i] / width;
    for (let i = 0; i < width; i++) variance += (x[first + i] - mean) ** 2 / width;
    const inverse = 1 / Math.sqrt(variance + op.epsilon);
    for (let i = 0; i < width; i++) out[first + i] = (x[first + i] - mean) * inverse * gain[i] + (bias?.[i] ?? 0);
  }
  return out;
}

/** By its series with positive terms only, which is exact to rounding and owes nothing to the kernels' polynomial. */
function erf(x: number): number {
  if (Math.abs(x) > 6) return Math.sign(x);
  let sum = 0;
  for (let n = 1, term = x; Math.abs(term) > 1e-12 * Math.abs(sum); n++) {
    sum += term;
    term *= (2 * x * x) / (2 * n + 1);
  }
  return (2 / Math.sqrt(Math.PI)) * Math.exp(-x * x) * sum;
}

const ACTIVATE: Record<Activation, (x: number) => number> = {
  none: (x) => x,
  relu: (x) => Math.max(0, x),
  gelu: (x) => 0.5 * x * (1 + erf(x / Math.SQRT2)),
  'gelu-tanh': (x) => 0.5 * x * (1 + Math.tanh(Math.sqrt(2 / Math.PI) * (x + 0.044715 * x ** 3))),
  silu: (x) => x / (1 + Math.exp(-x)),
};

export function linear(op: Linear, tensors: Tensors, x: Floats, residual?: Floats): Floats {
  const inputs = op.weight.columns;
  const outputs = op.out.width;
  const weight = dequantize(tensors(op.weight));
  const bias = op.bias && dequantize(tensors(op.bias));
  const product = (first: number, column: number) => {
    let sum = 0;
    for (let i = 0; i < inputs; i++) sum += x[first + i] * weight[column * inputs + i];
    return sum * op.scale + (bias?.[column] ?? 0);
  };
  const out = new Float32Array((x.length / inputs) * outputs);
  for (let at = 0, first = 0; first < x.length; first += inputs) {
    for (let column = 0; column < outputs; column++, at++) {
      const gate = op.gated ? product(first, outputs + column) : 1;
      out[at] = ACTIVATE[op.activation](product(first, column)) * gate + (residual?.[at] ?? 0);
    }
  }
  return out;
}

/** Of one row. */
export function lowRank(x: Floats, update?: LowRank): Floats {
  const out = x.slice();
  for (let first = 0; update && first < update.down.length; first += x.length) {
    const along = x.reduce((sum, value, i) => sum + value * update.down[first + i], 0);
    for (let i = 0; i < x.length; i++) out[i] += along * update.up[first + i];
  }
  return out;
}

export function logSoftmax(scores: ArrayLike<number>): Float64Array {
  const values = Float64Array.from(scores);
  const peak = values.reduce((a, b) => Math.max(a, b));
  const logTotal = peak + Math.log(values.reduce((sum, value) => sum + Math.exp(value - peak), 0));
  return values.map((value) => value - logTotal);
}

export const softmax = (scores: ArrayLike<number>) => logSoftmax(scores).map(Math.exp);

/**
 * One row's attention. Each of `keysValues` is a token's keys, then its values. `weigh` turns one head's scaled
 * scores into the weights of the values.
 */
export function attend(
  heads: Heads,
  queries: Float32Array,
  keysValues: readonly Float32Array[],
  weigh: (scores: number[], head: number) => ArrayLike<number>,
): Floats {
  const inner = heads.count * heads.size;
  const out = new Float32Array(inner);
  for (let head = 0, first = 0; head < heads.count; head++, first += heads.size) {
    const scores = keysValues.map((token) => {
      let sum = 0;
      for (let i = first; i < first + heads.size; i++) sum += queries[i] * token[i];
      return sum * heads.scale;
    });
    const weights = weigh(scores, head);
    for (let i = first; i < first + heads.size; i++) {
      out[i] = keysValues.reduce((sum, token, key) => sum + weights[key] * token[inner + i], 0);
    }
  }
  return out;
}

export function relevance(table: Table, aspect: readonly number[], encoderInput: Floats): Floats {
  const width = table.columns;
  const query = new Float64Array(width);
  for (const token of aspect) for (const [i, value] of rowOf(table, token).entries()) query[i] += value;
  const scores = new Float64Array(encoderInput.length / width);
  for (let token = 0; token < scores.length; token++) {
    for (let i = 0; i < width; i++) scores[token] += query[i] * encoderInput[token * width + i];
  }
  const smoothed = scores.map((_, token) =>
    SMOOTHING.reduce((sum, weight, tap) => sum + weight * (scores[token + tap - SMOOTHING_REACH] ?? 0), 0),
  );
  return Float32Array.from(softmax(smoothed));
}
