// Everything that the page shows. Views read it and act on its parts; whatever changes the work, here or in another tab,
// the summaries, the store and the screen follow from here.
import { isFollowUp, type Job, Messages } from '@gistlens/element/parts';
import { DEFAULT_FINDER } from '@gistlens/models/catalog';
import { GistlensError, type Offer, type Summarizer } from 'gistlens';
import { Aide } from './aide.ts';
import { Check } from './check.ts';
import { Files } from './files.ts';
import { Finder } from './finder.ts';
import { History } from './history.ts';
import { Improver } from './improver.ts';
import { Keeper } from './keeper.ts';
import { aideLackedBy, make } from './maker.ts';
import { Model } from './model.ts';
import { Offline } from './offline.ts';
import { following, isSamePlan, plan, planThread } from './plan.ts';
import { Results } from './results.ts';
import { renewNotes } from './saved-notes-2.ts';
import type { Shelved } from './shelf.ts';
import { Sources } from './sources.ts';
import { Teacher } from './teaching.ts';
import { Thread } from './thread.ts';
import { Vectors } from './vectors.ts';
import { type Cell, isBlank, type Made, type Outcome, type Settings, type SourceEntry, type Work } from './work.ts';

const includedIn = (sources: readonly SourceEntry[]) => sources.filter(({ included }) => included);
const idsOf = (sources: readonly SourceEntry[]) => sources.map(({ id }) => id).join();

