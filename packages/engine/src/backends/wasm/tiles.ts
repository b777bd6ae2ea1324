// q8 weights in the tiles of assembly/tiles.ts, and which dot product this processor can multiply them with.
import { BLOCK, storedBytes } from '../../weights/formats.ts';
import { STORED_FORMATS, type StoredTensor } from '../../weights/tensor.ts';
import type { Scope } from './heap.ts';
import type { Machine } from './machine.ts';

/** As in the kernels. */
const DOTS = { words: 0, signedBytes: 1, unsignedBytes: 2 };
const TILE_BYTES = 272;
const SCALE_FACTOR = 2 ** 96;

export type Dot = keyof typeof DOTS;

/** By the sum of four times 127 by the byte 0xff. A processor that clips it lacks the instruction, and gains nothing. */
const BY_SUM: Record<number, Dot> = { [4 * 127 * -1]: 'signedBytes', [4 * 127 * 255]: 'unsignedBytes' };

export function dotOf(machine: Machine): Dot {
  if (!machine.isRelaxed) return 'words';
  const scope = machine.scope();
  const x = machine.put(scope, new Uint8Array(16).fill(127), new Uint8Array(16).fill(0xff));
  machine.run('probeDot', 1, [x]);
  const [sum] = new Int32Array(machine.bytes(x, 4).slice().buffer);
  scope.freeAll();
  return BY_SUM[sum] ?? 'words';
}

/** A gated weight's halves are parts of their own, so they are whole tiles too. */
export const fitsTiles = ({ format, rows }: StoredTensor): boolean => format === 'q8' && rows % 8 === 0;

/** Gives the address of the parts' tiles, which take as much room as they do. */
export function putTiles(machine: Machine, scope: Scope, parts: readonly StoredTensor[], dot: Dot): number {
  const sizes = parts.map(storedBytes).map(({ data, scales }) => data + scales);
  const address = scope.allocate(sizes.reduce((a, b) => a + b));
  let at = address;
  for (const [index, { rows, columns, data, scales }] of parts.entries()) {
    const stored = machine.put(scope, data, scales);
    machine.run('tileWeights', rows / 8, [stored, stored + data.length, columns, DOTS[dot], at]);
    scope.free(stored);
    at += sizes[index];
  }
  return address;
}

/** The values of one row of tiles. */
export function rowOfTiles(machine: Machine, tiles: number, columns: number, dot: Dot, row: number) {
  const blocks = columns / BLOCK;
  const bytes = machine.bytes(tiles + (row >> 3) * blocks * TILE_BYTES, blocks * TILE_BYTES);
  const flip = dot === 'unsignedBytes' ? 128 : 0;
  const values = new Float32Array(columns);
  const bits = new Uint32Array(1);
  const small = new Float32Array(bits.buffer);
  for (let first = 0, at = 0; first < columns; first += BLOCK, at += TILE_BYTES) {
    const scaleAt = at + 8 * BLOCK + 2 * (row & 7);
    bits[0] = (bytes[scaleAt] | (bytes[scaleAt + 1] << 8)) << 13;
    for (let i = 0; i < BLOCK; i++) {
      const byte = bytes[at + 32 * (i >> 2) + 4 * (row & 7) + (i & 3)] ^ flip;
      values[first + i] = ((byte << 24) >> 24) * small[0] * SCALE_FACTOR;
    }
  }
  return values;
}

/** The kernels' `Format` for tiles that are levelled first. The two that are not follow it. */
export const TILES = STORED_FORMATS.length;

/** Past this many rows, levelling the weights saves the plain product more than it costs. Measured on a Zen 5. */
const FEW_ROWS = 20;

/** `x` as a product by blocks reads it, unless the weights are better levelled. */
export function roundBlocks(machine: Machine, scope: Scope, x: number, rows: number, width: number, dot: Dot) {
  const isWords = dot === 'words';
  if (isWords && rows > FEW_ROWS) return undefined;
  const rounded = scope.allocate(Math.ceil(rows / 4) * (width / BLOCK) * (isWords ? 288 : 160));
  machine.run('roundBlocks', rows, [x, width, DOTS[dot], rounded]);
  return { rounded, units: 0, format: TILES + (isWords ? 1 : 2) };
}
