// A `linear` op as ONNX nodes.
import type { Linear, Weight } from '../../graph/graph.ts';
import { dequantize, sliceRows, storedBytes } from '../../weights/formats.ts';
import type { WeightReader } from '../../weights/loader.ts';
import type { StoredFormat, StoredTensor } from '../../weights/tensor.ts';
import { blockProduct } from './block-product.ts';
import { type Nodes, scalar } from './nodes.ts';

/** The form in which onnxruntime multiplies a weight: unpacked, or as it is stored. */
export type ProductFormat = Exclude<StoredFormat, 'f16'>;
export type FormatOf = (weight: Weight) => ProductFormat;

const ACTIVATION_NODES = { relu: 'Relu', gelu: 'com.microsoft.Gelu', 'gelu-tanh': 'com.microsoft.FastGelu' };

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
    const readPiece = async () => {
      const tensor = whole ?? (await read());
      whole = first + rows < weight.rows ? tensor : undefined;
      return sliceRows(tensor, first, rows);
    };
    const load = async () => [{ dims: [rows, columns], data: dequantize(await readPiece()) }];
    pieces.push(
      format === 'f32'
        ? nodes.addWeighted('Gemm', x, { count: 1, bytes: rows * rowBytes, load }, { transB: 1 })
        : blockProduct(nodes, x, { format, rows, columns }, readPiece),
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
