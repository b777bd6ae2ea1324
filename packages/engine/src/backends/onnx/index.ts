export { createCpuBackend } from './backend.ts';
export { nativeRuntime, type Runtime } from './runtime.ts';
