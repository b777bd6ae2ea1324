export { createWasmRuntime } from './backend.ts';
export type { Threads } from './machine.ts';
