// The summary's side of the page: the focus and settings, the result, and ways to take it away.
import { errorView, focusChips, icon, noticeView, progressView } from '@gistlens/element/parts';
import { html, nothing } from 'lit';
import { toJson, toMarkdown, toText } from '../export.ts';
import { SAMPLE_FOCUS, SAMPLES } from '../samples/index.ts';
import { shortfallOf } from '../state/cells.ts';
import { cellsView } from './cells.ts';
import { checkSection } from './check-section.ts';
import { segmented } from './controls.ts';
import { download } from './download.ts';
import { finderOffer } from './finder-offer.ts';
import { modelName } from './model-words.ts';
import { settingsView } from './settings.ts';
import type { Shell } from './shell.ts';

const SUGGESTIONS = 6;
const FLASH_MS = 3000;
const GREEDY =
  'On this model the papers’ methods decode greedily. PPLM and beam search cannot run on it: they need an encoder-decoder, such as BART.';

export class SummaryPane {
  readonly #page: Shell;
  #askedForNothing = false;
  #flash = '';

  constructor(page: Shell) {
    this.#page = page;
  }

  render() {
    const { workspace, sourcesPane } = this.#page;
    const { settings, results, model, teacher, improver } = workspace;
    const sources = workspace.sources.all;
    this.#askedForNothing &&= !sources.length;
    const summarize = () => {
      this.#askedForNothing = true;
      if (!sourcesPane.addDraft()) workspace.summarize();
      this.#page.requestUpdate();
    };
    const suggest = (focus: string) => {
      workspace.addFocus(focus);
      // Not the text box, which would bring up a phone's keyboard.
      void this.#page.moveFocus('.chip:last-of-type button');
    };
    const suggestions = workspace.suggestions.filter((focus) => !settings.foci.includes(focus)).slice(0, SUGGESTIONS);
    const ready = results.cells.some((cell) => improver.isAwaited(cell))
      ? 'Searching by meaning.'
      : 'The summary is ready.';
    const outcome = results.cells.length ? shortfallOf(results.cells) || ready : '';
    const isUnchecked = results.cells.some(({ summary }) =>
      summary?.notices.some(({ code }) => code === 'checker-missing'),
    );
    return html`<section class="pane summaries" aria-labelledby="summary-title" data-home="#summarize">
      <h2 id="summary-title" class="unseen">Summary</h2>
      <div class="ask">
        ${focusChips(
          () => workspace.settings.foci,
          (foci) => workspace.set({ foci }),
        )}
        <button type="button" class="button primary" id="summarize" @click=${summarize}>Summarize</button>
      </div>
      ${
        suggestions.length
          ? html`<div class="suggestions" role="group" aria-label="Suggested focus"><span class="hint">Try</span>
            ${suggestions.map((focus) => html`<button type="button" dir="auto" @click=${() => suggest(focus)}>${focus}</button>`)}</div>`
          : nothing
      }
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
    const trySample = () => {
      const { settings, sources } = page.workspace;
      const hasFocus = settings.foci.length || page.querySelector<HTMLInputElement>('.focus-box input')?.value.trim();
      sources.add(SAMPLES, hasFocus ? {} : { settings: { ...settings, foci: [SAMPLE_FOCUS] } });
      void page.moveFocus('#summarize');
    };
    return html`<div class="welcome">
      <p class="lead">Ask a pile of documents about <span>one thing</span>.</p>
      <p>Get a short summary in which every sentence leads to its source. It is made on this device, so nothing is uploaded.</p>
      <div class="row">
        <button type="button" class="button primary" @click=${trySample}>Try a sample</button>
        <button type="button" class="button narrow-only" @click=${() => page.showPane('sources', '#compose')}>Add your own</button>
        <span class="hint">Three reports on a ferry.</span>
      </div>
      <ol>
        <li><b>Add sources</b> Reports, articles or transcripts, long or short.</li>
        <li><b>Name a focus</b> A topic, a person or a question.</li>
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
    const work = { sources: workspace.sources.all, settings, cells };
    const copy = () =>
      Promise.resolve()
        .then(() => navigator.clipboard.writeText(toText(work)))
        .then(
          () => this.#say(`Copied, with citations. ${shortfall}`),
          () => this.#say('The browser did not allow copying.'),
        );
    const shortfall = shortfallOf(cells);
    const isEmpty = !cells.some(({ summary }) => summary);
    const correct = () => this.#page.teachDialog.open(workspace.correct(cells[0]));
    const action = (name: string, label: string, glyph: 'copy' | 'save', act: () => void) =>
      html`<button type="button" class="button quiet" aria-label=${name} title=${name} ?disabled=${isEmpty} @click=${act}>${icon(glyph)}${label}</button>`;
    return html`<div class="card result">
      <div class="result-head">${segmented('View', views, settings.view, (view) => workspace.set({ view }))}</div>
      ${status ? progressView(status, () => results.stop()) : nothing}
      ${shortfall && !status && cells.length > 1 ? noticeView(`${shortfall} Copies and exports say so.`) : nothing}
      ${cellsView(this.#page)}
      ${settings.view === 'methods' && model.loaded?.followsInstructions ? html`<p class="hint">${GREEDY}</p>` : nothing}
      ${settings.view === 'foci' && settings.foci.length < 2 ? html`<p class="hint">Each focus that you add gets a column of its own.</p>` : nothing}
      <div class="result-foot">
        <p class="hint"><span role="status">${this.#flash}</span>${this.#flash ? nothing : this.#provenance()}</p>
        <div>
          ${cells.length === 1 ? html`<button type="button" class="button quiet" aria-haspopup="dialog" ?disabled=${isEmpty} @click=${correct}>Correct</button>` : nothing}
          ${action('Copy with citations', 'Copy', 'copy', copy)}
          ${action('Save as Markdown', 'Markdown', 'save', () => download('summary.md', 'text/markdown', toMarkdown(work)))}
          ${action('Save as JSON', 'JSON', 'save', () => download('summary.json', 'application/json', toJson(work)))}
        </div>
      </div>
    </div>`;
  }

  #provenance(): string {
    const { cells } = this.#page.workspace.results;
    const [{ summary, options, adapter }] = cells;
    if (!summary) return '';
    if (options.style === 'quotes') return 'In the sources’ own words.';
    const writer = `Written by ${modelName(summary.model)}${adapter ? ', as you taught it' : ''}`;
    const isQuoted = cells.every((cell) => cell.summary?.notices.some(({ code }) => code === 'model-unused'));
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
