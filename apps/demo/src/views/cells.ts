// The summaries themselves: one, several side by side, or a table of documents by foci.
import {
  type Citation,
  draftView,
  errorView,
  isList,
  listView,
  nearestOf,
  noticeText,
  noticeView,
  summaryView,
} from '@gistlens/element/parts';
import type { Notice, Style, Summary } from 'gistlens';
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { absenceOf, isUnsure, labelIn, noticesOf, rowsOf } from '../state/cells.ts';
import { aideLackedBy } from '../state/maker.ts';
import type { Cell } from '../state/work.ts';
import type { Shell } from './shell.ts';

/** Verdicts on the focus that a search by meaning may overturn. */
const BY_WORDS: Notice['code'][] = ['focus-not-found', 'focus-uncertain', 'focus-general'];

const SKELETON = html`<div class="skeleton"></div>`;

function whileAwaited(notices: Notice[]): Notice[] {
  const lasting = notices.filter(({ code }) => !BY_WORDS.includes(code));
  const message = 'Not all of your focus was matched by its words. It is about to be searched for by meaning.';
  return lasting.length < notices.length ? [...lasting, { code: 'finder-partial', message }] : notices;
}

/** A summary whose sentences open their passages in the reader. `documents` are the ids of its sources. */
export function citingView(
  page: Shell,
  documents: number[],
  summary: Summary,
  { style, notices = noticesOf(summary), level }: { style?: Style; notices?: Notice[]; level?: number },
) {
  const { sources, settings } = page.workspace;
  const label = labelIn(sources.all, { documents });
  const onCite = (citation: Citation) => {
    page.sourcesPane.setDraftAside();
    sources.cite(documents, citation);
    if (citation.chosen) page.showPane('sources', '.reader');
  };
  const current = sources.citation?.sentence;
  const view = { summary, style, label, current, level, onCite, isCompact: settings.view === 'table' };
  const said = (isCut: boolean) =>
    notices.filter(({ code }) => (code === 'list-cut') === isCut).map((one) => noticeView(noticeText(label, one)));
  return html`${said(false)} ${isList(summary) ? listView(view) : summaryView(view)} ${said(true)}`;
}

/** Those that can be cited. */
const sentencesIn = (summary: Summary) => [
  ...summary.sentences,
  ...nearestOf(summary),
  ...(summary.sections ?? []).flatMap(({ more = [] }) => more),
];

/** `level` is that of its sections' headings. */
function cellView(page: Shell, cell: Cell, level?: number): unknown {
  const { results, model, improver, sources, settings } = page.workspace;
  const lacksModel = cell.model && !model.loaded;
  // A draft is whole passages, which are no short answer.
  const job = results.running?.cell === cell && cell.options.job !== 'fact' ? results.running.job : undefined;
  const { error, summary = job?.draftSummary } = cell;
  const current = summary && sentencesIn(summary).find((one) => one === sources.citation?.sentence);
  const draft = job?.draft;
  const isWaiting = !summary && Boolean(results.running);
  const isAwaited = improver.isAwaited(cell);
  const style = cell.summary || job?.isGrowing ? cell.options.style : 'quotes';
  const shown = [cell, summary, style, error, current, draft, isWaiting, isAwaited, lacksModel, summary && sources.all];
  return guard(shown, () => {
    if (error) return errorView(error);
    if (summary) {
      // In a table, a word or two stand for the verdict on the question.
      const brief = isUnsure(cell) ? 'unsure:' : absenceOf(cell);
      const verdict = settings.view === 'table' && !isAwaited ? brief : undefined;
      // Its offer says once, above all the present cells, what they lack.
      const offered = results.cells.includes(cell) && aideLackedBy(cell, page.workspace)?.role;
      const isSaid = ({ code }: Notice) => (verdict && BY_WORDS.includes(code)) || code === `${offered}-missing`;
      const unsaid = noticesOf(summary).filter((notice) => !isSaid(notice));
      const notices = isAwaited ? whileAwaited(unsaid) : unsaid;
      const isBlank = !cell.summary && !summary.sentences.length;
      return [
        verdict ? html`<p class="verdict">${verdict}</p>` : nothing,
        citingView(page, cell.documents, summary, { style, notices, level }),
        isBlank ? SKELETON : nothing,
      ];
    }
    if (draft) return draftView(draft);
    return isWaiting
      ? SKELETON
      : html`<p class="hint">Stopped. ${lacksModel ? 'Load the model' : 'Press Summarize'} to go on.</p>`;
  });
}

export const titledCell = (page: Shell, cell: Cell) =>
  html`<article class="cell"><h3 dir="auto">${cell.title}</h3>${cellView(page, cell, 4)}</article>`;

function table(page: Shell, cells: Cell[]) {
  const rows = rowsOf(cells);
  const names = new Map(page.workspace.sources.all.map(({ id, name }) => [id, name]));
  const row = (row: Cell[]) =>
    html`<tr>
      <th scope="row" dir="auto">${names.get(row[0].documents[0])}</th>
      ${row.map((cell) => html`<td class=${cell.options.job === 'fact' ? 'fact' : nothing}><div class="cell">${cellView(page, cell)}</div></td>`)}
    </tr>`;
  return html`<div class="table" role="region" aria-label="Documents by focus" tabindex="0"><table>
    <thead><tr><th scope="col">Source</th>${rows[0].map(({ title }) => html`<th scope="col" dir="auto">${title}</th>`)}</tr></thead>
    <tbody>${rows.map(row)}</tbody>
  </table></div>`;
}

export function cellsView(page: Shell) {
  const { results, settings } = page.workspace;
  const { cells } = results;
  if (settings.view === 'table') return table(page, cells);
  if (settings.view === 'summary') return html`<div class="cell">${cellView(page, cells[0])}</div>`;
  return html`<div class="columns">${cells.map((cell) => titledCell(page, cell))}</div>`;
}
