// One summary in the making: its progress, its draft, and how it ended. Once stopped, it reports nothing more.
import type { Progress, SourceDocument, SummarizeOptions, Summarizer, Summary } from 'gistlens';
import { type Status, statusReporter } from './progress.ts';
import { succeeding } from './succession.ts';

export class Job {
  /** Present while the job runs. */
  status?: Status;
  draft = '';
  /** Quotes from the part of a long text that the finder has read, or what an instruction model has finished. */
  draftSummary?: Summary;
  /** Whether `draftSummary` is the beginning of the summary itself, which will only grow. */
  isGrowing = false;
  readonly #stop = new AbortController();
  readonly #word = statusReporter();
  readonly #onChange: (progress?: Progress) => void;

  constructor(onChange: (progress?: Progress) => void) {
    this.#onChange = onChange;
  }

  get signal(): AbortSignal {
    return this.#stop.signal;
  }

  /** Also takes the progress of the load that the job waits for. */
  readonly report = (progress: Progress): void => {
    if (!this.status) return;
    this.status = this.#word(progress);
    this.#onChange(progress);
  };

  /** Resolves to nothing if the job is stopped meanwhile. */
  async wait<T>(work?: Promise<T>): Promise<T | undefined> {
    const { signal } = this;
    const stopped = new Promise<undefined>((resolve) => signal.addEventListener('abort', () => resolve(undefined)));
    this.status = { label: 'Starting' };
    this.draft = '';
    this.draftSummary = undefined;
    this.isGrowing = false;
    this.#onChange();
    try {
      const result = await Promise.race([stopped, work]);
      return signal.aborted ? undefined : result;
    } finally {
      this.status = undefined;
    }
  }

  /** Resolves to nothing if the job was stopped. */
  run(
    summarizer: Summarizer | Promise<Summarizer>,
    documents: readonly SourceDocument[],
    options: SummarizeOptions | Promise<SummarizeOptions>,
  ): Promise<Summary | undefined> {
    return this.wait(
      Promise.all([summarizer, options]).then(([loaded, known]) =>
        this.#follow(loaded, documents, { ...known, signal: this.signal }),
      ),
    );
  }

  get isStopped(): boolean {
    return this.#stop.signal.aborted;
  }

  stop(): void {
    this.status = undefined;
    this.#stop.abort();
  }

  async #follow(summarizer: Summarizer, documents: readonly SourceDocument[], options: SummarizeOptions) {
    let final = '';
    for await (const event of summarizer.stream(documents, options)) {
      if (!this.status) return;
      if (event.type === 'done') return succeeding(this.draftSummary, event.summary);
      if (event.type === 'draft') {
        this.draft = event.text;
        this.draftSummary = event.summary && succeeding(this.draftSummary, event.summary);
        this.#onChange();
      } else if (event.type === 'text') {
        final += event.text;
        this.isGrowing = this.draftSummary?.text === final;
        this.#onChange();
      } else {
        const { type: _, ...progress } = event;
        this.report(progress);
      }
    }
  }
}
