// The button that times this device, after which each instruction model says how long an answer takes.
import { html } from 'lit';
import type { Model, ModelChoice } from '../state/model.ts';

const OUTCOMES = { measuring: 'Timing…', measured: 'Timed.', failed: 'This device could not be timed.' };

/** It stays when it is done, so that it keeps the keyboard's focus. */
export function paceButton(model: Model, backend: ModelChoice['backend']) {
  const processor = model.processorFor(backend);
  const state = model.paces.stateOf(processor);
  return html`<button type="button" class="button quiet" @click=${() => model.paces.measure(processor)}>Time this ${processor}</button>
    <span class="hint" aria-live="polite">${state && OUTCOMES[state]}</span>`;
}
