// The weight formats. They are stored on users' devices, so their layouts must never change.
//
//   f32, f16  the values themselves
//   q8        a signed byte a value; for each block an f16 scale. value = byte * scale
//   q4        a nibble a value, low one first; for each block an f16 scale, then an f16 zero that is a whole number
//             from 0 to 15. value = (nibble - zero) * scale
//   k4        nibbles as in q4; for each block an f32 scale, then an f32 offset. value = nibble * scale - offset
//   k8        a signed byte a value; for each half of a block an f32 scale. value = byte * scale
//
// The scales of q8 and q4 are never negative. Those of k4 and k8, and the offsets, may be.
import { GistlensError } from '@gistlens/base/errors';
import { floatToHalf, HALF_MAX, halfToFloat } from './half.ts';
import type { StoredFormat, StoredTensor, TensorSpec, WeightFormat } from './tensor.ts';

/** Neighbouring values of a row that share a scale. */
export const BLOCK = 32;

const VALUE_BYTES = { f32: 4, f16: 2, q8: 1, q4: 0.5, k4: 0.5, k8: 1 };
const SCALE_BYTES = { f32: 0, f16: 0, q8: 2, q4: 4, k4: 8, k8: 8 };

export const storedFormat = <Format extends StoredFormat>(spec: TensorSpec, weights: Format): Format | 'f32' =>
  spec.quantized ? weights : 'f32';

export const nearestFormat = (format: StoredFormat): WeightFormat =>
  format === 'k4' ? 'q4' : format === 'k8' ? 'q8' : format;

export function storedBytes({ format, rows, columns }: Pick<StoredTensor, 'format' | 'rows' | 'columns'>) {
  return { data: rows * columns * VALUE_BYTES[format], scales: (rows * columns * SCALE_BYTES[format]) / BLOCK };
}

export const asFloats = (bytes: Uint8Array<ArrayBuffer>) =>
  new Float32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
export const asHalves = (bytes: Uint8Array<ArrayBuffer>) =>
  new Uint16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2);

/** Whole rows of a tensor, sharing its memory. */
export function sliceRows(tensor: StoredTensor, first: number, rows: number): StoredTensor {
  const start = storedBytes({ ...tensor, rows: first });
  const end = storedBytes({ ...tensor, rows: first + rows });
  const data = tensor.data.subarray(start.data, end.data);
  return { ...tensor, rows, data, scales: tensor.scales.subarray(start.scales, end.scales) };
}

function packQ8(values: Float32Array, data: Uint8Array, scales: Uint16Array) {
  for (let block = 0, first = 0; first < values.length; block++, first += BLOCK) {
    let peak = 0;
    for (let i = first; i < first + BLOCK; i++) peak = Math.max(peak, Math.abs(values[i]));
    scales[block] = floatToHalf(peak / 127);
    const inverse = scales[block] === 0 ? 0 : 1 / halfToFloat(scales[block]);
    for (let i = first; i < first + BLOCK; i++) {
      data[i] = Math.max(-127, Math.min(127, Math.floor(values[i] * inverse + 0.5)));
    }
  }
}

/** Steps that span these parts of a block's range are tried: clipping its extremes often serves the rest better. */
const Q4_RANGES = [1, 0.92, 0.84];

function packQ4(values: Float32Array, data: Uint8Array, scales: Uint16Array) {
  const nibble = (value: number, inverse: number, zero: number) =>
    Math.max(0, Math.min(15, Math.floor(value * inverse + 0.5) + zero));
  for (let block = 0, first = 0; first < values.length; block++, first += BLOCK) {
    let low = 0;
    let high = 0;
    for (let i = first; i < first + BLOCK; i++) {
      low = Math.min(low, values[i]);
      high = Math.max(high, values[i]);
    }
    const zero = high > low ? Math.round((-15 * low) / (high - low)) : 0;
    let leastError = Number.POSITIVE_INFINITY;
    let bestInverse = 0;
    for (const range of Q4_RANGES) {
      const bits = floatToHalf(((high - low) * range) / 15);
      const scale = halfToFloat(bits);
      const inverse = bits === 0 ? 0 : 1 / scale;
      let error = 0;
      for (let i = first; i < first + BLOCK; i++) {
        const miss = (nibble(values[i], inverse, zero) - zero) * scale - values[i];
        error += miss * miss;
      }
      if (error >= leastError) continue;
      leastError = error;
      bestInverse = inverse;
      scales[2 * block] = bits;
    }
    scales[2 * block + 1] = floatToHalf(zero);
    for (let i = first; i < first + BLOCK; i += 2) {
      data[i >> 1] = nibble(values[i], bestInverse, zero) | (nibble(values[i + 1], bestInverse, zero) << 4);
    }
  }
}

/** Rows are independent: a tensor may be quantized in slices, and the results joined. */
export function quantize(values: Float32Array, rows: number, columns: number, format: WeightFormat): StoredTensor {
  const limit = format === 'f32' ? Number.MAX_VALUE : HALF_MAX;
  for (let i = 0; i < values.length; i++) {
    if (Math.abs(values[i]) <= limit) continue;
    throw new GistlensError('checkpoint-invalid', `A weight is ${values[i]}, which ${format} cannot stand for.`);
  }
  const bytes = storedBytes({ format, rows, columns });
  const data = new Uint8Array(bytes.data);
  const scales = new Uint8Array(bytes.scales);
  if (format === 'f32') asFloats(data).set(values);
  else if (format === 'q8') packQ8(values, data, asHalves(scales));
  else if (format === 'q4') packQ4(values, data, asHalves(scales));
  else {
    const halves = asHalves(data);
    for (let i = 0; i < values.length; i++) halves[i] = floatToHalf(values[i]);
  }
  return { format, rows, columns, data, scales };
}

/** For f32, the result shares the tensor's memory. */
export function dequantize({ format, rows, columns, data, scales }: StoredTensor): Float32Array<ArrayBuffer> {
  if (format === 'f32') return asFloats(data);
  const values = new Float32Array(rows * columns);
  const halves = asHalves(format === 'f16' ? data : scales);
  const floats = format === 'k4' || format === 'k8' ? asFloats(scales) : [];
  for (let block = 0, first = 0; first < values.length; block++, first += BLOCK) {
    const end = first + BLOCK;
    if (format === 'f16') {
      for (let i = first; i < end; i++) values[i] = halfToFloat(halves[i]);
    } else if (format === 'q8') {
      const scale = halfToFloat(halves[block]);
      for (let i = first; i < end; i++) values[i] = ((data[i] << 24) >> 24) * scale;
    } else if (format === 'k8') {
      for (let i = first; i < end; i++) values[i] = ((data[i] << 24) >> 24) * floats[i >> 4];
    } else if (format === 'k4') {
      const [scale, offset] = [floats[2 * block], floats[2 * block + 1]];
      for (let i = first; i < end; i++) values[i] = ((data[i >> 1] >> (4 * (i & 1))) & 15) * scale - offset;
    } else {
      const scale = halfToFloat(halves[2 * block]);
      const zero = halfToFloat(halves[2 * block + 1]);
      for (let i = first; i < end; i++) values[i] = (((data[i >> 1] >> (4 * (i & 1))) & 15) - zero) * scale;
    }
  }
  return values;
}

export const isPacked = ({ format }: Pick<StoredTensor, 'format'>): boolean => SCALE_BYTES[format] > 0;
