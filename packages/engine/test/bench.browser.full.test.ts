// The benchmark on a device with no timestamps and a broken kernel. e2e/bench.full.spec.ts runs it on a sound one.
import { expect, test } from 'vitest';
import { reportText, runBenchmark } from '../src/bench/index.ts';
import { faultyGpu, miscompile } from './gpu.ts';

const plainGpu = (spoil) => faultyGpu(spoil, { info: { vendor: 'software' }, features: new Set() });

test('a variant that gives wrong answers is named, and the rest is timed by the clock', async () => {
  const gpu = plainGpu(miscompile('linear_tiled {"QUADS":2'));
  const report = await runBenchmark(gpu, { quick: true });
  expect(report.checks.filter(({ passed }) => !passed)).toEqual([{ name: 'tiled-8x8', passed: false }]);
  expect(reportText(report)).toMatch(/tiled-8x8 +Wrong answers/);
  expect(report.timer).toBe('clock');

  const [encoder, greedy, beams] = report.run.stages;
  // Of width 1,024: a layer's products hold 12 square matrices, and the keys and values 2. Attention comes on top.
  const encoderFlops = 2 * 40 * 14 * 1024 ** 2 + 4 * 40 ** 2 * 1024;
  expect((encoder.gflops * encoder.ms * 1e6) / encoderFlops).toBeCloseTo(1, 2);
  expect((encoder.ofArithmetic * report.peaks.gflops) / encoder.gflops).toBeCloseTo(1, 2);
  // A decoder layer holds 14 and the head 4, at 34 bytes for 32 weights.
  for (const step of [greedy, beams]) expect(step.weightBytesRead).toBe((18 * 1024 ** 2 * 34) / 32);
  for (const { kernels, dispatches } of report.run.stages) {
    expect(kernels.reduce((sum, kernel) => sum + kernel.dispatches, 0)).toBe(dispatches);
    for (const { ms } of kernels) expect(ms).toBeGreaterThan(0);
  }

  const [[, token, draft], [sentences]] = report.families.map(({ stages }) => stages);
  // A layer of width 960 has two square matrices, two of a third of that, and three of 2,560 rows.
  const llamaWeights = 960 * (2 * (2 * 960 + 2 * 320 + 3 * 2560) + 4096);
  for (const step of [token, draft]) expect(step.weightBytesRead).toBe((llamaWeights * 34) / 32);
  expect((sentences.gflops * sentences.ms * 1e6) / (2 * 64 * 12 * 384 ** 2)).toBeCloseTo(1, 1);
  expect(reportText(report)).toMatch(/A prefill of 32 tokens, as wide as SmolLM2-360M.*causal_attention/s);
  expect((await gpu.devices[0].lost).reason).toBe('destroyed');
});
