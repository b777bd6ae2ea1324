// The known-answer test: a small random model runs on the very pipelines that the real one will use, and must agree with
// the reference backend. Drivers do miscompile shaders, and what comes of that is fluent nonsense, not an error.
// This is what the roles' tests share.
import { describeOnDemand } from '../../models/families.ts';
import type { AnyModel } from '../../models/model.ts';
import type { TensorSource } from '../../weights/tensor.ts';
import { BINDING_BYTES, type Buffers, withBuffers } from './buffers.ts';
import { UNTIMED_SUBMIT_FLOPS } from './limits.ts';
import type { Placed } from './lower.ts';
import { uploadWeights } from './weights.ts';

export const VOCABULARY = 131;
/** Well above what f16 keys and values cost, and far below what a wrong kernel does. */
const TOLERANCE = 0.02;

export const near = (a: number, b = Number.NaN): boolean => Math.abs(a - b) < TOLERANCE;

export const allNear = (found: readonly Float32Array[], expected: readonly Float32Array[]): boolean =>
  expected.every((values, at) => values.every((value, i) => near(value, found[at][i])));

export const ids = (length: number): number[] => Array.from({ length }, (_, i) => (i * i + length) % VOCABULARY);

export const miniatureOf = <M extends AnyModel>(real: M) => describeOnDemand(real.miniature(VOCABULARY)) as Promise<M>;

/** Has a miniature's weights on the device for as long as `test` runs. */
export function withMiniature<M extends AnyModel, K>(
  parts: Pick<Placed<M, K>, 'device' | 'model' | 'kernels'>,
  source: TensorSource,
  signal: AbortSignal | undefined,
  test: (placed: Placed<M, K>, buffers: Buffers) => Promise<boolean>,
): Promise<boolean> {
  return withBuffers(parts.device, async (buffers) => {
    const weights = await uploadWeights(buffers, parts.model, source, BINDING_BYTES, { signal });
    return test({ ...parts, weights, bindingBytes: BINDING_BYTES, submitFlops: UNTIMED_SUBMIT_FLOPS }, buffers);
  });
}
