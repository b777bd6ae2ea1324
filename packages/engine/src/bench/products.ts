// Every variant of the matrix product: whether it is right, and how fast it is at BART-large's width.

import { GistlensError } from '@gistlens/base/errors';
import linearNaive from '../../../../shaders/linear_naive.wesl';
import { withBuffers } from '../backends/webgpu/buffers.ts';
import type { Device } from '../backends/webgpu/device.ts';
import type { Compile } from '../backends/webgpu/pipelines.ts';
import {
  compileProduct,
  fewRowVariants,
  LANE_CHOICES,
  LINEAR_BINDINGS,
  MANY_ROW_CHOICES,
  PORTABLE,
  type Tuning,
  type Variant,
} from '../backends/webgpu/products.ts';
import { productRunner } from '../backends/webgpu/tune.ts';
import { compileKernels } from '../backends/webgpu/writer-kernels.ts';
import { passesSelfTest } from '../backends/webgpu/writer-self-test.ts';
import type { Model } from '../models/model.ts';
import type { WeightFormat } from '../weights/tensor.ts';
import { type BenchReport, type Peaks, speedOf } from './report.ts';
import { type Stopwatch, sentBy } from './stopwatch.ts';

export interface Bench {
  device: Device;
  compile: Compile;
  model: Model;
  format: WeightFormat;
  watch: Stopwatch;
  peaks: Peaks;
}

const NAIVE: Variant = {
  name: 'naive-f32',
  kernel: { name: 'linear_naive', code: linearNaive, bindings: LINEAR_BINDINGS },
  constants: {},
  rows: 8,
  columns: 8,
};

/** Between them, these use every variant. */
const TUNINGS: [string, Tuning][] = [
  ['portable kernels', PORTABLE],
  ...LANE_CHOICES.filter((lanes) => lanes !== PORTABLE.lanes).map((lanes): [string, Tuning] => [
    fewRowVariants(lanes)
      .map(({ name }) => name)
      .join(', '),
    { ...PORTABLE, lanes },
  ]),
  ...MANY_ROW_CHOICES.filter((variant) => variant !== PORTABLE.manyRows).map((manyRows): [string, Tuning] => [
    manyRows.name,
    { ...PORTABLE, manyRows },
  ]),
];

/** A kernel that the device refuses is a finding, and no reason to stop. */
export function refusal(error: unknown): string {
  if (error instanceof GistlensError && error.code === 'backend-failed') return error.message;
  throw error;
}

export async function checkVariants({ device, compile, model, format }: Bench): Promise<BenchReport['checks']> {
  const checks: BenchReport['checks'] = [];
  for (const [name, tuning] of TUNINGS) {
    try {
      const kernels = await device.checked(() => compileKernels(compile, format, model, tuning));
      checks.push({ name, passed: await passesSelfTest(device, kernels, model) });
    } catch (error) {
      checks.push({ name, passed: false, error: refusal(error) });
    }
  }
  return checks;
}

export async function timeVariants({
  device,
  compile,
  model,
  format,
  watch,
  peaks,
}: Bench): Promise<BenchReport['products']> {
  const manyRows = device.software ? 64 : 1024;
  const fewRows = LANE_CHOICES.flatMap((lanes) => fewRowVariants(lanes).slice(0, 2));
  const speeds: BenchReport['products'] = [];
  for (const variant of [NAIVE, ...MANY_ROW_CHOICES, ...fewRows]) {
    const shape = {
      rows: fewRows.includes(variant) ? variant.rows : manyRows,
      width: model.width,
      format: variant === NAIVE ? 'f32' : format,
    };
    await withBuffers(device, async (buffers) => {
      const sent = await sentBy(device, () =>
        device.checked(async () =>
          productRunner(buffers, shape)(await compileProduct(compile, variant, shape.format), 1),
        ),
      );
      speeds.push({ name: variant.name, rows: shape.rows, ...speedOf(await watch.time(sent), peaks) });
    }).catch(refusal);
  }
  return speeds;
}
