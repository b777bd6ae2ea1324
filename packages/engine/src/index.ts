// Tokens in, tokens out. The fast backends have entries of their own, so that each loads only when used.
export type * from './backends/backend.ts';
export { MAX_RANK } from './backends/backend.ts';
export { createReferenceBackend } from './backends/reference/backend.ts';
export { beamSearch } from './decoding/beam-search.ts';
export { forceTokens } from './decoding/force-tokens.ts';
export * from './decoding/search.ts';
export * from './errors.ts';
export { describeModel } from './models/describe.ts';
export type { Model } from './models/model.ts';
export { SHARED_TABLE, TABLES } from './models/tables.ts';
export { breathe } from './pause.ts';
export { dequantize, quantize, storedBytes, storedFormat } from './weights/formats.ts';
export { halfToFloat } from './weights/half.ts';
export * from './weights/tensor.ts';
