// The model picker. It says what each model costs to download and to hold, and loads nothing until its button is pressed.
import { downloadSize, errorView, formatBytes } from '@gistlens/element/parts';
import { MODELS, type Weights } from 'gistlens';
import { html, nothing } from 'lit';
import type { ModelChoice } from '../state/model.ts';
import { dialog, dropdown, valueIn } from './controls.ts';
import type { Page } from './page.ts';

const FEATURED: Record<string, string> = {
  'bart-large-cnn': 'The best summaries.',
  't5-small': 'Rougher, but light enough for a phone.',
};
const BACKENDS = { auto: 'GPU if there is one', webgpu: 'GPU (WebGPU)', cpu: 'CPU (WebAssembly)' };
const WEIGHTS: Record<Weights, string> = {
  q8: '8 bits (default)',
  q4: '4 bits, less exact',
  f16: '16 bits',
  f32: '32 bits',
};

export const modelName = (model: string): string => MODELS.find(({ name }) => name === model)?.label ?? model;

const ELSEWHERE =
  'This page may reach only its own site and Hugging Face. Give a hub id such as owner/model, or download the model and pick its folder.';

/** The content security policy would refuse it, and the browser would report that as a failed connection. */
function isElsewhere(model: string): boolean {
  const url = /^(https?:)?\/\//i.test(model) && URL.parse(model, location.href);
  return Boolean(url && url.origin !== location.origin && url.origin !== 'https://huggingface.co');
}

/** Beside the weights, which stay packed: the runtime, and a few encoded articles. */
const WORKING_BYTES = 300e6;

/** Browsers that tell the device's memory give it roughly, in GiB. A tab cannot count on more than half. */
function memoryNote(model: string, weights: Weights): string {
  const packed = MODELS.find(({ name }) => name === model)?.downloadBytes?.[weights];
  if (!packed) return '';
  const bytes = Math.ceil((packed + WORKING_BYTES) / 1e8) * 1e8;
  const { deviceMemory = Number.POSITIVE_INFINITY } = navigator as { deviceMemory?: number };
  const doubt = bytes > (deviceMemory * 2 ** 30) / 2 ? ', which this device may not have' : '';
  return `It needs about ${formatBytes(bytes)} of memory${doubt}.`;
}

export class ModelDialog {
  readonly #page: Page;
  readonly #form = {
    /** A featured model's name, `other` or `folder`. */
    kind: MODELS[0].name,
    other: '',
    backend: 'auto' as ModelChoice['backend'],
    weights: 'q8' as Weights,
  };

  constructor(page: Page) {
    this.#page = page;
  }

  open(): void {
    void this.#page.workspace.model.refresh();
    this.#page.querySelector<HTMLDialogElement>('#model')?.showModal();
  }

  /** Stands under the quotes while there is no model. It offers a stored model before one to download. */
  offer() {
    const { name } = MODELS.find(({ name }) => this.#isStored(name)) ?? MODELS[0];
    return html`<div class="upgrade">
      <p>With a model, summaries are written rather than quoted, here on your device.</p>
      <div class="row">
        <button type="button" class="button" aria-describedby="offer-cost" @click=${() => this.#load(name)}>Load ${modelName(name)}</button>
        <button type="button" class="button quiet" aria-haspopup="dialog" @click=${() => this.open()}>Other models</button>
      </div>
      <p class="hint" id="offer-cost">${this.#cost(name)}</p>
    </div>`;
  }

  render() {
    const form = this.#form;
    const set = (change: Partial<typeof form>) => {
      Object.assign(form, change);
      this.#page.requestUpdate();
    };
    const choice = (kind: string, label: string, hint: string, field: unknown = nothing) =>
      html`<div class="model">
        <label><input type="radio" name="model" .checked=${form.kind === kind} @change=${() => set({ kind })} />
          <b>${label}</b> <span class="hint">${hint}</span></label>
        ${form.kind === kind ? field : nothing}
      </div>`;
    const other = form.other.trim();
    const isRefused = form.kind === 'other' && isElsewhere(other);
    const otherField = html`<div>
      <input type="text" class="field" list="model-names" aria-label="Name, hub id or address" placeholder="owner/model" required
        pattern=".*\\S.*" autocapitalize="off" spellcheck="false" .value=${form.other} @input=${(event: Event) => set({ other: valueIn(event) })} />
      <datalist id="model-names">${MODELS.filter(({ name }) => !FEATURED[name]).map(({ name }) => html`<option value=${name}></option>`)}</datalist>
      <p class="hint">${other && !isRefused ? this.#cost(other) : nothing}</p>
      ${errorView(isRefused ? ELSEWHERE : undefined)}
    </div>`;
    const folderField = html`<div><input type="file" aria-label="The model’s folder" webkitdirectory required /></div>`;
    const submit = (event: Event) => {
      if (isRefused) return event.preventDefault();
      const folder = (event.target as Element).querySelector<HTMLInputElement>('[type=file]')?.files;
      this.#load(folder ? [...folder] : form.kind === 'other' ? other : form.kind);
    };
    return dialog(
      'model',
      'Choose a model',
      html`<form method="dialog" @submit=${submit}>
        <div class="models" role="radiogroup" aria-label="Model">
          ${Object.entries(FEATURED).map(([name, hint]) => choice(name, modelName(name), `${hint} ${this.#cost(name)}`))}
          ${choice('other', 'Another model', 'A BART, PEGASUS or T5 model from Hugging Face, or from this site.', otherField)}
          ${choice('folder', 'A folder on this device', 'A checkpoint or a pack. Nothing is downloaded.', folderField)}
        </div>
        <details>
          <summary>Advanced</summary>
          <div class="advanced">
            ${dropdown('Runs on', BACKENDS, form.backend, (backend) => set({ backend }))}
            ${dropdown('Weights', WEIGHTS, form.weights, (weights) => set({ weights }))}
          </div>
        </details>
        <button class="button primary">Load model</button>
      </form>`,
    );
  }

  #isStored(model: string): boolean {
    return this.#page.workspace.model.stored.some(
      ({ name, weights }) => name === model && weights === this.#form.weights,
    );
  }

  #cost(model: string): string {
    const memory = memoryNote(model, this.#form.weights);
    if (this.#isStored(model)) return `Already on this device. ${memory}`;
    const [pack, hub] = [downloadSize(model, this.#form.weights), downloadSize(model, 'hub')];
    return pack
      ? `One download of ${pack}, or ${hub} if this site has no copy. ${memory}`
      : 'Its size shows as the download starts.';
  }

  #load(model: ModelChoice['model']): void {
    const { backend, weights } = this.#form;
    // The default format goes unnamed, so that a pack in another one loads as it is.
    void this.#page.workspace.model.load({ model, backend, weights: weights === 'q8' ? undefined : weights });
    this.#page.showPane('summary');
    void this.#page.moveFocus('#summarize');
  }
}
