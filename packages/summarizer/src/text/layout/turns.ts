// The turns of a transcript in plain text. A name is told by where it stands and by its coming back, not by its look.
import { sum } from '../../totals.ts';
import type { Part, Span } from '../../types.ts';
import { isFunctionWord } from '../words.ts';
import type { Found, Piece } from './found.ts';
import { ENDS_SENTENCE, LIST_MARK, type Line } from './lines.ts';
import { MAIL_HEADER } from './quotes.ts';

const CLOCK = String.raw`\d{1,2}:\d{1,2}(?::\d{1,2})?(?:[.,]\d{1,3})?(?:\s?[AaPp]\.?[Mm]\.?)?`;
const TIME = String.raw`[\[(]?(?:\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4},?\s)?${CLOCK}(?:\s?(?:-->|[-–])\s?${CLOCK})?[\])]?`;
const NAME = String.raw`(?<name>[^\s:：<>\[\]*][^:：<>\[\]*]{0,69}?)`;
const form = (pattern: string) => new RegExp(String.raw`^\s*(?:${pattern})`, 'du');
/** In the order in which they are tried. Where a form has no speech on its line, the speech follows. */
const FORMS = [
  String.raw`(?:${TIME}[\s|–-]*)?(?:From )?\*{0,2}${NAME}\*{0,2}\s*(?:${TIME})?(?::\*{0,2}(?:\s+|$)|：)(?:${TIME}\s+)?`,
  String.raw`(?:${TIME}\s*)?[<\[](?!${CLOCK})${NAME}[>\]]:?\s*(?:${TIME}\s*)?`,
  String.raw`${TIME}[\s|–-]+${NAME}\s*$`,
  String.raw`(?!${TIME})${NAME}[\s,|–-]+${TIME}(?:\s*$|\s+(?=\p{Lu}))`,
  String.raw`(?<name>[QA])\.\s+`,
].map(form);
const ALONE = form(String.raw`${NAME}\s*$`);
const ONLY_TIME = new RegExp(`^${TIME}$`);
const HAS_TIME = new RegExp(CLOCK);
const MAY_HOLD_LABEL = /^[^:：]{0,110}[:：]|^[<[]|^[QA]\. /;
const LONGEST_LABEL = 160;
const MOST_WORDS = 6;
/** A transcript has a turn at least this often, in characters. */
const SPARSEST = 4000;

interface Label extends Span {
  line: number;
  name: string;
  span: Span;
  isTimed: boolean;
  /** It is a short line and nothing more, as a heading is too. */
  isAlone: boolean;
}

/** "Dirk van der Veld", "ann", "Vale, Cora (she/her)" and "The Chair", but not "the plan is this". */
function mayBeName(name: string): boolean {
  const words = name.replace(/\([^()]*\)/g, '').match(/\S+/g) ?? [];
  const isSmall = (word: string) => /^\p{Ll}/u.test(word) && isFunctionWord(word) && !/^(?:of|for|to)$/.test(word);
  if (!/[\p{L}\d]/u.test(name) || /[!?;"“]|^https?$/.test(name) || /\p{Ll}{5}\. /u.test(name)) return false;
  return words.length === 1 || (words.length <= MOST_WORDS && !words.some(isSmall));
}

function labelOf(lines: readonly Line[], index: number, text: string): Label | undefined {
  const line = lines[index];
  const isBrief = line.text.length < 40 && !/[\p{Sentence_Terminal},;]$/u.test(line.text);
  if (!line.text || !(isBrief || MAY_HOLD_LABEL.test(line.text))) return;
  if (MAIL_HEADER.test(line.text) || ONLY_TIME.test(line.text) || LIST_MARK.test(line.text)) return;
  const raw = text.slice(line.start, Math.min(line.end, line.start + line.indent + LONGEST_LABEL));
  for (const pattern of isBrief ? [...FORMS, ALONE] : FORMS) {
    const match = pattern.exec(raw);
    const [start, end] = match?.indices?.groups?.name ?? [0, 0];
    const name = raw.slice(start, end);
    if (!match || !mayBeName(name) || !/\p{L}|^\+/u.test(name)) continue;
    const isTimed = HAS_TIME.test(match[0]) || [-1, 1].some((by) => ONLY_TIME.test(lines[index + by]?.text ?? ''));
    const span = { start: line.start + start, end: line.start + end };
    const isAlone = pattern === ALONE || pattern === FORMS[2];
    return { start: line.start, end: line.start + match[0].length, line: index, name, span, isTimed, isAlone };
  }
}

/** Those that come back, and those that stand where the others do. */
function speakersAmong(labels: readonly Label[], lines: readonly Line[]): Label[] {
  const counts = new Map<string, number>();
  for (const { name } of labels) counts.set(name, (counts.get(name) ?? 0) + 1);
  const recurs = ({ name }: Label) => (counts.get(name) ?? 0) > 1;
  const opensLine = ({ line }: Label) => !lines[line - 1]?.text || ENDS_SENTENCE.test(lines[line - 1].text.slice(-5));
  const inline = labels.filter(({ isAlone }) => !isAlone);
  const alone = labels.filter((label) => label.isAlone && (label.isTimed || opensLine(label)));
  if (alone.filter(recurs).length > Math.max(3, inline.length)) {
    return alone.filter((label) => recurs(label) || /^(?:\P{Ll}\S*(?: |$))+$/u.test(label.name));
  }
  const follows = (label: Label, i: number) => inline[i - 1]?.line === label.line - 1;
  const timed = inline.filter(({ isTimed }) => isTimed);
  const names = new Set(timed.map(({ name }) => name));
  if (timed.length > inline.length / 2) return inline.filter(({ name }) => names.has(name));
  return inline.filter(
    (label, i) =>
      recurs(label) || label.isTimed || opensLine(label) || follows(label, i) || /^\P{Ll}/u.test(label.name),
  );
}

/** A turn ends at a heading of `given`, and with the item that it opens. */
export function turnsIn(lines: readonly Line[], text: string, given: readonly Part[]): Found {
  const opened = new Map(given.map((part) => [part.start, part]));
  const isHeading = ({ start }: Span) => opened.get(start)?.kind === 'heading';
  const all = lines.flatMap((_, index) => labelOf(lines, index, text) ?? []);
  const inText = all.filter((label) => !isHeading(label));
  const labels = speakersAmong(inText.length > all.length / 2 ? inText : all, lines);
  const none = { parts: [], blanks: [] };
  const names = new Set(labels.map(({ name }) => name));
  if (names.size < 2) return none;
  const stretch = text.slice(labels[0].start, lines[labels[labels.length - 1].line].end);
  const isTimed = labels.filter((label) => label.isTimed).length > labels.length / 2;
  const isSpoken = (stretch.match(/\b(?:I|[Yy]ou|[Ww]e)\b/g)?.length ?? 0) >= stretch.length / 400;
  // A list of credits or a form has labels too, but names and figures after them.
  const openings = labels.map(
    ({ end }) =>
      text
        .slice(end, end + 200)
        .trim()
        .split(/[\n\r]/, 1)[0],
  );
  const count = (pattern: RegExp) => sum(openings, (opening) => opening.match(pattern)?.length ?? 0);
  const isRunning = count(/(?<!\S)\p{Ll}|\p{Lo}/gu) > 1.5 * count(/(?<!\S)[\p{Lu}\d]/gu);
  const isDense = labels.length >= 0.5 * lines.filter((line) => line.text).length;
  const recur = labels.length - names.size >= 2 && stretch.length < SPARSEST * labels.length;
  if (!isRunning || !(labels[0].isAlone ? recur && isSpoken : isTimed || recur || (isDense && isSpoken))) return none;

  const isTight = !/\n\s*\n/.test(stretch);
  const starts = new Map(labels.map((label) => [label.line, label]));
  const found: Found = { parts: [], blanks: [] };
  let open: Piece | undefined;
  for (const [index, line] of lines.entries()) {
    const label = starts.get(index);
    const item = open && opened.get(open.start);
    if (isHeading(line) || (item?.kind === 'item' && line.start >= item.end)) open = undefined;
    if (label) {
      open = { kind: 'turn', start: line.start, end: label.end, label: label.span };
      found.parts.push(open);
    }
    if (label || ONLY_TIME.test(line.text)) found.blanks.push(label ?? line);
    // Only speech goes on past a blank line, and only where other turns do: what follows "Myth: …" there is no myth.
    if (!line.text && (isTight || (!isTimed && !isSpoken)) && !starts.get(index - 1)?.isAlone) open = undefined;
    if (open) open.end = line.end;
  }
  return found;
}
