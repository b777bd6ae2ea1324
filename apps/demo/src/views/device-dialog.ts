// What is stored on this device, and the button that erases it all.
import { errorView, formatBytes, messageOf } from '@gistlens/element/parts';
import { ENCODERS } from 'gistlens';
import { html, nothing } from 'lit';
import { bytesOf, roomOf } from '../state/originals.ts';
import type { Shelved } from '../state/shelf.ts';
import { dialog } from './controls.ts';
import { modelName } from './model-words.ts';
import type { Shell } from './shell.ts';

const OFFLINE = {
  ready: 'Works offline',
  preparing: 'Being stored for offline use',
  unavailable: 'Not stored: it needs the network',
};

export class DeviceDialog {
  readonly #page: Shell;
  #done = '';
  #error?: string;

  constructor(page: Shell) {
    this.#page = page;
  }

  open(): void {
    this.#done = '';
    this.#error = undefined;
    void this.#page.workspace.model.shelf.refresh();
    void this.#page.workspace.keeper.sync();
    this.#page.querySelector<HTMLDialogElement>('#device')?.showModal();
  }

  render() {
    const { workspace, question, modelOffer } = this.#page;
    const { model, keeper, offline, sources } = workspace;
    const originalBytes = bytesOf(sources.all, sources.originals);
    const room = roomOf(originalBytes);
    const row = (one: Shelved, isWhole: boolean) => {
      const { name, weights, bytes } = one;
      const role = ENCODERS.find((encoder) => encoder.name === name)?.role;
      const choice = role ? undefined : one.choice;
      const which = `${modelName(name)}, ${weights}`;
      const remove = question.before(`Remove ${which}? To use it again, you will have to download it.`, 'Remove', () =>
        this.#attempt(workspace.removeModel(one), 'The model is removed.'),
      );
      const resume = () => {
        this.#page.querySelector<HTMLDialogElement>('#device')?.close();
        if (choice) modelOffer.load(choice);
      };
      return html`<li><b class="clipped">${modelName(name)}</b>
        <span class="hint">${isWhole ? '' : 'Unfinished · '}${role ? `${role} · ` : ''}${weights} · ${formatBytes(bytes)}</span>
        ${isWhole || !choice || model.status ? nothing : html`<button type="button" class="button" aria-label="Resume ${which}" @click=${resume}>Resume</button>`}
        <button type="button" class="button" aria-label="Remove ${which}" @click=${remove}>Remove</button></li>`;
    };
    const shelved = [model.shelf, model.shelf.encoders].flatMap(({ stored, unfinished }) => [
      ...stored.map((one) => row(one, true)),
      ...unfinished.map((one) => row(one, false)),
    ]);
    const erase = question.before(
      'Erase the saved work, every model and the page’s own files from this device? This cannot be undone.',
      'Erase',
      () =>
        this.#attempt(workspace.erase(), 'Everything is erased. What is on the screen goes when you close this tab.'),
    );
    return dialog(
      'device',
      'On this device',
      html`<p>Your documents are read and summarized in this tab. They are never sent anywhere.</p>
        <ul class="inventory">
          <li><b>This page</b> <span class="hint">${OFFLINE[offline.state]}</span></li>
          <li><b>Your work</b> <span class="hint">${keeper.isOn ? 'Kept, and opened at your next visit' : keeper.isStored ? 'Other work is stored, but not this tab’s' : 'Not kept'}</span></li>
          ${originalBytes ? html`<li><b>Original files</b> <span class="hint">${keeper.originalBytes ? `${room}, kept with your work` : `Not kept: they would take ${room}`}</span></li>` : nothing}
          ${shelved.length ? shelved : html`<li><b>Models</b> <span class="hint">None stored</span></li>`}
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
