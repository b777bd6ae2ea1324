// The known-answer test: a small random model runs on the very pipelines that the real one will use, and must agree with
// the reference backend. Drivers do miscompile shaders, and what comes of that is fluent nonsense, not an error.
import { beamSearch } from '../../decoding/beam-search.ts';
import type { Search } from '../../decoding/search.ts';
import { describeModel } from '../../models/describe.ts';
import type { EncoderModel, Model } from '../../models/model.ts';
import type { Backend, StepResult } from '../../seam/backend.ts';
import { randomFloats, syntheticTensors } from '../../weights/synthetic.ts';
import { referenceRuntime } from '../reference/backend.ts';
import { BINDING_BYTES, withBuffers } from './buffers.ts';
import type { Device } from './device.ts';
import { residentEncoder } from './encoder.ts';
import type { EncodingKernels, Kernels } from './kernels.ts';
import { UNTIMED_SUBMIT_FLOPS } from './limits.ts';
import { makeResident, residentBackend } from './resident-backend.ts';
import { uploadWeights } from './weights.ts';

const VOCABULARY = 131;
const TOP = 6;
/** Well above what f16 keys and values cost, and far below what a wrong kernel does. */
const TOLERANCE = 0.02;
const LENGTH = { minTokens: 4, maxTokens: 4, lengthPenalty: 1, earlyStopping: true };
const SEARCH: Search = { ...LENGTH, beams: 3, noRepeatNgram: 1, startToken: 0, endToken: 1 };

const LIMITS = { bindingBytes: BINDING_BYTES, submitFlops: UNTIMED_SUBMIT_FLOPS };

const ids = (length: number) => Array.from({ length }, (_, i) => (i * i + length) % VOCABULARY);

/** Each number of beams takes another of the four products. */
async function answers(backend: Backend, top: number, signal?: AbortSignal): Promise<StepResult[]> {
  const channels = await backend.encode([ids(67), ids(5)], { signal });
  const biases = channels.map(({ tokens }, seed) => randomFloats(tokens.length, seed));
  const steering = { channels, candidates: [{ shares: [0.7, 0.3], biases, blend: 0.2 }], aspect: ids(2) };
  const found: StepResult[] = [];
  for (const beams of [1, 3, 5, 33]) {
    const decoder = await backend.open({
      ...steering,
      beams,
      steps: 2,
      top,
      suppressed: ids(9),
      maxBanned: 30,
      signal,
    });
    for (const step of beams > 5 ? [0] : [0, 1]) {
      const rows = ids(beams).map((token, beam) => ({
        token: token + step,
        parent: beams - 1 - beam,
        banned: ids(30 - (beam % 30)),
        probe: beam,
      }));
      found.push(...(await decoder.step([0], [rows]))[0]);
    }
    decoder.dispose();
  }
  return found;
}

/** The GPU's choice of beams is checked at every step, but not the ancestors and bans that it gives them. */
async function runsAheadRightly(backend: Backend, signal?: AbortSignal): Promise<boolean> {
  const steering = { channels: await backend.encode([[3, 1, 4]], { signal }), candidates: [{}] };
  const waiting: Backend = { ...backend, open: (plan) => backend.open({ ...plan, lookahead: undefined }) };
  const [ahead] = await beamSearch(backend, steering, SEARCH, { signal });
  const [expected] = await beamSearch(waiting, steering, SEARCH, { signal });
  return JSON.stringify(ahead) === JSON.stringify(expected);
}

/** `expected` ranks every token that is allowed. Near ties may come in either order. */
function agrees(found: StepResult, expected: StepResult): boolean {
  const near = (a: number, b = Number.NaN) => Math.abs(a - b) < TOLERANCE;
  const ranked = found.best.every(
    ({ token, logProb }, rank) =>
      near(logProb, expected.best[rank].logProb) &&
      near(logProb, expected.best.find((each) => each.token === token)?.logProb),
  );
  return ranked && found.best.length === TOP && near(found.probeLogProb, expected.probeLogProb);
}

export async function passesSelfTest(device: Device, kernels: Kernels, real: Model, signal?: AbortSignal) {
  const model = describeModel(real.miniature(VOCABULARY)) as Model;
  const source = syntheticTensors(model, kernels.format);
  const expected = await answers(await referenceRuntime.writer(model, source), VOCABULARY);
  return withBuffers(device, async (buffers) => {
    const weights = await uploadWeights(buffers, model, source, BINDING_BYTES, { signal });
    const backend = residentBackend(
      await makeResident({ device, model, kernels, weights, ...LIMITS }, buffers),
      buffers,
    );
    const found = await answers(backend, TOP, signal);
    return found.every((result, index) => agrees(result, expected[index])) && runsAheadRightly(backend, signal);
  });
}

export async function encoderPassesSelfTest(
  device: Device,
  kernels: EncodingKernels,
  real: EncoderModel,
  signal?: AbortSignal,
) {
  const model = describeModel(real.miniature(VOCABULARY)) as EncoderModel;
  const source = syntheticTensors(model, kernels.format);
  const reference = await referenceRuntime.encoder(model, source);
  return withBuffers(device, async (buffers) => {
    const weights = await uploadWeights(buffers, model, source, BINDING_BYTES, { signal });
    const encoder = residentEncoder({ device, model, kernels, weights, ...LIMITS }, buffers);
    // Each number of rows takes another of the four products.
    for (const lengths of [[1], [3], [9], [37, 5]]) {
      const sequences = lengths.map((length) => ({ tokens: ids(length) }));
      const [found, expected] = [await encoder.states(sequences, { signal }), await reference.states(sequences)];
      if (!expected.every((states, at) => states.every((value, i) => Math.abs(value - found[at][i]) < TOLERANCE)))
        return false;
    }
    return true;
  });
}
