// The kernels' threads in Node. They start from text, so they need no file, however the caller was bundled.
import { Worker } from 'node:worker_threads';
import type { Threads } from './machine.ts';
import { taskRunner } from './tasks.ts';

export function nodeThreads(count: number): Threads {
  const code = `import('node:worker_threads').then(({ workerData }) => (${taskRunner})(workerData).serve())`;
  return {
    count,
    start(workerData) {
      // The tasks of a thread that cannot start fall to the others.
      const worker = new Worker(code, { eval: true, workerData, execArgv: [] }).on('error', () => {});
      worker.unref();
      return worker;
    },
  };
}
