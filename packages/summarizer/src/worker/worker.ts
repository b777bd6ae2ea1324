// The worker's entry: one session, behind Comlink.
import { GistlensError, messageOf } from '@gistlens/base/errors';
import { browserHost } from '@gistlens/models/browser';
import { expose } from 'comlink';
import type { WorkEvent } from '../session/service.ts';
import { Session } from '../session/session.ts';
import type { EventMessage, WorkerApi } from './protocol.ts';

const session = new Session({
  host: browserHost(),
  async gpu() {
    if (navigator.gpu) return navigator.gpu;
    const reason = isSecureContext ? 'This browser has no WebGPU.' : 'WebGPU needs a page on https or localhost.';
    throw new GistlensError('backend-unavailable', reason);
  },
  cpu: async () => (await import('./browser-cpu.ts')).browserCpu,
});

let current = new AbortController();
const emit = (event: WorkEvent) => postMessage({ event } satisfies EventMessage);

expose({
  hold: (lock) =>
    new Promise((held, failed) => {
      navigator.locks.request(lock, () => new Promise(() => held())).catch(failed);
    }),
  async call(method, argument) {
    current = new AbortController();
    try {
      return { value: await session[method](argument as never, { signal: current.signal, emit }) };
    } catch (error) {
      return { code: error instanceof GistlensError ? error.code : 'internal', message: messageOf(error) };
    }
  },
  abort: () => current.abort(),
  dispose: () => session.dispose(),
} satisfies WorkerApi);
