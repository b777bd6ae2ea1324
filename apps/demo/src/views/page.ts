// The whole page: a header, the sources beside the summary, a footer and the dialogs. A phone shows one pane at a time.
import { dropTarget, icon, keepFocusAtHome } from '@gistlens/element/parts';
import { html, LitElement, nothing } from 'lit';
import { Workspace } from '../state/workspace.ts';
import { DeviceDialog } from './device-dialog.ts';
import { footerView } from './footer.ts';
import { ModelDialog } from './model-dialog.ts';
import { ModelOffer } from './model-offer.ts';
import { modelName } from './model-words.ts';
import { type Pane, Panes } from './panes.ts';
import { Question } from './question.ts';
import type { Shell } from './shell.ts';
import { SourcesPane } from './sources-pane.ts';
import { SummaryPane } from './summary-pane.ts';
import { TeachDialog } from './teach-dialog.ts';

const FIELDS = 'input[type=text], textarea';

export class Page extends LitElement implements Shell {
  readonly workspace = new Workspace(() => this.requestUpdate());
  readonly modelDialog = new ModelDialog(this);
  readonly modelOffer = new ModelOffer(this);
  readonly question = new Question(this);
  readonly sourcesPane = new SourcesPane(this);
  readonly teachDialog = new TeachDialog(this);
  readonly #summaryPane = new SummaryPane(this);
  readonly #deviceDialog = new DeviceDialog(this);
  readonly #panes = new Panes(() =>
    this.moveFocus(this.#panes.shown === 'sources' ? '.reader' : '.sentence[aria-current=true]', '#summarize'),
  );

  constructor() {
    super();
    const { intake } = this.workspace;
    for (const [type, listener] of Object.entries(dropTarget(intake))) {
      document.body.addEventListener(type, listener as EventListener);
    }
    document.addEventListener('paste', (event) => this.#pasteAnywhere(event));
    document.addEventListener('keydown', (event) => this.#undoByKey(event));
    document.addEventListener('drop', (event) => event.defaultPrevented && this.showPane('sources'));
    keepFocusAtHome(this);
    this.workspace.start();
  }

  showPane(pane: Pane, landing?: string): void {
    this.#panes.show(pane);
    this.requestUpdate();
    if (landing && this.#panes.isNarrow) void this.moveFocus(landing);
  }

  async moveFocus(selector: string, otherwise = selector): Promise<void> {
    this.requestUpdate();
    await this.updateComplete;
    (this.querySelector<HTMLElement>(selector) ?? this.querySelector<HTMLElement>(otherwise))?.focus({
      preventScroll: true,
    });
  }

  /** Without a shadow root, the selection in a source can be read in every browser. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render() {
    const { model, settings } = this.workspace;
    const sources = this.workspace.sources.all;
    const tab = (pane: Pane, label: unknown) =>
      html`<button type="button" aria-pressed=${this.#panes.shown === pane} @click=${() => this.showPane(pane)}>${label}</button>`;
    const skip = () => {
      this.showPane('summary');
      void this.moveFocus('.focus-box input');
    };
    return html`<header>
        <button type="button" class="button skip" @click=${skip}>Skip to the summary</button>
        <h1><img src="icon.svg" alt="" width="30" height="30" />gistlens</h1>
        <p>What do your documents say about it?</p>
        <button type="button" class="button quiet" id="choose-model" aria-haspopup="dialog" @click=${() => this.modelDialog.open()}>
          <span class="lamp ${model.loaded ? 'on' : ''}"></span>
          ${
            model.loaded
              ? html`<span class="clipped">${modelName(model.loaded.model)}</span>
                <span class="hint">${model.loaded.backend === 'webgpu' ? 'GPU' : 'CPU'}</span>`
              : 'Choose a model'
          }
        </button>
        <button type="button" class="button quiet" aria-haspopup="dialog" @click=${() => this.#deviceDialog.open()}>
          ${icon('lock')}<span class="roomy">On this device</span>
        </button>
      </header>
      <main data-pane=${this.#panes.shown} data-view=${settings.view}>${this.sourcesPane.render()} ${this.#summaryPane.render()}</main>
      ${footerView(this)}
      <nav aria-label="Panes">
        ${tab('sources', html`Sources${sources.length ? html` <span class="count">${sources.length}</span>` : nothing}`)}
        ${tab('summary', 'Summary')}
      </nav>
      ${this.modelDialog.render()} ${this.#deviceDialog.render()} ${this.teachDialog.render()} ${this.question.render()}`;
  }

  #pasteAnywhere(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain');
    const isForField = (event.target as Element).closest?.(`${FIELDS}, dialog`);
    if (text?.trim() && !event.defaultPrevented && !isForField) this.workspace.sources.add([{ text }]);
  }

  /** A text field has an undo of its own. */
  #undoByKey(event: KeyboardEvent): void {
    const isUndo = (event.ctrlKey || event.metaKey) && !event.altKey && event.key?.toLowerCase() === 'z';
    if (!isUndo || (event.target as Element).closest?.(`${FIELDS}, dialog:not(#teach)`)) return;
    event.preventDefault();
    this.workspace.history[event.shiftKey ? 'redo' : 'undo']();
  }
}
