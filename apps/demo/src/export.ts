// Summaries as plain text, Markdown and JSON, with their citations. Nothing in a document can act in any of them.
import { placeOf } from '@gistlens/element/parts';
import type { Source } from 'gistlens';
import type { Work } from './state/saved-format.ts';
import type { Cell } from './state/work.ts';

/** Controls, which terminals obey, and the marks that reorder the text around them. */
const CONTROLS = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

const oneLine = (text: string) => text.replace(/\s+/g, ' ').replace(CONTROLS, '\ufffd').trim();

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

const finished = ({ cells }: Work) => cells.flatMap(({ summary, ...cell }) => (summary ? [{ ...cell, summary }] : []));

function write(work: Work, { escape: text, heading }: Dialect): string {
  const names = new Map(work.sources.map(({ id, name }) => [id, name]));
  const nameIn = (cell: Cell, index: number) => names.get(cell.documents[index]) ?? '';
  const notes = new Map<string, number>();
  const note = (cell: Cell, source: Source) => {
    const line = `${text(placeOf(nameIn(cell, source.document), source))}: “${text(source.text)}”`;
    if (!notes.has(line)) notes.set(line, notes.size + 1);
    return notes.get(line);
  };

  const { foci, view } = work.settings;
  const blocks = [heading(1, foci.length ? `Summary: ${text(foci.join(', '))}` : 'Summary')];
  for (const cell of finished(work)) {
    const { sentences, notices } = cell.summary;
    const cited = (sources: Source[]) =>
      sources.length ? ` [${sources.map((one) => note(cell, one)).join(', ')}]` : '';
    const lines = sentences.map((sentence) => text(sentence.text) + cited(sentence.sources));
    const doubts = sentences.flatMap((sentence) =>
      sentence.warnings.map(({ start, end, message, source }) => {
        return `Check “${text(sentence.text.slice(start, end))}”: ${text(message)}${cited(source ? [source] : [])}`;
      }),
    );
    if (view !== 'summary')
      blocks.push(heading(2, text(view === 'table' ? `${nameIn(cell, 0)}: ${cell.title}` : cell.title)));
    blocks.push(
      ...notices.map(({ message }) => `Note: ${text(message)}`),
      cell.options.style === 'prose' ? lines.join(' ') : lines.map((line) => `- ${line}`).join('\n'),
      ...doubts,
    );
  }
  if (notes.size)
    blocks.push(heading(2, 'Sources'), [...notes].map(([line, number]) => `${number}. ${line}`).join('\n'));
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

export const toText = (work: Work): string => write(work, { escape: oneLine, heading: (_, text) => text });

export const toMarkdown = (work: Work): string =>
  write(work, { escape: escapeMarkdown, heading: (level, text) => `${'#'.repeat(level)} ${text}` });

/** Holds the cited passages, but not the documents. */
export function toJson(work: Work): string {
  const names = new Map(work.sources.map(({ id, name }) => [id, name]));
  const summaries = finished(work).map(({ title, documents, options, summary }) => ({
    title,
    documents: documents.map((id) => ({ name: names.get(id) })),
    options,
    summary,
  }));
  const asEscape = (mark: string) => (mark === '\n' ? mark : `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return `${JSON.stringify({ format: 'gistlens-export', version: 1, summaries }, null, 2).replace(CONTROLS, asEscape)}\n`;
}
