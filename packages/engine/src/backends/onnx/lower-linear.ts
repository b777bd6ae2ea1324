// A `linear` op as ONNX nodes.
import type { Linear } from '../../graph/graph.ts';
import { notFinite } from '../../seam/best-tokens.ts';
import { asHalves, BLOCK, dequantize, sliceRows, storedBytes } from '../../weights/formats.ts';
import { halfToFloat } from '../../weights/half.ts';
import type { WeightReader } from '../../weights/loader.ts';
import type { StoredTensor, WeightFormat } from '../../weights/tensor.ts';
import { type Constant, type Nodes, scalar } from './nodes.ts';

/** The form in which onnxruntime multiplies a weight: unpacked, or as it is stored. */
export type ProductFormat = Exclude<WeightFormat, 'f16'>;

const ACTIVATION_NODES = { relu: 'Relu', gelu: 'com.microsoft.Gelu', 'gelu-tanh': 'com.microsoft.FastGelu' };

/** MatMulNBits's level for rounding each block of activations to 8 bits, which lets it use integer dot products. */
const INTEGER_ARITHMETIC = 4;

/** MatMulNBits wants unsigned values, f32 scales, and for 4 bits each row's zeros packed two a byte. */
function blockConstants({ format, rows, columns, data, scales }: StoredTensor): Constant[] {
  const blocks = columns / BLOCK;
  const halves = asHalves(scales);
  const stride = format === 'q8' ? 1 : 2;
  const floats = new Float32Array(rows * blocks);
  for (let block = 0; block < floats.length; block++) floats[block] = halfToFloat(halves[stride * block]);
  // Rounding activations to integers would turn what such a scale gives into ordinary numbers.
  if (!floats.every(Number.isFinite)) throw notFinite();
  const dims = [rows, blocks, data.length / floats.length];
  const scaleConstant = { dims: [rows, blocks], data: floats };
  if (format === 'q8') {
    const words = new Int32Array(data.slice().buffer);
    for (let i = 0; i < words.length; i++) words[i] ^= 0x80808080;
    return [{ dims, data: new Uint8Array(words.buffer) }, scaleConstant];
  }
  const rowBytes = Math.ceil(blocks / 2);
  const zeros = new Uint8Array(rows * rowBytes);
  for (let block = 0; block < floats.length; block++) {
    const column = block % blocks;
    zeros[Math.floor(block / blocks) * rowBytes + (column >> 1)] |=
      halfToFloat(halves[2 * block + 1]) << (4 * (column & 1));
  }
  return [{ dims, data }, scaleConstant, { dims: [rows, rowBytes], data: zeros }];
}

/** A larger weight, such as a vocabulary's, is multiplied in pieces, so that it can be loaded in pieces. */
const PIECE_BYTES = 16 * 2 ** 20;

export function product(
  nodes: Nodes,
  x: string,
  weight: Pick<StoredTensor, 'rows' | 'columns'>,
  format: ProductFormat,
  read: () => Promise<StoredTensor>,
): string {
  const { columns } = weight;
  const rowBytes = storedBytes({ format, rows: 1, columns }).data;
  const pieceRows = Math.floor(PIECE_BYTES / rowBytes);
  const pieces: string[] = [];
  let whole: StoredTensor | undefined;
  for (let first = 0; first < weight.rows; first += pieceRows) {
    const rows = Math.min(pieceRows, weight.rows - first);
    const load = async () => {
      const tensor = whole ?? (await read());
      whole = first + rows < weight.rows ? tensor : undefined;
      const piece = sliceRows(tensor, first, rows);
      return format === 'f32' ? [{ dims: [rows, columns], data: dequantize(piece) }] : blockConstants(piece);
    };
    const weights = { count: { f32: 1, q8: 2, q4: 3 }[format], bytes: rows * rowBytes, load };
    const blocked = {
      K: columns,
      N: rows,
      bits: format === 'q8' ? 8 : 4,
      block_size: BLOCK,
      accuracy_level: INTEGER_ARITHMETIC,
    };
    pieces.push(
      format === 'f32'
        ? nodes.addWeighted('Gemm', x, weights, { transB: 1 })
        : nodes.addWeighted('com.microsoft.MatMulNBits', x, weights, blocked),
    );
  }
  return pieces.length === 1 ? pieces[0] : nodes.add('Concat', pieces, { axis: 1 });
}

export function lowerLinear(
  nodes: Nodes,
  op: Linear,
  names: readonly string[],
  format: ProductFormat,
  read: WeightReader,
): string {
  let y = product(nodes, names[op.x.id], op.weight, format, () => read(op.weight));
  if (op.scale !== 1) y = nodes.add('Mul', [y, scalar(op.scale)]);
  const { bias } = op;
  if (bias) {
    const load = async () => [{ dims: [bias.columns], data: dequantize(await read(bias)) }];
    y = nodes.addWeighted('Add', y, { count: 1, bytes: 0, load });
  }
  const [value, gate] = op.gated ? nodes.addMany('Split', 2, [y], { axis: -1, num_outputs: 2 }) : [y];
  // QuickGelu is `x * sigmoid(alpha * x)`.
  if (op.activation === 'silu') y = nodes.add('com.microsoft.QuickGelu', [value], { alpha: { float: 1 } });
  else y = op.activation === 'none' ? value : nodes.add(ACTIVATION_NODES[op.activation], [value]);
  if (gate) y = nodes.add('Mul', [y, gate]);
  return op.residual ? nodes.add('Add', [y, names[op.residual.id]]) : y;
}
