// How long answers take on this device, from its own measured speed.
import type { Pace } from '@gistlens/engine/bench';
import { namedModel } from '@gistlens/models/catalog';
import { wrap } from 'comlink';
import type { Measure } from '../bench/pace-worker.ts';
import type { Cell } from './work.ts';

export type Processor = 'GPU' | 'CPU';

/** A first answer of the default method. Its 35 steps with drafts cost about as much as so many plain ones. */
const ANSWER = { tokens: 400, steps: 60 };
const Q8_BYTES = 34 / 32;

export class Paces {
  readonly #known = new Map<Processor, Pace | 'measuring' | 'failed'>();
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  stateOf(processor: Processor): 'measuring' | 'failed' | 'measured' | undefined {
    const known = this.#known.get(processor);
    return typeof known === 'object' ? 'measured' : known;
  }

  /** Takes a second or two, and downloads no model. */
  async measure(processor: Processor): Promise<void> {
    if (this.stateOf(processor) === 'measuring') return;
    this.#known.set(processor, 'measuring');
    this.#onChange();
    const worker = new Worker(new URL('../bench/pace-worker.ts', import.meta.url), { type: 'module' });
    const broken = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
    const pace = Promise.race([wrap<Measure>(worker)(processor === 'GPU'), broken]);
    this.#known.set(processor, await pace.catch(() => 'failed' as const));
    worker.terminate();
    this.#onChange();
  }

  /** For one answer of a named instruction model. */
  secondsFor(model: string, processor: Processor): number | undefined {
    const pace = this.#known.get(processor);
    const billions = billionsIn(model);
    if (typeof pace !== 'object' || !billions) return undefined;
    return (billions * (ANSWER.tokens * pace.tokenMs + ANSWER.steps * pace.stepMs)) / 1e3;
  }
}

/** Of weights. Only the named instruction models' are known. */
export function billionsIn(model: string): number | undefined {
  const { followsInstructions, downloadBytes } = namedModel(model) ?? {};
  return followsInstructions && downloadBytes ? downloadBytes.q8 / Q8_BYTES / 1e9 : undefined;
}

/** What a run still needs. Each of its answers takes as long as those of `made` by the same model did, or else `usual`. */
export function secondsLeft(cells: readonly Cell[], made: readonly Cell[], usual?: number): number | undefined {
  const left = cells.filter(({ model, summary, error }) => model && !summary && !error);
  const times = made.flatMap(({ model, summary }) =>
    model === left[0]?.model && summary?.timings.steps ? summary.timings.totalMs / 1e3 : [],
  );
  const each = times.length > 0 ? times.reduce((a, b) => a + b) / times.length : usual;
  return left.length > 0 && each !== undefined ? left.length * each : undefined;
}
