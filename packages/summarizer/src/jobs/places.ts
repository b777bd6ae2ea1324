// Where in its document each statement stands: its paragraph, the headings over it, and the number of its clause.
import { remembered } from '../remembered.ts';
import { clean } from '../text/clean.ts';
import { ENDS_SENTENCE } from '../text/layout/lines.ts';
import { layoutOf, type Paragraph } from '../text/layout/paragraphs.ts';
import type { Reading, Sentence } from '../text/reading.ts';

export interface Heading {
  title: string;
  depth: number;
  /** Its offset. */
  start: number;
  /** It is only a short line of plain text. */
  isGuessed: boolean;
}

export interface Spot {
  paragraph: Paragraph;
  /** From the outermost. */
  headings: readonly Heading[];
  /** As in "4.2(b)". */
  clause: string;
}

interface Level {
  /** The items of one list have the same. */
  style: string;
  label: string;
  paragraph: Paragraph;
}

const NUMBERED =
  /^(?:(?:article|section|clause|rule|§) ?(\d[\d.]*(?:[a-z]\b)?|[IVXL]+\b)|(\d{1,2}(?:\.\d{1,2})*)[.)]? (?=\P{Ll}))/iu;
/** A line of plain text that may be a heading. */
const BARE = /^(?:\d[\d.]* )?\p{Lu}[^:|]{1,70}(?<=[\p{L}\d)])$/u;
const GUESSED_DEPTH = 7;

function headingOf(paragraph: Paragraph, own: string, next?: Paragraph): Heading | undefined {
  const { kind, depth, mark, start, within } = paragraph;
  const isBare = kind === 'prose' && within.length === 0 && !!next && BARE.test(own) && !ENDS_SENTENCE.test(own);
  if (
    kind !== 'heading' &&
    !(isBare && own.split(' ').length <= 8 && !/[,;] \p{Ll}/u.test(own) && (!mark || mark.end - mark.start > 1))
  )
    return;
  const title = own.replace(/[:.]$/, '');
  return { title, depth: depth ?? GUESSED_DEPTH + +/\p{Ll}/u.test(own), start, isGuessed: kind !== 'heading' };
}

function styleOf(label: string, { kind, within }: Paragraph, levels: readonly Level[]): string {
  // The (i) after (h) is a letter.
  const isLetter = levels.some(
    (level) => level.label.charCodeAt(0) + 1 === label.charCodeAt(0) && /^a/.test(level.style),
  );
  const isRoman = /^[ivx]+$/.test(label) && !(label.length === 1 && isLetter);
  const shape = isRoman
    ? 'i'
    : label
        .replace(/\d+/g, '9')
        .replace(/[a-z]+/, 'a')
        .replace(/[A-Z]+/, 'A');
  return `${shape} ${kind === 'heading' ? 'heading' : within.filter((part) => part.kind === 'item').length}`;
}

/** "4.2" has its parents in it. */
function clauseOf(levels: readonly Level[]): string {
  const from = Math.max(
    0,
    levels.findLastIndex(({ label }) => label.includes('.')),
  );
  const labels = levels.slice(from).map(({ label }) => label);
  return labels.map((label, at) => (at === 0 && /^[\dIVXL]/.test(label) ? label : `(${label})`)).join('');
}

function spotsOf(source: Reading['documents'][number]): Spot[] {
  const { text, paragraphs } = layoutOf(source);
  let headings: Heading[] = [];
  let levels: Level[] = [];
  return paragraphs.map((paragraph, index) => {
    const { mark, start, end, indent, within } = paragraph;
    const own = clean(text, { start, end: Math.min(end, start + 200) }).text;
    const heading = headingOf(paragraph, own, paragraphs[index + 1]);
    const typed = (heading || /^\D/.test(own)) && own.length < 100 ? NUMBERED.exec(own) : undefined;
    const marked =
      mark && /(?!(?:Sec|Art)\.)(?<!\p{L})[\p{L}\d](?:[\p{L}\d.]|-\d)*/u.exec(text.slice(mark.start, mark.end))?.[0];
    const label = (marked || typed?.[1] || typed?.[2])?.replace(/\.$/, '');
    if (heading) headings = [...headings.filter(({ depth }) => depth < heading.depth), heading];
    if (label) {
      // The paragraphs of "Article 12" are numbered afresh.
      const style = (!marked && typed?.[1] ? 'named ' : '') + styleOf(label, paragraph, levels);
      const at = levels.findIndex((level) => level.style === style);
      const isOutermost = paragraph.kind === 'heading' && levels[0]?.paragraph.kind !== 'heading';
      levels = [...(isOutermost ? [] : levels.slice(0, at < 0 ? undefined : at)), { style, label, paragraph }];
    } else if (heading) {
      const isOver = ({ paragraph: over }: Level) =>
        (over.depth ?? Infinity) < heading.depth || over === paragraphs[index - 1];
      levels = levels.filter(isOver);
    } else if (!mark) {
      // What follows a list belongs to the clause over the list.
      const holds = ({ paragraph: item, label }: Level, at: number) =>
        (at === 0 && /^[\dIVXL]/.test(label)) ||
        label.includes('.') ||
        item.kind === 'heading' ||
        indent > item.indent ||
        within.some((part) => part.kind === 'item' && part === item.within.at(-1));
      levels = levels.slice(0, levels.findLastIndex(holds) + 1);
    }
    return { paragraph, headings, clause: clauseOf(levels) };
  });
}

const known = remembered((_: Reading): Spot[][] => []);

export function spotOf(reading: Reading, { document, start }: Sentence): Spot {
  const all = known(reading);
  all[document] ??= spotsOf(reading.documents[document]);
  const spots = all[document];
  let [low, high] = [0, spots.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (spots[middle].paragraph.end > start) high = middle;
    else low = middle + 1;
  }
  return spots[low];
}
