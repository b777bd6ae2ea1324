import { createWasmBackend } from './alone.ts';
import { cpuSuite } from './cpu-suite.ts';

cpuSuite(createWasmBackend);
