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

type Run = (out: Floats, at: number, count: number, a: Floats, x: number, b: Floats, y: number, factor: number) => void;

/** One run of a result, by whether `a` and `b` advance along it. A loop for each case is several times as fast as one for all. */
const RUNS: Record<'add' | 'multiply', Record<'both' | 'first' | 'second', Run>> = {
  add: {
    both(out, at, count, a, x, b, y, factor) {
      for (let i = 0; i < count; i++) out[at + i] = a[x + i] + factor * b[y + i];
    },
    first(out, at, count, a, x, b, y, factor) {
      for (let i = 0, term = factor * b[y]; i < count; i++) out[at + i] = a[x + i] + term;
    },
    second(out, at, count, a, x, b, y, factor) {
      for (let i = 0, term = a[x]; i < count; i++) out[at + i] = term + factor * b[y + i];
    },
  },
  multiply: {
    both(out, at, count, a, x, b, y) {
      for (let i = 0; i < count; i++) out[at + i] = a[x + i] * b[y + i];
    },
    first(out, at, count, a, x, b, y) {
      for (let i = 0, factor = b[y]; i < count; i++) out[at + i] = a[x + i] * factor;
    },
    second: (out, at, count, a, x, b, y) => RUNS.multiply.first(out, at, count, b, y, a, x, 1),
  },
};

function combine(node: Of<'add' | 'multiply'>, a: Floats, b: Floats, out: Floats) {
  const [first, second] = node.inputs.map(({ shape }) => stridesOf(shape));
  const [outer, middle, inner] = node.shape;
  const run = RUNS[node.kind][first[2] === second[2] ? 'both' : first[2] ? 'first' : 'second'];
  const factor = node.kind === 'add' ? node.factor : 1;
  for (let i = 0, at = 0; i < outer; i++) {
    for (let j = 0; j < middle; j++, at += inner) {
      // Whole numbers, and known to the compiler as such.
      run(out, at | 0, inner | 0, a, (i * first[0] + j * first[1]) | 0, b, (i * second[0] + j * second[1]) | 0, factor);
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
