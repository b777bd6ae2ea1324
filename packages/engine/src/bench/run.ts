// The benchmark of `gistlens bench` and of the page: the device's peaks, every kernel variant, and whole models.
import { runtimeOn } from '../backends/webgpu/backend.ts';
import { Buffers } from '../backends/webgpu/buffers.ts';
import { Device } from '../backends/webgpu/device.ts';
import { compiler } from '../backends/webgpu/pipelines.ts';
import type { WeightFormat } from '../weights/tensor.ts';
import { timeBert, timeLlama } from './families.ts';
import { measurePeaks } from './peaks.ts';
import { checkVariants, refusal, timeVariants } from './products.ts';
import { type BenchReport, type Family, rounded } from './report.ts';
import { bartLarge, bartSlice, repeatedTensors } from './shapes.ts';
import { timeStages } from './stages.ts';
import { stopwatch } from './stopwatch.ts';

export interface BenchOptions {
  weights?: WeightFormat;
  /** One layer a stack and a small vocabulary, for a slow or small device. */
  quick?: boolean;
  /** Called as each part begins, with what it does. */
  onPart?: (doing: string) => void;
}

/** A software adapter would need minutes for a whole window. */
function sizeFor({ software }: Device, quick: boolean) {
  if (!software) return { sourceTokens: 1024, steps: 60 };
  return quick ? { sourceTokens: 40, steps: 2 } : { sourceTokens: 128, steps: 8 };
}

export async function runBenchmark(
  gpu: GPU,
  { weights = 'q8', quick = false, onPart }: BenchOptions = {},
): Promise<BenchReport> {
  const device = await Device.open(gpu, ['timestamp-query']);
  try {
    const model = quick ? bartSlice() : bartLarge();
    const { sourceTokens, steps } = sizeFor(device, quick);
    const compile = compiler(device);
    const watch = await device.checked(() => stopwatch(new Buffers(device)));
    onPart?.('Measuring arithmetic and memory');
    const peaks = await measurePeaks(device, compile, watch);
    const bench = { device, compile, model, format: weights, watch, peaks };
    onPart?.('Checking every kernel');
    const checks = await checkVariants(bench);
    onPart?.('Timing the matrix products');
    const report: BenchReport = {
      format: 'gistlens-bench',
      version: 1,
      adapter: { name: device.name, software: device.software, features: device.offered },
      timer: watch.timer,
      model: { weights, layers: model.encode.outputs.length, vocabulary: model.vocabulary, sourceTokens, steps },
      peaks: { gflops: rounded(peaks.gflops), gbPerSecond: rounded(peaks.gbPerSecond) },
      checks,
      products: await timeVariants(bench),
    };
    if (!checks[0].passed) return report;

    onPart?.('Making a model of random weights');
    const runtime = runtimeOn(device);
    const backend = await runtime.writer(model, repeatedTensors(model, weights));
    const [{ counters }, { tuning }] = [device, backend];
    const weightBytes = counters.liveBytes;
    counters.peakBytes = weightBytes;
    onPart?.('Timing the model');
    const stages = await timeStages(bench, backend, sourceTokens, steps);
    const chosen = { lanes: tuning.lanes, manyRows: tuning.manyRows.name };
    const run = { chosen, stages, weightBytes, peakBytes: counters.peakBytes };
    await backend.dispose();

    const families: Family[] = [];
    for (const [name, time] of Object.entries({ 'an instruction model': timeLlama, 'an encoder': timeBert })) {
      onPart?.(`Timing ${name}`);
      await time(bench, runtime, quick).then(
        (family) => families.push(family),
        (error) => checks.push({ name, passed: false, error: refusal(error) }),
      );
    }
    return { ...report, run, families };
  } finally {
    device.raw.destroy();
  }
}
