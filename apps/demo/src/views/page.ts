// The whole page: a header, the sources beside the summary, and the dialogs. A phone shows one pane at a time.
import { dropTarget, icon } from '@gistlens/element/parts';
import { html, LitElement, nothing } from 'lit';
import { Workspace } from '../state/workspace.ts';
import { DeviceDialog } from './device-dialog.ts';
import { ModelDialog, modelName } from './model-dialog.ts';
import { SourcesPane } from './sources-pane.ts';
import { SummaryPane } from './summary-pane.ts';
import { TeachDialog } from './teach-dialog.ts';

type Pane = 'sources' | 'summary';

export class Page extends LitElement {
  readonly workspace = new Workspace(() => this.requestUpdate());
  readonly modelDialog = new ModelDialog(this);
  readonly sourcesPane = new SourcesPane(this);
  readonly teachDialog = new TeachDialog(this);
  readonly #summaryPane = new SummaryPane(this);
  readonly #deviceDialog = new DeviceDialog(this);
  #pane: Pane = 'summary';

  constructor() {
    super();
    const { intake } = this.workspace;
    for (const [type, listener] of Object.entries(dropTarget(intake))) {
      document.body.addEventListener(type, listener as EventListener);
    }
    document.addEventListener('paste', (event) => this.#pasteAnywhere(event));
    // A file's progress and problems are shown among the sources.
    document.addEventListener('drop', (event) => event.defaultPrevented && this.showPane('sources'));
    void this.workspace.start();
  }

  /** On a narrow screen this hides the other pane, so the keyboard's place moves to `landing`. */
  showPane(pane: Pane, landing?: string): void {
    this.#pane = pane;
    this.requestUpdate();
    if (landing && this.querySelector('nav')?.checkVisibility()) void this.moveFocus(landing);
  }

  /** Moves the keyboard's place once the page has caught up, for when the control that had it is going away. */
  async moveFocus(selector: string): Promise<void> {
    this.requestUpdate();
    await this.updateComplete;
    this.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }

  /** Without a shadow root, the selection in a source can be read in every browser. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render() {
    const { model, sources, settings } = this.workspace;
    const tab = (pane: Pane, label: unknown) =>
      html`<button type="button" aria-pressed=${this.#pane === pane} @click=${() => this.showPane(pane)}>${label}</button>`;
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
      <main data-pane=${this.#pane} data-view=${settings.view}>${this.sourcesPane.render()} ${this.#summaryPane.render()}</main>
      <nav aria-label="Panes">
        ${tab('sources', html`Sources${sources.length ? html` <span class="count">${sources.length}</span>` : nothing}`)}
        ${tab('summary', 'Summary')}
      </nav>
      ${this.modelDialog.render()} ${this.#deviceDialog.render()} ${this.teachDialog.render()}`;
  }

  #pasteAnywhere(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain');
    const isForField = (event.target as Element).closest?.('input[type=text], textarea, dialog');
    if (text?.trim() && !event.defaultPrevented && !isForField) this.workspace.add([{ text }]);
  }
}
