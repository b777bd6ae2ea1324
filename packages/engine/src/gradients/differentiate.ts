// Reverse-mode differentiation: from the expression of a loss to the expressions of its gradients.
import {
  add,
  type Expression,
  type FunctionName,
  frozen,
  inOrder,
  map,
  multiply,
  product,
  reshape,
  type Shape,
  scalar,
  subtract,
  sum,
  swap,
  table,
  window,
} from './expression.ts';

/** From a function's argument and its value. */
const SLOPES: Record<Exclude<FunctionName, 'step'>, (x: Expression, y: Expression) => Expression> = {
  exp: (_, y) => y,
  log: (_, y) => map('exp', multiply(y, -1)),
  rsqrt: (_, y) => multiply(multiply(y, y), multiply(y, -0.5)),
  sigmoid: (_, y) => multiply(y, subtract(1, y)),
  erf: (x) => multiply(map('exp', multiply(multiply(x, x), -1)), 2 / Math.sqrt(Math.PI)),
};

/** Undoes the repeating of axes. */
const summedTo = (shape: Shape, gradient: Expression) =>
  ([2, 1, 0] as const).reduce((result, axis) => (shape[axis] === 1 ? sum(result, axis) : result), gradient);

/** The gradient of one of a node's inputs, given the node's own, `g`. */
function backward(node: Expression, input: number, g: Expression): Expression | undefined {
  const [a, b] = node.inputs;
  const { shape } = node.inputs[input];
  switch (node.kind) {
    case 'frozen':
      return frozen(g, node.op, !node.back);
    case 'add':
      return multiply(summedTo(shape, g), input === 0 ? 1 : node.factor);
    case 'multiply':
      return summedTo(shape, multiply(g, input === 0 ? b : a));
    case 'map':
      return node.name === 'step' ? undefined : multiply(g, SLOPES[node.name](a, node));
    case 'sum': {
      const along = shape.map((length, axis) => (axis === node.axis ? length : 1)) as unknown as Shape;
      return multiply(
        g,
        table(along, () => 1),
      );
    }
    case 'softmax':
      return node.log
        ? subtract(g, multiply(map('exp', node), sum(g, 2)))
        : multiply(node, subtract(g, sum(multiply(g, node), 2)));
    case 'product': {
      const { flipA, flipB } = node;
      if (input === 0) return flipA ? product(b, g, { flipA: flipB, flipB: true }) : product(g, b, { flipB: !flipB });
      return flipB ? product(g, a, { flipA: true, flipB: flipA }) : product(a, g, { flipA: !flipA });
    }
    case 'window':
      return window(g, node.axis, -node.offset, shape[node.axis]);
    case 'swap':
      return swap(g);
    default:
      return reshape(g, shape);
  }
}

/** `loss` is one number. A variable that it does not depend on has no gradient. */
export function differentiate(loss: Expression, variables: readonly Expression[]): (Expression | undefined)[] {
  const nodes = inOrder([loss]).sort((a, b) => a.serial - b.serial);
  const varying = new Set(variables);
  for (const node of nodes) if (node.inputs.some((input) => varying.has(input))) varying.add(node);
  const gradients = new Map([[loss, scalar(1)]]);
  for (const node of nodes.reverse()) {
    const gradient = gradients.get(node);
    for (const [index, input] of node.inputs.entries()) {
      const part = gradient && varying.has(input) && backward(node, index, gradient);
      if (!part) continue;
      const before = gradients.get(input);
      gradients.set(input, before ? add(before, part) : part);
    }
  }
  return variables.map((variable) => gradients.get(variable));
}
