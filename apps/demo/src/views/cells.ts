// The summaries themselves: one, several side by side, or a table of documents by foci.
import { type Citation, draftView, errorView, noticeText, noticeView, summaryView } from '@gistlens/element/parts';
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { labelIn, noticesOf } from '../state/cells.ts';
import type { Cell } from '../state/work.ts';
import type { Shell } from './shell.ts';

function cellView(page: Shell, cell: Cell) {
  const { workspace } = page;
  const { results, model } = workspace;
  const { all: sources, citation } = workspace.sources;
  const lacksModel = cell.model && !model.loaded;
  const { summary, error } = cell;
  const current = summary?.sentences.find((sentence) => sentence === citation?.sentence);
  const draft = results.running?.cell === cell ? results.running.job.draft : undefined;
  const isWaiting = !summary && Boolean(results.running);
  return guard([cell, summary, error, current, draft, isWaiting, lacksModel, summary && sources], () => {
    if (error) return errorView(error);
    if (draft) return draftView(draft);
    if (!summary)
      return isWaiting
        ? html`<div class="skeleton"></div>`
        : html`<p class="hint">Stopped. ${lacksModel ? 'Load the model' : 'Press Summarize'} to go on.</p>`;
    const label = labelIn(sources, cell);
    const onCite = (citation: Citation) => {
      page.sourcesPane.setDraftAside();
      workspace.sources.cite(cell, citation);
      if (citation.chosen) page.showPane('sources', '.reader');
    };
    return html`${noticesOf(summary).map((notice) => noticeView(noticeText(label, notice)))}
      ${summaryView({ summary, style: cell.options.style, label, current, onCite })}`;
  });
}

function table(page: Shell, cells: Cell[]) {
  const rows = [...Map.groupBy(cells, ({ documents }) => documents[0])];
  const names = new Map(page.workspace.sources.all.map(({ id, name }) => [id, name]));
  const row = ([id, row]: [number, Cell[]]) =>
    html`<tr>
      <th scope="row" dir="auto">${names.get(id)}</th>
      ${row.map((cell) => html`<td><div class="cell">${cellView(page, cell)}</div></td>`)}
    </tr>`;
  return html`<div class="table" role="region" aria-label="Documents by focus" tabindex="0"><table>
    <thead><tr><th scope="col">Source</th>${rows[0][1].map(({ title }) => html`<th scope="col" dir="auto">${title}</th>`)}</tr></thead>
    <tbody>${rows.map(row)}</tbody>
  </table></div>`;
}

export function cellsView(page: Shell) {
  const { results, settings } = page.workspace;
  const { cells } = results;
  if (settings.view === 'table') return table(page, cells);
  if (settings.view === 'summary') return html`<div class="cell">${cellView(page, cells[0])}</div>`;
  const column = (cell: Cell) =>
    html`<article class="cell"><h3 dir="auto">${cell.title}</h3>${cellView(page, cell)}</article>`;
  return html`<div class="columns">${cells.map(column)}</div>`;
}
