// Groups the lines of each column into paragraphs, and tells headings, captions, tables and code from prose.
import { CAPTION_START, SENTENCE_END } from '../passages.ts';
import type { Paragraph as Passage } from '../tree.ts';
import { type Fragment, MONOSPACE } from './extract.ts';
import { commonest, commonSize } from './rows.ts';

export interface Line extends Omit<Fragment, 'fonts'> {
  /** The font that sets most of it, and all that it has. */
  font: string;
  fonts: ReadonlySet<string>;
  kind?: 'table' | 'caption';
  page: number;
  column: number;
}

export interface Paragraph {
  lines: Line[];
  kind?: Passage['kind'];
  /** Its last line is so short that the text cannot have been wrapped there. */
  endsShort: boolean;
}

interface Body {
  size: number;
  font?: string;
  /** From baseline to baseline, in ems. */
  leading: number;
}

export const BULLET = /^[•◦▪■●‣∙·*\p{Co}] ?/u;
const ITEM = /^(\(?(\d{1,3}|[a-z]|[ivx]{2,4})\)|\d{1,3}(\.\d{1,3})*\.|\[\d{1,3}\]|[–-]) /;

export const sameSize = (a: number, b: number): boolean => Math.abs(a - b) < 0.06 * Math.max(a, b);
export const sameColumn = (a: Line, b: Line): boolean => a.page === b.page && a.column === b.column;

function bodyOf(lines: readonly Line[]): Body {
  const size = commonSize(lines);
  const ordinary = lines.filter((line) => sameSize(line.size, size));
  const steps = ordinary.slice(1).map((line, index) => (line.baseline - ordinary[index].baseline) / size);
  const isWrapped = (index: number) =>
    !/[.!?:]$/.test(ordinary[index].text) && !/^[\p{Lu}\d]/u.test(ordinary[index + 1].text);
  const wrapped = steps.filter((step, index) => step > 0.8 && step < 3 && isWrapped(index));
  return {
    size,
    font: commonest(ordinary.map((line) => [line.font, line.text.length] as const)),
    leading: commonest(wrapped.map((step) => [Math.round(step * 20) / 20, 1] as const)) ?? 1.2,
  };
}

/** Whether the next line's first word would have fitted on this one, going by the lines around it. */
function endsShort(lines: readonly Line[], index: number): boolean {
  const line = lines[index];
  const near = lines.slice(Math.max(0, index - 3), index + 4).filter((other) => sameColumn(other, line));
  const edge = Math.max(...near.map((other) => other.right));
  const next = lines[index + 1];
  const wordWidth = next ? ((next.right - next.left) * next.text.split(' ', 1)[0].length) / next.text.length : 0;
  return edge - line.right > 1.2 * wordWidth + 1.5 * line.size;
}

/** `first` is the line that opened the paragraph above. */
function startsParagraph(lines: readonly Line[], index: number, first: Line, body: Body): boolean {
  const [above, line] = [lines[index - 1], lines[index]];
  if (!sameColumn(above, line) || above.kind !== line.kind) return true;
  if (line.kind) return false;
  const step = (line.baseline - above.baseline) / Math.min(line.size, above.size);
  if (step > 1.25 * Math.max(body.leading, 1.15) || BULLET.test(line.text)) return true;
  const isResized = !sameSize(above.size, line.size);
  if (CAPTION_START.test(first.text)) return isResized;
  const isSpaced = step > 1.1 * body.leading;
  const isShort = endsShort(lines, index - 1);
  const isIndented = line.left - above.left > 0.5 * line.size;
  const ended = SENTENCE_END.test(above.text);
  const followsItem = ITEM.test(first.text) && Math.abs(line.left - first.left) < 1;
  if (ITEM.test(line.text) && (ended || isShort || followsItem || isIndented || /[:;]$/.test(above.text))) return true;
  const readsOn = !ended && (/^\p{Ll}/u.test(line.text) || /\p{L}-$/u.test(above.text.slice(-2)));
  if (readsOn) return isResized && (isShort || isSpaced);
  const changesFont = /^[\p{Lu}\d]/u.test(line.text) && ![...line.fonts].some((font) => above.fonts.has(font));
  return isShort || isResized || changesFont || (ended && (isIndented || isSpaced));
}

function kindOf(lines: readonly Line[], body: Body): Passage['kind'] {
  const [first] = lines;
  if (first.kind) return first.kind;
  if (CAPTION_START.test(first.text)) return 'caption';
  const text = lines.map((line) => line.text).join(' ');
  const isSentence = SENTENCE_END.test(text);
  if (body.font !== MONOSPACE && !isSentence && lines.every((line) => line.font === MONOSPACE)) return 'code';
  const isBrief = lines.length <= 3 && text.length < 160;
  if (!/\p{L}/u.test(text) || (!isSentence && text.replace(/\P{L}/gu, '').length < text.length / 3)) return 'caption';
  if (!isBrief || BULLET.test(text)) return undefined;
  if (first.size > 1.15 * body.size && !text.endsWith('.')) return 'heading';
  if (isSentence) return undefined;
  // Small unpunctuated scraps are the labels of a figure.
  if (first.size < 0.85 * body.size && text.length < 50) return 'caption';
  const standsOut = lines.every((line) => !line.fonts.has(body.font ?? '')) || text === text.toUpperCase();
  return standsOut && /^[\p{Lu}\d]/u.test(text) && /\p{L}{3}/u.test(text) ? 'heading' : undefined;
}

export function toParagraphs(lines: readonly Line[]): Paragraph[] {
  const body = bodyOf(lines);
  const starts: number[] = [];
  for (const index of lines.keys()) {
    if (index === 0 || startsParagraph(lines, index, lines[starts[starts.length - 1]], body)) starts.push(index);
  }
  return starts.map((start, index) => {
    const end = starts[index + 1] ?? lines.length;
    const own = lines.slice(start, end);
    const touchesTable = (inner: Line, outer: Line | undefined) =>
      outer?.kind === 'table' &&
      sameColumn(inner, outer) &&
      Math.abs(inner.baseline - outer.baseline) < 1.4 * inner.size;
    // A cell's second line, or a row with one cell filled.
    const last = lines[end - 1];
    const isScrap = own.length === 1 || (own.length <= 3 && !SENTENCE_END.test(last.text));
    const isRow = isScrap && (touchesTable(own[0], lines[start - 1]) || touchesTable(last, lines[end]));
    return {
      lines: own,
      kind: kindOf(own, body) ?? (isRow ? 'table' : undefined),
      endsShort: endsShort(lines, end - 1),
    };
  });
}
