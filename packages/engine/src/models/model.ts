// A model as the backends see it: its graphs by role, and the tensors they need. No weights are loaded here.
import { GistlensError } from '@gistlens/base/errors';
import * as v from 'valibot';
import type { Activation, Graph, Heads, Rotary, Weight } from '../graph/graph.ts';
import type { TensorSpec } from '../weights/tensor.ts';

/** How a family's checkpoints keep a tokenizer when they have no `tokenizer.json`. */
export type OlderTokenizer =
  | { kind: 'byte-pairs' | 'word-pieces' | 'none' }
  /** `inserted` are marks that come between the first two pieces and the rest, which all move up. */
  | { kind: 'sentence-pieces'; inserted?: readonly { text: string; score: number }[]; splitsAtSpaces?: boolean };

/** What a family's checkpoints assume of their text, and do not say. */
export interface TextDefaults {
  olderTokenizer: OlderTokenizer;
  /** The token that stands for the end of a line. */
  lineBreak?: string;
}

export interface WriterDefaults extends TextDefaults {
  /** What the configuration class of transformers assumes when a key is absent. */
  generation: Record<string, number>;
  /** Where the checkpoint has settings for each task: what opens its input if they name nothing. */
  taskPrefix?: string;
  /** What goes before an aspect, so that it is tokenized as within a text. */
  aspectPrefix: string;
}

interface Network {
  family: string;
  width: number;
  vocabulary: number;
  /** The most tokens in one channel or sequence. */
  window: number;
  /** The config of a very small model that runs on the same kernels. */
  miniature(vocabulary: number): object;
  tensors: TensorSpec[];
}

/** An encoder-decoder, which writes. */
export interface Model extends Network {
  role: 'writer';
  text: WriterDefaults;
  /** The most tokens in one output, start token included. */
  maxOutputTokens: number;
  /** Of the channels' keys and values, and of the steps that read them. */
  heads: Heads;
  /** Tokens to the input of the encoder's first layer, which RelAttn compares with an aspect. Opens with `embed`. */
  input: Graph;
  /** Tokens to each decoder layer's cross-attention keys and values, side by side. */
  encode: Graph;
  /** Each row's latest token to its logits. */
  step: Graph;
}

/** A decoder-only model, which writes as it is told to. Its `window` is the most positions. */
export interface CausalModel extends Network {
  role: 'causal';
  text: TextDefaults;
  heads: Heads;
  keyHeads: number;
  layers: number;
  rotary: Rotary;
  /** Tokens to the input of the first layer, which RelAttn compares with an aspect. It is one `embed`. */
  input: Graph;
  /** Tokens to their keys and values: `step`'s own ops, up to its last attention. It has no output. */
  prefill: Graph;
  /** Tokens to their keys and values, and to the logits of what follows each. */
  step: Graph;
}

export const POOLINGS = ['mean', 'first', 'max'] as const;

/** `out(tanh(hidden(the first token's state)))` */
export interface Classifier {
  labels: string[];
  /** Without it, `out` scores each token, and not the whole input. */
  hidden?: { weight: Weight; bias: Weight };
  out: { weight: Weight; bias: Weight };
}

/** A model that turns a sequence into a vector, or into a score for each class. */
export interface EncoderModel extends Network {
  role: 'encoder';
  text: TextDefaults;
  /** Tokens to their last hidden states. */
  encode: Graph;
  /** What is added to the position of a token in the second text of a pair: 0 where the model has no segments. */
  segmentOffset: number;
  pooling: (typeof POOLINGS)[number];
  /** What it was trained to find before a query, and before a passage. */
  prompts: { query: string; passage: string };
  classifier?: Classifier;
}

export type AnyModel = Model | CausalModel | EncoderModel;

/** What a family makes of a config. `apart` is as for `describeModel`. */
export type Family = (
  config: unknown,
  apart: readonly string[],
) => Omit<Model, 'tensors'> | Omit<CausalModel, 'tensors'> | Omit<EncoderModel, 'tensors'>;

/** Those whose weights a backend holds. */
export const graphsOf = (model: ReturnType<Family>): Graph[] =>
  model.role === 'writer' ? [model.encode, model.step] : [model.role === 'causal' ? model.step : model.encode];

/** A size in a config. The ceiling keeps a damaged one from asking for absurd amounts of memory. */
export const size = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most));

export function parseConfig<Schema extends v.GenericSchema>(schema: Schema, json: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, json);
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new GistlensError(
    'checkpoint-invalid',
    `config.json is not valid at "${v.getDotPath(issue)}": ${issue.message}`,
  );
}

const ACTIVATION_NAMES = new Map<string, Activation>([
  ['relu', 'relu'],
  ['gelu', 'gelu'],
  ['silu', 'silu'],
  ['gelu_new', 'gelu-tanh'],
  ['gelu_pytorch_tanh', 'gelu-tanh'],
]);

export function activationNamed(name: string): Activation {
  const activation = ACTIVATION_NAMES.get(name);
  if (!activation) throw new GistlensError('model-unsupported', `The activation "${name}" is not supported.`);
  return activation;
}
