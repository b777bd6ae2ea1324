// Groups the lines of each column into paragraphs, and tells headings, captions, tables and code from prose.
import { CAPTION_START, SENTENCE_END } from '../passages.ts';
import type { Paragraph as Passage } from '../tree.ts';
import { BOX, BULLET, NUMBER, opensItem } from './labels.ts';
import { type Line, MONOSPACE } from './page.ts';
import { commonest, commonSize } from './rows.ts';
import { UNSPACED } from './writing.ts';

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

export const sameSize = (a: number, b: number): boolean => Math.abs(a - b) < 0.06 * Math.max(a, b);
export const sameColumn = (a: Line, b: Line): boolean => a.page === b.page && a.column === b.column;

function bodyOf(all: readonly Line[]): Body {
  const outsideTables = all.filter(({ grid }) => !grid);
  const lines = outsideTables.length > 20 ? outsideTables : all;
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
  const letters = !next || UNSPACED.test(next.text[0]) ? 1 : next.text.split(' ', 1)[0].length;
  const wordWidth = next && !next.grid ? ((next.right - next.left) * letters) / next.text.length : 0;
  return edge - line.right > 1.2 * wordWidth + 1.5 * line.size;
}

/** `first` is the line that opened the paragraph above. */
function startsParagraph(lines: readonly Line[], index: number, first: Line, body: Body): boolean {
  const [above, line] = [lines[index - 1], lines[index]];
  if (!sameColumn(above, line) || above.kind !== line.kind || above.grid || line.grid) return true;
  if (line.kind) return false;
  const step = (line.baseline - (line.struckAbove ?? above.baseline)) / Math.min(line.size, above.size);
  const isDashed = /^[–—-]/.test(line.text);
  if (step > 1.25 * Math.max(body.leading, 1.15) || (BULLET.test(line.text) && !isDashed) || BOX.test(line.text))
    return true;
  if (line.isEntry && !/^\p{Ll}/u.test(line.text)) return true;
  const isResized = !sameSize(above.size, line.size);
  if (CAPTION_START.test(first.text)) return isResized;
  const isSpaced = step > 1.1 * body.leading;
  const isShort = endsShort(lines, index - 1);
  const isIndented = line.left - above.left > 0.5 * line.size;
  const ended = SENTENCE_END.test(above.text);
  const followsItem =
    opensItem(first.text) && line.left - first.left < 1 && (above === first || above.left > first.left + 1);
  const mayOpenItem = ended || isShort || followsItem || isIndented || /[:;]( and| or)?$/.test(above.text);
  if ((isDashed || NUMBER.test(line.text)) && opensItem(line.text) && mayOpenItem) return true;
  // The lines of an entry hang under its first, and text that returns to the margin has left the list.
  const isHanging = above === first && opensItem(first.text) && isIndented;
  if (opensItem(first.text) && line.left < first.left - 0.6 * line.size && (ended || isShort)) return true;
  const readsOn = !ended && (/^\p{Ll}/u.test(line.text) || /\p{L}-$/u.test(above.text.slice(-2)));
  if (readsOn) return isResized && (isShort || isSpaced);
  const changesFont = /^[\p{Lu}\d]/u.test(line.text) && ![...line.fonts].some((font) => above.fonts.has(font));
  return isShort || isResized || changesFont || (ended && ((isIndented && !isHanging) || isSpaced));
}

function kindOf(lines: readonly Line[], body: Body): Passage['kind'] {
  const [first] = lines;
  if (first.kind) return first.kind;
  if (CAPTION_START.test(first.text)) return 'caption';
  if (first.isEntry || BULLET.test(first.text) || BOX.test(first.text)) return undefined;
  const text = lines.map((line) => line.text).join(' ');
  const isSentence = SENTENCE_END.test(text);
  if (body.font !== MONOSPACE && !isSentence && lines.every((line) => line.font === MONOSPACE) && !UNSPACED.test(text))
    return 'code';
  const isBrief = lines.length <= 3 && text.length < 160;
  if (!/\p{L}/u.test(text) || (!isSentence && text.replace(/\P{L}/gu, '').length < text.length / 3)) return 'caption';
  if (!isBrief) return undefined;
  if (first.size > 1.15 * body.size && !text.endsWith('.')) return 'heading';
  if (isSentence || (NUMBER.test(text) && /[,;]( and| or)?$/.test(text))) return undefined;
  // Small unpunctuated scraps are the labels of a figure.
  if (first.size < 0.85 * body.size && text.length < 50) return 'caption';
  const standsOut = lines.every((line) => !line.fonts.has(body.font ?? '')) || /^\P{Ll}*\p{Lu}\P{Ll}*$/u.test(text);
  // Another font may only be another script.
  if (/^[\d. ]*\p{Lo}/u.test(text))
    return standsOut && first.fragments.every(({ isBold }) => isBold) ? 'heading' : undefined;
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
      !(outer.grid && inner.baseline > outer.baseline) &&
      !SENTENCE_END.test(outer.grid ? inner.text : '') &&
      !inner.isEntry &&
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
