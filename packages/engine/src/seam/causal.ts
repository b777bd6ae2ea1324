// The seam of decoder-only models. All that such a model does is to go on from a context: a shared prefix from nothing,
// each channel from the prefix, and a question and its answer from the prefix and any choice of channels.
import type { CausalModel } from '../models/model.ts';
import type { Work } from './backend.ts';

/** A run of tokens whose keys and values a backend holds, until they are released. */
export interface Held {
  readonly length: number;
}

/**
 * What rows attend to, beside each other. In every layer and head, let `p` be one softmax over the prefix, the channels
 * with their biases, and the rows so far; and `m` the part of `p` that the channels draw together. A channel's token then
 * weighs `p`, or with `weights`, `m * (weights[c] * its softmax within channel c + steer)`. All others weigh `p`.
 */
export interface Context {
  prefix?: Held;
  /** The same one may be listed twice. */
  channels: readonly Held[];
  /** Finite, for the channels' tokens end to end. Zero when absent. */
  biases?: Float32Array<ArrayBuffer>;
  /** One a channel. */
  weights?: Float32Array<ArrayBuffer>;
  /** As `biases`, and only with `weights`. */
  steer?: Float32Array<ArrayBuffer>;
}

export interface ContinuationPlan extends Context {
  /** Of its first token. */
  position: number;
  /** The most tokens that it will have. */
  capacity: number;
  /** Whether `step` will be called. */
  writes: boolean;
}

/** The most tokens in one `prefill`, which bounds its memory, and in one `step`. */
export const PREFILL_ROWS = 256;
export const STEP_ROWS = 4;

/** `at` is the place of the first of `tokens`. It is at most the number so far, and any from there on are dropped. */
export interface Continuation {
  prefill(tokens: readonly number[], at: number, work?: Work): Promise<void>;
  /** The logits of what follows each token, `[tokens, vocabulary]`, in an array that is the caller's. */
  step(tokens: readonly number[], at: number): Promise<Float32Array>;
  /** Ends it, and keeps its keys and values, which fill its capacity. If any is not finite, this or a later step fails. */
  keep(): Promise<Held>;
  /** Ends it, unless `keep` has. */
  dispose(): void;
}

/** One continuation is open at a time, and nothing is released meanwhile. */
export interface CausalBackend {
  readonly model: CausalModel;
  /** What the keys and values of one token take. */
  readonly bytesPerToken: number;
  /** The most tokens that a step is given, if not `STEP_ROWS`. With 1, nothing is drafted. */
  readonly stepRows?: number;
  open(plan: ContinuationPlan): Promise<Continuation>;
  release(held: Held): void;
  /** RelAttn's relevance of each token to an aspect. Runs no layer. */
  relevance(tokens: readonly number[], aspect: readonly number[]): Promise<Float32Array>;
  dispose(): Promise<void>;
}

/** The numbers in one token's keys and values, over all layers. */
export const keptValues = ({ layers, keyHeads, heads }: CausalModel): number => 2 * layers * keyHeads * heads.size;

/** `[rows, head size]`: each row's cosines, then its sines. A GPU's own are too coarse for large angles. */
export function rotations({ rotary }: CausalModel, position: number, rows: number): Float32Array<ArrayBuffer> {
  const half = rotary.frequencies.length;
  return new Float32Array(rows * 2 * half).map((_, i) => {
    // Rounded to f32, as PyTorch's is.
    const angle = Math.fround((position + Math.floor(i / (2 * half))) * rotary.frequencies[i % half]);
    return rotary.scale * (i % (2 * half) < half ? Math.cos(angle) : Math.sin(angle));
  });
}
