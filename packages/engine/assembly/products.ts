// The products that gradients need beyond `linear`, in f32. The right side is copied into panels, a tile at a time.
// A task is `TILE_COLUMNS` of one result, whose rows are padded to 8 columns.
import { Format } from './format';
import { multiplyPanels, padded } from './panels';
import { widen } from './vector';

const TILE_COLUMNS: usize = 64;
const TILE_DEPTH: usize = 128;
const TILE_BYTES: usize = 4 * TILE_COLUMNS * TILE_DEPTH;

/** Strides are in floats. `scratch` holds a tile and four of its columns. */
export function product(
  task: usize,
  scratch: usize,
  rows: usize,
  depth: usize,
  columns: usize,
  a: usize,
  aBatch: usize,
  aRow: usize,
  aDepth: usize,
  b: usize,
  bBatch: usize,
  bDepth: usize,
  bColumn: usize,
  out: usize,
): void {
  const tiles = (columns + TILE_COLUMNS - 1) / TILE_COLUMNS;
  const batch = task / tiles,
    first = (task % tiles) * TILE_COLUMNS;
  const count = min(TILE_COLUMNS, columns - first),
    outStride = padded(columns) * 4;
  a += batch * aBatch * 4;
  b += (batch * bBatch + first * bColumn) * 4;
  out += batch * rows * outStride + first * 4;
  const left = scratch + TILE_BYTES;
  for (let start: usize = 0; start < depth; start += TILE_DEPTH) {
    const length = min(TILE_DEPTH, depth - start);
    for (let column: usize = 0; column < padded(count); column++) {
      const from = b + (start * bDepth + min(column, count - 1) * bColumn) * 4;
      const to = scratch + ((column & ~7) * TILE_DEPTH + (column & 7)) * 4;
      for (let i: usize = 0; i < length; i++) store<f32>(to + i * 32, load<f32>(from + i * bDepth * 4));
    }
    for (let row: usize = 0; row < rows; row += 4) {
      const group = min(4, rows - row);
      for (let own: usize = 0; own < group; own++) {
        const from = a + ((row + own) * aRow + start * aDepth) * 4,
          to = left + own * TILE_DEPTH * 4;
        for (let i: usize = 0; i < length; i++) store<f32>(to + i * 4, load<f32>(from + i * aDepth * 4));
      }
      multiplyPanels(
        left,
        TILE_DEPTH * 4,
        group,
        length,
        scratch,
        TILE_DEPTH,
        padded(count),
        out + row * outStride,
        outStride,
        start > 0,
      );
    }
  }
}

/** Unpacks the 32 values from `index` on into four panels. `spare` holds 32 floats. */
function unpackBlock(format: Format, data: usize, scales: usize, index: usize, spare: usize, to: usize): void {
  if (format === Format.F16) widen(data + index * 2, 32, spare);
  else if (format !== Format.F32) widen(scales + index / (format === Format.Q4 ? 8 : 16), 2, spare);
  const scale = v128.load32_splat(spare),
    zero = v128.load32_splat(spare + 4);
  for (let i: usize = 0; i < 32; i += 8, to += TILE_DEPTH * 32) {
    if (format === Format.F32 || format === Format.F16) {
      const from = format === Format.F32 ? data + (index + i) * 4 : spare + i * 4;
      v128.store(to, v128.load(from));
      v128.store(to + 16, v128.load(from + 16));
    } else if (format === Format.Q8) {
      const values = v128.load8x8_s(data + index + i);
      v128.store(to, f32x4.mul(f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(values)), scale));
      v128.store(to + 16, f32x4.mul(f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_s(values)), scale));
    } else {
      const nibbles = load<u32>(data + (index + i) / 2);
      v128.store(to, f32x4.mul(f32x4.sub(fourNibbles(nibbles), zero), scale));
      v128.store(to + 16, f32x4.mul(f32x4.sub(fourNibbles(nibbles >> 16), zero), scale));
    }
  }
}

// @inline
function fourNibbles(bits: u32): v128 {
  const moved = i32x4.mul(i32x4.splat(bits), i32x4(4096, 256, 16, 1));
  return f32x4.convert_i32x4_s(v128.and(i32x4.shr_u(moved, 12), i32x4.splat(15)));
}

/** `x weight`, where the weight is `[depth, columns]` as it is stored. `scratch` is as above. */
export function backward(
  task: usize,
  scratch: usize,
  x: usize,
  rows: usize,
  depth: usize,
  columns: usize,
  format: Format,
  data: usize,
  scales: usize,
  out: usize,
): void {
  const first = task * TILE_COLUMNS,
    count = min(TILE_COLUMNS, columns - first);
  for (let start: usize = 0; start < depth; start += TILE_DEPTH) {
    const length = min(TILE_DEPTH, depth - start);
    for (let i: usize = 0; i < length; i++) {
      for (let column: usize = 0; column < count; column += 32) {
        const to = scratch + column * TILE_DEPTH * 4 + i * 32;
        unpackBlock(format, data, scales, (start + i) * columns + first + column, scratch + TILE_BYTES, to);
      }
    }
    for (let row: usize = 0; row < rows; row += 4) {
      const own = x + (row * depth + start) * 4,
        to = out + (row * columns + first) * 4;
      multiplyPanels(
        own,
        depth * 4,
        min(4, rows - row),
        length,
        scratch,
        TILE_DEPTH,
        count,
        to,
        columns * 4,
        start > 0,
      );
    }
  }
}
