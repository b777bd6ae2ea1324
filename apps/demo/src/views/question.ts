// The question that comes before anything that cannot be undone.
import { withoutEcho } from '@gistlens/element/parts';
import { html, nothing } from 'lit';
import type { Shell } from './shell.ts';

export class Question {
  readonly #page: Shell;
  #asked?: { text: string; yes: string; act(): unknown };

  constructor(page: Shell) {
    this.#page = page;
  }

  /** A click listener that does `act` only if the visitor then presses the button `yes`. */
  before(text: string, yes: string, act: () => unknown) {
    return withoutEcho(async () => {
      this.#asked = { text, yes, act };
      this.#page.requestUpdate();
      await this.#page.updateComplete;
      this.#page.querySelector<HTMLDialogElement>('#question')?.showModal();
    });
  }

  render() {
    const asked = this.#asked;
    if (!asked) return nothing;
    const close = () => this.#page.querySelector<HTMLDialogElement>('#question')?.close();
    const agree = () => {
      close();
      asked.act();
    };
    return html`<dialog id="question" role="alertdialog" aria-labelledby="question-text">
      <p id="question-text">${asked.text}</p>
      <div class="row">
        <button type="button" class="button" @click=${withoutEcho(close)}>Cancel</button>
        <button type="button" class="button danger" @click=${withoutEcho(agree)}>${asked.yes}</button>
      </div>
    </dialog>`;
  }
}
