// How time and memory grow with the number of documents: each as a channel, against full attention over all their tokens.
import { createGpuRuntime } from '../backends/webgpu/backend.ts';
import { beamSearch } from '../decoding/beam-search.ts';
import { syntheticTensors } from '../weights/synthetic.ts';
import { fixedSearch, paperToy, someTokens } from './shapes.ts';

export interface ScalingPoint {
  method: 'channels' | 'full attention';
  documents: number;
  ms: number;
  /** At its peak, beyond the weights. */
  bytes: number;
}

const DOCUMENT_TOKENS = 128;
const STEPS = 4;

export async function benchScaling(gpu: GPU): Promise<ScalingPoint[]> {
  const model = paperToy();
  const points: ScalingPoint[] = [];
  for (const method of ['channels', 'full attention'] as const) {
    // The peak only rises, so each method has a device of its own, and goes from few documents to many.
    const runtime = await createGpuRuntime(gpu);
    const backend = await runtime.writer(model, syntheticTensors(model, 'q8'));
    const weightBytes = runtime.counters.liveBytes;
    for (const documents of [1, 2, 4, 8, 16, 24, 32]) {
      const lists = Array.from({ length: documents }, (_, seed) => someTokens(DOCUMENT_TOKENS, seed));
      const started = performance.now();
      const channels = await backend.encode(method === 'channels' ? lists : [lists.flat()]);
      await beamSearch(backend, { channels, candidates: [{}] }, fixedSearch(4, STEPS));
      points.push({
        method,
        documents,
        ms: performance.now() - started,
        bytes: runtime.counters.peakBytes - weightBytes,
      });
      channels.forEach(backend.release);
    }
    await backend.dispose();
    await runtime.dispose();
  }
  return points;
}
