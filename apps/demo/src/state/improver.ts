// The work that goes on behind finished summaries: making again, in place, those that a finder could make better, and
// then having it read the sources. It gives way at once to any summary that the visitor waits for.
import { Job, type Messages, messageOf, type Status, statusReporter } from '@gistlens/element/parts';
import type { Summarizer } from 'gistlens';
import { finderFor, make, seeksMeaning, type Tools } from './maker.ts';
import { keyOf } from './plan.ts';
import type { Results } from './results.ts';
import type { Cell, SourceEntry } from './work.ts';

interface Task {
  key: string;
  summarizer?: Summarizer;
  run(signal: AbortSignal): Promise<void>;
}

/** Whether some of its focus was matched by words only. */
function lacksMeaning(cell: Cell): boolean {
  const { summary, finder } = cell;
  if (!summary || !seeksMeaning(cell)) return false;
  return !finder || summary.notices.some(({ code }) => code === 'finder-language');
}

export class Improver {
  /** Present while the work is long enough to tell of. */
  status?: Status;
  readonly #tools: Tools;
  readonly #results: Results;
  readonly #messages: Messages;
  readonly #onChange: () => void;
  /** Of cells that could not be improved, or that the visitor stopped. They stay as they are. */
  readonly #givenUp = new Set<string>();
  #doing?: { task: Task; stop: AbortController };

  constructor(tools: Tools, results: Results, messages: Messages, onChange: () => void) {
    this.#tools = tools;
    this.#results = results;
    this.#messages = messages;
    this.#onChange = onChange;
  }

  /** Whether a better summary is to come, so that this one's verdict on its focus is not the last word. */
  isAwaited(cell: Cell): boolean {
    return (Boolean(this.#tools.finder.coming) && !cell.model && lacksMeaning(cell)) || this.#isImprovable(cell);
  }

  /** Takes up what is now the most pressing, and drops what was under way if that is something else. */
  follow(): void {
    const task = this.#results.running ? undefined : this.#next();
    const before = this.#doing;
    if (task?.key === before?.task.key && task?.summarizer === before?.task.summarizer) return;
    before?.stop.abort();
    const doing = task && { task, stop: new AbortController() };
    this.#doing = doing;
    this.status = undefined;
    void doing?.task.run(doing.stop.signal).then(() => {
      if (this.#doing !== doing) return;
      this.#doing = this.status = undefined;
      this.#onChange();
    });
    this.#onChange();
  }

  stop(): void {
    for (const cell of this.#results.all) if (cell.model) this.#givenUp.add(this.#keyOf(cell));
    const { finder } = this.#tools;
    if (this.#doing?.task.summarizer === finder.loaded) finder.decline();
    this.#onChange();
  }

  #keyOf(cell: Cell): string {
    return `${finderFor(cell, this.#tools)} ${keyOf(cell)}`;
  }

  #isImprovable(cell: Cell): boolean {
    const best = finderFor(cell, this.#tools);
    if (!best || cell.finder === best || cell.picked !== undefined) return false;
    return lacksMeaning(cell) && !this.#givenUp.has(this.#keyOf(cell));
  }

  #next(): Task | undefined {
    const { sources, model, finder, vectors } = this.#tools;
    const cell = this.#results.all.find((each) => this.#isImprovable(each));
    const { loaded } = finder;
    if (cell) {
      const summarizer = cell.model ? model.loaded : loaded;
      return { key: this.#keyOf(cell), summarizer, run: (signal) => this.#improve(cell, signal) };
    }
    const { included } = sources;
    if (!loaded || vectors.hasRead(loaded, included)) return undefined;
    const key = included.map(({ id }) => id).join();
    return { key, summarizer: loaded, run: (signal) => this.#read(loaded, included, signal) };
  }

  async #improve(cell: Cell, signal: AbortSignal): Promise<void> {
    const key = this.#keyOf(cell);
    let shown = cell.summary;
    const job: Job = new Job((progress) => {
      if (progress && (cell.model || progress.stage === 'find')) this.status = job.status;
      const { draftSummary: summary } = job;
      // A draft is plain quotes, which would be a step back from a list or a short answer.
      const isPlain = !cell.model && (cell.summary?.job ?? 'answer') === 'answer';
      if (isPlain && summary && summary !== shown) this.#results.improve(cell, { summary }, { isDraft: true });
      shown = summary;
      this.#onChange();
    });
    signal.addEventListener('abort', () => job.stop());
    try {
      const outcome = await make(cell, job, this.#tools, { isPatient: true });
      if (!signal.aborted) this.#results.improve(cell, outcome);
    } catch (error) {
      if (signal.aborted) return;
      this.#givenUp.add(key);
      this.#messages.fail('finder', `The search by meaning failed. ${messageOf(error)}`);
    }
  }

  #read(finder: Summarizer, sources: readonly SourceEntry[], signal: AbortSignal): Promise<void> {
    const word = statusReporter();
    return this.#tools.vectors.read(finder, sources, {
      signal,
      onProgress: (progress) => {
        if (progress.stage !== 'find') return;
        this.status = word(progress);
        this.#onChange();
      },
    });
  }
}
