// Runs the benchmark away from the page, which stops it by ending this worker.
import { type BenchOptions, describeReport, runBenchmark } from '@gistlens/engine/bench';
import { expose } from 'comlink';

async function run(options: BenchOptions, onPart: BenchOptions['onPart']) {
  if (!navigator.gpu) throw new Error('This browser has no WebGPU, or the page is not on https or localhost.');
  const report = await runBenchmark(navigator.gpu, { ...options, onPart });
  return { report, ...describeReport(report) };
}

export type RunBench = typeof run;

expose(run);
