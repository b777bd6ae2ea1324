// Holds anyone's summary to the included sources. It uses the checker where that is stored, and downloads it only when
// asked to; otherwise it compares words.
import { messageOf, type Status, statusReporter } from '@gistlens/element/parts';
import type { Progress, Summarizer, Summary } from 'gistlens';
import type { Tools } from './maker.ts';

export class Check {
  text = '';
  /** `documents` are the ids of its sources. */
  result?: { documents: number[]; summary: Summary };
  status?: Status;
  error?: string;
  readonly #tools: Tools;
  readonly #onChange: () => void;
  /** The text that was last handed in. */
  #asked?: string;
  /** From the click until the checker has come, or has not. */
  #mayDownload = false;
  #running?: AbortController;

  constructor(tools: Tools, onChange: () => void) {
    this.#tools = tools;
    this.#onChange = onChange;
  }

  /** Checks too, if there is a text. */
  download(): void {
    this.#mayDownload = true;
    void this.run();
  }

  async run(text = this.text): Promise<void> {
    this.#running?.abort();
    this.#running = new AbortController();
    const { signal } = this.#running;
    const { sources, model, vectors } = this.#tools;
    const { included } = sources;
    const word = statusReporter();
    const onProgress = (progress: Progress) => {
      this.status = word(progress);
      this.#onChange();
    };
    this.#asked = text;
    this.result = this.error = undefined;
    this.status = { label: 'Checking' };
    this.#onChange();
    try {
      const checker = await this.#load(signal, onProgress).catch((error) => {
        signal.throwIfAborted();
        this.error = messageOf(error);
      });
      this.#mayDownload = false;
      if (text.trim() && included.length) {
        const summarizer = checker ?? (await model.quoter());
        const summary = await summarizer.check(text, vectors.on(included), { signal, onProgress });
        this.result = { documents: included.map(({ id }) => id), summary };
      }
    } catch (error) {
      if (!signal.aborted) this.error = messageOf(error);
    }
    if (!signal.aborted) this.status = undefined;
    await model.shelf.refresh();
  }

  /** A result must not outlive the sources that it cites. */
  sourcesChanged(): void {
    if (this.#asked !== undefined) void this.run(this.#asked);
  }

  stop(): void {
    this.#running?.abort();
    this.#mayDownload = false;
    this.#asked = this.status = this.result = undefined;
    this.#onChange();
  }

  /** For when the checker is taken away. A finished result stays. */
  interrupt(): void {
    if (this.status) this.stop();
  }

  async #load(signal: AbortSignal, onProgress: (progress: Progress) => void): Promise<Summarizer | undefined> {
    const { model, checker } = this.#tools;
    await model.shelf.refresh();
    return this.#mayDownload || checker.isHere ? checker.load({ signal, onProgress }) : undefined;
  }
}
