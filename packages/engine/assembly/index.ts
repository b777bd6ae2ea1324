// The CPU's kernels, in AssemblyScript, compiled at build time. They use 128-bit SIMD, with which every device
// computes the same bits. A second build has relaxed SIMD's products too.
//
// Each is called once for each `task` of a job, on any thread, and `scratch` is that thread's own memory. Addresses are
// in bytes, and 0 stands for an array that is absent. They keep no state and allocate nothing.
export { cachedAttention, channelAttention, fullAttention } from './attention';
export { causalAttention, rotate } from './causal';
export { linear } from './linear';
export { packKeysValues } from './panels';
export { backward, product } from './products';
export { roundRows } from './rounding';
export { logSoftmax, norm, rowSoftmax } from './rows';
export { probeDot, roundBlocks, tileWeights } from './tiles';
