// Everything that the page shows, and what the visitor can do to it. Views read it; each change asks for a render.
import { type Citation, FileIntake, type Job } from '@gistlens/element/parts';
import { eraseModels, GistlensError, type SourceDocument } from 'gistlens';
import { Keeper } from './keeper.ts';
import { Model } from './model.ts';
import { Offline } from './offline.ts';
import { plan } from './plan.ts';
import { readFile } from './read-file.ts';
import { Results } from './results.ts';
import { Teacher } from './teaching.ts';
import { type Cell, DEFAULT_SETTINGS, type Settings, type SourceEntry } from './work.ts';

const toDocument = ({ name, content }: SourceEntry): SourceDocument => ({ ...content, name });

export class Workspace {
  sources: SourceEntry[] = [];
  settings = DEFAULT_SETTINGS;
  suggestions: string[] = [];
  /** The id of the source in the reader. */
  open?: number;
  citation?: Citation & { id: number };
  /** The last source removed, and where it stood. */
  removed?: { source: SourceEntry; index: number };

  readonly results = new Results(
    (cell, job) => this.#make(cell, job),
    (isNews) => this.#changed(isNews),
  );
  readonly offline = new Offline(() => this.#render());
  readonly keeper = new Keeper(
    () => ({
      sources: this.sources,
      settings: this.settings,
      cells: this.results.cells,
      earlier: this.results.earlier,
      teaching: { corrections: this.teacher.corrections, learned: this.teacher.learned },
    }),
    () => this.#render(),
  );
  readonly intake = new FileIntake(readFile, (read) => (read.length ? this.add(read) : this.#render()));
  readonly model = new Model((isSwapped) => (isSwapped ? this.#modelSwapped() : this.#render()));
  readonly teacher = new Teacher((change) => (change === 'adapter' ? this.#run() : this.#changed(Boolean(change))));
  readonly #render: () => void;
  #nextId = 1;
  #suggesting?: AbortController;

  constructor(render: () => void) {
    this.#render = render;
  }

  async start(): Promise<void> {
    void this.offline.start();
    void this.model.refresh();
    // Started now, so that no summary has a script to fetch. If it fails, its first use tries again and says why.
    this.model.quoter().catch(() => {});
    const work = await this.keeper.open();
    if (!work) return;
    const addedMeanwhile = this.sources.map(toDocument);
    this.sources = work.sources;
    this.settings = work.settings;
    Object.assign(this.teacher, work.teaching);
    this.open = work.sources[0]?.id;
    this.#nextId = work.sources.reduce((next, { id }) => Math.max(next, id + 1), this.#nextId);
    this.model.identity ??= [...(work.earlier ?? []), ...work.cells].findLast(({ model }) => model)?.model;
    this.results.restore(work.cells, work.earlier);
    if (addedMeanwhile.length) this.add(addedMeanwhile);
    else void this.#suggest();
  }

  source(id: number): SourceEntry {
    return this.sources.find((source) => source.id === id) as SourceEntry;
  }

  add(documents: readonly SourceDocument[], settings?: Partial<Settings>): void {
    const added = documents.map(({ name, ...content }) => {
      const id = this.#nextId++;
      return { id, name: name?.trim() || `Text ${id}`, included: true, content };
    });
    this.open = added[0].id;
    this.settings = { ...this.settings, ...settings };
    this.#setSources([...this.sources, ...added]);
  }

  rename(id: number, name: string): void {
    if (name.trim()) this.#patch(id, { name: name.trim() });
    this.#changed(true);
  }

  include(id: number, included: boolean): void {
    this.#patch(id, { included });
    this.#setSources(this.sources);
  }

  remove(id: number): void {
    const index = this.sources.findIndex((source) => source.id === id);
    const rest = this.sources.toSpliced(index, 1);
    if (this.open === id) this.open = (rest[index] ?? rest.at(-1))?.id;
    this.#setSources(rest, { source: this.sources[index], index });
  }

  undoRemove(): void {
    if (!this.removed) return;
    this.open = this.removed.source.id;
    this.#setSources(this.sources.toSpliced(this.removed.index, 0, this.removed.source));
  }

  show(id: number): void {
    this.open = id;
    this.citation = undefined;
    this.#render();
  }

  cite(cell: Cell, citation: Citation): void {
    this.open = cell.documents[citation.passages[0].document];
    this.citation = { ...citation, id: this.open };
    this.#render();
  }

  set(settings: Partial<Settings>): void {
    this.settings = { ...this.settings, ...settings };
    this.#run();
  }

  addFocus(focus: string): void {
    if (!this.settings.foci.includes(focus)) this.set({ foci: [...this.settings.foci, focus] });
  }

  /** Makes an example of a summary, for the visitor to rewrite. Gives its place among the corrections. */
  correct({ documents, options, summary }: Cell): number {
    return this.teacher.add({
      documents: documents.map((id) => toDocument(this.source(id))),
      focus: options.focus,
      summary: summary?.sentences.map(({ text }) => text).join(' ') ?? '',
    });
  }

  /** Finishes what was stopped or failed. With nothing left to finish, a loaded model starts afresh. */
  summarize(): void {
    if (this.results.running) return;
    if (this.model.loaded && this.results.cells.every(({ summary }) => summary)) this.results.forget();
    this.#run();
  }

  /** What is on the screen stays there. */
  async erase(): Promise<void> {
    this.model.stop();
    const outcomes = await Promise.allSettled([this.keeper.turnOff(), eraseModels(), this.offline.erase()]);
    await this.model.refresh();
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  }

  #patch(id: number, change: Partial<SourceEntry>): void {
    this.sources = this.sources.map((source) => (source.id === id ? { ...source, ...change } : source));
  }

  #setSources(sources: SourceEntry[], removed?: Workspace['removed']): void {
    this.sources = sources;
    this.removed = removed;
    this.#run();
    void this.#suggest();
  }

  #modelSwapped(): void {
    const { loaded } = this.model;
    this.teacher.stop();
    this.set(loaded && this.settings.style === 'quotes' ? { style: 'prose' } : {});
  }

  /** With no model loaded, what the last one wrote is still shown wherever it is complete. */
  #run(): void {
    const { loaded, identity } = this.model;
    const cells = plan(this.sources, this.settings, identity, this.teacher.inUse?.id);
    this.citation = undefined;
    this.results.run(
      loaded || cells.every((cell) => this.results.has(cell)) ? cells : plan(this.sources, this.settings),
    );
  }

  async #make({ documents, model, adapter, options }: Cell, job: Job) {
    const { loaded } = this.model;
    const byId = new Map(this.sources.map((source) => [source.id, source]));
    const summarizer = model && loaded ? Promise.resolve(loaded) : this.model.quoter();
    try {
      return await job.run(
        summarizer,
        documents.map((id) => toDocument(byId.get(id) as SourceEntry)),
        { ...options, adapter: adapter ? this.teacher.learned?.adapter : undefined },
      );
    } catch (error) {
      // Only the model can tell whether an adapter fits: the same weights go by many names.
      if (error instanceof GistlensError && error.code === 'adapter-mismatch') this.teacher.setAside(error.message);
      throw error;
    }
  }

  async #suggest(): Promise<void> {
    this.#suggesting?.abort();
    this.#suggesting = new AbortController();
    const { signal } = this.#suggesting;
    const documents = this.sources.filter(({ included }) => included).map(toDocument);
    // Whatever keeps documents from being suggested on also keeps them from being summarized, which says why.
    const suggestions = documents.length
      ? await this.model
          .quoter()
          .then((quoter) => quoter.suggest(documents, { signal }))
          .catch(() => [])
      : [];
    if (signal.aborted) return;
    this.suggestions = suggestions;
    this.#render();
  }

  #changed(isNews: boolean): void {
    if (isNews) this.keeper.changed();
    this.#render();
  }
}
