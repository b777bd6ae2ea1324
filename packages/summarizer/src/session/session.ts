// The service itself: owns the loaded models, keeps what it has read, and starts afresh when a GPU fails.
import { GistlensError } from '@gistlens/base/errors';
import type { LearnRequest } from '../learning/options.ts';
import type { Learning } from '../learning/types.ts';
import type { CheckRequest, Request } from '../method.ts';
import type { LoadOptions } from '../options.ts';
import { type Reading, readDocuments } from '../text/reading.ts';
import type { SourceDocument, Summary } from '../types.ts';
import { check, NO_MODEL, noTimings, runOf, summarize, type Workshop } from './jobs.ts';
import { isGpuFault, type Platform } from './platform.ts';
import { loadResidents, needsRuntime, type Residents } from './residents.ts';
import { type Call, type Loaded, resumable, type Service, type Suggestions } from './service.ts';

const layoutOf = ({ text: _, vectors, ...layout }: SourceDocument) => JSON.stringify([layout, vectors?.length]);
const sameDocuments = (a: readonly SourceDocument[], b: readonly SourceDocument[]) =>
  a.length === b.length &&
  a.every((document, i) => document.text === b[i].text && layoutOf(document) === layoutOf(b[i]));

export class Session implements Service {
  readonly #platform: Platform;
  /** Absent when there is nothing to load. */
  #options?: LoadOptions;
  #loaded = NO_MODEL;
  #residents?: Residents;
  #reading?: Reading;

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  async load(options: LoadOptions, call: Call): Promise<Loaded> {
    if (!needsRuntime(options)) return NO_MODEL;
    this.#options = options;
    this.#residents = await loadResidents(options, this.#platform, call);
    this.#loaded = this.#residents.loaded;
    return this.#loaded;
  }

  async summarize(request: Request, call: Call): Promise<Summary> {
    if (this.#loaded.model === 'none' && request.style !== 'quotes') {
      throw new GistlensError('model-required', 'Without a model, only the style "quotes" can be made.');
    }
    return this.#recovering(call, (workshop) => summarize(request, workshop, call));
  }

  check(request: CheckRequest, call: Call): Promise<Summary> {
    return this.#recovering(call, (workshop) => check(request, workshop, call));
  }

  index(documents: SourceDocument[], call: Call): Promise<Uint8Array<ArrayBuffer>[]> {
    return this.#recovering(call, async ({ residents, read }) => {
      const reading = await read(documents, call);
      const { finder, notice } = (await residents?.companions.finderFor(reading, [], call)) ?? {};
      if (!finder)
        throw new GistlensError('model-required', `Indexing needs a finder. ${notice?.message ?? ''}`.trim());
      return (await import('../find/index.ts')).index(reading, finder, runOf(call));
    });
  }

  async learn(request: LearnRequest, call: Call): Promise<Learning> {
    if (this.#loaded.model === 'none') throw new GistlensError('model-required', 'Learning needs a model.');
    const quiet = { ...call, emit() {} };
    return this.#recovering(call, async (workshop) => {
      const { model, chat } = workshop.residents as Required<Residents>;
      const lent = { run: runOf(quiet), summarize: (each: Request) => summarize(each, workshop, quiet) };
      if (chat) return (await import('../learning/teach.ts')).teach(request, { ...lent, model: chat }, call.emit);
      const run = { ...lent.run, writer: model.writerFor(quiet, noTimings()) };
      const tools = { ...lent, model, run, encode: model.encode };
      return (await import('../learning/learn.ts')).learn(request, tools, resumable(request, call));
    });
  }

  async suggest(documents: SourceDocument[], call: Call): Promise<Suggestions> {
    return (await import('../jobs/index.ts')).suggestionsFor(await this.#read(documents, call));
  }

  async dispose(): Promise<void> {
    this.#reading = undefined;
    await this.#unload();
  }

  async #recovering<T>(call: Call, work: (workshop: Workshop) => Promise<T>): Promise<T> {
    // A browser may take the device of a tab that is idle. That says nothing against the model or this call.
    if (this.#residents?.isLost()) await this.#unload();
    for (let attempt = 1; ; attempt++) {
      try {
        if (this.#options && !this.#residents) await this.load(this.#options, call);
        return await work({ residents: this.#residents, read: (documents, own) => this.#read(documents, own) });
      } catch (error) {
        if (!isGpuFault(error) || this.#loaded.backend !== 'webgpu') throw error;
        // Nothing that a failed device holds can be trusted. Only a loss that is not for want of memory is likely to pass.
        await this.#unload();
        if (error.code !== 'device-lost' || attempt > 1) throw error;
      }
    }
  }

  async #read(documents: SourceDocument[], call: Call): Promise<Reading> {
    if (!this.#reading || !sameDocuments(this.#reading.documents, documents)) {
      this.#reading = await readDocuments(documents, runOf(call));
    }
    return this.#reading;
  }

  async #unload(): Promise<void> {
    const residents = this.#residents;
    this.#residents = undefined;
    await residents?.dispose();
  }
}
