// The variants of the matrix product. Which is fastest depends on the adapter, so each job has several to choose from.
import linearRows from '../../../../../shaders/linear_rows.wesl';
import linearTiled from '../../../../../shaders/linear_tiled.wesl';
import { STORED_FORMATS, type StoredFormat } from '../../weights/tensor.ts';
import type { Compile, Kernel, Pipeline } from './pipelines.ts';

export interface Variant {
  name: string;
  kernel: Kernel;
  constants: Record<string, number>;
  /** What one workgroup computes. */
  rows: number;
  columns: number;
}

export type Product = Variant & { pipeline: Pipeline };

export const LINEAR_BINDINGS = 'rrrrrwr';
const ROWS_KERNEL = { name: 'linear_rows', code: linearRows, bindings: LINEAR_BINDINGS };
const TILED_KERNEL = { name: 'linear_tiled', code: linearTiled, bindings: LINEAR_BINDINGS };

function inRegisters(rows: number, lanes: number): Variant {
  // Software adapters give each core whole workgroups, so those without lanes are small, to keep all cores busy.
  const [QUADS, TEAMS] = lanes === 1 ? [2, 16] : [1, 64 / lanes];
  const constants = { ROWS: rows, LANES: lanes, QUADS, TEAMS, INVOCATIONS: lanes * TEAMS };
  return { name: `rows-${rows}-lanes-${lanes}`, kernel: ROWS_KERNEL, constants, rows, columns: 4 * QUADS * TEAMS };
}

function tiled(quads: number): Variant {
  const constants = { QUADS: quads, ROWS: 64, INVOCATIONS: 128 / quads };
  return { name: `tiled-8x${4 * quads}`, kernel: TILED_KERNEL, constants, rows: 64, columns: 64 };
}

/** The first of each list suits most hardware. The last shares nothing in its inner loop, and is the portable one. */
export const LANE_CHOICES = [32, 8, 1];
export const MANY_ROW_CHOICES = [tiled(1), tiled(2), inRegisters(8, 1)];

export interface Tuning {
  /** How many invocations share a column in the product for few rows. */
  lanes: number;
  manyRows: Variant;
}

export const PORTABLE: Tuning = { lanes: 1, manyRows: MANY_ROW_CHOICES[MANY_ROW_CHOICES.length - 1] };

export const fewRowVariants = (lanes: number) => [1, 4, 8].map((rows) => inRegisters(rows, lanes));

export async function compileProduct(compile: Compile, variant: Variant, format: StoredFormat): Promise<Product> {
  return {
    ...variant,
    pipeline: await compile(variant.kernel, { ...variant.constants, FORMAT: STORED_FORMATS.indexOf(format) }),
  };
}

/** Up to here, the product for few rows wastes less than a tile of 64 would. */
const FEW_ROWS = 32;

/** Gives the product to use for a number of rows. */
export async function compileProducts(compile: Compile, { lanes, manyRows }: Tuning, format: StoredFormat) {
  const variants = [...fewRowVariants(lanes), manyRows];
  const [one, four, eight, many] = await Promise.all(
    variants.map((variant) => compileProduct(compile, variant, format)),
  );
  return (rows: number): Product => (rows === 1 ? one : rows <= 4 ? four : rows <= FEW_ROWS ? eight : many);
}
