import { describe } from 'vitest';
import { createWasmBackend } from './alone.ts';
import { realModelInNode } from './real-in-node.ts';

describe('native', () => realModelInNode('bart-large-cnn'));
describe('WebAssembly', () => realModelInNode('bart-large-cnn', createWasmBackend));
