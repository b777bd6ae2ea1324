// Arithmetic on small tensors, written down and not yet done. Few enough kinds of node that each backend can compute
// them all, and the gradient of each is made of the others. Every tensor has three axes, the last of which runs fastest.

import type { Embed, Linear, RelativeBias, Weight } from '../graph/graph.ts';
import type { Channel } from '../seam/backend.ts';

export type Shape = readonly [number, number, number];
export type Axis = 0 | 1 | 2;
export type Floats = Float32Array<ArrayBuffer>;

export const FUNCTIONS = ['exp', 'log', 'rsqrt', 'sigmoid', 'erf', 'step'] as const;
export type FunctionName = (typeof FUNCTIONS)[number];

type Operation =
  /** `values` is called when they are needed, and what it gives is not changed. */
  | { kind: 'given'; values(): Floats }
  /** A result that an `Arithmetic` still holds from before. */
  | { kind: 'held'; held: unknown }
  | { kind: 'weight'; weight: Weight }
  /** `[1, 2 * reach + 1, heads]` */
  | { kind: 'distances'; bias: RelativeBias }
  | { kind: 'embed'; op: Omit<Embed, 'kind' | 'out'>; tokens: readonly number[]; positions: readonly number[] }
  /** A channel's keys, `[heads, tokens, head size]`, or its values, `[heads, head size, tokens]`. */
  | { kind: 'cached'; channel: Channel; layer: number; part: 'keys' | 'values' }
  /** `x weight'`, or going back, `x weight`. */
  | { kind: 'frozen'; op: Pick<Linear, 'weight' | 'gated'>; back: boolean }
  /** `a + factor * b`, and `a * b`. An axis of length 1 is repeated to fit the other's. */
  | { kind: 'add'; factor: number }
  | { kind: 'multiply' }
  | { kind: 'map'; name: FunctionName }
  | { kind: 'sum'; axis: Axis }
  /** Along the last axis. */
  | { kind: 'softmax'; log: boolean }
  /** A matrix product for each index of the first axis. Either side may be transposed first. */
  | { kind: 'product'; flipA: boolean; flipB: boolean }
  /** `out[i] = x[i + offset]` along an axis, and zero where that is outside `x`. */
  | { kind: 'window'; axis: Axis; offset: number }
  /** Exchanges the first two axes. */
  | { kind: 'swap' }
  | { kind: 'reshape' };

export type Expression = Operation & { shape: Shape; inputs: readonly Expression[]; serial: number };

export const sizeOf = ([a, b, c]: Shape): number => a * b * c;
const withLength = (shape: Shape, axis: Axis, length: number) => shape.with(axis, length) as unknown as Shape;

/** A shape as what comes before an axis, the axis, and what comes after. */
export const around = (shape: Shape, axis: Axis): Shape => [
  shape.slice(0, axis).reduce((a, b) => a * b, 1),
  shape[axis],
  shape.slice(axis + 1).reduce((a, b) => a * b, 1),
];

let serial = 0;
export const node = (operation: Operation, shape: Shape, ...inputs: Expression[]): Expression => ({
  ...operation,
  shape,
  inputs,
  serial: serial++,
});
export const given = (values: Floats, shape: Shape = [1, 1, values.length]) =>
  node({ kind: 'given', values: () => values }, shape);
export const scalar = (value: number) => given(Float32Array.of(value));

/** A tensor whose element at each place is worked out by `at`. */
export function table(shape: Shape, at: (a: number, b: number, c: number) => number): Expression {
  const values = new Float32Array(sizeOf(shape));
  for (let a = 0, i = 0; a < shape[0]; a++) {
    for (let b = 0; b < shape[1]; b++) for (let c = 0; c < shape[2]; c++) values[i++] = at(a, b, c);
  }
  return given(values, shape);
}

function paired(operation: Operation, ...sides: (Expression | number)[]): Expression {
  const [a, b] = sides.map((side) => (typeof side === 'number' ? scalar(side) : side));
  return node(operation, a.shape.map((length, axis) => Math.max(length, b.shape[axis])) as unknown as Shape, a, b);
}

export const add = (a: Expression | number, b: Expression | number, factor = 1) =>
  paired({ kind: 'add', factor }, a, b);
export const subtract = (a: Expression | number, b: Expression) => add(a, b, -1);
export const addAll = (terms: readonly Expression[]) => terms.reduce((a, b) => add(a, b));
export const multiply = (a: Expression, b: Expression | number) => (b === 1 ? a : paired({ kind: 'multiply' }, a, b));
export const map = (name: FunctionName, x: Expression) => node({ kind: 'map', name }, x.shape, x);
export const softmax = (x: Expression, log = false) => node({ kind: 'softmax', log }, x.shape, x);
export const reshape = (x: Expression, shape: Shape) => node({ kind: 'reshape' }, shape, x);

export const sum = (x: Expression, axis: Axis) =>
  x.shape[axis] === 1 ? x : node({ kind: 'sum', axis }, withLength(x.shape, axis, 1), x);
export const mean = (x: Expression, axis: Axis) => multiply(sum(x, axis), 1 / x.shape[axis]);
export const sumAll = (x: Expression) => sum(sum(sum(x, 2), 1), 0);

export function swap(x: Expression): Expression {
  const [a, b, c] = x.shape;
  return node({ kind: a === 1 || b === 1 ? 'reshape' : 'swap' }, [b, a, c], x);
}

export const window = (x: Expression, axis: Axis, offset: number, length: number) =>
  node({ kind: 'window', axis, offset }, withLength(x.shape, axis, length), x);

export function join(a: Expression, b: Expression, axis: Axis): Expression {
  const length = a.shape[axis] + b.shape[axis];
  return add(window(a, axis, 0, length), window(b, axis, -a.shape[axis], length));
}

export const product = (a: Expression, b: Expression, { flipA = false, flipB = false } = {}) =>
  node({ kind: 'product', flipA, flipB }, [a.shape[0], a.shape[flipA ? 2 : 1], b.shape[flipB ? 1 : 2]], a, b);

/** `x` is `[1, rows, width]`. */
export const frozen = (x: Expression, op: Pick<Linear, 'weight' | 'gated'>, back = false) =>
  node({ kind: 'frozen', op, back }, [1, x.shape[1], back ? op.weight.columns : op.weight.rows], x);

/** Every node that `outputs` need, each after its inputs. A decoder's is too deep for recursion. */
export function inOrder(outputs: readonly Expression[]): Expression[] {
  const ordered = new Set<Expression>();
  const stack = outputs.toReversed();
  while (stack.length > 0) {
    const last = stack[stack.length - 1];
    const next = last.inputs.find((input) => !ordered.has(input));
    if (next) stack.push(next);
    else ordered.add(stack.pop() as Expression);
  }
  return [...ordered];
}
