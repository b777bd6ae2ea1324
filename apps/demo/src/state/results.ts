// Makes the planned summaries in turn. A new plan drops a run that it has no use for, and reuses finished summaries.
import { Job, type Marks, marksByDocument, messageOf, Pace, type Status, succeeding } from '@gistlens/element/parts';
import type { Summary } from 'gistlens';
import { keyOf } from './plan.ts';
import type { Cell, Outcome } from './work.ts';

/** Quotes of earlier plans that are kept. */
const SPARE_QUOTES = 32;

/** What a model wrote, and a table's short answers, took too long to drop. */
const isCostly = ({ model, options }: Cell) => Boolean(model) || options.job === 'fact';

type Make = (cell: Cell, job: Job) => Promise<Outcome>;

export class Results {
  cells: Cell[] = [];
  /** The thread's earlier turns. They are made first, since a follow-up rests on them. */
  turns: Cell[] = [];
  running?: { cell: Cell; job: Job };
  /** By source id. */
  marks = new Map<number, Marks>();
  readonly #make: Make;
  readonly #onChange: (isNews: boolean) => void;
  readonly #finished = new Map<string, Cell>();
  #pace = new Pace();

  /** `isNews` is true when a summary has been made or changed. */
  constructor(make: Make, onChange: (isNews: boolean) => void) {
    this.#make = make;
    this.#onChange = onChange;
  }

  get all(): Cell[] {
    return [...this.turns, ...this.cells];
  }

  get status(): Status | undefined {
    const status = this.running?.job.status;
    if (!status || this.cells.length === 1) return status;
    const finished = this.cells.filter(({ summary, error }) => summary || error).length;
    const done = finished / this.cells.length;
    const detail = [`${finished + 1} of ${this.cells.length}`, this.#pace.timeLeft(done) ?? status.detail];
    // A short answer's stages pass too quickly to be read.
    const label = this.running?.cell.options.job === 'fact' ? 'Answering' : status.label;
    return { label, done, detail: detail.filter(Boolean).join(' · ') };
  }

  /** What is worth saving beside `cells`, oldest first. */
  get earlier(): Cell[] {
    const costly = this.#offShow().flatMap(([, cell]) => (isCostly(cell) ? [cell] : []));
    return [...costly, ...this.turns.filter(({ summary }) => summary)];
  }

  has(cell: Cell): boolean {
    return this.#finished.has(keyOf(cell));
  }

  /** Takes in saved summaries. Of two for the same cell, the later stands. */
  takeIn(cells: readonly Cell[]): void {
    for (const cell of cells) {
      const known = this.#finished.get(keyOf(cell));
      if (!known || (cell.changedAt ?? 0) > (known.changedAt ?? 0)) this.#keep(cell);
    }
  }

  /** With `afresh`, finished summaries are made again; each comes back if that is stopped. */
  run(cells: Cell[], { turns = this.turns, afresh = false, stopped = false } = {}): void {
    this.cells = cells;
    this.turns = turns;
    this.#pace = new Pace();
    this.#fill(afresh ? turns : this.all);
    const spareQuotes = this.#offShow().filter(([, cell]) => !isCostly(cell));
    for (const [key] of spareQuotes.slice(0, -SPARE_QUOTES)) this.#finished.delete(key);

    const { running } = this;
    const heir =
      running &&
      [...turns.filter(({ summary }) => !summary), ...cells].find((cell) => keyOf(cell) === keyOf(running.cell));
    if (heir) running.cell = heir;
    else {
      running?.job.stop();
      this.running = undefined;
      if (!stopped) void this.#work();
    }
    this.#remark();
    this.#onChange(false);
  }

  /** Drops the summaries that `isStale` picks, and makes again those that are planned. */
  redo(isStale: (cell: Cell) => boolean): void {
    this.stop();
    for (const [key, cell] of this.#finished) if (isStale(cell)) this.#finished.delete(key);
    for (const cell of this.all) if (isStale(cell)) cell.summary = undefined;
    this.run(this.cells);
  }

  /** Shows what has been taken in, and starts nothing. */
  refill(): void {
    if (this.#fill(this.all)) this.#remark();
    this.#onChange(false);
  }

  stop(): void {
    const { running } = this;
    running?.job.stop();
    this.running = undefined;
    if (running?.job.draftSummary) this.#remark();
    this.refill();
  }

  /** Shows another of online selection's candidates, which are all decoded already. */
  pick(cell: Cell, index: number): void {
    const candidate = cell.summary?.candidates?.[index];
    if (!cell.summary || !candidate) return;
    const { text, tokens, sentences } = candidate;
    cell.summary = { ...cell.summary, text, tokens, sentences };
    cell.picked = index;
    this.#made(cell);
  }

  /** Puts a better summary in the place of the one on show. A draft is not worth saving. */
  improve(like: Cell, { summary, finder }: Outcome, { isDraft = false } = {}): void {
    const key = keyOf(like);
    const cell = this.all.find((each) => keyOf(each) === key);
    if (!cell?.summary || !summary) return;
    this.#made(Object.assign(cell, { summary: succeeding(cell.summary, summary), finder }), !isDraft);
  }

  async #work(): Promise<void> {
    for (;;) {
      const cell = this.all.find(({ summary, error }) => !summary && error === undefined);
      if (!cell) return;
      let marked: Summary | undefined;
      const job: Job = new Job(() => {
        if (job.draftSummary !== marked) this.#remark(cell);
        marked = job.draftSummary;
        this.#onChange(false);
      });
      const running = { cell, job };
      this.running = running;
      const outcome = await this.#make(cell, running.job).catch((error) => ({ error: messageOf(error) }));
      if (this.running !== running) return;
      this.running = undefined;
      this.#made(Object.assign(running.cell, { picked: undefined, finder: undefined }, outcome));
    }
  }

  #made(cell: Cell, isNews = true): void {
    cell.changedAt = Date.now();
    this.#keep(cell);
    this.#remark(cell);
    this.#onChange(isNews);
  }

  /** Says whether any cell changed. */
  #fill(cells: Cell[]): boolean {
    let hasChanged = false;
    for (const cell of cells) {
      const { summary, finder, picked, changedAt } = this.#finished.get(keyOf(cell)) ?? cell;
      if (summary === cell.summary || cell === this.running?.cell) continue;
      Object.assign(cell, { summary, finder, picked, changedAt, error: undefined });
      hasChanged = true;
    }
    return hasChanged;
  }

  #keep(cell: Cell): void {
    if (cell.summary) this.#finished.set(keyOf(cell), { ...cell });
  }

  #offShow(): [string, Cell][] {
    const shown = new Set(this.all.filter(({ summary }) => summary).map(keyOf));
    return [...this.#finished].filter(([key]) => !shown.has(key));
  }

  /** Marks of sources that `only` does not concern stay the same objects, so their strips are not drawn again. */
  #remark(only?: Cell): void {
    const { cell: drafted, job } = this.running ?? {};
    const marksOf = (cells: Cell[]) =>
      marksByDocument(cells.map((cell) => (cell === drafted ? { ...cell, summary: job?.draftSummary } : cell)));
    if (only && this.cells.includes(only)) {
      const concerned = this.cells.filter(({ documents }) => documents[0] === only.documents[0]);
      for (const id of only.documents) this.marks.delete(id);
      for (const [id, marks] of marksOf(concerned)) this.marks.set(id, marks);
    } else this.marks = marksOf(this.cells);
  }
}
