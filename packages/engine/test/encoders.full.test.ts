import { realEncoderInNode } from './real-in-node.ts';

realEncoderInNode('all-minilm', ['f32', 'q8']);
realEncoderInNode('nli-minilm', ['q8']);
realEncoderInNode('multilingual-minilm', ['q8']);
