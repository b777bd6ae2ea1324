import { createWasmBackend } from '../src/backends/wasm/index.ts';
import { cpuSuite } from './cpu-suite.ts';

cpuSuite(createWasmBackend);
