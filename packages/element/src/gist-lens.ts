// <gist-lens>: a focused summarizer for any page. It loads nothing until asked; from then on it follows its focus
// and its documents. types.ts documents its members and events, custom-elements.json its parts and CSS properties.
import { withCode } from '@gistlens/base/errors';
import { keyOf, type Lease, leaseModel, type ModelChoice } from '@gistlens/summarizer/shared-model';
import type { Documents, Length, Style, Summary } from 'gistlens';
import { html, LitElement, nothing } from 'lit';
import { DownloadNote } from './download-note.ts';
import { adapterOf, choiceOf, inputsOf, loadsNothing, requestOf, takesPastes } from './inputs.ts';
import { draftView, errorView, focusChips, Job, keepFocusAtHome, partStyles, progressView } from './parts/index.ts';
import type { PasteBox } from './paste-box.ts';
import { Results } from './result.ts';
import { elementStyles } from './styles.ts';
import type { GistLensEventMap, GistLensMembers } from './types.ts';

/** Long enough that moving the element, or a framework's re-render, keeps the model. */
const LINGER_MS = 1000;

const toFoci = (list: string | null) =>
  (list ?? '')
    .split(',')
    .map((focus) => focus.trim())
    .filter(Boolean);

export class GistLens extends LitElement implements GistLensMembers {
  static override styles = [partStyles, elementStyles];
  static override properties = {
    htmlFor: { attribute: 'for' },
    documents: { attribute: false },
    foci: { attribute: 'focus', converter: toFoci },
    length: {},
    summaryStyle: { attribute: 'summary-style' },
    model: {},
    finder: {},
    checker: {},
    backend: {},
    weights: {},
    adapter: {},
    packs: {},
    hub: {},
    workerUrl: { attribute: 'worker-url' },
  };

  declare htmlFor?: string;
  declare documents?: Documents;
  declare foci: readonly string[];
  declare length?: Length;
  declare summaryStyle?: Style;
  declare model?: string;
  declare finder?: string;
  declare checker?: string;
  declare backend?: ModelChoice['backend'];
  declare weights?: ModelChoice['weights'];
  declare adapter?: GistLensMembers['adapter'];
  declare packs?: string;
  declare hub?: string;
  declare workerUrl?: string;

  readonly #results = new Results(this);
  readonly #note = new DownloadNote(() => this.requestUpdate());
  /** Fetched when it is first shown. */
  #pasteBox?: PasteBox;
  #lease?: Lease;
  #job?: Job;
  #summary?: Summary;
  #error?: string;
  /** What the present job or result was asked for with. */
  #asked?: unknown[];
  #linger?: ReturnType<typeof setTimeout>;

  constructor() {
    super();
    this.foci = [];
    keepFocusAtHome(this);
  }

  get summary(): Summary | undefined {
    return this.#summary;
  }

  get earlier(): readonly Summary[] {
    return this.#results.earlier;
  }

  followUp(question: string): Promise<Summary | undefined> {
    const { foci, summary } = this.#results.answered ?? {};
    if (summary?.focus && foci === this.foci) this.#results.earlier = [...this.earlier, summary];
    this.foci = [question];
    return this.summarize();
  }

  newThread(): void {
    this.#job?.stop();
    this.#forget();
    this.foci = [];
  }

