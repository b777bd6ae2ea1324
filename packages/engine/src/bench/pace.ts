// How fast a runtime runs an instruction model, from a second's work on a slice of one with random weights.
import type { Graph } from '../graph/graph.ts';
import type { Runtime } from '../seam/runtime.ts';
import { llamaShape, repeatedTensors, someTokens } from './shapes.ts';

/** For each thousand million weights. */
export interface Pace {
  /** To prefill a token. */
  tokenMs: number;
  stepMs: number;
}

/** Its 84 MB are more than a processor's cache holds, as a whole model's are. */
const LAYERS = 8;
const [ROWS, PASSES, ROUNDS] = [64, 8, 3];

const billionsIn = ({ ops }: Graph) =>
  ops.reduce((sum, op) => sum + (op.kind === 'linear' ? op.weight.rows * op.weight.columns : 0), 0) / 1e9;

export async function measurePace(runtime: Runtime): Promise<Pace> {
  const model = llamaShape(LAYERS, 256);
  const backend = await runtime.causal(model, repeatedTensors(model, 'q8'));
  try {
    /** A GPU's answer is waited for only once, as that wait does not grow with the model. */
    async function msOf(passes: number, rows: number): Promise<number> {
      const run = await backend.open({ channels: [], position: 0, capacity: passes * rows, writes: false });
      const started = performance.now();
      for (let pass = 0; pass < passes; pass++) await run.prefill(someTokens(rows, pass), pass * rows);
      backend.release(await run.keep());
      return (performance.now() - started) / (passes * rows * billionsIn(model.prefill));
    }
    const pace = { tokenMs: Infinity, stepMs: Infinity };
    for (let round = 0; round < ROUNDS; round++) {
      pace.tokenMs = Math.min(pace.tokenMs, await msOf(1, ROWS));
      pace.stepMs = Math.min(pace.stepMs, await msOf(PASSES, 1));
    }
    return pace;
  } finally {
    await backend.dispose();
  }
}
