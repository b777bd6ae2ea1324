// Sessions and workers that a browser test can see and spoil.
import { onTestFinished, vi } from 'vitest';
import { Session } from '../src/session/session.ts';
import { startSummarizer } from '../src/summarizer.ts';
import { browserCpu } from '../src/worker/browser-cpu.ts';
import { ALONE, TINY_BART } from './tiny.ts';

/** A summarizer whose session runs on the page, where a test can reach its device. */
export async function start(gpu, options = {}, host = {}) {
  const session = new Session({ host, gpu: async () => gpu, cpu: async () => browserCpu });
  const summarizer = await startSummarizer(() => session, { model: TINY_BART, ...ALONE, weights: 'f32', ...options });
  onTestFinished(() => summarizer.dispose());
  return summarizer;
}

/** Every worker that is started from now on, and whether it has been ended. */
export function watchWorkers() {
  const workers = [];
  vi.stubGlobal(
    'Worker',
    class extends Worker {
      ended = false;
      constructor(...args) {
        super(...args);
        workers.push(this);
      }
      terminate() {
        this.ended = true;
        super.terminate();
      }
    },
  );
  onTestFinished(() => vi.unstubAllGlobals());
  return workers;
}
