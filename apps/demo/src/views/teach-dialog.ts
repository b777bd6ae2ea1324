// Where the visitor corrects summaries, has the model learn from them, and sees what that changed.
import { noticeView, progressView, withoutEcho } from '@gistlens/element/parts';
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { titleOf } from '../state/plan.ts';
import type { Correction, Learned } from '../state/work.ts';
import { dialog, isChecked, valueIn } from './controls.ts';
import { download } from './download.ts';
import { undoView } from './footer.ts';
import { modelName } from './model-words.ts';
import type { Shell } from './shell.ts';

const TITLE = 'Teach it your summaries';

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
  isOpen = false;
  readonly #page: Shell;

  constructor(page: Shell) {
    this.#page = page;
  }

  /** With the keyboard in the correction at `index`, if there is one. */
  async open(index?: number): Promise<void> {
    this.#setOpen(true);
    await this.#page.updateComplete;
    this.#page.querySelector<HTMLDialogElement>('#teach')?.showModal();
    if (index !== undefined) this.#page.querySelectorAll<HTMLElement>('#teach textarea')[index].focus();
  }

  render() {
    if (!this.isOpen) return dialog('teach', TITLE, nothing);
    const { teacher, model, history } = this.#page.workspace;
    const { corrections, adapters, status } = teacher;
    const { loaded } = model;
    const lacks = corrections.length < 2 ? 'Correct two summaries at least.' : !loaded && 'Choose a model first.';
    const cost = model.loaded?.followsInstructions
      ? 'This model is shown your examples, so the adapter’s file will hold their text.'
      : 'Takes some minutes.';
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
      if (input.files?.[0]) void teacher.open(input.files[0], loaded);
      input.value = '';
    };
    return dialog(
      'teach',
      TITLE,
      html`${undoView(history)}
        <p>Press Correct under a summary, and rewrite it here as it should be. Do that for other documents or another
          focus. The first half teaches, and the second is held out to check the result; about twenty work well. Each
          keeps a copy of its documents, on this device.</p>
        <ol class="corrections">${repeat(
          corrections,
          ({ id }) => id,
          (one, index) => this.#correction(one, index),
        )}</ol>
        ${
          status
            ? progressView(status, stop)
            : html`<div class="row">
              <button type="button" class="button primary" id="learn" ?disabled=${Boolean(lacks)} @click=${learn}>Learn</button>
              <span class="hint">${lacks || `${cost} Summaries wait until it ends.`}</span>
            </div>`
        }
        ${teacher.messages.render()}
        ${repeat(
          adapters.toReversed(),
          ({ id }) => id,
          (one) => this.#learned(one),
        )}
        <label class="labelled"><span>Or open a saved adapter</span><input type="file" @change=${openFile} /></label>`,
      () => this.#setOpen(false),
    );
  }

  #setOpen(isOpen: boolean): void {
    this.isOpen = isOpen;
    this.#page.requestUpdate();
  }

  #correction({ documents, focus, summary }: Correction, index: number) {
    const { teacher, sources } = this.#page.workspace;
    const remove = withoutEcho(() => {
      teacher.remove(index);
      void this.#page.moveFocus('#teach .undo');
    });
    // Its own copy of a name serves once the source is gone.
    const names = documents.map(
      ({ name, text }) => sources.all.find(({ content }) => content.text === text)?.name ?? name,
    );
    return html`<li>
      <p><b class="clipped" dir="auto">${titleOf(focus)}</b>
        <span class="hint clipped" dir="auto">${names.join(', ')}</span>
        <button type="button" class="button quiet" aria-label="Remove example ${index + 1}" @click=${remove}>Remove</button></p>
      <textarea class="field" rows="4" dir="auto" spellcheck="false" aria-label="Summary of example ${index + 1}"
        .value=${live(summary)} @input=${(event: Event) => teacher.rewrite(index, valueIn(event))}></textarea>
    </li>`;
  }

  #learned({ id, adapter, model, heldOut, scores, notices }: Learned) {
    const { teacher } = this.#page.workspace;
    const likeness =
      scores &&
      `Likeness to the held-out summaries (ROUGE-1): ${scores.before.toFixed(0)} before, ${scores.after.toFixed(0)} after.`;
    return html`<div class="learned"><p><b>Learned on ${modelName(model)}.</b> ${likeness}</p>
      ${notices.map(({ message }) => noticeView(message))} ${heldOut.map(heldOutView)}
      <div class="row">
        <label><input type="checkbox" .checked=${live(teacher.inUse?.id === id)} @change=${(event: Event) => teacher.use(isChecked(event) ? id : undefined)} /> Use it for my summaries</label>
        <button type="button" class="button" @click=${() => download('summaries.adapter', 'application/octet-stream', adapter)}>Save the adapter</button>
        <button type="button" class="button quiet" @click=${withoutEcho(() => teacher.removeAdapter(id))}>Remove the adapter</button>
      </div></div>`;
  }
}
