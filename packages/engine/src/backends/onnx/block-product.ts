// A product with a packed weight, by onnxruntime's MatMulNBits. It wants unsigned values and f32 scales.
import { notFinite } from '../../seam/best-tokens.ts';
import { asFloats, asHalves, BLOCK, storedBytes } from '../../weights/formats.ts';
import { halfToFloat } from '../../weights/half.ts';
import type { StoredTensor } from '../../weights/tensor.ts';
import type { Constant, Nodes } from './nodes.ts';

/** MatMulNBits's level for rounding each block of activations to 8 bits, which lets it use integer dot products. */
const INTEGER_ARITHMETIC = 4;
/** What MatMulNBits takes from each nibble when it is given no zeros. */
const MIDDLE_NIBBLE = 8;

function unsigned(data: Uint8Array): Uint8Array {
  const words = new Int32Array(data.slice().buffer);
  for (let i = 0; i < words.length; i++) words[i] ^= 0x80808080;
  return new Uint8Array(words.buffer);
}

function scalesOf({ format, scales }: StoredTensor): Float32Array {
  const isHalf = format === 'q8' || format === 'q4';
  const stored = isHalf ? asHalves(scales) : asFloats(scales);
  const stride = format === 'q4' || format === 'k4' ? 2 : 1;
  const floats = new Float32Array(stored.length / stride);
  for (let i = 0; i < floats.length; i++) floats[i] = isHalf ? halfToFloat(stored[stride * i]) : stored[stride * i];
  // Rounding activations to integers would turn what such a scale gives into ordinary numbers.
  if (!floats.every(Number.isFinite)) throw notFinite();
  return floats;
}

/** Each row's zeros in q4, packed two a byte. */
function zerosOf({ rows, columns, scales }: StoredTensor): Constant {
  const blocks = columns / BLOCK;
  const halves = asHalves(scales);
  const rowBytes = Math.ceil(blocks / 2);
  const zeros = new Uint8Array(rows * rowBytes);
  for (let block = 0; block < rows * blocks; block++) {
    const column = block % blocks;
    zeros[Math.floor(block / blocks) * rowBytes + (column >> 1)] |=
      halfToFloat(halves[2 * block + 1]) << (4 * (column & 1));
  }
  return { dims: [rows, rowBytes], data: zeros };
}

/** What the middle nibble stands for in each block of k4. */
function middlesOf({ rows, columns, scales }: StoredTensor): Constant {
  const floats = asFloats(scales);
  const data = new Float32Array(floats.length / 2);
  for (let block = 0; block < data.length; block++)
    data[block] = MIDDLE_NIBBLE * floats[2 * block] - floats[2 * block + 1];
  return { dims: [rows, columns / BLOCK], data };
}

export function blockProduct(
  nodes: Nodes,
  x: string,
  shape: Pick<StoredTensor, 'format' | 'rows' | 'columns'>,
  read: () => Promise<StoredTensor>,
): string {
  const { format, rows, columns } = shape;
  const bits = format === 'q4' || format === 'k4' ? 4 : 8;
  const blockSize = format === 'k8' ? BLOCK / 2 : BLOCK;
  const dims = [rows, columns / blockSize];
  const middles: Constant[] = [];
  const load = async () => {
    const tensor = await read();
    if (format === 'k4') middles.push(middlesOf(tensor));
    return [
      { dims: [...dims, (blockSize * bits) / 8], data: bits === 8 ? unsigned(tensor.data) : tensor.data },
      { dims, data: scalesOf(tensor) },
      ...(format === 'q4' ? [zerosOf(tensor)] : []),
    ];
  };
  const y = nodes.addWeighted(
    'com.microsoft.MatMulNBits',
    x,
    { count: format === 'q4' ? 3 : 2, bytes: storedBytes(shape).data, load },
    { K: columns, N: rows, bits, block_size: blockSize, accuracy_level: INTEGER_ARITHMETIC },
  );
  if (format !== 'k4') return y;
  // The fast kernels take only whole zeros. So k4's offsets are a product of their own, with the sums of the blocks of x.
  const sums = nodes.add('ReduceSum', [nodes.add('Reshape', [x, [0, -1, BLOCK]]), [2]], { keepdims: 0 });
  const offsets = { count: 1, bytes: 0, load: async () => middles.splice(0) };
  return nodes.add('Add', [y, nodes.addWeighted('Gemm', sums, offsets, { transB: 1 })]);
}
