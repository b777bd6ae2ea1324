// An encoder-decoder's start-up test.
import { beamSearch } from '../../decoding/beam-search.ts';
import type { Search } from '../../decoding/search.ts';
import type { Model } from '../../models/model.ts';
import type { Backend, StepResult } from '../../seam/backend.ts';
import { randomFloats, syntheticTensors } from '../../weights/synthetic.ts';
import { referenceRuntime } from '../reference/backend.ts';
import type { Device } from './device.ts';
import { makeResident, residentBackend } from './resident-backend.ts';
import { ids, miniatureOf, near, VOCABULARY, withMiniature } from './self-test.ts';
import type { Kernels } from './writer-kernels.ts';

const TOP = 6;
const LENGTH = { minTokens: 4, maxTokens: 4, lengthPenalty: 1, earlyStopping: true };
const SEARCH: Search = { ...LENGTH, beams: 3, noRepeatNgram: 1, startToken: 0, endToken: 1 };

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
  const ranked = found.best.every(
    ({ token, logProb }, rank) =>
      near(logProb, expected.best[rank].logProb) &&
      near(logProb, expected.best.find((each) => each.token === token)?.logProb),
  );
  return ranked && found.best.length === TOP && near(found.probeLogProb, expected.probeLogProb);
}

export async function passesSelfTest(device: Device, kernels: Kernels, real: Model, signal?: AbortSignal) {
  const model = await miniatureOf(real);
  const source = syntheticTensors(model, kernels.format);
  const expected = await answers(await referenceRuntime.writer(model, source), VOCABULARY);
  return withMiniature({ device, model, kernels }, source, signal, async (placed, buffers) => {
    const backend = residentBackend(await makeResident(placed, buffers), buffers);
    const found = await answers(backend, TOP, signal);
    return found.every((result, index) => agrees(result, expected[index])) && runsAheadRightly(backend, signal);
  });
}
