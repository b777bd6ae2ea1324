// The benchmark page. It downloads nothing and sends nothing: the visitor may save the report.
import { errorView, messageOf, partStyles } from '@gistlens/element/parts';
import type { BenchOptions, Table } from '@gistlens/engine/bench';
import { proxy, wrap } from 'comlink';
import { html, LitElement, nothing } from 'lit';
import { download } from '../views/download.ts';
import type { RunBench } from './worker.ts';

type State =
  | { kind: 'idle'; error?: string }
  | { kind: 'running'; worker: Worker; doing: string }
  | ({ kind: 'done' } & Awaited<ReturnType<RunBench>>);

const FORMATS = ['q8', 'q4', 'f16', 'f32'];

/** A wide table scrolls, so the keyboard must be able to reach it. */
const tableView = ({ title, rows: [heads, ...rows] }: Table) =>
  html`<section tabindex="0" aria-label=${title}><table>
    <caption>${title}</caption>
    <thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
    <tbody>${rows.map(([name, ...cells]) => html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
  </table></section>`;

class BenchPage extends LitElement {
  #state: State = { kind: 'idle' };

  protected override createRenderRoot() {
    return this;
  }

  protected override render() {
    const state = this.#state;
    const running = state.kind === 'running';
    return html`<main class="bench">
      <h1>Benchmark</h1>
      <p>Checks every kernel of <a href="./">gistlens</a> on your GPU, measures what the GPU can do, and times random weights
        in the shapes of BART-large, SmolLM2-360M and all-MiniLM against that. Nothing is downloaded or sent.</p>
      <form class="row" @submit=${this.#startOrStop}>
        <button class="button primary">${running ? 'Stop' : 'Run'}</button>
        <label>Weights <select name="weights" ?disabled=${running}>${FORMATS.map((format) => html`<option>${format}</option>`)}</select></label>
        <label><input type="checkbox" name="quick" ?disabled=${running} /> Quick, for a slow or small device</label>
      </form>
      <p class="hint" role="status">${running ? `${state.doing}…` : state.kind === 'done' ? 'Done.' : ''}</p>
      ${state.kind === 'idle' ? errorView(state.error) : nothing}
      ${state.kind === 'done' ? this.#results(state) : nothing}
    </main>`;
  }

  #results({ report, lines, tables }: Extract<State, { kind: 'done' }>) {
    const json = `${JSON.stringify({ ...report, userAgent: navigator.userAgent }, null, 2)}\n`;
    return html`<div>${lines.map((line) => html`<p>${line}</p>`)}</div>
      <div class="row">
        <button type="button" class="button" @click=${() => download('gistlens-bench.json', 'application/json', json)}>Save as JSON</button>
        <span class="hint">It holds these figures, and the names of your GPU and browser.</span>
      </div>
      ${tables.map(tableView)}`;
  }

  #enter(state: State): void {
    if (this.#state.kind === 'running' && state.kind !== 'running') this.#state.worker.terminate();
    this.#state = state;
    this.requestUpdate();
  }

  #startOrStop(event: SubmitEvent): void {
    event.preventDefault();
    if (this.#state.kind === 'running') {
      this.#enter({ kind: 'idle' });
      return;
    }
    const form = new FormData(event.target as HTMLFormElement);
    const options = { weights: form.get('weights'), quick: form.has('quick') } as BenchOptions;
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    // A stopped worker's last messages may still arrive.
    const whileRunning = (state: State) => {
      if (this.#state.kind === 'running' && this.#state.worker === worker) this.#enter(state);
    };
    this.#enter({ kind: 'running', worker, doing: 'Starting' });
    worker.onerror = () => whileRunning({ kind: 'idle', error: 'The benchmark could not run. Reload the page.' });
    const onPart = proxy((doing: string) => whileRunning({ kind: 'running', worker, doing }));
    wrap<RunBench>(worker)(options, onPart).then(
      (result) => whileRunning({ kind: 'done', ...result }),
      (error) => whileRunning({ kind: 'idle', error: messageOf(error) }),
    );
  }
}

document.adoptedStyleSheets = partStyles.flatMap(({ styleSheet }) => styleSheet ?? []);
customElements.define('gistlens-bench', BenchPage);
