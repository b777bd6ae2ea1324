// Computes expressions on a backend, and frees each intermediate result after its last use.

import { breathe } from '@gistlens/base/pause';
import { notFinite } from '../seam/best-tokens.ts';
import { type Expression, type Floats, inOrder, node as nodeOf, sizeOf } from './expression.ts';

export type Computed = Exclude<Expression, { kind: 'held' | 'reshape' }>;

/** What a backend supplies. `Held` is a tensor's values, wherever it keeps them. Nothing is changed once computed. */
export interface Arithmetic<Held = unknown> {
  /** All calls but `free` and `dispose` are made within `work`, so that the device's errors are caught. */
  checked<T>(work: () => Promise<T>): Promise<T>;
  compute(node: Computed, inputs: Held[]): Promise<Held>;
  read(tensors: { held: Held; length: number }[]): Promise<Floats[]>;
  free(held: Held): void;
  dispose(): Promise<void>;
}

export interface Evaluated {
  /** Of `read`. */
  values: Floats[];
  /** Leaves that stand for `keep` in later expressions. */
  kept: Expression[];
  /** Frees those. Whatever is left is freed with the arithmetic. */
  free(): void;
}

const sourceOf = (node: Expression): Expression => (node.kind === 'reshape' ? sourceOf(node.inputs[0]) : node);

/**
 * Work is done in the order in which it was written down, but a leaf waits until it is needed. In the outputs' order
 * instead, a backward pass would keep every layer's large gradients until its end.
 */
function schedule(outputs: readonly Expression[]): Expression[] {
  const computed = inOrder(outputs).filter(({ inputs }) => inputs.length > 0);
  return inOrder([...computed.sort((a, b) => a.serial - b.serial), ...outputs]);
}

export function evaluate(
  arithmetic: Arithmetic,
  { read = [], keep = [] }: { read?: readonly Expression[]; keep?: readonly Expression[] },
  signal?: AbortSignal,
): Promise<Evaluated> {
  const outputs = [...read, ...keep];
  const nodes = schedule(outputs).filter(({ kind }) => kind !== 'reshape');
  const lastUse = new Map<Expression, Expression | undefined>();
  for (const node of nodes) for (const input of node.inputs) lastUse.set(sourceOf(input), node);
  for (const output of outputs) lastUse.set(sourceOf(output), undefined);

  const owned = new Map<Expression, unknown>();
  const heldOf = (node: Expression) => {
    const source = sourceOf(node);
    return source.kind === 'held' ? source.held : owned.get(source);
  };
  function free(node: Expression) {
    if (owned.has(node)) arithmetic.free(owned.get(node));
    owned.delete(node);
  }
  const freeAll = () => [...owned.keys()].forEach(free);

  return arithmetic
    .checked(async () => {
      for (const node of nodes) {
        if (node.kind === 'held') continue;
        await breathe(signal);
        owned.set(node, await arithmetic.compute(node as Computed, node.inputs.map(heldOf)));
        for (const input of node.inputs.map(sourceOf)) if (lastUse.get(input) === node) free(input);
      }
      const values = await arithmetic.read(read.map((node) => ({ held: heldOf(node), length: sizeOf(node.shape) })));
      if (values.some((own) => own.some((value) => !Number.isFinite(value)))) throw notFinite();
      const kept = keep.map((node) => nodeOf({ kind: 'held', held: heldOf(node) }, node.shape));
      const wanted = new Set(keep.map(sourceOf));
      for (const node of read.map(sourceOf)) if (!wanted.has(node)) free(node);
      return { values, kept, free: freeAll };
    })
    .catch((error) => {
      freeAll();
      throw error;
    });
}
