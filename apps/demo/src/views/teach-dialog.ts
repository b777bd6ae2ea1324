// Where the visitor corrects summaries, has the model learn from them, and sees what that changed.
import { errorView, noticeView, progressView } from '@gistlens/element/parts';
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { titleOf } from '../state/plan.ts';
import type { Correction, Learned } from '../state/work.ts';
import { dialog, isChecked, valueIn } from './controls.ts';
import { download } from './download.ts';
import { modelName } from './model-dialog.ts';
import type { Page } from './page.ts';

const heldOutView = ({ focus, summary, before, after }: Learned['heldOut'][number], index: number) =>
  html`<details class="held-out" ?open=${index === 0}>
    <summary>Held out: <bdi>${titleOf(focus)}</bdi></summary>
    <dl>
      <dt>Before</dt><dd dir="auto">${before}</dd>
      <dt>After</dt><dd dir="auto">${after}</dd>
      <dt>Yours</dt><dd dir="auto">${summary}</dd>
    </dl>
  </details>`;

export class TeachDialog {
  readonly #page: Page;

  constructor(page: Page) {
    this.#page = page;
  }

  /** With the keyboard in the correction at `index`, if there is one. */
  async open(index?: number): Promise<void> {
    await this.#page.updateComplete;
    this.#page.querySelector<HTMLDialogElement>('#teach')?.showModal();
    if (index !== undefined) this.#page.querySelectorAll<HTMLElement>('#teach textarea')[index].focus();
  }

  render() {
    const { teacher, model } = this.#page.workspace;
    const { corrections, learned, status } = teacher;
    const { loaded } = model;
    const lacks = corrections.length < 2 ? 'Correct two summaries at least.' : !loaded && 'Choose a model first.';
    const learn = () => {
      if (loaded) void teacher.learn(loaded);
      void this.#page.moveFocus('#teach .progress button');
    };
    const stop = () => {
      teacher.stop();
      void this.#page.moveFocus('#learn');
    };
    const openFile = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      if (input.files?.[0]) void teacher.open(input.files[0]);
      input.value = '';
    };
    return dialog(
      'teach',
      'Teach it your summaries',
      html`<p>Press Correct under a summary, and rewrite it here as it should be. Do that for other documents or another
          focus. The first half teaches, and the second is held out to check the result; about twenty work well. Each
          keeps a copy of its documents, on this device.</p>
        <ol class="corrections">${corrections.map((correction, index) => this.#correction(correction, index))}</ol>
        ${
          status
            ? progressView(status, stop)
            : html`<div class="row">
              <button type="button" class="button primary" id="learn" ?disabled=${Boolean(lacks)} @click=${learn}>Learn</button>
              <span class="hint">${lacks || 'Takes some minutes. Summaries wait until it ends.'}</span>
            </div>`
        }
        ${errorView(teacher.error)}
        <div class="learned" role="status">${learned ? this.#learned(learned) : nothing}</div>
        <label class="labelled"><span>Or open a saved adapter</span><input type="file" @change=${openFile} /></label>`,
    );
  }

  #correction({ documents, focus, summary }: Correction, index: number) {
    const { teacher } = this.#page.workspace;
    const remove = () => {
      teacher.remove(index);
      void this.#page.moveFocus('#teach .dismiss');
    };
    return html`<li>
      <p><b class="clipped" dir="auto">${titleOf(focus)}</b>
        <span class="hint clipped" dir="auto">${documents.map(({ name }) => name).join(', ')}</span>
        <button type="button" class="button quiet" aria-label="Remove example ${index + 1}" @click=${remove}>Remove</button></p>
      <textarea class="field" rows="4" dir="auto" spellcheck="false" aria-label="Summary of example ${index + 1}"
        .value=${live(summary)} @input=${(event: Event) => teacher.rewrite(index, valueIn(event))}></textarea>
    </li>`;
  }

  #learned({ adapter, model, isUsed, heldOut, scores, notices }: Learned) {
    const { teacher } = this.#page.workspace;
    const likeness =
      scores &&
      `Likeness to the held-out summaries (ROUGE-1): ${scores.before.toFixed(0)} before, ${scores.after.toFixed(0)} after.`;
    return html`<p><b>Learned on ${modelName(model)}.</b> ${likeness}</p>
      ${notices.map(({ message }) => noticeView(message))} ${heldOut.map(heldOutView)}
      <div class="row">
        <label><input type="checkbox" .checked=${live(isUsed)} @change=${(event: Event) => teacher.use(isChecked(event))} /> Use it for my summaries</label>
        <button type="button" class="button" @click=${() => download('summaries.adapter', 'application/octet-stream', adapter)}>Save the adapter</button>
      </div>`;
  }
}
