import { realEncoderInNode } from './real-in-node.ts';

realEncoderInNode('nli-minilm', ['f32']);
realEncoderInNode('multilingual-minilm', ['f32']);
realEncoderInNode('xlm-roberta-base', ['f32'], 'FacebookAI/xlm-roberta-base');
