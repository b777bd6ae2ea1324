// Keeps an example's keys and values between epochs, in ordinary memory and in 8 bits: a quarter of what the CPU
// backend takes. With a scale for each head, that changes no best token of BART's (a KL divergence of 0.00002).

import type { Model } from '../models/model.ts';
import type { Channel } from '../seam/backend.ts';
import { valuesPerToken } from '../seam/sizes.ts';
import { type Arithmetic, evaluate } from './evaluate.ts';
import { type Expression, type Floats, node, type Shape } from './expression.ts';
import { cachedIn, type KeysValues } from './network.ts';

function shelved(values: Floats, shape: Shape): () => Expression {
  const bytes = new Int8Array(values.length);
  const scales = new Float32Array(shape[0]);
  const run = values.length / scales.length;
  for (let head = 0, first = 0; head < scales.length; head++, first += run) {
    let peak = 1e-20;
    for (let i = first; i < first + run; i++) peak = Math.max(peak, Math.abs(values[i]));
    scales[head] = peak / 127;
    for (let i = first; i < first + run; i++) bytes[i] = Math.floor((values[i] * 127) / peak + 0.5);
  }
  return unshelver(bytes, scales, shape);
}

/** A function of its own, so that the closure does not keep the f32 values alive. */
function unshelver(bytes: Int8Array, scales: Float32Array, shape: Shape): () => Expression {
  function values(): Floats {
    const out = new Float32Array(bytes.length);
    const run = bytes.length / scales.length;
    for (let head = 0, i = 0; head < scales.length; head++) {
      for (const end = i + run, scale = scales[head]; i < end; i++) out[i] = bytes[i] * scale;
    }
    return out;
  }
  return () => node({ kind: 'given', values }, shape);
}

/** A shelved value takes one byte. */
export const shelfBytesPerToken = valuesPerToken;

/** After this, the backend may release the channel. */
export async function shelve(
  arithmetic: Arithmetic,
  model: Model,
  channel: Channel,
  signal?: AbortSignal,
): Promise<(layer: number) => KeysValues> {
  const layers: (() => Expression)[][] = [];
  for (const layer of model.encode.outputs.keys()) {
    const read = Object.values(cachedIn(channel, model.heads, layer));
    const { values } = await evaluate(arithmetic, { read }, signal);
    layers.push(read.map(({ shape }, part) => shelved(values[part], shape)));
  }
  return lookUp(layers);
}

const lookUp = (layers: (() => Expression)[][]) => (layer: number) => ({
  keys: layers[layer][0](),
  values: layers[layer][1](),
});
