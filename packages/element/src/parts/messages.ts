// What there is to tell the visitor. A message stays until it is dismissed, or until there is news of the same subject.
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { withoutEcho } from './gestures.ts';
import { icon } from './icons.ts';
import { errorView } from './summary.ts';

export class Messages {
  /** By subject, oldest first. */
  readonly all = new Map<string, { text: string; isError: boolean }>();
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  say(subject: string, text: string, isError = false): void {
    this.all.delete(subject);
    this.all.set(subject, { text, isError });
    this.#onChange();
  }

  fail(subject: string, text: string): void {
    this.say(subject, text, true);
  }

  drop(...subjects: string[]): void {
    for (const subject of subjects) this.all.delete(subject);
    this.#onChange();
  }

  render() {
    if (!this.all.size) return nothing;
    const messages = repeat(
      this.all,
      ([subject]) => subject,
      ([subject, { text, isError }]) => html`<div class="dismissable">
        ${isError ? errorView(text) : html`<p class="message" part="notice" role="status">${text}</p>`}
        <button type="button" class="dismiss" aria-label="Dismiss" @click=${withoutEcho(() => this.drop(subject))}>${icon('close')}</button>
      </div>`,
    );
    const dropAll = withoutEcho(() => this.drop(...this.all.keys()));
    return html`<div class="messages" data-home=".messages .dismiss">
      ${messages}
      ${this.all.size > 2 ? html`<button type="button" class="button quiet" part="button" @click=${dropAll}>Clear all ${this.all.size} messages</button>` : nothing}
    </div>`;
  }
}
