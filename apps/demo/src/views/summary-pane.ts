// The summary's side of the page: the focus and settings, the result, and ways to take it away.
import { errorView, focusChips, icon, isList, isQuestion, noticeView, progressView } from '@gistlens/element/parts';
import { html, nothing } from 'lit';
import { toCsv } from '../csv.ts';
import { toJson, toMarkdown, toText } from '../export.ts';
import { CONTRACT, REPORTS, type Sample } from '../samples/index.ts';
import { shortfallOf } from '../state/cells.ts';
import { aideOffer } from './aide-offer.ts';
import { cellsView } from './cells.ts';
import { checkSection } from './check-section.ts';
import { segmented } from './controls.ts';
import { download } from './download.ts';
import { finderOffer } from './finder-offer.ts';
import { jobChoice, versionChoice } from './job-choice.ts';
import { modelName, runNote } from './model-words.ts';
import { settingsView } from './settings.ts';
import type { Shell } from './shell.ts';
import { suggestionsView } from './suggestions.ts';
import { ThreadView } from './thread.ts';

const FLASH_MS = 3000;
const GREEDY =
  'On this model the papers’ methods decode greedily. PPLM and beam search cannot run on it: they need an encoder-decoder, such as BART.';

export class SummaryPane {
  readonly #page: Shell;
  readonly #thread: ThreadView;
  #askedForNothing = false;
  #flash = '';

  constructor(page: Shell) {
    this.#page = page;
    this.#thread = new ThreadView(page);
  }

  render() {
    const { workspace, sourcesPane } = this.#page;
    const { results, model, teacher, improver, thread } = workspace;
    const sources = workspace.sources.all;
    this.#askedForNothing &&= !sources.length;
    const summarize = () => {
      this.#askedForNothing = true;
      if (!sourcesPane.addDraft()) workspace.summarize();
      this.#page.requestUpdate();
    };
    const ready = results.cells.some((cell) => improver.isAwaited(cell))
      ? 'Searching by meaning.'
      : 'The summary is ready.';
    const outcome = results.cells.length ? shortfallOf(results.cells) || ready : '';
    const isUnchecked = results.cells.some(
      ({ model, summary }) =>
        model && summary && !isList(summary) && summary.notices.some(({ code }) => code === 'checker-missing'),
    );
    return html`<section class="pane summaries" aria-labelledby="summary-title" data-home="#summarize">
      <h2 id="summary-title" class="unseen">Summary</h2>
      ${this.#thread.render()}
      <div class="ask">
        ${focusChips(
          () => workspace.settings.foci,
          (foci) => workspace.set({ foci }),
          thread.present && ((focus) => workspace.addFocus(focus)),
        )}
        <button type="button" class="button primary" id="summarize" @click=${summarize}>Summarize</button>
      </div>
      ${suggestionsView(this.#page)}
      ${sources.length ? settingsView(this.#page) : nothing}
      ${errorView(this.#askedForNothing ? 'There is nothing to summarize yet. Add a file or paste some text first.' : undefined)}
      ${teacher.isSetAside ? noticeView('Your adapter is set aside, since it does not fit this model.') : nothing}
      ${sources.length ? this.#result() : this.#welcome()}
      ${finderOffer(this.#page)}
      ${isUnchecked ? this.#page.modelOffer.checker() : nothing}
      ${model.loaded?.notices.map(({ message }) => noticeView(message))}
      ${sources.length ? checkSection(this.#page) : nothing}
      ${sources.length && !model.loaded && !model.status ? this.#page.modelOffer.render() : nothing}
      <span class="unseen" role="status">${(model.status ?? results.status)?.label ?? outcome}</span>
    </section>`;
  }

