// The workers of one job, and the programs that they run. Ending a worker is the only way to stop it in mid-page.
/// <reference path="./virtual.d.ts" />
import urls from 'virtual:recognition-files';
import { type Remote, wrap } from 'comlink';
import { load, spawn } from '#host';
import type { Tasks } from './worker/main.ts';

const programs = new Map<string, Promise<WebAssembly.Module>>();

/** Compiled once, so that later jobs start at once and at full speed. */
export function program(name: 'pdfium' | 'tesseract'): Promise<WebAssembly.Module> {
  const module = programs.get(name) ?? load(urls[name]).then((bytes) => WebAssembly.compile(bytes));
  programs.set(name, module);
  module.catch(() => programs.delete(name));
  return module;
}

export class Crew {
  readonly #ends: (() => void)[] = [];
  readonly #stop = new AbortController();

  hire(): Remote<Tasks> {
    this.#stop.signal.throwIfAborted();
    const { port1, port2 } = new MessageChannel();
    this.#ends.push(
      spawn(urls.worker, port2, (cause) => this.dismiss(cause)),
      () => port1.close(),
    );
    return wrap(port1);
  }

  /** A call to a worker that has ended never settles, so each is awaited through this. */
  watch<Result>(work: Promise<Result>): Promise<Result> {
    const { signal } = this.#stop;
    return new Promise((resolve, reject) => {
      const giveUp = () => reject(signal.reason);
      if (signal.aborted) giveUp();
      signal.addEventListener('abort', giveUp);
      work.then(resolve, reject).finally(() => signal.removeEventListener('abort', giveUp));
    });
  }

  dismiss(reason?: unknown): void {
    this.#stop.abort(reason);
    for (const end of this.#ends.splice(0)) end();
  }
}
