// What the tests of structure share: a document's parts as marks in its text, and Word files built from their XML.
import { readFileSync } from 'node:fs';
import type { Part, SourceDocument } from '@gistlens/summarizer/types';
import { strToU8, zipSync } from 'fflate';
import type { ReadOptions } from '../src/reader.ts';
import { read } from './read.ts';

export const readFault = (name: string, options?: ReadOptions) =>
  read(name, readFileSync(new URL(`../../../fixtures/faults/${name}`, import.meta.url)), options);

function nameOf(part: Part): string {
  if (part.kind === 'heading') return `h${part.depth}`;
  if (part.kind !== 'cell') return part.kind;
  const spans = part.rows || part.columns ? `:${part.rows ?? 1}x${part.columns ?? 1}` : '';
  return `${part.isHeader ? 'H' : ''}${'abcdefgh'[part.column]}${part.row + 1}${spans}`;
}

/** As in "item{«1.» Pay.}". A cell is named as in a spreadsheet, after an H if it is a header; ¶ parts paragraphs. */
export function shape({ text, parts = [] }: SourceDocument): string {
  let next = 0;
  function marked(from: number, to: number, holds: (part: Part) => boolean): string {
    let result = '';
    let at = from;
    while (next < parts.length && holds(parts[next])) {
      const part = parts[next++];
      const label = 'label' in part && part.label;
      const isInside = (inner: Part) => inner.start < part.end || (inner.start === part.end && part.kind === 'table');
      result += `${text.slice(at, part.start)}${nameOf(part)}{${label ? `«${text.slice(label.start, label.end)}»` : ''}`;
      result += `${marked(label ? label.end : part.start, part.end, isInside)}}`;
      at = part.end;
    }
    return result + text.slice(at, to);
  }
  return marked(0, text.length, () => true).replaceAll('\n\n', ' ¶ ');
}

export const run = (text: string, format = '') => `<w:r><w:rPr>${format}</w:rPr><w:t>${text}</w:t></w:r>`;
export const paragraph = (content: string, format = '') =>
  `<w:p><w:pPr>${format}</w:pPr>${content.startsWith('<') ? content : run(content)}</w:p>`;

/** `parts` are by "type/file name"; each has its file's name as its relationship's id. */
export function wordFile(body: string, parts: Record<string, string | Uint8Array> = {}, level: 0 | 6 = 6): Uint8Array {
  const related = (type: string, target: string) =>
    `<Relationship Id="${target}" Type="http://example.org/${type}" Target="${target}"/>`;
  const named = Object.entries(parts).map(([key, content]) => [...key.split('/'), content]);
  const files = {
    '_rels/.rels': `<Relationships>${related('officeDocument', '/word/main.xml')}</Relationships>`,
    'word/main.xml': `<w:document><w:body>${body}</w:body></w:document>`,
    'word/_rels/main.xml.rels': `<Relationships>${named.map(([type, name]) => related(type, name)).join('')}</Relationships>`,
    ...Object.fromEntries(named.map(([, name, content]) => [`word/${name}`, content])),
  };
  const entries = Object.entries(files).map(([name, content]) => [
    name,
    typeof content === 'string' ? strToU8(content) : content,
  ]);
  return zipSync(Object.fromEntries(entries), { level });
}

export const readWord = (...file: Parameters<typeof wordFile>) => read('a.docx', wordFile(...file));
