// The model that the page offers unasked: one whose download was stopped, one that is stored, or else the largest that
// suits the device.
import { formatBytes, icon, withoutEcho } from '@gistlens/element/parts';
import { DEFAULT_CHECKER } from '@gistlens/models/catalog';
import { html, nothing } from 'lit';
import { writerFor } from '../state/device.ts';
import type { ModelChoice } from '../state/model.ts';
import { billionsIn } from '../state/pace.ts';
import { companionsCost, costOf, encoderCost, modelName, shelvedName, timeNote } from './model-words.ts';
import { paceButton } from './pace-button.ts';
import type { Shell } from './shell.ts';

export class ModelOffer {
  readonly #page: Shell;
  #isDismissed = false;

  constructor(page: Shell) {
    this.#page = page;
  }

  load(choice: ModelChoice, { withChecker = false } = {}): void {
    this.#isDismissed = false;
    const { model, finder } = this.#page.workspace;
    void model.load(choice, { withFinder: !finder.isDeclined, withChecker });
    this.#page.showPane('summary');
    void this.#page.moveFocus('#summarize');
  }

  /** Stands where the download's progress stood. */
  unfinished() {
    const part = this.#page.workspace.model.shelf.unfinished.find(({ choice }) => choice);
    const choice = part?.choice;
    if (!choice || this.#isDismissed) return nothing;
    const dismiss = () => {
      this.#isDismissed = true;
      this.#page.requestUpdate();
    };
    return html`<div class="unfinished">
      <p>The download of ${shelvedName(part)} is unfinished.
        <span class="hint">${part.bytes ? `${formatBytes(part.bytes)} stored so far` : nothing}</span></p>
      <button type="button" class="button" @click=${withoutEcho(() => this.load(choice))}>Resume</button>
      <button type="button" class="dismiss" aria-label="Not now" @click=${withoutEcho(dismiss)}>${icon('close')}</button>
    </div>`;
  }

  /** Stands under a summary that was written without the checker. */
  checker() {
    const { model } = this.#page.workspace;
    const { choice } = model;
    if (!model.loaded?.followsInstructions || !choice || model.loaded?.checker !== 'none')
      return html`<p class="hint">The model’s sentences were checked by their words only, since it was loaded without the checker.</p>`;
    const load = () => {
      // There may be no room for the writer twice.
      model.unload();
      this.load(choice, { withChecker: true });
    };
    return html`<div class="upgrade">
      <p>This model’s own wording is kept only once the checker has passed it. Without that, nearly all is quoted.</p>
      <div class="row"><button type="button" class="button" aria-describedby="checker-cost" @click=${load}>Add the checker</button></div>
      <p class="hint" id="checker-cost">${encoderCost(model.shelf, DEFAULT_CHECKER)}</p>
    </div>`;
  }

  /** Stands under the quotes while there is no model. */
  render() {
    const { model } = this.#page.workspace;
    const { shelf, device } = model;
    const best = [...shelf.stored, ...shelf.unfinished].find(({ choice }) => choice);
    const choice = best?.choice ?? { model: writerFor(device), backend: 'auto' };
    const name = best ? shelvedName(best) : modelName(choice.model);
    return html`<div class="upgrade">
      <p>With a model, summaries are written rather than quoted, here on your device.</p>
      <div class="row">
        <button type="button" class="button" aria-describedby="offer-cost" @click=${() => this.load(choice)}><span class="clipped">Load ${name}</span></button>
        <button type="button" class="button quiet" aria-haspopup="dialog" @click=${() => this.#page.modelDialog.open()}>Other models</button>
        ${billionsIn(choice.model) ? paceButton(model, choice.backend) : nothing}
      </div>
      <p class="hint" id="offer-cost">${costOf(shelf, best?.name ?? choice.model, best?.weights ?? 'q8')}
        ${companionsCost(this.#page.workspace, choice.model)} ${timeNote(model, choice.model, choice.backend)}</p>
    </div>`;
  }
}
