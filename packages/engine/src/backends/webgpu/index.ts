export { createGpuRuntime } from './backend.ts';
export { requestAdapter } from './device.ts';
export { UnexplainedLoss } from './loss.ts';
