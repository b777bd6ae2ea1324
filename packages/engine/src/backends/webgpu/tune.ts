// Chooses among the matrix products by timing them on the device.
import { randomFloats, syntheticTensor } from '../../weights/synthetic.ts';
import type { StoredFormat } from '../../weights/tensor.ts';
import { BINDING_BYTES, type Buffers, withBuffers } from './buffers.ts';
import type { Device } from './device.ts';
import { addLinear } from './lower.ts';
import type { Compile } from './pipelines.ts';
import {
  compileProduct,
  fewRowVariants,
  LANE_CHOICES,
  MANY_ROW_CHOICES,
  PORTABLE,
  type Product,
  type Tuning,
  type Variant,
} from './products.ts';
import { Program } from './program.ts';
import { uploadPieces } from './weights.ts';

/** Long enough to rise above the few milliseconds that it takes to hear that work is done. */
const LEAST_MS = 20;
const MOST_REPEATS = 4096;
/** The choice is remembered, so one stall must not make it. A variant that is so many times slower is not tried again. */
const [ROUNDS, HOPELESS] = [3, 8];
/** A later variant must be this much faster to displace an earlier one, so that noise does not choose. */
const MARGIN = 1.15;

interface ProductShape {
  rows: number;
  /** Of the input and of the output. */
  width: number;
  format: StoredFormat;
}

/** Gives a function that runs a product on random values, `repeats` times in one submit, and gives the milliseconds. */
export function productRunner(buffers: Buffers, { rows, width, format }: ProductShape) {
  const tensor = syntheticTensor(randomFloats(width * width, 1), width, width, format);
  const pieces = uploadPieces(buffers, 'timing weights', tensor, BINDING_BYTES);
  const op = {
    weight: { name: '', rows: width, columns: width, source: { parts: [] } },
    scale: 1,
    activation: 'none',
    gated: false,
  } as const;
  const bound = {
    x: buffers.upload('timing input', randomFloats(rows * width, 2)),
    out: buffers.create('timing output', 4 * rows * width),
  };
  return async (product: Product, repeats: number, count = rows) => {
    const program = new Program(buffers);
    for (let i = 0; i < repeats; i++) addLinear(program, () => product, op, pieces, bound);
    const started = performance.now();
    program.submit({ rows: count, position: 0 });
    await buffers.device.idle();
    return performance.now() - started;
  };
}

/** Each product's speed, in floating-point operations a second. */
function timeProducts(
  device: Device,
  products: readonly Product[],
  shape: ProductShape,
  signal?: AbortSignal,
): Promise<number[]> {
  const { rows, width } = shape;
  return withBuffers(device, async (buffers) => {
    const run = productRunner(buffers, shape);
    const time: typeof run = (...what) => {
      signal?.throwIfAborted();
      return run(...what);
    };
    const speeds = products.map(() => 0);
    const repeats = products.map(() => 1);
    // Drivers finish compiling at the first dispatch. Empty submits show the delay that any has.
    for (const product of products) await time(product, 1, 1);
    const delayMs = Math.min(await time(products[0], 0), await time(products[0], 0), await time(products[0], 0));
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, product] of products.entries()) {
        if (round > 0 && HOPELESS * speeds[index] < Math.max(...speeds)) continue;
        let elapsedMs = (await time(product, repeats[index])) - delayMs;
        while (elapsedMs < LEAST_MS && repeats[index] < MOST_REPEATS) {
          repeats[index] *= 4;
          elapsedMs = (await time(product, repeats[index])) - delayMs;
        }
        const speed = (2 * rows * width * width * repeats[index]) / (Math.max(elapsedMs, 1) / 1000);
        speeds[index] = Math.max(speeds[index], speed);
      }
    }
    return speeds;
  });
}

export type Timed = Tuning & { flopsPerSecond: number };

const FEW_ROW_CHOICES = LANE_CHOICES.map((lanes) => fewRowVariants(lanes)[1]);

/** Compiles what `tune` will time, and the kernels that it will most likely choose. */
export function compileLikely(
  device: Device,
  compile: Compile,
  format: StoredFormat,
  compileAll: (tuning: Tuning) => Promise<unknown>,
) {
  return Promise.all([
    compileAll(device.software ? PORTABLE : { lanes: LANE_CHOICES[0], manyRows: MANY_ROW_CHOICES[0] }),
    ...[...FEW_ROW_CHOICES, ...MANY_ROW_CHOICES].map((variant) => compileProduct(compile, variant, format)),
  ]);
}

export async function tune(
  device: Device,
  compile: Compile,
  format: StoredFormat,
  modelWidth: number,
  signal?: AbortSignal,
): Promise<Timed> {
  async function fastest(variants: readonly Variant[], rows: number) {
    const products = await Promise.all(variants.map((variant) => compileProduct(compile, variant, format)));
    const speeds = await timeProducts(device, products, { rows, width: Math.min(1024, modelWidth), format }, signal);
    const index = speeds.reduce((best, speed, other) => (speed > MARGIN * speeds[best] ? other : best), 0);
    return { index, speed: speeds[index] };
  }
  const few = await fastest(FEW_ROW_CHOICES, 4);
  // One tile of rows fills a software adapter, and the full size would keep it for seconds.
  const many = await fastest(MANY_ROW_CHOICES, device.software ? 64 : 512);
  return { lanes: LANE_CHOICES[few.index], manyRows: MANY_ROW_CHOICES[many.index], flopsPerSecond: many.speed };
}
