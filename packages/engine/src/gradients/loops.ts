// The nodes that only move or combine single values, as plain loops. A call into onnxruntime costs more than most of these.
import { around, type Expression, type Floats, type FunctionName, type Shape } from './expression.ts';

type Of<Kind> = Extract<Expression, { kind: Kind }>;

/** Abramowitz and Stegun, formula 7.1.26: within 1.5e-7. */
function erf(x: number): number {
  const t = 1 / (1 + 0.3275911 * Math.abs(x));
  const series = t * (0.254829592 + t * (-0.284496736 + t * (1.421413741 + t * (-1.453152027 + t * 1.061405429))));
  return Math.sign(x) * (1 - series * Math.exp(-x * x));
}

const FUNCTIONS: Record<FunctionName, (x: number) => number> = {
  exp: Math.exp,
  log: Math.log,
  rsqrt: (x) => 1 / Math.sqrt(x),
  sigmoid: (x) => 1 / (1 + Math.exp(-x)),
  erf,
  step: (x) => Number(x > 0),
};

/** An axis that is repeated has no stride. */
export const stridesOf = ([a, b, c]: Shape): Shape => [a > 1 ? b * c : 0, b > 1 ? c : 0, c > 1 ? 1 : 0];

function addAlike(a: Floats, b: Floats, factor: number, out: Floats) {
  for (let i = 0; i < out.length; i++) out[i] = a[i] + factor * b[i];
}

function combine(node: Of<'add' | 'multiply'>, a: Floats, b: Floats, out: Floats) {
  if (node.kind === 'add' && a.length === out.length && b.length === out.length)
    return addAlike(a, b, node.factor, out);
  const [first, second] = node.inputs.map(({ shape }) => stridesOf(shape));
  const [outer, middle, inner] = node.shape;
  const [stepA, stepB] = [first[2], second[2]];
  const factor = node.kind === 'add' ? node.factor : 0;
  for (let i = 0, at = 0; i < outer; i++) {
    for (let j = 0; j < middle; j++) {
      let x = i * first[0] + j * first[1];
      let y = i * second[0] + j * second[1];
      const end = at + inner;
      if (node.kind === 'add') for (; at < end; at++, x += stepA, y += stepB) out[at] = a[x] + factor * b[y];
      else for (; at < end; at++, x += stepA, y += stepB) out[at] = a[x] * b[y];
    }
  }
}

function sum([outer, length, inner]: Shape, x: Floats, out: Floats) {
  for (let i = 0, at = 0; i < outer; i++) {
    if (inner === 1) {
      let total = 0;
      for (const end = at + length; at < end; at++) total += x[at];
      out[i] = total;
    } else for (let j = 0; j < length; j++) for (let k = i * inner; k < (i + 1) * inner; k++) out[k] += x[at++];
  }
}

function window({ axis, offset, shape, inputs }: Of<'window'>, x: Floats, out: Floats) {
  const [outer, from, inner] = around(inputs[0].shape, axis);
  const [start, end] = [Math.max(0, offset), Math.min(from, offset + shape[axis])];
  for (let i = 0; i < outer; i++) {
    out.set(
      x.subarray((i * from + start) * inner, (i * from + end) * inner),
      (i * shape[axis] + start - offset) * inner,
    );
  }
}

function swap([outer, middle, inner]: Shape, x: Floats, out: Floats) {
  for (let i = 0, at = 0; i < outer; i++) {
    for (let j = 0; j < middle; j++) {
      for (let k = 0, from = (j * outer + i) * inner; k < inner; k++) out[at++] = x[from + k];
    }
  }
}

/** `out` may hold anything. */
export function loop(
  node: Of<'add' | 'multiply' | 'map' | 'sum' | 'window' | 'swap'>,
  [a, b]: Floats[],
  out: Floats,
): Floats {
  if (node.kind === 'sum' || node.kind === 'window') out.fill(0);
  if (node.kind === 'map') {
    const apply = FUNCTIONS[node.name];
    for (let i = 0; i < out.length; i++) out[i] = apply(a[i]);
  } else if (node.kind === 'sum') sum(around(node.inputs[0].shape, node.axis), a, out);
  else if (node.kind === 'window') window(node, a, out);
  else if (node.kind === 'swap') swap(node.shape, a, out);
  else combine(node, a, b, out);
  return out;
}
