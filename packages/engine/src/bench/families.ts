// Times the other two kinds of model: an instruction model's prefill and steps, and an encoder such as the finder.
import { STEP_ROWS } from '../seam/causal.ts';
import type { Runtime } from '../seam/runtime.ts';
import type { Bench } from './products.ts';
import { type Family, speedOf } from './report.ts';
import { bertShape, llamaShape, repeatedTensors, someTokens } from './shapes.ts';
import { profile, timed } from './stages.ts';
import { sumOf } from './stopwatch.ts';

const SENTENCE_TOKENS = 32;

export async function timeLlama(bench: Bench, runtime: Runtime, quick: boolean): Promise<Family> {
  const { device, format } = bench;
  const model = quick ? llamaShape(2, 4096) : llamaShape(device.software ? 8 : 32, 49_152);
  const rows = device.software ? 32 : 256;
  const backend = await runtime.causal(model, repeatedTensors(model, format));
  try {
    const run = await backend.open({ channels: [], position: 0, capacity: rows + STEP_ROWS, writes: true });
    const passes = [
      ['prefill', rows, () => run.prefill(someTokens(rows), 0).then(() => device.idle())],
      ['tokens', 1, () => run.step(someTokens(1), rows)],
      ['tokens', STEP_ROWS, () => run.step(someTokens(STEP_ROWS), rows)],
    ] as const;
    const stages: Family['stages'] = [];
    for (const [name, own, work] of passes) {
      const { sent, ms } = await timed(bench, work);
      stages.push({ name, rows: own, ...(await profile(bench, sent, ms)) });
    }
    return { name: 'llama', layers: model.layers, stages };
  } finally {
    await backend.dispose();
  }
}

/** Its buffers end with the call, so its kernels cannot be timed apart. */
export async function timeBert(bench: Bench, runtime: Runtime, quick: boolean): Promise<Family> {
  const layers = quick ? 1 : 6;
  const model = bertShape(layers);
  const sentences = Array.from({ length: bench.device.software ? 2 : 64 }, (_, seed) => ({
    tokens: someTokens(SENTENCE_TOKENS, seed),
  }));
  const backend = await runtime.encoder(model, repeatedTensors(model, bench.format));
  const { sent, ms } = await timed(bench, () => backend.states(sentences)).finally(backend.dispose);
  const speed = speedOf({ ms, flops: sumOf(sent, 'flops'), bytes: sumOf(sent, 'bytes') }, bench.peaks);
  const counts = { dispatches: sent.length, weightBytesRead: sumOf(sent, 'weightBytes'), kernels: [] };
  const rows = sentences.length * SENTENCE_TOKENS;
  return { name: 'bert', layers, stages: [{ name: 'encoder', rows, ...speed, ...counts }] };
}
