// The service itself: owns a loaded model, picks the method for each request, and starts afresh when a GPU fails.
import { breathe, GistlensError } from '@gistlens/engine';
import { summarizeAuto } from '../auto/index.ts';
import type { LearnRequest } from '../learning/options.ts';
import type { Learning } from '../learning/types.ts';
import type { Request, Run } from '../method.ts';
import type { LoadOptions } from '../options.ts';
import { summarizeAsPublished } from '../papers/index.ts';
import { type Reading, readDocuments, suggestFoci, unreadNotices } from '../text/index.ts';
import type { Notice, SourceDocument, Summary, Timings } from '../types.ts';
import { isGpuFault, type LoadedModel, loadModel, type Platform } from './load.ts';
import { type Call, type Loaded, resumable, type Service } from './service.ts';
import { writers } from './writer.ts';

const NO_MODEL: Loaded = { model: 'none', backend: 'cpu', notices: [] };

const layoutOf = ({ text: _, ...layout }: SourceDocument) => JSON.stringify(layout);
const sameDocuments = (a: readonly SourceDocument[], b: readonly SourceDocument[]) =>
  a.length === b.length &&
  a.every((document, i) => document.text === b[i].text && layoutOf(document) === layoutOf(b[i]));

const runOf = ({ signal, emit }: Call): Run => ({
  pause: () => breathe(signal),
  progress: (progress) => emit({ type: 'progress', ...progress }),
  draft: (text) => emit({ type: 'draft', text }),
});

const noTimings = (): Timings => ({ readMs: 0, encodeMs: 0, decodeMs: 0, totalMs: 0, encodedTokens: 0, steps: 0 });

type Model = LoadedModel & ReturnType<typeof writers>;

export class Session implements Service {
  readonly #platform: Platform;
  #options?: LoadOptions;
  #loaded = NO_MODEL;
  #model?: Model;
  #reading?: Reading;

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  async load(options: LoadOptions, call: Call): Promise<Loaded> {
    if (options.model === 'none') return NO_MODEL;
    this.#options = options;
    const model = await loadModel(options, this.#platform, call);
    this.#model = { ...model, ...writers(model) };
    this.#loaded = { model: model.name, backend: model.backendName, notices: model.notices };
    return this.#loaded;
  }

  async summarize(request: Request, call: Call): Promise<Summary> {
    if (!this.#options && request.style !== 'quotes') {
      throw new GistlensError('model-required', 'Without a model, only the style "quotes" can be made.');
    }
    return this.#recovering(call, () => this.#run(request, call));
  }

  async learn(request: LearnRequest, call: Call): Promise<Learning> {
    if (!this.#options) throw new GistlensError('model-required', 'Learning needs a model.');
    const { learn } = await import('../learning/learn.ts');
    const quiet = { ...call, emit() {} };
    return this.#recovering(call, () => {
      const model = this.#model as Model;
      const run = { ...runOf(quiet), writer: model.writerFor(quiet, noTimings()) };
      const tools = { model, run, encode: model.encode, summarize: (each: Request) => this.#run(each, quiet) };
      return learn(request, tools, resumable(request, call));
    });
  }

  async #recovering<T>(call: Call, work: () => Promise<T>): Promise<T> {
    // A browser may take the device of a tab that is idle. That says nothing against the model or this call.
    if (this.#model?.backend.isLost?.()) await this.#unload();
    for (let attempt = 1; ; attempt++) {
      try {
        if (this.#options && !this.#model) await this.load(this.#options, call);
        return await work();
      } catch (error) {
        if (!isGpuFault(error) || this.#loaded.backend !== 'webgpu') throw error;
        // Nothing that a failed device holds can be trusted. Only a loss that is not for want of memory is likely to pass.
        await this.#unload();
        if (error.code !== 'device-lost' || attempt > 1) throw error;
      }
    }
  }

  async suggest(documents: SourceDocument[], call: Call): Promise<string[]> {
    return suggestFoci(await this.#read(documents, runOf(call)));
  }

  async dispose(): Promise<void> {
    this.#reading = undefined;
    await this.#unload();
  }

  /** The request with its adapter opened, and what there is to say of that. */
  async #adapted(request: Request): Promise<{ request: Request; notices: Notice[] }> {
    if (!request.adapterFile || !this.#model) return { request, notices: [] };
    const { openAdapter, worseNotices } = await import('../learning/adapter.ts');
    const adapter = await openAdapter(request.adapterFile, request, this.#model);
    return { request: { ...request, adapter, steering: adapter.steering }, notices: worseNotices(adapter.scores) };
  }

  async #run(asked: Request, call: Call): Promise<Summary> {
    const started = performance.now();
    const timings = noTimings();
    const { request, notices } = await this.#adapted(asked);
    const writer = this.#model?.writerFor(call, timings);
    const run = { ...runOf(call), writer };
    const reading = await this.#read(request.documents, run);
    if (reading.sentences.length === 0)
      throw new GistlensError('input-empty', 'The documents hold no words to summarize.');
    timings.readMs = performance.now() - started;
    const outcome =
      writer && (asked.steering !== 'auto' || asked.combine !== 'auto')
        ? await summarizeAsPublished(request, reading, { ...run, writer })
        : await summarizeAuto(request, reading, run);
    timings.totalMs = performance.now() - started;
    const said = [...unreadNotices(request.documents), ...outcome.notices, ...notices, ...this.#loaded.notices];
    const model = this.#model?.publicName ?? NO_MODEL.model;
    return { ...outcome, model, backend: this.#loaded.backend, notices: said, timings };
  }

  async #read(documents: SourceDocument[], run: Run): Promise<Reading> {
    if (!this.#reading || !sameDocuments(this.#reading.documents, documents)) {
      this.#reading = await readDocuments(documents, run);
    }
    return this.#reading;
  }

  async #unload(): Promise<void> {
    const model = this.#model;
    this.#model = undefined;
    await model?.backend.dispose();
  }
}