export class Workspace {
  suggestions: string[] = [];
  offers: Offer[] = [];
  readonly messages = new Messages(() => this.#render());
  readonly history = new History((before, isOwn) => this.#workChanged(before, isOwn));
  readonly sources = new Sources(this.history, this.messages, () => this.#render());
  readonly teacher = new Teacher(this.history, () => this.#render());
  readonly model = new Model(this.messages, (isSwapped) => (isSwapped ? this.#modelSwapped() : this.#render()));
  readonly finder = new Finder(this.model.shelf, this.messages, () => this.#render());
  readonly checker = new Aide('checker', this.model.shelf, this.messages, () => this.#render());
  readonly answerer = new Aide('answerer', this.model.shelf, this.messages, () => this.#render());
  readonly vectors = new Vectors(() => void (this.keeper.isOn && this.keeper.sync()));
  readonly check = new Check(this, () => this.#render());
  readonly offline = new Offline(() => this.#render());
  readonly files = new Files(this.sources, this.messages, () => this.#render());
  readonly intake = this.files.intake;
  readonly results: Results = new Results(
    (cell, job) => this.#make(cell, job),
    (isNews) => this.#changed(isNews),
  );
  readonly thread = new Thread(this.history, this.results);
  readonly improver = new Improver(this, this.results, this.messages, () => this.#render());
  readonly keeper: Keeper = new Keeper(
    {
      work: () => this.history.work,
      made: () => ({ cells: this.results.cells, earlier: this.results.earlier }),
      vectors: this.vectors.held,
      originals: this.sources.originals,
      adopt: (work, made) => this.#adopt(work, made),
      render: () => this.#render(),
    },
    this.messages,
  );
  readonly #requestRender: () => void;
  #isFollowing = false;
  #suggesting?: AbortController;
  /** While saved work is taken in: what it had on show. */
  #savedCells: Cell[] = [];

  constructor(render: () => void) {
    this.#requestRender = render;
  }

  get settings(): Settings {
    return this.history.work.settings;
  }

  start(): void {
    void this.offline.start();
    void this.model.shelf.refresh();
    void this.model.findGpu();
    // Started and used now, so that no source has a script to fetch. If it fails, its first use tries again and says why.
    this.model
      .quoter()
      .then((quoter) => quoter.suggest('Ready.'))
      .catch(() => {});
    renewNotes();
    void this.keeper.sync({ isOpening: true });
    addEventListener('beforeunload', (event) => {
      const isSafe = this.keeper.secure() || isBlank(this.history.work);
      if (!isSafe || this.files.isBusy || this.teacher.status) event.preventDefault();
    });
  }

  /**
   * Settings stay in sight and can be set back, so of them only the foci, which were typed, are steps of the history.
   * A job that was chosen goes with its focus and its view.
   */
  set(change: Partial<Settings>): void {
    const { foci, view } = this.settings;
    const settings = { ...this.settings, ...change };
    const added = settings.foci.find((focus) => !foci.includes(focus));
    const removed = foci.find((focus) => !settings.foci.includes(focus));
    if (removed || settings.view !== view) settings.job = 'auto';
    this.history.change({ settings }, added ? `Added the focus ${added}` : removed && `Removed the focus ${removed}`);
  }

  addFocus(focus: string): void {
    const { foci } = this.settings;
    if (foci.includes(focus)) return;
    if (this.thread.present && isFollowUp(foci, focus)) this.thread.ask(focus);
    else this.set({ foci: [...foci, focus] });
  }

  /** Downloads it if it is not here, and does again the jobs that lacked it. */
  async bring(aide: Aide): Promise<void> {
    if (aide.isHere || (await aide.download())) this.results.redo((cell) => aideLackedBy(cell, this) === aide);
  }

  /** Makes an example of a summary, for the visitor to rewrite. Gives its place among the corrections. */
  correct({ documents, options, summary }: Cell): number {
    return this.teacher.add({
      documents: documents.map((id) => this.sources.byId(id)).map(({ name, content }) => ({ ...content, name })),
      focus: options.focus,
      summary: summary?.sentences.map(({ text }) => text).join(' ') ?? '',
    });
  }

  /** Finishes what was stopped or failed. With nothing left to finish it starts afresh, unless that takes a model. */
  summarize(): void {
    if (this.results.running) return;
    const cells = this.#plan();
    const canRemake = Boolean(this.model.loaded) || !cells.some(({ model }) => model);
    this.results.run(cells, { afresh: canRemake && this.results.all.every(({ summary }) => summary) });
  }

  removeModel({ id, name }: Shelved): Promise<void> {
    if (name === DEFAULT_FINDER) this.finder.decline();
    this.#unloadAides((aide) => name === DEFAULT_FINDER || name === aide.name);
    return this.model.shelf.remove(id);
  }

  /** What is on the screen stays there. */
  async erase(): Promise<void> {
    this.model.stop();
    this.finder.decline();
    this.#unloadAides(() => true);
    const outcomes = await Promise.allSettled([this.keeper.turnOff(), this.model.shelf.erase(), this.offline.erase()]);
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  }

  #unloadAides(isGoing: (aide: Aide) => boolean): void {
    if (isGoing(this.checker)) this.check.interrupt();
    for (const aide of [this.checker, this.answerer]) if (isGoing(aide)) aide.unload();
  }

  #adopt(work: Work, { cells, earlier }: Made = { cells: [], earlier: [] }): void {
    const { model } = this;
    const writerOf = (some: Cell[]) => some.findLast((cell) => cell.model)?.model;
    if (!model.loaded) model.identity = writerOf(cells) ?? model.identity ?? writerOf(earlier);
    this.results.takeIn([...earlier, ...cells]);
    this.#savedCells = cells;
    this.history.adopt(work);
    this.#savedCells = [];
  }

  #workChanged(before: Work, isOwn: boolean): void {
    this.sources.follow(before.sources, isOwn);
    if (this.sources.all.length) this.finder.want();
    this.#follow();
    if (idsOf(includedIn(before.sources)) !== idsOf(this.sources.included)) {
      void this.#suggest();
      this.check.sourcesChanged();
    }
    this.#changed(isOwn);
  }

  #modelSwapped(): void {
    this.teacher.modelChanged();
    this.results.stop();
    if (this.finder.bestOf(this.model.loaded)) this.finder.want({ again: true });
    if (this.model.loaded && this.settings.style === 'quotes') this.set({ style: 'prose' });
    this.results.run(this.#plan(), { turns: this.#turns() });
    this.#changed(true);
  }

  /** A change that calls for the same summaries, such as a rename, leaves them running or stopped as they are. */
  #follow(): void {
    const { results, model } = this;
    const cells = this.#plan([results.cells, this.#savedCells]);
    const turns = this.#turns();
    if (isSamePlan(cells, results.cells) && isSamePlan(turns, results.turns)) results.refill();
    else results.run(cells, { turns, stopped: !model.loaded && cells.some((cell) => cell.model) });
  }

  #turns(): Cell[] {
    const { loaded, identity } = this.model;
    const canWrite = (cell: Cell) => this.results.has(cell) || (Boolean(loaded) && cell.model === identity);
    return planThread(this.history.work.thread, this.sources.all, canWrite);
  }

  /** With no model loaded, what the last one wrote is shown if it is complete, or is a part of one of `shown`. */
  #plan(shown: Cell[][] = []): Cell[] {
    const { loaded, identity } = this.model;
    const { combine, view } = this.settings;
    // An instruction model's adapter is for the default method alone.
    const takesAdapter = !loaded?.followsInstructions || combine === 'auto' || view === 'methods';
    const turns = view === 'summary' ? this.#turns() : [];
    const planned = (model?: string, adapter?: string) =>
      plan(this.sources.all, this.settings, model, adapter).map((cell) => following(cell, turns));
    const cells = planned(identity, takesAdapter ? this.teacher.inUse?.id : undefined);
    const made = cells.filter((cell) => this.results.has(cell)).length;
    const stands = made === cells.length || (made > 0 && shown.some((other) => isSamePlan(cells, other)));
    return loaded || stands ? cells : planned();
  }

  async #make(cell: Cell, job: Job): Promise<Outcome> {
    const { adapter } = cell;
    try {
      return await make(cell, job, this);
    } catch (error) {
      if (adapter && error instanceof GistlensError && error.code === 'adapter-mismatch') {
        this.teacher.setAside(adapter, error.message);
        this.#follow();
      }
      throw error;
    }
  }

  async #suggest(): Promise<void> {
    this.#suggesting?.abort();
    this.#suggesting = new AbortController();
    const { signal } = this.#suggesting;
    const documents = this.sources.included.map(({ content }) => content);
    // Whatever keeps documents from being suggested on also keeps them from being summarized, which says why.
    const ask = async <T>(how: (quoter: Summarizer) => Promise<T[]>) =>
      documents.length
        ? this.model
            .quoter()
            .then(how)
            .catch(() => [])
        : [];
    const [suggestions, offers] = await Promise.all([
      ask((quoter) => quoter.suggest(documents, { signal })),
      ask((quoter) => quoter.suggestJobs(documents, { signal })),
    ]);
    if (signal.aborted) return;
    this.suggestions = suggestions;
    this.offers = offers;
    this.#render();
  }

  /** Any change may give the improver other work. It looks once the change is complete. */
  #render(): void {
    this.#requestRender();
    if (this.#isFollowing) return;
    this.#isFollowing = true;
    queueMicrotask(() => {
      this.#isFollowing = false;
      this.improver.follow();
    });
  }

  #changed(isNews: boolean): void {
    if (isNews) this.keeper.changed();
    this.#render();
  }
}
