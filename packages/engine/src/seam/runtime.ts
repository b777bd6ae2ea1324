// A runtime owns a device or threads. Any number of models are loaded into it, and it serves one call at a time.
import type { CausalModel, EncoderModel, Model } from '../models/model.ts';
import type { TensorSource } from '../weights/tensor.ts';
import type { Backend, Work } from './backend.ts';
import type { CausalBackend } from './causal.ts';

/** Tokens that attend to each other and to nothing else. */
export interface Sequence {
  tokens: readonly number[];
  /** Each token's row in the model's table of positions. Its place in `tokens`, unless given. */
  positions?: readonly number[];
}

export interface EncoderBackend {
  readonly model: EncoderModel;
  /** Each sequence's last hidden states, `[tokens, width]`. */
  states(sequences: readonly Sequence[], work?: Work): Promise<Float32Array[]>;
  dispose(): Promise<void>;
}

export interface Runtime {
  writer(model: Model, source: TensorSource, work?: Work): Promise<Backend>;
  causal(model: CausalModel, source: TensorSource, work?: Work): Promise<CausalBackend>;
  encoder(model: EncoderModel, source: TensorSource, work?: Work): Promise<EncoderBackend>;
  /** Whether its device is gone, so that every call would fail. */
  isLost?(): boolean;
  /** Comes after that of its models. */
  dispose(): Promise<void>;
}
