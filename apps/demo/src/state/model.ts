// The model that the visitor chose, and beside it the summarizer that needs none. Nothing loads unasked, and a model
// that works is let go only once the next one does.
import { type Messages, messageOf, type Status, statusReporter } from '@gistlens/element/parts';
import { DEFAULT_CHECKER, namedModel } from '@gistlens/models/catalog';
import { createSummarizer, GistlensError, type Summarizer, type SummarizerOptions } from 'gistlens';
import { deviceWithoutGpu, gpuName } from './device.ts';
import { Paces, type Processor } from './pace.ts';
import { packsUrl, Shelf } from './shelf.ts';

export type ModelChoice = Required<Pick<SummarizerOptions, 'model' | 'backend'>> & Pick<SummarizerOptions, 'weights'>;

const STILL_LOADED = 'The model that you had is still loaded. If memory is short, unload it first.';

export class Model {
  device = deviceWithoutGpu();
  loaded?: Summarizer;
  /** What `loaded` was asked for with. */
  choice?: ModelChoice;
  /** Names the model last loaded, in this visit or in the saved work, and so the summaries that it wrote. */
  identity?: string;
  /** Present while a model loads. */
  status?: Status;
  readonly shelf = new Shelf(() => this.#onChange(false));
  readonly paces = new Paces(() => this.#onChange(false));
  readonly #messages: Messages;
  readonly #onChange: (isSwapped: boolean) => void;
  #quoter?: Promise<Summarizer>;
  #loading?: AbortController;

  constructor(messages: Messages, onChange: (isSwapped: boolean) => void) {
    this.#messages = messages;
    this.#onChange = onChange;
  }

  async findGpu(): Promise<void> {
    this.device = { ...this.device, gpu: await gpuName() };
    this.#onChange(false);
  }

  processorFor(backend: ModelChoice['backend']): Processor {
    return this.device.gpu && backend !== 'cpu' ? 'GPU' : 'CPU';
  }

  /** An instruction model can only quote without the checker, so its download brings that from the hub if it must. */
  bringsChecker(model: ModelChoice['model']): boolean {
    const named = typeof model === 'string' ? namedModel(model) : undefined;
    return Boolean(named?.followsInstructions) && !this.shelf.stored.some(({ name }) => name === named?.name);
  }

  /** Has a worker of its own, so quotes and suggestions never wait behind a model's run. */
  quoter(): Promise<Summarizer> {
    this.#quoter ??= createSummarizer({ model: 'none' }).catch((error) => {
      this.#quoter = undefined;
      throw error;
    });
    return this.#quoter;
  }

  /** The finder and the checker come with it, from the store or from this site. `withChecker` lets that come from the hub. */
  async load(choice: ModelChoice, { withFinder = true, withChecker = false }): Promise<void> {
    this.#loading?.abort();
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    const { model } = choice;
    const word = statusReporter();
    let hasBegun = false;
    this.status = { label: 'Preparing the model' };
    this.#messages.drop('model');
    // A download takes minutes, so the moment that lets its first run say how long it will take is not missed.
    const processor = this.processorFor(choice.backend);
    if (this.bringsChecker(model) && !this.paces.stateOf(processor)) await this.paces.measure(processor);
    // A model that cannot be looked up cannot be loaded either, and the load says why.
    const end = typeof model === 'string' ? await this.shelf.begin({ ...choice, model }).catch(() => {}) : undefined;
    try {
      const summarizer = await createSummarizer({
        ...choice,
        finder: withFinder ? 'auto' : 'none',
        checker: withChecker || this.bringsChecker(model) ? DEFAULT_CHECKER : 'auto',
        packs: packsUrl(),
        signal,
        onProgress: (progress) => {
          if (signal.aborted) return;
          hasBegun ||= progress.stage === 'download';
          this.status = word(progress);
          this.#onChange(false);
        },
      });
      // Used now, so that the first question has no script to fetch. If that fails, the question says why.
      await summarizer.suggest('Ready.', { signal }).catch(() => {});
      if (signal.aborted) return await summarizer.dispose();
      end?.(true);
      // Two folders may have the same name.
      const stamps = typeof model === 'string' ? [] : model.map(({ lastModified }) => lastModified).sort();
      // An instruction model writes otherwise once it has the checker.
      const lack = summarizer.followsInstructions && summarizer.checker === 'none' && 'unchecked';
      this.identity = [summarizer.model, choice.weights, stamps.at(-1), lack].filter(Boolean).join(' ');
      this.status = undefined;
      this.choice = choice;
      this.#swap(summarizer);
      // Asks the browser not to clear the download when the disk runs short. It may say no.
      navigator.storage?.persist?.().catch(() => {});
    } catch (error) {
      if (signal.aborted) return;
      if (!(hasBegun && error instanceof GistlensError && error.code === 'download-failed')) end?.(false);
      this.status = undefined;
      this.#messages.fail('model', this.loaded ? `${messageOf(error)} ${STILL_LOADED}` : messageOf(error));
    } finally {
      await this.shelf.refresh();
    }
  }

  stop(): void {
    this.#loading?.abort();
    this.status = undefined;
    this.#onChange(false);
  }

  unload(): void {
    this.#swap(undefined);
  }

  #swap(next?: Summarizer): void {
    const previous = this.loaded;
    this.loaded = next;
    // First, so that work on the previous model is stopped, and does not fail.
    this.#onChange(true);
    void previous?.dispose();
  }
}
