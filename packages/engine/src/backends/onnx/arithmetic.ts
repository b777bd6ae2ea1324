// Arithmetic on the CPU. onnxruntime does the products, softmaxes and large functions, each as a graph of one node. The
// backend's sessions cannot give their weights back, so the decoder's are read again.

import type { Arithmetic, Computed } from '../../gradients/evaluate.ts';
import { type Floats, type FunctionName, sizeOf } from '../../gradients/expression.ts';
import { loop } from '../../gradients/loops.ts';
import { Recycler } from '../../gradients/recycler.ts';
import { biasByDistance, type Weight } from '../../graph/graph.ts';
import type { Model } from '../../models/model.ts';
import { dequantize, isPacked } from '../../weights/formats.ts';
import { weightReader } from '../../weights/loader.ts';
import type { StoredTensor, TensorSource } from '../../weights/tensor.ts';
import { embed } from '../reference/ops.ts';
import { type Attribute, type Constant, Nodes } from './nodes.ts';
import type { Onnx } from './onnx.ts';
import { type PackedProduct, packedProduct } from './packed-products.ts';
import { buildProgram, type Program } from './stages.ts';
import type { CpuChannel } from './tile-source.ts';

/** From this many values on, onnxruntime's vector code repays the call. */
const MANY_VALUES = 8192;
const VECTORIZED: Partial<Record<FunctionName, string>> = { exp: 'Exp', erf: 'Erf' };

/** `kept` holds the look-up tables, which the backend has at hand. */
export function cpuArithmetic(
  model: Model,
  runtime: Onnx,
  kept: ReadonlyMap<string, StoredTensor>,
  source: Pick<TensorSource, 'read'>,
): Arithmetic<Floats> {
  const programs = new Map<string, Program>();
  const weights = new Map<string, Floats>();
  const products = new Map<string, PackedProduct>();
  const recycler = new Recycler();
  const read = weightReader(source, [model.step]);
  const stored = async (weight: Weight) => kept.get(weight.name) ?? read(weight);

  async function unpacked(weight: Weight): Promise<Floats> {
    if (!weights.has(weight.name)) weights.set(weight.name, dequantize(await stored(weight)));
    return weights.get(weight.name) as Floats;
  }

  async function run(type: string, inputs: Constant[], attributes: Record<string, Attribute> = {}): Promise<Floats> {
    const key = type + JSON.stringify(attributes);
    const names = inputs.map((_, index) => `input${index}`);
    let program = programs.get(key);
    if (!program) {
      const nodes = new Nodes();
      const output = nodes.add(type, names, attributes);
      program = await buildProgram(runtime, nodes.list, [output]);
      programs.set(key, program);
    }
    return (await program.run(Object.fromEntries(names.map((name, index) => [name, inputs[index]]))))[0];
  }

  const multiplied = (inputs: Constant[], transA: boolean, transB: boolean) =>
    run('com.microsoft.FusedMatMul', inputs, { transA: Number(transA), transB: Number(transB) });

  async function frozen(weight: Weight, back: boolean, x: Floats): Promise<Floats> {
    const key = `${weight.name} ${back}`;
    if (!products.has(key) && !weights.has(weight.name)) {
      const tensor = await stored(weight);
      if (isPacked(tensor)) products.set(key, await packedProduct(runtime, tensor, back));
      else weights.set(weight.name, dequantize(tensor));
    }
    const width = back ? weight.rows : weight.columns;
    const rows = x.length / width;
    const packed = products.get(key);
    if (packed) return packed.multiply(x, rows);
    const matrix = { dims: [weight.rows, weight.columns], data: await unpacked(weight) };
    return multiplied([{ dims: [rows, width], data: x }, matrix], false, !back);
  }

  async function compute(node: Computed, inputs: Floats[]): Promise<Floats> {
    const constants = inputs.map((data, index) => ({ dims: node.inputs[index].shape, data }));
    switch (node.kind) {
      case 'given':
        return node.values();
      case 'weight':
        return unpacked(node.weight);
      case 'distances':
        return biasByDistance(node.bias, await unpacked(node.bias.table));
      case 'embed':
        return embed(node.op, ({ name }) => kept.get(name) as StoredTensor, node.tokens, node.positions);
      case 'cached':
        return (node.channel as CpuChannel).keysValues[2 * node.layer + Number(node.part === 'values')] as Floats;
      case 'frozen':
        return frozen(node.op.weight, node.back, inputs[0]);
      case 'product':
        return multiplied(constants, node.flipA, node.flipB);
      case 'softmax':
        return run(node.log ? 'LogSoftmax' : 'Softmax', constants);
      default: {
        const type = node.kind === 'map' && inputs[0].length >= MANY_VALUES && VECTORIZED[node.name];
        return type ? run(type, constants) : loop(node, inputs, recycler.take(sizeOf(node.shape)));
      }
    }
  }

  return {
    checked: (work) => work(),
    compute,
    read: async (tensors) => tensors.map(({ held }) => held.slice()),
    free: (held) => recycler.give(held),
    async dispose() {
      weights.clear();
      for (const program of [...programs.values(), ...products.values()]) await program.release();
      programs.clear();
      products.clear();
    },
  };
}
