// The page's side of the worker. If the worker dies, another loads the model from the store and takes over the call.
import { GistlensError, messageOf } from '@gistlens/base/errors';
import { type Remote, wrap } from 'comlink';
import type { LearnRequest } from '../learning/options.ts';
import type { CheckRequest, Request } from '../method.ts';
import type { LoadOptions } from '../options.ts';
import { type Call, resumable, type Service } from '../session/service.ts';
import type { SourceDocument } from '../types.ts';
import type { Argument, EventMessage, Method, Reply, Result, WorkerApi } from './protocol.ts';
import { spawnWorker } from './spawn.ts';

class Connection {
  readonly #worker: Worker;
  readonly #remote: Remote<WorkerApi>;
  readonly #ended = new AbortController();
  readonly #watched: Promise<void>;

  constructor(workerUrl?: string) {
    try {
      this.#worker = spawnWorker(workerUrl);
    } catch (cause) {
      throw new GistlensError('worker-failed', `The worker could not be started: ${messageOf(cause)}`, { cause });
    }
    this.#remote = wrap<WorkerApi>(this.#worker);
    this.#worker.addEventListener('error', ({ message }) =>
      this.end(
        message ?? 'Its script could not be loaded. Check the network, and worker-src in the content security policy.',
      ),
    );
    this.#watched = this.#watch();
  }

  get alive(): boolean {
    return !this.#ended.signal.aborted;
  }

  end(reason: string): void {
    this.#worker.terminate();
    this.#ended.abort(new GistlensError('worker-failed', `The worker stopped. ${reason}`));
  }

  async call<M extends Method>(method: M, argument: Argument<M>, { signal, emit }: Call): Promise<Result<M>> {
    signal.throwIfAborted();
    const listen = ({ data }: MessageEvent<Partial<EventMessage>>) => data.event && emit(data.event);
    // Where no later call needs this worker it is ended outright, which stops even one that is stuck.
    const abort = () =>
      method === 'load' || signal.reason?.code === 'disposed' ? this.end('It was told to.') : this.#remote.abort();
    this.#worker.addEventListener('message', listen);
    signal.addEventListener('abort', abort);
    try {
      await this.#whileAlive(this.#watched);
      signal.throwIfAborted();
      const reply = await this.#whileAlive<Reply>(this.#remote.call(method, argument));
      if ('code' in reply) throw new GistlensError(reply.code, reply.message);
      return reply.value as Result<M>;
    } finally {
      this.#worker.removeEventListener('message', listen);
      signal.removeEventListener('abort', abort);
    }
  }

  async close(): Promise<void> {
    // A worker that has died holds nothing, so its failure to answer is no matter.
    await this.#whileAlive(this.#remote.dispose()).catch(() => {});
    this.end('It was disposed.');
  }

  /** Insecure and sandboxed pages have no Web Locks; there, only a worker's errors show that it has died. */
  async #watch(): Promise<void> {
    const lock = `gistlens-worker-${Math.random()}`;
    await this.#remote.hold(lock).then(
      () =>
        void navigator.locks.request(lock, () =>
          this.end('The browser ended it, perhaps for want of memory: try q4 weights or a smaller model.'),
        ),
      () => {},
    );
  }

  #whileAlive<T>(promise: Promise<T>): Promise<T> {
    const { signal } = this.#ended;
    return new Promise((resolve, reject) => {
      const fail = () => reject(signal.reason);
      if (signal.aborted) return fail();
      signal.addEventListener('abort', fail);
      promise.then(resolve, reject).finally(() => signal.removeEventListener('abort', fail));
    });
  }
}

/** A worker resolves addresses against its own script, so they are made whole here. A hub id is not an address. */
function withWholeUrls({ model, finder, checker, answerer, packs, hub, ...rest }: LoadOptions): LoadOptions {
  const base = globalThis.document?.baseURI ?? location.href;
  function whole(url: string): string {
    if (URL.canParse(url, base)) return new URL(url, base).href;
    throw new GistlensError('option-invalid', `${JSON.stringify(url)} is not a valid address.`);
  }
  const placed = (source: LoadOptions['model']) =>
    typeof source === 'string' && /^\.{0,2}\/|\/$/.test(source) ? whole(source) : source;
  return {
    ...rest,
    model: placed(model),
    finder: finder && placed(finder),
    checker: checker && placed(checker),
    answerer: answerer && placed(answerer),
    packs: packs && whole(packs),
    hub: hub && whole(hub),
  };
}

export class WorkerService implements Service {
  readonly #workerUrl?: string;
  #connection?: Connection;
  /** Set once a model has loaded. */
  #options?: LoadOptions;

  constructor(workerUrl?: string) {
    this.#workerUrl = workerUrl;
  }

  async load(options: LoadOptions, call: Call) {
    const whole = withWholeUrls(options);
    const loaded = await this.#call('load', whole, call);
    this.#options = whole;
    return loaded;
  }

  summarize(request: Request, call: Call) {
    return this.#call('summarize', request, call);
  }

  suggest(documents: SourceDocument[], call: Call) {
    return this.#call('suggest', documents, call);
  }

  index(documents: SourceDocument[], call: Call) {
    return this.#call('index', documents, call);
  }

  check(request: CheckRequest, call: Call) {
    return this.#call('check', request, call);
  }

  learn(request: LearnRequest, call: Call) {
    return this.#call('learn', request, resumable(request, call));
  }

  async dispose(): Promise<void> {
    await this.#connection?.close();
  }

  async #connect(call: Call): Promise<Connection> {
    if (this.#connection?.alive) return this.#connection;
    const connection = new Connection(this.#workerUrl);
    this.#connection = connection;
    try {
      if (this.#options) await connection.call('load', this.#options, call);
    } catch (error) {
      await connection.close();
      throw error;
    }
    return connection;
  }

  /** A call is tried twice: a worker that dies of the same work again would die of it every time. */
  async #call<M extends Method>(method: M, argument: Argument<M>, call: Call): Promise<Result<M>> {
    const attempt = async (): Promise<Result<M>> => (await this.#connect(call)).call(method, argument, call);
    return attempt().catch((error) => {
      if (error instanceof GistlensError && error.code === 'worker-failed' && !call.signal.aborted) return attempt();
      throw error;
    });
  }
}
