// Products with the decoder's packed weights, on onnxruntime's integer kernels: several times as fast as in f32, in half
// the memory. Those kernels multiply from one side only, so the backward pass has its own transposed copy, in q8.

import type { Floats } from '../../gradients/expression.ts';
import { BLOCK, dequantize, quantize, sliceRows, storedBytes } from '../../weights/formats.ts';
import type { StoredTensor } from '../../weights/tensor.ts';
import { product } from './lower-linear.ts';
import { Nodes } from './nodes.ts';
import type { Onnx } from './onnx.ts';
import { buildProgram, type Program } from './stages.ts';

/** Its rows are padded with zeros to whole blocks. */
function transposed(tensor: StoredTensor): StoredTensor {
  const blocks = Math.ceil(tensor.rows / BLOCK);
  const shape = { format: 'q8', rows: tensor.columns, columns: BLOCK * blocks } as const;
  const bytes = storedBytes(shape);
  const [data, scales] = [new Uint32Array(bytes.data / 4), new Uint16Array(bytes.scales / 2)];
  const turned = new Float32Array(shape.rows * BLOCK);
  const words = BLOCK / 4;
  for (let block = 0; block < blocks; block++) {
    const count = Math.min(BLOCK, tensor.rows - block * BLOCK);
    const values = dequantize(sliceRows(tensor, block * BLOCK, count));
    if (count < BLOCK) turned.fill(0);
    for (let row = 0; row < shape.rows; row++) {
      for (let i = 0; i < count; i++) turned[row * BLOCK + i] = values[i * shape.rows + row];
    }
    const packed = quantize(turned, shape.rows, BLOCK, 'q8');
    const [ownData, ownScales] = [new Uint32Array(packed.data.buffer), new Uint16Array(packed.scales.buffer)];
    for (let row = 0; row < shape.rows; row++) {
      scales[row * blocks + block] = ownScales[row];
      for (let i = 0; i < words; i++) data[(row * blocks + block) * words + i] = ownData[row * words + i];
    }
  }
  return { ...shape, data: new Uint8Array(data.buffer), scales: new Uint8Array(scales.buffer) };
}

export interface PackedProduct extends Pick<Program, 'release'> {
  multiply(x: Floats, rows: number): Promise<Floats>;
}

/** By the weight's transpose, as a layer does, or with `back` by the weight itself. */
export async function packedProduct(runtime: Onnx, weight: StoredTensor, back: boolean): Promise<PackedProduct> {
  const tensor = back ? transposed(weight) : weight;
  const { columns } = tensor;
  const nodes = new Nodes();
  const output = product(nodes, 'x', tensor, tensor.format as 'q8' | 'q4', async () => tensor);
  return productOf(await buildProgram(runtime, nodes.list, [output]), columns);
}

/** Apart from the function above, so that it does not keep the tensor alive. */
function productOf(program: Program, columns: number): PackedProduct {
  return {
    release: program.release,
    async multiply(x, rows) {
      const given = x.length / rows;
      const data = given === columns ? x : new Float32Array(rows * columns);
      if (data !== x)
        for (let row = 0; row < rows; row++) data.set(x.subarray(row * given, (row + 1) * given), row * columns);
      return (await program.run({ x: { dims: [rows, columns], data } }))[0];
    },
  };
}
