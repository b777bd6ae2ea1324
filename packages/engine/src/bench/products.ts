// The speed of every variant of the matrix product, beside a naive kernel, at BART-large's width.
import linearNaive from '../../../../shaders/linear_naive.wesl';
import { Device } from '../backends/webgpu/device.ts';
import { compiler } from '../backends/webgpu/pipelines.ts';
import {
  compileProduct,
  fewRowVariants,
  LANE_CHOICES,
  LINEAR_BINDINGS,
  MANY_ROW_CHOICES,
  type Variant,
} from '../backends/webgpu/products.ts';
import { timeProducts } from '../backends/webgpu/tune.ts';
import type { WeightFormat } from '../weights/tensor.ts';

export interface ProductSpeed {
  variant: string;
  rows: number;
  gflops: number;
}

const LEAST_MS = 100;

export async function benchProducts(gpu: GPU, format: WeightFormat): Promise<ProductSpeed[]> {
  const device = await Device.open(gpu);
  const compile = compiler(device);
  const speeds: ProductSpeed[] = [];
  const manyRows = device.software ? 128 : 1024;

  async function time(variant: Variant, rows: number, naive = false) {
    const product = naive
      ? { ...variant, pipeline: await compile(variant.kernel) }
      : await compileProduct(compile, variant, format);
    const [speed] = await timeProducts(
      device,
      [product],
      { rows, width: 1024, format: naive ? 'f32' : format },
      { leastMs: LEAST_MS },
    );
    speeds.push({ variant: variant.name, rows, gflops: speed / 1e9 });
  }

  await device
    .checked(async () => {
      const kernel = { name: 'linear_naive', code: linearNaive, bindings: LINEAR_BINDINGS };
      await time({ name: 'naive', kernel, constants: {}, rows: 8, columns: 8 }, manyRows, true);
      for (const variant of MANY_ROW_CHOICES) await time(variant, manyRows);
      for (const lanes of LANE_CHOICES)
        for (const variant of fewRowVariants(lanes).slice(0, 2)) await time(variant, variant.rows);
    })
    .finally(() => device.raw.destroy());
  return speeds;
}
