import { create } from 'webgpu';
import { createGpuBackend } from './alone.ts';
import { realModelInNode } from './real-in-node.ts';

const gpu = create([]);
realModelInNode('bart-large-cnn', (model, tensors) => createGpuBackend(model, tensors, { gpu }));
