// The model picker. It says what each model costs to download and to hold, and loads nothing until its button is pressed.
import { errorView, noticeView } from '@gistlens/element/parts';
import { DEFAULT_WRITER } from '@gistlens/models/catalog';
import { MODELS, type Weights } from 'gistlens';
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { SMALLER_WRITER, writerFor } from '../state/device.ts';
import type { ModelChoice } from '../state/model.ts';
import { unlessDefault } from '../state/shelf.ts';
import { dialog, dropdown, valueIn } from './controls.ts';
import { adapterNote, companionsCost, costOf, modelName, shelvedName, timeNote } from './model-words.ts';
import { paceButton } from './pace-button.ts';
import type { Shell } from './shell.ts';

const FEATURED: Record<string, string> = {
  [DEFAULT_WRITER]: 'The best summaries, for a computer with a GPU or many cores.',
  [SMALLER_WRITER]: 'Smaller and quicker, for most other devices.',
  'bart-large-cnn': 'Shortens the sources’ sentences, and runs all of the papers’ methods.',
  't5-small': 'Rougher, but light enough for a phone.',
};
const BACKENDS = { auto: 'GPU if there is one', webgpu: 'GPU (WebGPU)', cpu: 'CPU (WebAssembly)' };
const WEIGHTS: Record<Weights, string> = {
  q8: '8 bits (default)',
  q4: '4 bits, less exact',
  f16: '16 bits',
  f32: '32 bits',
};

const ELSEWHERE =
  'This page may reach only its own site and Hugging Face. Give a hub id such as owner/model, or download the model and pick its folder.';

/** The content security policy would refuse it, and the browser would report that as a failed connection. */
function isElsewhere(model: string): boolean {
  const url = /^(https?:)?\/\//i.test(model) && URL.parse(model, location.href);
  return Boolean(url && url.origin !== location.origin && url.origin !== 'https://huggingface.co');
}

export class ModelDialog {
  readonly #page: Shell;
  readonly #form = {
    /** A featured model's name, a stored one's id, `other`, `folder` or `gguf`. Empty until the visitor picks one. */
    kind: '',
    other: '',
    backend: 'auto' as ModelChoice['backend'],
    weights: 'q8' as Weights,
  };

  constructor(page: Shell) {
    this.#page = page;
  }

  open(): void {
    void this.#page.workspace.model.shelf.refresh();
    this.#page.querySelector<HTMLDialogElement>('#model')?.showModal();
  }

  render() {
    const form = this.#form;
    const { model } = this.#page.workspace;
    const stored = model.shelf.stored.filter(({ name, weights }) => !FEATURED[name] || weights !== form.weights);
    const kinds = [...Object.keys(FEATURED), 'other', 'folder', 'gguf', ...stored.map(({ id }) => id)];
    // A stored model is listed by its id or by its name, as the format that is chosen decides.
    const own = model.shelf.stored.find(({ id }) => id === form.kind) ?? model.shelf.stored[0];
    const picked = [form.kind, own?.id, own?.name].find((kind) => kinds.includes(kind)) ?? writerFor(model.device);
    const set = (change: Partial<typeof form>) => {
      Object.assign(form, change);
      this.#page.requestUpdate();
    };
    const choice = (kind: string, label: string, hint: string, field: unknown = nothing) =>
      html`<div class="model">
        <label><input type="radio" name="model" .checked=${live(picked === kind)} @change=${() => set({ kind })} />
          <b>${label}</b> <span class="hint">${hint}</span></label>
        ${picked === kind ? field : nothing}
      </div>`;
    const other = form.other.trim();
    const isRefused = picked === 'other' && isElsewhere(other);
    const otherField = html`<div>
      <input type="text" class="field" list="model-names" aria-label="Name, hub id or address" placeholder="owner/model" required
        pattern=".*\\S.*" autocapitalize="off" spellcheck="false" .value=${form.other} @input=${(event: Event) => set({ other: valueIn(event) })} />
      <datalist id="model-names">${MODELS.filter(({ name }) => !FEATURED[name]).map(({ name }) => html`<option value=${name}></option>`)}</datalist>
      <p class="hint">${other && !isRefused ? this.#cost(other) : nothing}</p>
      ${errorView(isRefused ? ELSEWHERE : undefined)}
    </div>`;
    const folderField = html`<div><input type="file" aria-label="The model’s folder" webkitdirectory required /></div>`;
    const ggufField = html`<div><input type="file" aria-label="The model’s GGUF file" accept=".gguf" required /></div>`;
    const source = picked === 'other' ? other : picked;
    const submit = (event: Event) => {
      if (isRefused) return event.preventDefault();
      const files = (event.target as Element).querySelector<HTMLInputElement>('[type=file]')?.files;
      const asked = stored.find(({ id }) => id === picked)?.choice ?? {
        model: files ? [...files] : source,
        weights: unlessDefault(form.weights),
      };
      this.#page.modelOffer.load({ ...asked, backend: form.backend });
    };
    return dialog(
      'model',
      'Choose a model',
      html`<form method="dialog" @submit=${submit}>
        <div class="models" role="radiogroup" aria-label="Model">
          ${Object.entries(FEATURED).map(([name, hint]) => choice(name, modelName(name), `${hint} ${this.#cost(name)}`))}
          ${stored.map((one) => choice(one.id, shelvedName(one), 'Already on this device.'))}
          ${choice('other', 'Another model', 'A Llama, Qwen, BART, PEGASUS or T5 model from Hugging Face, or from this site.', otherField)}
          ${choice('folder', 'A folder on this device', 'A checkpoint or a pack, read where it lies.', folderField)}
          ${choice('gguf', 'A GGUF file on this device', 'A Llama or Qwen model, read where it lies.', ggufField)}
        </div>
        <p class="hint" id="companions-cost">${companionsCost(this.#page.workspace, source)}</p>
        <details>
          <summary>Advanced</summary>
          <div class="advanced">
            ${dropdown('Runs on', BACKENDS, form.backend, (backend) => set({ backend }))}
            ${dropdown('Weights', WEIGHTS, form.weights, (weights) => set({ weights }))}
          </div>
        </details>
        ${this.#page.workspace.teacher.status ? noticeView('A change of model cancels the learning that is under way.') : nothing}
        <button class="button primary" aria-describedby="companions-cost">Load model</button>
        ${model.loaded ? html`<button type="button" class="button quiet" @click=${() => model.unload()}><span class="clipped">Unload ${modelName(model.loaded.model)}</span></button>` : nothing}
        <div class="row">${paceButton(model, form.backend)}</div>
        <p class="hint">${adapterNote(model.device)}</p>
      </form>`,
    );
  }

  #cost(name: string): string {
    const { model } = this.#page.workspace;
    const { weights, backend } = this.#form;
    return `${costOf(model.shelf, name, weights)} ${timeNote(model, name, backend)}`.trim();
  }
}
