// Benchmarks of the WebGPU backend. Each takes a `GPU`, needs no download, and gives plain data.
export type { BenchReport } from './report.ts';
export { type BenchOptions, runBenchmark } from './run.ts';
export { benchScaling, type ScalingPoint } from './scaling.ts';
export { describeReport, reportText, type Table } from './tables.ts';
