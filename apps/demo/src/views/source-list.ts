// The sources as rows: each with its strip, its share of the summary, and a box that leaves it out.
import { icon, withoutEcho } from '@gistlens/element/parts';
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import type { SourceEntry } from '../state/work.ts';
import { isChecked } from './controls.ts';
import type { Shell } from './shell.ts';
import { strip } from './strip.ts';

/** By source id. A comparison has no one summary to have a share in. */
function shares({ workspace }: Shell): Map<number, number> {
  const [cell, ...others] = workspace.results.cells;
  const coverage = others.length ? [] : (cell?.summary?.coverage ?? []);
  return new Map(coverage.map(({ document, share }) => [cell.documents[document], share]));
}

export function sourceList(page: Shell) {
  const { workspace } = page;
  const shareOf = shares(page);
  const show = (id: number) => {
    page.sourcesPane.setDraftAside();
    workspace.sources.show(id);
  };
  const remove = (id: number) =>
    withoutEcho(() => {
      workspace.sources.remove(id);
      void page.moveFocus('.undo');
    });
  const row = (source: SourceEntry, index: number) => {
    const { id, name, included, content } = source;
    const [marks, share, isOpen] = [workspace.results.marks.get(id), shareOf.get(id), id === workspace.sources.open];
    const unread = content.unread?.map(({ message }) => message).join(' ');
    return guard(
      [source, index, marks, share, isOpen],
      () => html`<li class="source ${included ? '' : 'left-out'} ${isOpen ? 'open' : ''} ${unread ? 'partly-read' : ''}">
        <input type="checkbox" aria-label="Include ${name}" .checked=${live(included)}
          @change=${(event: Event) => workspace.sources.include(id, isChecked(event))} />
        <button type="button" class="name" aria-current=${isOpen} @click=${() => show(id)}>
          <span class="count">${index + 1}</span> <span class="clipped" dir="auto">${name}</span>
        </button>
        ${strip(content.text.length, marks)}
        <span class="share" title="Share of the summary">
          ${share === undefined ? nothing : html`${Math.round(share * 100)}%<span class="unseen"> of the summary</span>`}
        </span>
        <button type="button" class="dismiss" aria-label="Remove ${name}" @click=${remove(id)}>${icon('close')}</button>
        ${unread ? html`<p class="not-read" title=${unread}>${unread}</p>` : nothing}
      </li>`,
    );
  };
  return html`<ul class="source-list">${repeat(workspace.sources.all, ({ id }) => id, row)}</ul>
    <p class="legend hint" aria-hidden="true">
      <span class="on-focus">On the focus</span> <span class="drawn-on">Drawn on</span> 
      ${workspace.results.cells.length === 1 ? html`<span>% Share</span>` : nothing}
    </p>`;
}
