// The checker or the answerer, in a worker that is started only when some work needs it. Both are large, so neither is
// downloaded without a click.
import { type Messages, messageOf, type Status, statusReporter } from '@gistlens/element/parts';
import { DEFAULT_ANSWERER, DEFAULT_CHECKER, DEFAULT_FINDER } from '@gistlens/models/catalog';
import { type CallOptions, createSummarizer, type Progress, type Summarizer } from 'gistlens';
import { packsUrl, type Shelf } from './shelf.ts';

const NAMES = { checker: DEFAULT_CHECKER, answerer: DEFAULT_ANSWERER };

export class Aide {
  readonly role: keyof typeof NAMES;
  readonly name: string;
  /** Present during `download`. */
  status?: Status;
  readonly #shelf: Shelf;
  readonly #messages: Messages;
  readonly #onChange: () => void;
  #loaded?: { summarizer: Summarizer; finder: string };
  #downloading?: AbortController;

  constructor(role: Aide['role'], shelf: Shelf, messages: Messages, onChange: () => void) {
    this.role = role;
    this.name = NAMES[role];
    this.#shelf = shelf;
    this.#messages = messages;
    this.#onChange = onChange;
  }

  /** Whether it can be used without a download. One that the store had no room for is still in its worker. */
  get isHere(): boolean {
    return Boolean(this.#loaded && !this.status) || this.#shelf.has(this.name);
  }

  /** A summarizer that has it, and the finder if that is stored. It downloads what is not here. */
  async load(call: CallOptions): Promise<Summarizer> {
    const finder = this.#shelf.has(DEFAULT_FINDER) ? 'auto' : 'none';
    if (this.#loaded?.finder === finder) return this.#loaded.summarizer;
    const options = { model: 'none', finder, [this.role]: this.name, packs: packsUrl() };
    const summarizer = await createSummarizer({ ...options, ...call });
    if (this.#loaded?.finder === finder) void summarizer.dispose();
    else {
      void this.#loaded?.summarizer.dispose();
      this.#loaded = { summarizer, finder };
    }
    return this.#loaded.summarizer;
  }

  /** Says whether it has come. */
  async download(): Promise<boolean> {
    this.#downloading?.abort();
    this.#downloading = new AbortController();
    const { signal } = this.#downloading;
    const word = statusReporter();
    const onProgress = (progress: Progress) => {
      if (progress.role !== this.role) return;
      this.status = word(progress);
      this.#onChange();
    };
    this.#messages.drop(this.role);
    // Before the first byte too, so that a download which stalls can be stopped.
    onProgress({ stage: 'download', role: this.role, done: 0 });
    try {
      const summarizer = await this.load({ signal, onProgress });
      // The library fetches the answerer when it is first asked something.
      const asked = { focus: 'When does it open?', job: 'fact', style: 'quotes', signal, onProgress } as const;
      if (this.role === 'answerer') await summarizer.summarize('It opens at noon.', asked);
    } catch (error) {
      if (!signal.aborted) this.#messages.fail(this.role, messageOf(error));
      if (this.#downloading.signal === signal) this.unload();
    }
    await this.#shelf.refresh();
    if (signal.aborted) return false;
    this.status = undefined;
    // The finder's worker takes a stored answerer for itself.
    if (this.role === 'answerer' && this.#shelf.has(this.name)) this.unload();
    this.#onChange();
    return this.isHere;
  }

  /** Also stops its download. */
  unload(): void {
    if (this.status) this.#downloading?.abort();
    void this.#loaded?.summarizer.dispose();
    this.#loaded = this.status = undefined;
    this.#onChange();
  }
}
