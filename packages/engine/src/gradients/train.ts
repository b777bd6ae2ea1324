// Fits an adapter with Adam (Kingma and Ba, 2015), and keeps the values that did best on validation.
import type { Model } from '../models/model.ts';
import { randomFloats } from '../weights/synthetic.ts';
import type { Arithmetic } from './evaluate.ts';
import type { Floats } from './expression.ts';
import { objective, type Target } from './loss.ts';
import { type Adapter, type Kind, type Parts, parametersOf } from './parameters.ts';
import type { Source } from './terms.ts';

export interface Lesson {
  source: Source;
  /** Epochs take them in turn. Validation takes the first. */
  targets: readonly Target[];
}

/** All that a run needs to go on from the end of an epoch, exactly as if it had not stopped. */
export interface Training {
  values: Floats;
  /** Adam's running means of the gradient and of its square. */
  means: Floats;
  squares: Floats;
  best: Floats;
  /** By epoch. Epoch 0 is before any learning, and has no training loss. */
  losses: { training?: number; validation: number }[];
}

export interface Course {
  parts: Parts;
  training: readonly Lesson[];
  validation: readonly Lesson[];
  epochs: number;
  /** A factor on every learning rate. */
  rate: number;
  seed: number;
  signal?: AbortSignal;
  onProgress?(done: number): void;
  onEpoch?(state: Training): void | Promise<void>;
}

/** From the length of the parameter's rows: Adam moves every value about as far, and a row's moves add up. */
const RATES: Record<Kind, (columns: number) => number> = {
  down: (columns) => 0.025 / Math.sqrt(columns),
  up: () => 0.0125,
  offset: () => 0.0025,
  gate: (columns) => 0.25 / columns,
  gateBias: () => 0.25,
  biasScale: () => 0.125,
  share: () => 1.25,
};
const BATCH = 2;
const [MEAN_DECAY, SQUARE_DECAY] = [0.9, 0.999];
/** Learning ends after this many epochs that did no better on validation, or a quarter of all if that is more. */
const PATIENCE = 2;

export const freshTraining = ({ values }: Adapter): Training => ({
  values: values.slice(),
  means: new Float32Array(values.length),
  squares: new Float32Array(values.length),
  best: values.slice(),
  losses: [],
});

export const bestEpoch = ({ losses }: Pick<Training, 'losses'>): number =>
  losses.reduce((best, { validation }, epoch) => (validation < losses[best].validation ? epoch : best), 0);

export function shuffled<T>(items: readonly T[], seed: number): T[] {
  const keys = randomFloats(items.length, seed);
  return [...items.keys()].sort((a, b) => keys[a] - keys[b]).map((index) => items[index]);
}

/** Changes `state` as it goes. */
export async function train(arithmetic: Arithmetic, model: Model, course: Course, state: Training): Promise<void> {
  const { parts, training, validation, epochs } = course;
  const { loss, gradient } = await objective(arithmetic, model, course.signal);
  const adapter = { parts, values: state.values };
  const batches = Math.ceil(training.length / BATCH);

  /** `step` counts from 1. The rate falls in a line to zero, as in the paper. */
  function update(sums: Floats, count: number, step: number) {
    const { values, means, squares } = state;
    const unbiased = Math.sqrt(1 - SQUARE_DECAY ** step) / (1 - MEAN_DECAY ** step);
    const factor = course.rate * unbiased * (1 - (step - 1) / (epochs * batches));
    for (const { kind, shape, start, end } of parametersOf(model, parts)) {
      const rate = factor * RATES[kind](shape[2]);
      for (let i = start; i < end; i++) {
        means[i] += (1 - MEAN_DECAY) * (sums[i] / count - means[i]);
        squares[i] += (1 - SQUARE_DECAY) * ((sums[i] / count) ** 2 - squares[i]);
        values[i] -= (rate * means[i]) / (Math.sqrt(squares[i]) + 1e-8);
      }
    }
  }

  async function trainEpoch(epoch: number): Promise<number> {
    const order = shuffled(training, 1000 * course.seed + epoch);
    let total = 0;
    for (let batch = 0; batch < batches; batch++) {
      const lessons = order.slice(batch * BATCH, (batch + 1) * BATCH);
      const sums = new Float32Array(state.values.length);
      for (const { source, targets } of lessons) {
        const found = await gradient(adapter, source, targets[(epoch - 1) % targets.length]);
        for (let i = 0; i < sums.length; i++) sums[i] += found.gradient[i];
        total += found.loss;
      }
      const step = (epoch - 1) * batches + batch + 1;
      update(sums, lessons.length, step);
      course.onProgress?.(step / (epochs * batches));
    }
    return total / training.length;
  }

  const patience = Math.max(PATIENCE, Math.floor(epochs / 4));
  for (let epoch = state.losses.length; epoch <= epochs && epoch <= bestEpoch(state) + patience; epoch++) {
    const trained = epoch > 0 ? await trainEpoch(epoch) : undefined;
    let total = 0;
    for (const { source, targets } of validation) total += await loss(adapter, source, targets[0]);
    state.losses.push({ training: trained, validation: total / validation.length });
    if (bestEpoch(state) === epoch) state.best.set(state.values);
    await course.onEpoch?.(state);
  }
}
