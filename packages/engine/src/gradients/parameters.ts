// What an adapter holds, and what each part starts from. All of it is one array, in the order given here. Adapters are
// stored in that order, so it must never change.
import type { Model } from '../models/model.ts';
import { randomFloats } from '../weights/synthetic.ts';
import { type Expression, type Floats, given, type Shape, sizeOf } from './expression.ts';

export interface Parts {
  /** RelAttn's two projections, and its gate for each layer and head. */
  relevance: boolean;
  /** A factor on the candidates' biases, for each layer and head. */
  bias: boolean;
  /** Of the updates to the queries and results of cross attention. 0 for none. */
  rank: number;
  /** How many figures about a channel its share is learned from. 0 leaves the shares alone. */
  shareFeatures: number;
}

export interface Adapter {
  parts: Parts;
  values: Floats;
}

/** Parameters of one kind start alike and learn at one rate. */
export type Kind = 'down' | 'up' | 'offset' | 'gate' | 'gateBias' | 'biasScale' | 'share';

export interface Parameter {
  name: string;
  kind: Kind;
  shape: Shape;
  start: number;
  end: number;
}

/** The paper's projections are full matrices. Ten examples move them in ten directions at most. */
const PROJECTION_RANK = 8;

export function parametersOf({ width, heads, encode }: Model, parts: Parts): Parameter[] {
  const inner = heads.count * heads.size;
  const list: Parameter[] = [];
  function declare(name: string, kind: Kind, shape: Shape) {
    const start = list.at(-1)?.end ?? 0;
    list.push({ name, kind, shape, start, end: start + sizeOf(shape) });
  }
  function lowRank(name: string, rank: number, columns: number) {
    for (const kind of ['down', 'up'] as const) declare(`${name}.${kind}`, kind, [1, rank, columns]);
  }
  if (parts.relevance) {
    lowRank('aspect', PROJECTION_RANK, width);
    declare('aspect.offset', 'offset', [1, 1, width]);
    lowRank('source', PROJECTION_RANK, width);
    declare('source.offset', 'offset', [1, 1, width]);
  }
  for (const layer of encode.outputs.keys()) {
    if (parts.relevance) {
      declare(`${layer}.gate`, 'gate', [1, heads.count, width + inner]);
      declare(`${layer}.gateBias`, 'gateBias', [heads.count, 1, 1]);
    }
    if (parts.bias) declare(`${layer}.biasScale`, 'biasScale', [heads.count, 1, 1]);
    for (const name of parts.rank > 0 ? ['queries', 'results'] : []) lowRank(`${layer}.${name}`, parts.rank, inner);
  }
  if (parts.shareFeatures > 0) declare('shares', 'share', [1, 1, parts.shareFeatures]);
  return list;
}

export const countOf = (model: Model, parts: Parts): number => parametersOf(model, parts).at(-1)?.end ?? 0;

/** The paper's starting values: it behaves as RelAttn does at `blend`, with the biases and shares as they are. */
export function startingAdapter(model: Model, parts: Parts, blend: number, seed: number): Adapter {
  const values = new Float32Array(countOf(model, parts));
  for (const [index, { kind, shape, start, end }] of parametersOf(model, parts).entries()) {
    if (kind === 'gateBias') values.fill(Math.log(blend / (1 - blend)), start, end);
    if (kind === 'down') values.set(randomFloats(end - start, 1000 * seed + index, Math.sqrt(3 / shape[2])), start);
  }
  return { parts, values };
}

/** By name, in order. */
export type Variables = ReadonlyMap<string, Expression>;

export const variablesOf = (model: Model, { parts, values }: Adapter): Variables =>
  new Map(
    parametersOf(model, parts).map(({ name, shape, start, end }) => [name, given(values.slice(start, end), shape)]),
  );
