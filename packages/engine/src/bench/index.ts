// Benchmarks, most of them of the WebGPU backend. Each needs no download, and gives plain data.
export { measurePace, type Pace } from './pace.ts';
export type { BenchReport } from './report.ts';
export { type BenchOptions, runBenchmark } from './run.ts';
export { benchScaling, type ScalingPoint } from './scaling.ts';
export { describeReport, reportText, type Table } from './tables.ts';
