// The source that opens beneath a summary in the element. It is fetched when a sentence is first followed.

import type { Source } from 'gistlens';
import { css, html } from 'lit';
import { icon, placeOf, type Reader, readerStyles } from './parts/index.ts';
import type { Reading } from './parts/reader.ts';

export { Reader } from './parts/index.ts';

export function sourceView(reader: Reader, reading: Reading & { cited: Source[] }, onClose: () => void) {
  const close = (event: Event) => {
    const root = (event.target as Element).getRootNode() as ShadowRoot;
    root.querySelector<HTMLElement>('[aria-current=true]')?.focus();
    onClose();
  };
  return html`<div class="cited-source">
    <div>
      <span class="hint" dir="auto">${placeOf(reading.name, reading.cited[0])}</span>
      <button type="button" class="dismiss" aria-label="Close the source" @click=${close}>${icon('close')}</button>
    </div>
    ${reader.render(reading)}
  </div>`;
}

export const styles = css`
  ${readerStyles}
  .cited-source { border-radius: var(--_radius); background: var(--_well); }
  .cited-source > div:first-child { display: flex; align-items: center; justify-content: space-between;
    padding: 0.3em 0.4em 0.3em 0.9em; border-bottom: 1px solid var(--_line); overflow-wrap: anywhere; }
  .reader { max-height: 14em; padding: 0.6em 0.9em; font-size: 1em; }
`;
