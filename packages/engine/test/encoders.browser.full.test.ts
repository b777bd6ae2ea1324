import { realEncoderOnGpu } from './real-in-browser.ts';

realEncoderOnGpu('all-minilm', ['f32', 'q8']);
