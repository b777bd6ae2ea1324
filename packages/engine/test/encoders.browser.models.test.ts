import { realEncoderOnGpu } from './real-in-browser.ts';

realEncoderOnGpu('nli-minilm', ['f32', 'q8']);
realEncoderOnGpu('multilingual-minilm', ['q8']);
