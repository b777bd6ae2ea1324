// Tokens in, tokens out. The fast backends have entries of their own, so that each loads only when used.

export { referenceRuntime } from './backends/reference/backend.ts';
export { beamSearch } from './decoding/beam-search.ts';
export { forceTokens } from './decoding/force-tokens.ts';
export * from './decoding/search.ts';
export { type Encoder, type EncoderInput, loadEncoder } from './encoding/encoder.ts';
export { describeModel, describeWriter } from './models/describe.ts';
export { describeOnDemand } from './models/families.ts';
export type { AnyModel, CausalModel, EncoderModel, Model, OlderTokenizer } from './models/model.ts';
export { SHARED_TABLE, TABLES } from './models/tables.ts';
export type * from './seam/backend.ts';
export { MAX_RANK } from './seam/backend.ts';
export type * from './seam/causal.ts';
export type { Runtime } from './seam/runtime.ts';
export { dequantize, nearestFormat, quantize, storedBytes, storedFormat } from './weights/formats.ts';
export { halfToFloat } from './weights/half.ts';
export * from './weights/tensor.ts';
