// The foot of the page, which both panes share and which is always in view: work under way, messages, whether the work
// is saved, and Undo.
import { icon, messageOf, progressView } from '@gistlens/element/parts';
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import type { History } from '../state/history.ts';
import { roomOf } from '../state/originals.ts';
import { isChecked } from './controls.ts';
import type { Shell } from './shell.ts';

export function undoView(history: History) {
  // Enter, held on a cross, would run on through the whole history.
  const once = (event: KeyboardEvent) => event.repeat && event.key === 'Enter' && event.preventDefault();
  const step = (name: 'Undo' | 'Redo', glyph: 'undo' | 'redo', label?: string) =>
    html`<button type="button" class="button quiet ${glyph}" title=${label ? `${name}: ${label}` : nothing}
      ?disabled=${!label} @keydown=${once} @click=${() => history[glyph]()}>${icon(glyph)}<span>${name}</span></button>`;
  return html`<div class="steps" data-home=".steps button">
    <span class="hint clipped" role="status" dir="auto">${history.news ? keyed(history.news, html`<span>${history.news}</span>`) : nothing}</span>
    ${step('Undo', 'undo', history.toUndo)} ${step('Redo', 'redo', history.toRedo)}
  </div>`;
}

function keepSwitch({ workspace: { keeper, messages } }: Shell) {
  const turnOff = () =>
    keeper
      .turnOff()
      .catch((error) => messages.fail('keep', `The saved work could not be deleted: ${messageOf(error)}`));
  const keep = (event: Event) => (isChecked(event) ? keeper.turnOn() : turnOff());
  const off = keeper.isBlocked ? 'Other work is stored' : 'Not saved';
  return html`<div class="keep hint">
    <label><input type="checkbox" .checked=${live(keeper.isOn)} @change=${keep} />
      <span>Keep my work <span class="roomy">on this device</span></span></label>
    <span class=${keeper.isOn ? 'on' : ''}>${keeper.isSaved ? 'Saved' : keeper.isOn ? 'Saving' : off}</span>
    ${keeper.isSaved && keeper.originalBytes ? html`<small class="roomy">with ${roomOf(keeper.originalBytes)} of originals</small>` : nothing}
  </div>`;
}

function replaceOffer({ workspace: { keeper, messages }, question }: Shell) {
  if (!keeper.isBlocked || !messages.all.has('keep')) return nothing;
  const replace = question.before('Delete the stored work for good, and keep this instead?', 'Replace', () =>
    keeper.turnOff().then(
      () => keeper.turnOn(),
      (error) => messages.fail('keep', messageOf(error)),
    ),
  );
  return html`<div><button type="button" class="button" @click=${replace}>Replace the stored work with this</button></div>`;
}

export function footerView(page: Shell) {
  const { intake, files, model, messages, teacher, history, finder, improver } = page.workspace;
  // The dialog covers the page, so while it is open it shows these itself.
  const isTeaching = page.teachDialog.isOpen;
  return html`<footer data-home="#summarize, #compose">
    <div class="tray"><div>${messages.render()}${replaceOffer(page)}${isTeaching ? nothing : teacher.messages.render()}</div></div>
    <div class="doing" data-home=".doing button">
      ${intake.render()}
      ${files.scans.status ? progressView(files.scans.status, () => files.scans.stop()) : nothing}
      ${model.status ? progressView(model.status, () => model.stop()) : page.modelOffer.unfinished()}
      ${finder.status ? progressView(finder.status, () => finder.stopLoading()) : nothing}
      ${improver.status ? progressView(improver.status, () => improver.stop()) : nothing}
      ${teacher.status && !isTeaching ? progressView(teacher.status, () => teacher.stop()) : nothing}
    </div>
    <div class="bar">${keepSwitch(page)} ${isTeaching ? nothing : undoView(history)}</div>
  </footer>`;
}
