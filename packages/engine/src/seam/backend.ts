// The seam between search and the backends: token ids go in, a few best tokens come out.
// Keys, values and logits cross it only through `arithmetic`, for gradients. A backend serves one call at a time.
import type { Arithmetic } from '../gradients/evaluate.ts';
import type { Model } from '../models/model.ts';
import type { TensorSource } from '../weights/tensor.ts';

/** A document, or a piece of one, whose cross-attention keys and values a backend holds. */
export interface Channel {
  readonly tokens: readonly number[];
}

/**
 * One choice of the terms of the cross-attention formula:
 * `sum over c of shares[c] * ((1 - blend) * softmax(q K_c' * scale + biases[c]) + blend * relevance[c]) V_c`
 */
export interface Candidate {
  /** One a channel, summing to 1. Equal when absent. */
  shares?: readonly number[];
  /** `[channels][tokens]`, finite. Zero when absent. */
  biases?: readonly ArrayLike<number>[];
  /** From 0 to 1; above 0 it needs an aspect. */
  blend?: number;
}

/** `x + x down' up`, where both are `[rank, heads * head size]`. */
export interface LowRank {
  down: Float32Array<ArrayBuffer>;
  up: Float32Array<ArrayBuffer>;
}

export const MAX_RANK = 16;

/** What an adapter makes of one decoder layer's cross attention. */
export interface LearnedLayer {
  /** One a head, in place of the candidates' blend. */
  blends: Float32Array<ArrayBuffer>;
  /** One a head, above 0. The candidates' biases are multiplied by it. */
  biasScales: Float32Array<ArrayBuffer>;
  /** Of the queries, and of the formula's result. */
  updates?: { queries: LowRank; results: LowRank };
}

export interface Learned {
  /** `[channels][tokens]`, in place of the aspect's. */
  relevance: readonly Float32Array[];
  layers: readonly LearnedLayer[];
}

export interface Steering {
  channels: readonly Channel[];
  candidates: readonly Candidate[];
  /** Token ids that the relevance vectors are made from. */
  aspect?: readonly number[];
  learned?: Learned;
}

/**
 * How the next step's rows will most likely be chosen, for a backend that gains by taking steps before it is asked to:
 * those with the best sums that do not end. It is a promise only that each row bans what `noRepeatNgram` rules out.
 */
export interface Lookahead {
  endToken: number;
  forcedFirstToken?: number;
  noRepeatNgram: number;
}

export interface DecoderPlan extends Steering {
  /** Rows for each candidate. */
  beams: number;
  /** The most steps that will be taken. */
  steps: number;
  /** How many tokens a step returns for each row. */
  top: number;
  /** Ids that no row may take at any step. */
  suppressed?: readonly number[];
  /** The most ids that a row bans in one step. */
  maxBanned: number;
  lookahead?: Lookahead;
  /** Stops the opening, and may stop a step. */
  signal?: AbortSignal;
}

export interface StepRow {
  /** The row's latest token. */
  token: number;
  /** The beam of the same candidate that this row continues. Ignored at the first step. */
  parent: number;
  banned: readonly number[];
  /** A token whose log-probability is wanted whether or not it is among the best. */
  probe?: number;
  /** Of its tokens' log-probabilities, for the lookahead. A spare row has none. */
  sum?: number;
}

export interface StepResult {
  /** Best first. Log-probabilities are those before any ban. Shorter than `top` only if bans leave too few. */
  best: { token: number; logProb: number }[];
  probeLogProb: number;
}

export interface Decoder {
  /**
   * `rows` is `[candidates][beams]`, and so is the result. `candidates` lists, in rising order, those still
   * searching; one that is left out is finished for good.
   */
  step(candidates: readonly number[], rows: readonly (readonly StepRow[])[]): Promise<StepResult[][]>;
  dispose(): void;
}

export interface Work {
  signal?: AbortSignal;
  /** Called with the part that is done, from 0 to 1. */
  onProgress?: (done: number) => void;
}

export interface Backend {
  readonly model: Model;
  /** What the keys and values of one source token take. */
  readonly bytesPerToken: number;
  /** Encodes each list of ids alone. Not while a decoder is open. */
  encode(channels: readonly (readonly number[])[], work?: Work): Promise<Channel[]>;
  release(channel: Channel): void;
  /** RelAttn's relevance of each of a channel's tokens to an aspect. Runs no encoder layer. */
  relevance(tokens: readonly number[], aspect: readonly number[]): Promise<Float32Array>;
  /** The most rows that one decoder should have, for the memory that they take. */
  maxRows(channels: readonly Channel[], steps: number): number;
  /** Throws what `open` would if it cannot have so many rows at all. The channels need not have been encoded. */
  checkRows?(channels: readonly Channel[], rows: number, steps: number): void;
  open(plan: DecoderPlan): Promise<Decoder>;
  /**
   * Loads the code for gradients, which the reference has none of. It reads from `source` only the weights that it
   * needs and cannot get from here.
   */
  arithmetic?(source: Pick<TensorSource, 'read'>): Promise<Arithmetic>;
  dispose(): Promise<void>;
}
