// An ONNX graph under construction, as a list of nodes. Weights are read only when their part of the list is built.

export type Elements = Float32Array | Uint8Array | BigInt64Array;

export interface Constant {
  dims: readonly number[];
  data: Elements;
}

/** `{ float }` marks a number that ONNX wants as a float; any other is an integer. */
export type Attribute = number | readonly number[] | { float: number };

/** The type of a node that is no ONNX operator: whoever runs the program computes it. */
export const ON_HOST = 'host';

export interface Node {
  /** A `com.microsoft.` prefix names that domain. */
  type: string;
  /** An empty name leaves an optional input out. */
  inputs: string[];
  outputs: string[];
  attributes: Record<string, Attribute>;
  /** Inputs that are constant, by name. */
  constants: () => Promise<Record<string, Constant>>;
  /** What those constants take, where it is much. */
  weightBytes: number;
}

/** A value's name, a constant, or a list of integers. */
export type Input = string | Constant | number[];

export class Nodes {
  readonly list: Node[] = [];

  /** Adds a node with `count` outputs. */
  addMany(type: string, count: number, inputs: Input[], attributes: Node['attributes'] = {}): string[] {
    const id = this.list.length;
    const constants: Record<string, Constant> = {};
    const names = inputs.map((input, index) => {
      if (typeof input === 'string') return input;
      const name = `constant${id}.${index}`;
      constants[name] = Array.isArray(input) ? integers(input) : input;
      return name;
    });
    const outputs = Array.from({ length: count }, (_, index) => `value${id}.${index}`);
    this.list.push({ type, inputs: names, outputs, attributes, constants: async () => constants, weightBytes: 0 });
    return outputs;
  }

  add(type: string, inputs: Input[], attributes?: Node['attributes']): string {
    return this.addMany(type, 1, inputs, attributes)[0];
  }

  /** Adds a node whose inputs after the first are the `count` weights that `load` gives. */
  addWeighted(
    type: string,
    x: string,
    weights: { count: number; bytes: number; load: () => Promise<Constant[]> },
    attributes?: Node['attributes'],
  ): string {
    const names = Array.from({ length: weights.count }, (_, index) => `weight${this.list.length}.${index}`);
    const out = this.add(type, [x, ...names], attributes);
    const node = this.list[this.list.length - 1];
    node.constants = async () =>
      Object.fromEntries((await weights.load()).map((weight, index) => [names[index], weight]));
    node.weightBytes = weights.bytes;
    return out;
  }
}

export const integers = (values: readonly number[], dims = [values.length]): Constant => ({
  dims,
  data: BigInt64Array.from(values, BigInt),
});

export const scalar = (value: number): Constant => ({ dims: [], data: Float32Array.of(value) });
