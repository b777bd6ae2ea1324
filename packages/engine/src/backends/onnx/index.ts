export { createCpuBackend } from './backend.ts';
export { nativeRuntime } from './runtime.ts';
