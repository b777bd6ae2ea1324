// What users of gistlens pass in and get back when it learns.
import type { Documents, Notice, Progress, SummarizeOptions } from '../types.ts';

export interface Example {
  documents: Documents;
  focus?: string | readonly string[];
  /** What should be written. Of several, each is learned from in turn. */
  summary: string | readonly string[];
}

export interface LearnProgress extends Omit<Progress, 'stage'> {
  stage: Progress['stage'] | 'learn' | 'compare';
}

export interface Epoch {
  /** 0 is before any learning. */
  epoch: number;
  /** Mean cross entropy, in nats a token. Epoch 0 has no training loss. */
  trainingLoss?: number;
  validationLoss: number;
}

/** The options of `summarize` say how the adapter will be used. `blend` is where its gates start: 0.07 by default. */
export interface LearnOptions extends Omit<SummarizeOptions, 'focus' | 'adapter' | 'stepSize' | 'mix' | 'onProgress'> {
  /** How many examples, from the end, validate and do not train. Default: half. */
  validation?: number;
  /** The most passes over the examples. Default: 4. */
  epochs?: number;
  /** Of the updates to cross attention, up to 16. With 0, only the steering is learned. Default: 4. */
  rank?: number;
  /** A factor on the learning rates. Default: 1. */
  rate?: number;
  seed?: number;
  /** How many other examples' documents are mixed into each. Default: 2 with `steering: 'question'`, else 0. */
  distractors?: number;
  /** Whether each channel's share is learned from the focus. Default: true, unless `combine` is named. */
  learnShares?: boolean;
  /** Whether the validation examples are summarized without and with the adapter at the end. Default: true. */
  compare?: boolean;
  /** A checkpoint to go on from. One that was made from other examples or options is set aside, with a notice. */
  resume?: Blob | BufferSource;
  onProgress?: (progress: LearnProgress) => void;
  onEpoch?: (epoch: Epoch & { checkpoint: Uint8Array<ArrayBuffer> }) => void;
}

/** ROUGE-1 against the examples' summaries, from 0 to 100, without the adapter and with it. */
export interface Scores {
  before: number;
  after: number;
}

export interface Comparison {
  /** An index into the examples that were passed. */
  example: number;
  before: string;
  after: string;
  scores: Scores;
}

export interface Learning {
  /** The file, for the option `adapter`. */
  adapter: Uint8Array<ArrayBuffer>;
  /** Empty for an instruction model, which is shown its examples and not trained. */
  epochs: Epoch[];
  /** The epoch whose values the adapter has. */
  bestEpoch: number;
  /** One for each validation example, and their mean. Empty and absent with `compare: false`. */
  comparisons: Comparison[];
  scores?: Scores;
  notices: Notice[];
}

export interface AdapterInfo {
  /** The name of the model that it was learned on. */
  model: string;
  /** An instruction model's is `'auto'`. */
  steering: 'auto' | 'relattn' | 'bias' | 'prefix' | 'question' | 'none';
  /** The file holds the text of some of its examples, as an instruction model's does. */
  holdsText?: boolean;
  /** How many it was trained on. */
  examples: number;
  scores?: Scores;
}
