// The finder, in a worker of its own. Once there is a source it comes unasked, from the store or from the page's own
// host. The hub, a connection that saves data, and a finder that was stopped or removed all wait for a click.
import { hasPack, type Messages, messageOf, type Status, statusReporter } from '@gistlens/element/parts';
import { DEFAULT_FINDER, MULTILINGUAL_FINDER } from '@gistlens/models/catalog';
import { createSummarizer, type Progress, type Summarizer } from 'gistlens';
import { packsUrl, type Shelf } from './shelf.ts';

const savesData = () => Boolean((navigator as { connection?: { saveData?: boolean } }).connection?.saveData);

export class Finder {
  loaded?: Summarizer;
  /** Present during a download. */
  status?: Status;
  /** Resolves when a finder that is on its way has come, or has not. */
  coming?: Promise<void>;
  /** The visitor has stopped or removed it in this visit. */
  isDeclined = false;
  /** False once the host has said that it has no pack. */
  isHosted?: boolean;
  readonly #shelf: Shelf;
  readonly #messages: Messages;
  readonly #onChange: () => void;
  #loading?: AbortController;

  constructor(shelf: Shelf, messages: Messages, onChange: () => void) {
    this.#shelf = shelf;
    this.#messages = messages;
    this.#onChange = onChange;
  }

  /** Tries once in a visit, unless there is reason to try `again`. */
  want({ again = false } = {}): void {
    if (this.loaded || this.coming || this.isDeclined || (this.#loading && !again)) return;
    this.#start(async (signal) => {
      await this.#shelf.refresh();
      if (!this.#shelf.has(DEFAULT_FINDER)) {
        if (savesData()) return undefined;
        this.isHosted = await hasPack(new URL(`${DEFAULT_FINDER}/q8/manifest.json`, packsUrl()));
        if (this.isHosted === false) return undefined;
      }
      // Words are matched meanwhile, and the offer that takes its place reports a failure that lasts.
      return this.#load('auto', signal).catch(() => undefined);
    });
  }

  /** Takes a named finder from wherever it can be had, the hub included. */
  ask(name: string): void {
    if (name === DEFAULT_FINDER) this.isDeclined = false;
    this.#messages.drop('finder');
    this.#start(async (signal) => {
      const named = await this.#load(name, signal);
      await this.#shelf.refresh();
      // Only `auto` chooses between the stored finders by language.
      if (![name, DEFAULT_FINDER].every((each) => this.#shelf.has(each))) return named;
      await named.dispose();
      return this.#load('auto', signal);
    });
  }

  stopLoading(): void {
    this.isDeclined ||= !this.loaded;
    this.#loading?.abort();
    this.coming = this.status = undefined;
    void this.#shelf.refresh();
    this.#onChange();
  }

  decline(): void {
    this.#swap(undefined);
    this.stopLoading();
  }

  /** The finder of most languages that `summarizer` can use, if it has any. */
  bestOf(summarizer?: Summarizer): string | undefined {
    if (!summarizer || summarizer.finder === 'none') return undefined;
    return this.#shelf.has(MULTILINGUAL_FINDER) ? MULTILINGUAL_FINDER : summarizer.finder;
  }

  #start(obtain: (signal: AbortSignal) => Promise<Summarizer | undefined>): void {
    this.#loading?.abort();
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    this.coming = obtain(signal)
      .catch((error) => void (signal.aborted || this.#messages.fail('finder', messageOf(error))))
      .then(async (summarizer) => {
        await this.#shelf.refresh();
        const isOfUse = !signal.aborted && summarizer && summarizer.finder !== 'none';
        if (isOfUse) this.#swap(summarizer);
        else void summarizer?.dispose();
        if (signal.aborted) return;
        this.coming = this.status = undefined;
        this.#onChange();
      });
    this.#onChange();
  }

  #load(finder: string, signal: AbortSignal): Promise<Summarizer> {
    const word = statusReporter();
    const onProgress = (progress: Progress) => {
      if (signal.aborted || (progress.stage !== 'download' && !this.status)) return;
      this.status = word(progress);
      this.#onChange();
    };
    // Before the first byte too, so that a download which stalls can be stopped.
    if (!this.#shelf.has(finder === 'auto' ? DEFAULT_FINDER : finder))
      onProgress({ stage: 'download', role: 'finder', done: 0 });
    return createSummarizer({ model: 'none', finder, packs: packsUrl(), signal, onProgress });
  }

  #swap(next?: Summarizer): void {
    void this.loaded?.dispose();
    this.loaded = next;
  }
}
