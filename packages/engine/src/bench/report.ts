// What the benchmark gives. People send it in as JSON, so a change to a field needs a new version.
import type { WeightFormat } from '../weights/tensor.ts';
import type { Work } from './stopwatch.ts';

export interface Peaks {
  gflops: number;
  gbPerSecond: number;
}

export interface Speed extends Peaks {
  ms: number;
  /** Shares of the measured peaks, where 1 is all. */
  ofArithmetic: number;
  ofBandwidth: number;
}

export interface Stage extends Speed {
  /** The last two are a decoder-only model's: `tokens` is its step. */
  name: 'encoder' | 'step' | 'prefill' | 'tokens';
  /** Tokens, or a step's beams. */
  rows: number;
  dispatches: number;
  weightBytesRead: number;
  /** The slowest first. */
  kernels: (Speed & { name: string; dispatches: number })[];
}

export interface Family {
  name: 'llama' | 'bert';
  layers: number;
  stages: Stage[];
}

export interface BenchReport {
  format: 'gistlens-bench';
  version: 1;
  adapter: { name: string; software: boolean; features: string[] };
  /** What timed the peaks, products and kernels. Stages are always timed by the clock, as a user waits for them. */
  timer: 'timestamps' | 'clock';
  model: { weights: WeightFormat; layers: number; vocabulary: number; sourceTokens: number; steps: number };
  peaks: Peaks;
  /** Each is the start-up test, with one variant in place of the portable one. */
  checks: { name: string; passed: boolean; error?: string }[];
  products: (Speed & { name: string; rows: number })[];
  /** Absent when not even the portable kernels pass. */
  run?: { chosen: { lanes: number; manyRows: string }; stages: Stage[]; weightBytes: number; peakBytes: number };
  /** Present with `run`. One whose kernels give wrong answers is in `checks` instead. */
  families?: Family[];
}

export const rounded = (value: number) => Number(value.toPrecision(4));

export function speedOf({ ms, flops, bytes }: Work, peaks: Peaks): Speed {
  const [gflops, gbPerSecond] = [flops / ms / 1e6, bytes / ms / 1e6];
  return {
    ms: rounded(ms),
    gflops: rounded(gflops),
    gbPerSecond: rounded(gbPerSecond),
    ofArithmetic: rounded(gflops / peaks.gflops),
    ofBandwidth: rounded(gbPerSecond / peaks.gbPerSecond),
  };
}
