// The box in which the visitor says what to focus on: one chip for each focus.
import { css, html } from 'lit';
import { afterPress, watchPresses, withoutEcho } from './gestures.ts';
import { icon } from './icons.ts';
import { isFollowUp } from './questions.ts';

/**
 * `held` is asked afresh at each change, since a click may have added a focus while a typed one waited for it.
 * Give `onFollowUp` while there is an answer to follow. Shift+Enter adds a focus even so.
 */
export function focusChips(
  held: () => readonly string[],
  onChange: (foci: string[]) => void,
  onFollowUp?: (focus: string) => void,
) {
  const foci = held();
  const commit = (input: HTMLInputElement, joins?: boolean) => {
    const focus = input.value.trim();
    input.value = '';
    if (!focus || held().includes(focus)) return;
    if (onFollowUp && !joins && isFollowUp(held(), focus)) onFollowUp(focus);
    else onChange([...held(), focus]);
  };
  const onLeave = ({ target }: Event) => afterPress(() => commit(target as HTMLInputElement));
  const onKey = (event: KeyboardEvent) => {
    const input = event.target as HTMLInputElement;
    if (event.isComposing) return;
    if (event.key === 'Enter') commit(input, event.shiftKey);
    if (event.key === 'Backspace' && !event.repeat && !input.value && foci.length) onChange(foci.slice(0, -1));
  };
  const remove = (focus: string) =>
    withoutEcho((event) => {
      // The button is about to go, and would take the keyboard's place with it.
      (event.currentTarget as Element).closest('.focus-box')?.querySelector('input')?.focus();
      onChange(foci.filter((other) => other !== focus));
    });
  const chip = (focus: string) =>
    html`<span class="chip" part="chip"><span dir="auto" title=${focus}>${focus}</span><button type="button"
      class="dismiss" aria-label="Remove focus ${focus}" @click=${remove(focus)}
      >${icon('close')}</button></span>`;
  const next = !onFollowUp ? 'Add another' : isFollowUp(foci, '') ? 'Ask a follow-up' : 'Add a topic, or ask';
  return html`<div class="focus-box" part="focus">
    ${icon('lens')} ${foci.map(chip)}
    <input type="text" aria-label="Focus" dir="auto" autocomplete="off" spellcheck="false" enterkeyhint="done"
      placeholder=${foci.length ? next : 'Focus on a topic or question'}
      @keydown=${onKey} @focus=${watchPresses} @change=${onLeave} />
  </div>`;
}

export const focusStyles = css`
  .focus-box {
    display: flex; flex-wrap: wrap; align-items: center; gap: 0.35em; min-width: 0; padding: 0.4em 0.7em;
    border: 1px solid var(--_edge); border-radius: var(--_radius); background: var(--_paper);
  }
  .focus-box:has(input:focus) { outline: 2px solid var(--_accent); outline-offset: -1px; }
  .focus-box > .icon { color: var(--_soft); margin-inline-end: 0.15em; }
  .focus-box input { flex: 1 1 9.5em; width: 0; height: 1.9em; padding: 0; border: 0; outline: 0; background: none;
    text-overflow: ellipsis; }
  .chip {
    display: inline-flex; align-items: center; max-width: min(100% - 2em, 22em); padding-inline: 0.7em 0.1em;
    font-weight: 550; border-radius: 1em; background: color-mix(in srgb, var(--_focus) 44%, var(--_paper));
  }
  .chip > span { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
`;
