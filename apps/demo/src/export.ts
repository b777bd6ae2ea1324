// Summaries as plain text, Markdown and JSON, numbered and named as on the screen. Nothing in a document can act in any
// of them, and none tells of the device that made it.
import {
  afterSide,
  citedBy,
  isList,
  markOf,
  marksOf,
  nearestOf,
  noticeText,
  placeOf,
  quotationOf,
  sectionsOf,
} from '@gistlens/element/parts';
import type { Source, Summary, SummarySentence } from 'gistlens';
import { comparedIn, labelIn, noticesOf, shortfallOf } from './state/cells.ts';
import type { Cell, Settings, SourceEntry } from './state/work.ts';

export interface Shown {
  sources: readonly SourceEntry[];
  settings: Settings;
  cells: readonly Cell[];
  /** The thread's earlier turns. */
  turns?: readonly Cell[];
}

/** Controls, which terminals obey, and the marks that reorder the text around them. */
const CONTROLS = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

export const oneLine = (text: string) => text.replace(/\s+/g, ' ').replace(CONTROLS, '\ufffd').trim();

/**
 * Stricter than the polyfill's, whose text is often shown as it is. A file may meet a renderer that reads `$` as maths
 * and `@` or `#` as a link. Bare addresses are broken too.
 */
const escapeMarkdown = (text: string) =>
  oneLine(text)
    .replace(/[\\`*_[\]<>&|~#$@]|:(?=\/\/)|(?<=www)\./gi, '\\$&')
    .replace(/^(\d*)([-+=.)])/, '$1\\$2');

interface Dialect {
  escape(text: string): string;
  heading(level: number, text: string): string;
}

function write(
  { sources, settings: { foci, view }, cells, turns = [] }: Shown,
  { escape: text, heading }: Dialect,
): string {
  /** Each cited passage's line, with its source's number. Escaped whole, or Markdown would count the lines anew. */
  const passages = new Map<string, number>();

  const isTitled = view !== 'summary' || turns.length > 0;

  function body(cell: Cell, summary: Summary): string[] {
    const label = labelIn(sources, cell);
    const list = (source: Source) => {
      const { number, name } = label(source.document);
      passages.set(text(`${number}. ${placeOf(name, source)}: “${quotationOf(source)}”`), number);
    };
    const lineOf = (sentence: SummarySentence) => {
      citedBy(sentence).forEach(list);
      return [text(sentence.text), ...marksOf(label, sentence).map(([mark]) => `[${mark}]`)].join(' ');
    };
    const bullets = (lines: string[]) => lines.map((line) => `- ${line}`).join('\n');
    const itemOf = (sentence: SummarySentence) => {
      const [side] = summary.job === 'disputes' ? citedBy(sentence) : [];
      const words = sentence.text.slice(afterSide(sentence, label));
      return lineOf(side ? { ...sentence, text: `${label(side.document).name}: ${words}` } : sentence);
    };
    const isProse = cell.options.style === 'prose' && !isList(summary);
    const said = sectionsOf(summary, label).flatMap(({ title, sentences }) => [
      title ? heading(isTitled ? 3 : 2, text(title)) : '',
      isProse ? sentences.map(lineOf).join(' ') : bullets(sentences.map(itemOf)),
    ]);
    const versions = comparedIn(cell)?.map((id) => text(labelIn(sources, { documents: [id] })(0).name));
    // In a table they would outweigh what was found.
    const nearest = view === 'table' ? [] : nearestOf(summary).map(lineOf);
    const doubts = summary.sentences.flatMap((sentence) =>
      sentence.warnings.map(({ start, end, message, source }) => {
        const doubt = `Check “${text(sentence.text.slice(start, end))}”: ${text(message)}`;
        if (!source) return doubt;
        list(source);
        return `${doubt} See ${text(label(source.document).name)} [${markOf(label, source)}].`;
      }),
    );
    return [
      ...noticesOf(summary).map((notice) => `Note: ${text(noticeText(label, notice))}`),
      versions ? `From ${versions[0]} to ${versions[1]}.` : '',
      ...said,
      ...doubts,
      ...(nearest.length ? ['Nearest passages, which are no part of the summary:', bullets(nearest)] : []),
    ];
  }

  const subject = foci.length ? `Summary: ${text(foci.join(', '))}` : 'Summary';
  const all = [...turns, ...cells];
  const blocks = [heading(1, turns.length ? 'Questions and answers' : subject), shortfallOf(all)];
  for (const cell of all) {
    const title = view === 'table' ? `${labelIn(sources, cell)(0).name}: ${cell.title}` : cell.title;
    if (isTitled) blocks.push(heading(2, text(title)));
    blocks.push(...(cell.summary ? body(cell, cell.summary) : ['This summary was not made.']));
  }
  const listed = [...passages].sort(([, a], [, b]) => a - b).map(([line]) => line);
  if (listed.length) blocks.push(heading(2, 'Sources'), ...listed);
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

export const toText = (shown: Shown): string => write(shown, { escape: oneLine, heading: (_, text) => text });

export const toMarkdown = (shown: Shown): string =>
  write(shown, { escape: escapeMarkdown, heading: (level, text) => `${'#'.repeat(level)} ${text}` });

/** Holds the cited passages, but not the documents. */
export function toJson({ sources, cells, turns = [] }: Shown): string {
  const names = new Map(sources.map(({ id, name }) => [id, name]));
  const entryOf = ({ title, documents, options, summary, picked }: Cell) => ({
    title,
    documents: documents.map((id) => ({ name: names.get(id) })),
    options,
    candidate: picked,
    summary: summary && { ...summary, notices: noticesOf(summary) },
  });
  const made = (some: readonly Cell[]) => some.filter(({ summary }) => summary).map(entryOf);
  const missing = [...turns, ...cells].filter(({ summary }) => !summary).map(entryOf);
  const whole = {
    format: 'gistlens-export',
    version: 1,
    ...(missing.length > 0 && { incomplete: true, missing }),
    ...(turns.length > 0 && { thread: made(turns) }),
    summaries: made(cells),
  };
  const asEscape = (mark: string) => (mark === '\n' ? mark : `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return `${JSON.stringify(whole, null, 2).replace(CONTROLS, asEscape)}\n`;
}