  #welcome() {
    const page = this.#page;
    const trySample =
      ({ documents, focus }: Sample) =>
      () => {
        const { settings, sources } = page.workspace;
        const hasFocus = settings.foci.length || page.querySelector<HTMLInputElement>('.focus-box input')?.value.trim();
        sources.add(documents, hasFocus ? {} : { settings: { ...settings, foci: [focus] } });
        void page.moveFocus('#summarize');
      };
    return html`<div class="welcome">
      <p class="lead">Ask a pile of documents about <span>one thing</span>.</p>
      <p>Get a short summary in which every sentence leads to its source. It is made on this device, so nothing is uploaded.</p>
      <div class="row">
        <button type="button" class="button primary" aria-describedby="samples" @click=${trySample(REPORTS)}>Try a sample</button>
        <button type="button" class="button" aria-describedby="samples" @click=${trySample(CONTRACT)}>Try a contract</button>
        <button type="button" class="button narrow-only" @click=${() => page.showPane('sources', '#compose')}>Add your own</button>
        <span class="hint" id="samples">Both are fiction: three reports on a ferry, and a contract in two versions with a meeting.</span>
      </div>
      <ol>
        <li><b>Add sources</b> Reports, articles or transcripts, long or short.</li>
        <li><b>Ask</b> A topic, a person or a question. Then ask again.</li>
        <li><b>Check it</b> Click a sentence to see its passage.</li>
      </ol>
    </div>`;
  }

  #result() {
    const { workspace } = this.#page;
    const { results, settings, model } = workspace;
    const { cells, status } = results;
    if (!cells.length) return html`<p class="message">Every source is left out. Tick at least one to summarize it.</p>`;
    const views = {
      summary: 'Summary',
      foci: 'By focus',
      table: 'Table',
      ...(settings.view === 'methods' && { methods: 'Methods' }),
    };
    const work = {
      sources: workspace.sources.all,
      settings,
      cells,
      turns: settings.view === 'summary' ? results.turns : [],
    };
    const copy = () =>
      Promise.resolve()
        .then(() => navigator.clipboard.writeText(toText(work)))
        .then(
          () => this.#say(`Copied, with citations. ${shortfall}`),
          () => this.#say('The browser did not allow copying.'),
        );
    const shortfall = shortfallOf(cells);
    const wait = status && runNote(workspace);
    const isEmpty = !cells.some(({ summary }) => summary);
    const correct = () => this.#page.teachDialog.open(workspace.correct(cells[0]));
    const action = (name: string, label: string, glyph: 'copy' | 'save', act: () => void) =>
      html`<button type="button" class="button quiet" aria-label=${name} title=${name} ?disabled=${isEmpty} @click=${act}>${icon(glyph)}${label}</button>`;
    return html`<div class="card result">
      <div class="result-head">${segmented('View', views, settings.view, (view) => workspace.set({ view }))} ${jobChoice(this.#page)}</div>
      ${versionChoice(this.#page)}
      ${status ? progressView(status, () => results.stop()) : nothing}
      ${wait ? html`<p class="hint">${wait}</p>` : nothing}
      ${shortfall && !status && cells.length > 1 ? noticeView(`${shortfall} Copies and exports say so.`) : nothing}
      ${aideOffer(this.#page)}
      ${[workspace.answerer, workspace.checker].map((aide) => (aide.status ? progressView(aide.status, () => aide.unload()) : nothing))}
      ${cellsView(this.#page)}
      ${settings.view === 'methods' && model.loaded?.followsInstructions ? html`<p class="hint">${GREEDY}</p>` : nothing}
      ${settings.view === 'foci' && settings.foci.length < 2 ? html`<p class="hint">Each focus that you add gets a column of its own.</p>` : nothing}
      ${settings.view === 'table' && !settings.foci.some(isQuestion) ? html`<p class="hint">Each question that you add gets a column, with a short answer from each source.</p>` : nothing}
      <div class="result-foot">
        <p class="hint"><span role="status">${this.#flash}</span>${this.#flash ? nothing : this.#provenance()}</p>
        <div>
          ${cells.length === 1 ? html`<button type="button" class="button quiet" aria-haspopup="dialog" ?disabled=${isEmpty} @click=${correct}>Correct</button>` : nothing}
          ${action('Copy with citations', 'Copy', 'copy', copy)}
          ${settings.view === 'table' ? action('Save as CSV', 'CSV', 'save', () => download('table.csv', 'text/csv', toCsv(work))) : nothing}
          ${action('Save as Markdown', 'Markdown', 'save', () => download('summary.md', 'text/markdown', toMarkdown(work)))}
          ${action('Save as JSON', 'JSON', 'save', () => download('summary.json', 'application/json', toJson(work)))}
        </div>
      </div>
    </div>`;
  }

  #provenance(): string {
    const { cells } = this.#page.workspace.results;
    const { summary, options, adapter } = cells.find(({ model, summary }) => model && summary) ?? cells[0];
    if (!summary) return '';
    const isListed = cells.every(
      ({ summary }) => !summary || (isList(summary) && !summary.sentences.some(({ isWritten }) => isWritten)),
    );
    if (options.style === 'quotes' || isListed) return 'In the sources’ own words.';
    const writer = `Written by ${modelName(summary.model)}${adapter ? ', as you taught it' : ''}`;
    const isQuoted = cells.every(
      (cell) => !cell.model || cell.summary?.notices.some(({ code }) => code === 'model-unused'),
    );
    return isQuoted ? `${writer}, but only the sources’ own words were kept.` : `${writer}. It can be wrong.`;
  }

  #say(text: string): void {
    const show = (flash: string) => {
      this.#flash = flash;
      this.#page.requestUpdate();
    };
    show(text);
    setTimeout(show, FLASH_MS, '');
  }
}
