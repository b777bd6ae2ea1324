// Small controls that several views use.
import { icon, withoutEcho } from '@gistlens/element/parts';
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';

export const valueIn = (event: Event): string => (event.target as HTMLInputElement).value;
export const isChecked = (event: Event): boolean => (event.target as HTMLInputElement).checked;

type Choices<Value extends string> = Partial<Record<Value, string>>;

export function segmented<Value extends string>(
  name: string,
  choices: Choices<Value>,
  value: Value,
  onPick: (value: Value) => void,
) {
  const choice = ([key, label]: [string, unknown]) =>
    html`<label><input type="radio" name=${name} .checked=${live(key === value)} @change=${() => onPick(key as Value)} />${label}</label>`;
  return html`<div class="segmented" role="radiogroup" aria-label=${name}>${Object.entries(choices).map(choice)}</div>`;
}

export function dropdown<Value extends string>(
  name: string,
  choices: Choices<Value>,
  value: Value,
  onPick: (value: Value) => void,
  barred: readonly string[] = [],
) {
  const choice = ([key, label]: [string, unknown]) =>
    html`<option value=${key} ?disabled=${barred.includes(key)} .selected=${live(key === value)}>${label}</option>`;
  return html`<label class="labelled"><span>${name}</span>
    <select class="field" @change=${(event: Event) => onPick(valueIn(event) as Value)}>${Object.entries(choices).map(choice)}</select>
  </label>`;
}

/** What is lacking and what it costs, beside the button that brings it. Without a `label` it is on its way. */
export const asideOffer = (id: string, text: string, cost: string, label: string | undefined, act: () => unknown) =>
  html`<div class="aside-offer" id="${id}-offer">
    <p class="hint">${text} <span id="${id}-cost">${cost}</span></p>
    ${
      label
        ? html`<button type="button" class="button" aria-describedby="${id}-cost" @click=${withoutEcho(act)}><span class="clipped">${label}</span></button>`
        : nothing
    }
  </div>`;

export function dialog(id: string, title: string, body: unknown, onClose?: () => void) {
  const close = (event: Event) => (event.currentTarget as Element).closest('dialog')?.close();
  return html`<dialog id=${id} aria-labelledby="${id}-title" data-home="#${id} .dismiss" @close=${onClose}>
    <div class="dialog-head">
      <h2 id="${id}-title">${title}</h2>
      <button type="button" class="dismiss" aria-label="Close" @click=${close}>${icon('close')}</button>
    </div>
    ${body}
  </dialog>`;
}
