// A tensor as it lies in a checkpoint's file, and how it becomes a stored one.

import { GistlensError } from '@gistlens/base/errors';
import {
  halfToFloat,
  quantize,
  type StoredFormat,
  type StoredTensor,
  storedBytes,
  type WeightFormat,
} from '@gistlens/engine';
import { type Bytes, type LargeFile, viewOf } from '../files/folder.ts';
import { invalid } from '../files/json.ts';

export const VALUE_BYTES: Readonly<Record<string, number>> = { F32: 4, F16: 2, BF16: 2 };

export type Read = LargeFile['read'];

export interface Entry {
  /** As safetensors or ggml names them. `convertEntry` reads only the keys of `VALUE_BYTES`. */
  type: string;
  shape: number[];
  /** Where its values start, counted from the end of the zip header at `zipHeader` if there is one. */
  offset: number;
  zipHeader?: number;
  /** Stored a column at a time. */
  transposed?: boolean;
  /** In GGUF: the size of its heads, where the rows of each head's two halves alternate. */
  interleavedHeads?: number;
}

export interface Shape {
  format: StoredFormat;
  rows: number;
  columns: number;
}

/** Values converted at a time: all that is ever held of the checkpoint. */
export const SLICE_VALUES = 2 ** 20;

/** Never reads past the end of the file. */
export const within =
  (file: LargeFile, label: string): Read =>
  async (offset, length) => {
    if (offset >= 0 && offset + length <= file.size) return file.read(offset, length);
    throw invalid(label, `it is cut short at ${file.size} bytes`);
  };

let halves: Float32Array | undefined;

function toFloats(raw: Bytes, type: string): Float32Array {
  const { buffer, byteOffset, length } = raw.byteOffset % 4 ? raw.slice() : raw;
  if (type === 'F32') return new Float32Array(buffer, byteOffset, length / 4);
  const bits = new Uint16Array(buffer, byteOffset, length / 2);
  const floats = new Float32Array(bits.length);
  if (type === 'BF16') {
    const words = new Uint32Array(floats.buffer);
    for (let i = 0; i < bits.length; i++) words[i] = bits[i] << 16;
  } else {
    halves ??= Float32Array.from({ length: 2 ** 16 }, (_, half) => halfToFloat(half));
    for (let i = 0; i < bits.length; i++) floats[i] = halves[bits[i]];
  }
  return floats;
}

function transpose(values: Float32Array, rows: number, columns: number): Float32Array {
  const result = new Float32Array(values.length);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) result[row * columns + column] = values[column * rows + row];
  }
  return result;
}

export function emptyTensor({ format, rows, columns }: Shape): StoredTensor {
  const sizes = storedBytes({ format, rows, columns });
  return { format, rows, columns, data: new Uint8Array(sizes.data), scales: new Uint8Array(sizes.scales) };
}

/** Reads the entry from front to back, a few rows at a time. `read` counts from its first value. */
export async function* convertEntry(
  entry: Entry,
  { format, rows, columns }: Shape,
  read: Read,
  label: string,
): AsyncGenerator<StoredTensor> {
  const rowBytes = columns * VALUE_BYTES[entry.type];
  const sliceRows = entry.transposed ? rows : Math.ceil(SLICE_VALUES / columns);
  for (let row = 0; row < rows; row += sliceRows) {
    const amount = Math.min(sliceRows, rows - row);
    const values = toFloats(await read(row * rowBytes, amount * rowBytes), entry.type);
    try {
      yield quantize(
        entry.transposed ? transpose(values, rows, columns) : values,
        amount,
        columns,
        format as WeightFormat,
      );
    } catch (error) {
      throw error instanceof GistlensError ? new GistlensError(error.code, `${label}: ${error.message}`) : error;
    }
  }
}

export async function joinSlices(shape: Shape, slices: AsyncIterable<StoredTensor>): Promise<StoredTensor> {
  const tensor = emptyTensor(shape);
  let rows = 0;
  for await (const slice of slices) {
    const before = storedBytes({ ...shape, rows });
    tensor.data.set(slice.data, before.data);
    tensor.scales.set(slice.scales, before.scales);
    rows += slice.rows;
  }
  return tensor;
}

const ZIP_HEADER_BYTES = 30;

/** A zip entry's own header says how far off its bytes are; PyTorch pads it to align them. */
export async function zipEntryStart(read: Read, header: number): Promise<number> {
  const view = viewOf(await read(header, ZIP_HEADER_BYTES));
  return header + ZIP_HEADER_BYTES + view.getUint16(26, true) + view.getUint16(28, true);
}
