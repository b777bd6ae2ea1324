// What is stored on this device, and the button that erases it all.
import { errorView, formatBytes, messageOf } from '@gistlens/element/parts';
import type { StoredModel } from 'gistlens';
import { html, nothing } from 'lit';
import { dialog } from './controls.ts';
import { modelName } from './model-dialog.ts';
import type { Page } from './page.ts';

const OFFLINE = {
  ready: 'Works offline',
  preparing: 'Being stored for offline use',
  unavailable: 'Not stored: it needs the network',
};

export class DeviceDialog {
  readonly #page: Page;
  #done = '';
  #error?: string;

  constructor(page: Page) {
    this.#page = page;
  }

  open(): void {
    this.#done = '';
    this.#error = undefined;
    void this.#page.workspace.model.refresh();
    void this.#page.workspace.keeper.look();
    this.#page.querySelector<HTMLDialogElement>('#device')?.showModal();
  }

  render() {
    const { workspace } = this.#page;
    const { model, keeper, offline } = workspace;
    const stored = ({ id, name, weights, bytes }: StoredModel) =>
      html`<li><b class="clipped">${modelName(name)}</b> <span class="hint">${weights} · ${formatBytes(bytes)}</span>
        <button type="button" class="button" aria-label="Remove ${modelName(name)}, ${weights}"
          @click=${() => this.#attempt(model.remove(id), 'The model is removed.')}>Remove</button></li>`;
    const erase = () =>
      this.#attempt(workspace.erase(), 'Everything is erased. What is on the screen goes when you close this tab.');
    return dialog(
      'device',
      'On this device',
      html`<p>Your documents are read and summarized in this tab. They are never sent anywhere.</p>
        <ul class="inventory">
          <li><b>This page</b> <span class="hint">${OFFLINE[offline.state]}</span></li>
          <li><b>Your work</b> <span class="hint">${keeper.isOn ? 'Kept, and opened at your next visit' : keeper.state === 'apart' ? 'Other work is stored, but not this tab’s' : 'Not kept'}</span></li>
          ${model.stored.length ? model.stored.map(stored) : html`<li><b>Models</b> <span class="hint">None stored</span></li>`}
        </ul>
        ${offline.hasUpdate ? html`<p class="message">A new version is ready. It starts once every tab of this page has been closed.</p>` : nothing}
        <p class="hint">The <a href="bench.html" target="_blank">benchmark</a> checks and times this device’s GPU.</p>
        ${errorView(this.#error)}
        <div class="row">
          <button type="button" class="button danger" @click=${erase}>Erase everything stored</button>
          <span class="hint" role="status">${this.#done}</span>
        </div>`,
    );
  }

  async #attempt(work: Promise<void>, done: string): Promise<void> {
    this.#done = '';
    this.#error = undefined;
    try {
      await work;
      this.#done = done;
    } catch (error) {
      this.#error = messageOf(error);
    }
    await this.#page.moveFocus('#device .dismiss');
  }
}
