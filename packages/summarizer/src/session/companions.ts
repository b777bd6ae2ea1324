// The encoders beside the writer. One that the caller named must load; one left to `auto` may be missing.
import { GistlensError, messageOf, withCode } from '@gistlens/base/errors';
import type { Runtime } from '@gistlens/engine';
import { DEFAULT_ANSWERER, DEFAULT_CHECKER, DEFAULT_FINDER, MULTILINGUAL_FINDER } from '@gistlens/models/catalog';
import type { Answerer, Checker, Finder } from '../method.ts';
import type { LoadOptions } from '../options.ts';
import { reachesHub } from '../sources.ts';
import { foreignDocuments, isForeignFocus } from '../text/language.ts';
import type { Reading } from '../text/reading.ts';
import type { EncoderRole, Notice } from '../types.ts';
import { loadChecker, loadFinder, type Place, type Resident } from './load-encoder.ts';
import { isGpuFault, type Platform } from './platform.ts';
import type { Call } from './service.ts';

export const choiceOf = (options: LoadOptions, role: EncoderRole): string | readonly File[] =>
  options[role] ?? ((role === 'answerer' ? choiceOf(options, 'finder') : options.model) === 'none' ? 'none' : 'auto');

const LACKS = {
  finder: 'Passages were matched by their words only, since the finder could not be loaded.',
  checker: 'Sentences were checked by their words only, since the checker could not be loaded.',
  answerer: 'The closest passage is given whole, and may not be an answer, since the answerer could not be loaded.',
};

const OTHER_LANGUAGE: Notice = {
  code: 'finder-language',
  message: `The finder knows only English, so in other languages only words could be matched. "${MULTILINGUAL_FINDER}" knows 50 languages.`,
};

export class Companions {
  finder?: Resident<Finder>;
  checker?: Resident<Checker>;
  /** Why each is missing, to be said when it would have been used. */
  readonly lacks: Partial<Record<EncoderRole, Notice>> = {};
  readonly #options: LoadOptions;
  readonly #platform: Platform;
  readonly #runtime: Runtime;
  #multilingual?: Resident<Finder>;
  #answerer?: Resident<Answerer>;
  #hasTriedHub = false;
  #isUnreachable = false;

  constructor(options: LoadOptions, platform: Platform, runtime: Runtime) {
    this.#options = options;
    this.#platform = platform;
    this.#runtime = runtime;
  }

  async load(call: Call): Promise<void> {
    const isFree = this.#platform.downloadsFreely || reachesHub(this.#options);
    this.finder = await this.#load('finder', DEFAULT_FINDER, loadFinder, isFree, call);
    this.checker = await this.#load('checker', DEFAULT_CHECKER, loadChecker, isFree, call);
  }

  /** It is loaded when first needed. Nobody has agreed to its download by then, so a site takes it from the store. */
  async answerer(call: Call): Promise<Answerer | undefined> {
    const { downloadsFreely = false } = this.#platform;
    if (!this.#answerer && !(downloadsFreely && this.lacks.answerer)) {
      const { loadAnswerer } = await import('./answerer.ts');
      this.#answerer = await this.#load('answerer', DEFAULT_ANSWERER, loadAnswerer, downloadsFreely, call);
    }
    return this.#answerer?.for(call.signal);
  }

  /** `isFree` says whether one that is left to `auto` may come from the hub. */
  async #load<T>(
    role: EncoderRole,
    named: string,
    loader: (place: Place, call: Call) => Promise<T>,
    isFree: boolean,
    call: Call,
  ): Promise<T | undefined> {
    const { packs, hub } = this.#options;
    const choice = choiceOf(this.#options, role);
    if (choice === 'none') return undefined;
    if (choice !== 'auto') {
      return loader(this.#place(choice, { packs, hub }), call).catch((cause) => {
        if (call.signal.aborted || isGpuFault(cause)) throw cause;
        const message = `The ${role} could not be loaded. ${messageOf(cause)}`;
        throw new GistlensError(withCode(cause).code, message, { cause });
      });
    }
    const offHub = this.#isUnreachable || !isFree;
    const from = role === 'answerer' && !isFree ? { offHub } : { packs, hub, offHub };
    return loader(this.#place(named, from), call).catch((error) => {
      this.#passOver(error, call);
      const { code } = withCode(error);
      // The error's own message may hold a private address, and people send summaries on.
      const isPlain = offHub && !this.#isUnreachable && code === 'model-unknown';
      this.#isUnreachable ||= code === 'download-failed';
      const message = `${LACKS[role]} ${isPlain ? messageOf(error) : `Name "${named}" to see why.`}`;
      this.lacks[role] = { code: `${role}-missing`, message };
      return undefined;
    });
  }

  /** The finder that suits the languages, or what there is to say of having none. */
  async finderFor(
    reading: Reading,
    foci: readonly string[],
    call: Call,
  ): Promise<{ finder?: Finder; notice?: Notice }> {
    const finder = this.finder?.for(call.signal);
    if (finder?.isMultilingual || choiceOf(this.#options, 'finder') === 'none') return { finder };
    const foreign = foreignDocuments(reading).size;
    const foreignFoci = foci.filter((focus) => isForeignFocus(focus, reading)).length;
    if (foreign + foreignFoci === 0) return { finder, notice: this.lacks.finder };
    const other = (await this.#anyLanguage(call))?.for(call.signal);
    if (other) return { finder: other };
    // A finder that the caller named may be for that very language.
    if (choiceOf(this.#options, 'finder') !== 'auto' && this.finder?.name !== DEFAULT_FINDER) return { finder };
    const isMostlyEnglish = foreign <= reading.documents.length / 2 && foreignFoci < Math.max(1, foci.length);
    return { finder: isMostlyEnglish ? finder : undefined, notice: finder ? OTHER_LANGUAGE : this.lacks.finder };
  }

  /** The finder for text in any language, where `auto` can have it. A site takes it only from the store, as it is large. */
  async #anyLanguage(call: Call): Promise<Resident<Finder> | undefined> {
    if (this.#multilingual || choiceOf(this.#options, 'finder') !== 'auto') return this.#multilingual;
    const { packs, hub } = this.#options;
    const from = this.#platform.downloadsFreely && !this.#hasTriedHub ? { packs, hub } : { offHub: true };
    this.#multilingual = await loadFinder(this.#place(MULTILINGUAL_FINDER, from), call).catch((error) => {
      this.#passOver(error, call);
      this.#hasTriedHub = true;
      return undefined;
    });
    return this.#multilingual;
  }

  async dispose(): Promise<void> {
    for (const each of [this.finder, this.#multilingual, this.checker, this.#answerer]) await each?.dispose();
  }

  #place(source: Place['source'], from: Place['from']): Place {
    return { source, from, host: this.#platform.host, runtime: this.#runtime };
  }

  /** Throws a failure that is not the model's own. */
  #passOver(error: unknown, { signal }: Call): void {
    signal.throwIfAborted();
    if (this.#runtime.isLost?.()) throw error;
  }
}
