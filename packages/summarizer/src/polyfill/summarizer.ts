// The `Summarizer` interface.
import { LIMITS } from '../limits.ts';
import { type HeldModel, obtainModel, stateFor } from './create.ts';
import { checkFullyActive, quotaExceeded, toException, unlessAborted } from './errors.ts';
import { iterable } from './iterable.ts';
import { CreateMonitor } from './monitor.ts';
import {
  type Availability,
  type Choices,
  type CoreOptions,
  type CreateOptions,
  type InputOptions,
  LANGUAGE,
  type Languages,
  optionalText,
  toChoices,
  toDictionary,
  toLanguages,
  toSignal,
  toText,
} from './options.ts';
import { summaryChunks } from './shapes.ts';

const FROM_CREATE = Symbol();
const BEST_FIT: readonly string[] = Object.freeze([LANGUAGE]);

interface Settings {
  choices: Choices;
  languages: Languages;
  sharedContext: string;
}

type Arguments = [input: string, options?: InputOptions];

interface Call {
  input: string;
  context: string;
  signal: AbortSignal;
}

export class Summarizer {
  readonly #settings: Settings;
  readonly #model: HeldModel;
  readonly #destruction = new AbortController();

  static async availability(options?: CoreOptions): Promise<Availability> {
    const given = toDictionary(options);
    toChoices(given);
    checkFullyActive();
    return (await stateFor(toLanguages(given))).availability;
  }

  static async create(options?: CreateOptions): Promise<Summarizer> {
    const given = toDictionary(options);
    const choices = toChoices(given);
    const signal = toSignal(given.signal);
    const sharedContext = optionalText(given.sharedContext);
    checkFullyActive();
    const languages = toLanguages(given);
    signal?.throwIfAborted();
    const monitor = new CreateMonitor();
    if (given.monitor !== undefined) given.monitor.call(undefined, monitor);
    const model = await obtainModel(languages, monitor, signal);
    const summarizer = new Summarizer(FROM_CREATE, { choices, languages, sharedContext }, model);
    signal?.addEventListener('abort', () => summarizer.#destroy(signal.reason), {
      signal: summarizer.#destruction.signal,
    });
    return summarizer;
  }

  private constructor(key: symbol, settings: Settings, model: HeldModel) {
    if (key !== FROM_CREATE) throw new TypeError('Illegal constructor. Use Summarizer.create().');
    this.#settings = settings;
    this.#model = model;
  }

  get type(): Choices['type'] {
    return this.#settings.choices.type;
  }
  get format(): Choices['format'] {
    return this.#settings.choices.format;
  }
  get length(): Choices['length'] {
    return this.#settings.choices.length;
  }
  get preference(): Choices['preference'] {
    return this.#settings.choices.preference;
  }
  get sharedContext(): string {
    return this.#settings.sharedContext;
  }
  get expectedInputLanguages(): readonly string[] | null {
    return this.#settings.languages.input.length > 0 ? BEST_FIT : null;
  }
  get expectedContextLanguages(): readonly string[] | null {
    return this.#settings.languages.context.length > 0 ? BEST_FIT : null;
  }
  get outputLanguage(): string | null {
    return this.#settings.languages.output.length > 0 ? LANGUAGE : null;
  }
  /** In characters, like `measureInputUsage`. */
  get inputQuota(): number {
    return LIMITS.characters;
  }
  get [Symbol.toStringTag](): string {
    return 'Summarizer';
  }

  async summarize(...args: Arguments): Promise<string> {
    const call = this.#begin(args);
    const chunks: string[] = [];
    await unlessAborted(
      call.signal,
      this.#write(call, (chunk) => chunks.push(chunk)),
    );
    return chunks.join('');
  }

  /** A chunk is a sentence. It comes when it has been checked, since a chunk cannot be taken back. */
  summarizeStreaming(...args: Arguments): ReadableStream<string> {
    const call = this.#begin(args);
    const cancellation = new AbortController();
    const signal = AbortSignal.any([call.signal, cancellation.signal]);
    const sentences = new ReadableStream<string>({
      start: (stream) => {
        const fail = () => stream.error(signal.reason);
        signal.addEventListener('abort', fail);
        this.#write({ ...call, signal }, (chunk) => stream.enqueue(chunk))
          .then(() => stream.close())
          .catch((error) => stream.error(error))
          .finally(() => signal.removeEventListener('abort', fail));
      },
      cancel: () => cancellation.abort(),
    });
    return iterable(sentences);
  }

  async measureInputUsage(...args: Arguments): Promise<number> {
    const call = this.#begin(args);
    return unlessAborted(call.signal, Promise.resolve(usageOf(call)));
  }

  destroy(): void {
    this.#destroy(new DOMException('The summarizer was destroyed.', 'AbortError'));
  }

  #destroy(reason: unknown): void {
    this.#destruction.abort(reason);
    this.#model.release();
  }

  #begin(args: Arguments): Call {
    if ((args as unknown[]).length === 0) throw new TypeError('The input is required.');
    const input = toText(args[0]);
    const options = toDictionary(args[1]);
    const context = optionalText(options.context);
    const own = toSignal(options.signal);
    checkFullyActive();
    const signal = AbortSignal.any([this.#destruction.signal, ...(own ? [own] : [])]);
    signal.throwIfAborted();
    return { input, signal, context: context.trim() ? context : this.sharedContext };
  }

  async #write(call: Call, onChunk: (chunk: string) => void): Promise<void> {
    if (usageOf(call) > this.inputQuota) throw quotaExceeded('input', usageOf(call), this.inputQuota);
    try {
      for await (const chunk of summaryChunks(this.#model.engine, this.#settings.choices, call)) onChunk(chunk);
    } catch (error) {
      throw toException(error, 'UnknownError');
    }
  }
}

/** Under a finite quota, usage must be positive. */
const usageOf = ({ input, context }: Call): number => Math.max(1, input.length + context.length);