  async summarize(): Promise<Summary | undefined> {
    this.#job?.stop();
    const job = new Job((progress) => {
      if (progress) this.#emit('gist-progress', progress);
      this.requestUpdate();
    });
    this.#job = job;
    this.#summary = this.#error = undefined;
    this.#asked = inputsOf(this, this.#pasteBox?.files ?? []);
    try {
      const { documents, options } = await requestOf(this, this.#pasteBox?.documents ?? []);
      if (job.isStopped) return undefined;
      this.#results.begin(documents, options.style);
      const earlier = this.earlier.length && options.focus.length ? this.earlier : undefined;
      const adapted = adapterOf(this).then((adapter) => ({ ...options, adapter, earlier }));
      const summary = await job.run(this.#borrow().summarizer, documents, adapted);
      if (summary) await this.#results.prepare(summary);
      if (!summary || job.isStopped) return undefined;
      this.#summary = summary;
      this.#results.answered = { foci: this.foci, summary };
      this.#emit('gist-result', summary);
      return summary;
    } catch (cause) {
      if (job.isStopped) return undefined;
      const error = withCode(cause);
      if (!this.#lease?.isLoaded) this.#release();
      this.#error = error.message;
      this.#emit('gist-error', error);
      throw error;
    } finally {
      this.requestUpdate();
    }
  }

  stop(): void {
    this.#job?.stop();
    if (!this.#lease?.isLoaded) this.#release();
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    clearTimeout(this.#linger);
    // Another element may have stored the model that this one would download.
    document.addEventListener('gist-result', this.#note.forget);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('gist-result', this.#note.forget);
    this.#linger = setTimeout(() => {
      this.stop();
      this.#release();
    }, LINGER_MS);
  }

  protected override async scheduleUpdate(): Promise<void> {
    try {
      if (!this.#pasteBox && takesPastes(this))
        this.#pasteBox = new (await import('./paste-box.ts')).PasteBox(() => this.requestUpdate());
    } catch (cause) {
      this.#error = withCode(cause).message;
    }
    super.scheduleUpdate();
  }

  protected override willUpdate(): void {
    const asked = this.#asked;
    const inputs = inputsOf(this, this.#pasteBox?.files ?? []);
    if (!asked || (inputs.length === asked.length && inputs.every((input, index) => input === asked[index]))) return;
    const choice = choiceOf(this);
    if (loadsNothing(choice) || this.#lease?.key === keyOf(choice)) this.#ask();
    else {
      // Another model means another download, which only the visitor may start.
      this.stop();
      this.#release();
      this.#forget();
    }
  }

  protected override render() {
    const job = this.#job;
    const shown = job?.status && job.isGrowing ? job.draftSummary : this.#summary;
    const onFoci = (foci: string[]) => {
      this.foci = foci;
    };
    const onFollowUp = (question: string) => this.followUp(question).catch(() => {});
    const turn = (summary: Summary, index: number) =>
      html`<div class="stack turn" part="turn"><h3 dir="auto">${summary.focus?.join(', ')}</h3>${this.#results.render(summary, index)}</div>`;
    return html`<div class="stack" data-home=".primary">
      ${takesPastes(this) ? this.#pasteBox?.render() : nothing} ${this.earlier.map(turn)}
      <div class="row ask">
        ${focusChips(() => [this.foci ?? []].flat(), onFoci, this.#summary && onFollowUp)}
        <button type="button" class="button primary" part="button" @click=${this.#ask}>Summarize</button>
        ${this.earlier.length ? html`<button type="button" class="button" part="button" @click=${this.newThread}>New thread</button>` : nothing}
      </div>
      ${this.#lease || shown ? nothing : html`<p class="hint" part="note">${this.#note.textFor(choiceOf(this))}</p>`}
      ${job?.status ? [progressView(job.status, () => this.stop()), shown ? nothing : draftView(job.draft)] : nothing}
      ${errorView(this.#error)} ${shown && this.#results.render(shown)}
      <span class="unseen" role="status">${this.#summary ? 'The summary is ready.' : job?.status?.label}</span>
    </div>`;
  }

  #borrow(): Lease {
    const choice = choiceOf(this);
    if (this.#lease && this.#lease.key === keyOf(choice)) return this.#lease;
    this.#release();
    this.#lease = leaseModel(choice, (progress) => this.#job?.report(progress));
    return this.#lease;
  }

  #forget(): void {
    this.#asked = this.#summary = this.#error = undefined;
    this.#results.clear();
  }

  #release(): void {
    this.#lease?.release();
    this.#lease = undefined;
    this.#note.forget();
  }

  /** A failure is already on show, and sent as `gist-error`. */
  #ask(): void {
    this.summarize().catch(() => {});
  }

  #emit<Type extends keyof GistLensEventMap>(type: Type, detail: GistLensEventMap[Type]['detail']): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
