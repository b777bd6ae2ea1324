// Decides which headings govern the statements under them. Most only name a subject, and would clutter a summary.
import type { Span } from '../../types.ts';
import type { Paragraph } from '../layout/paragraphs.ts';
import { breaksOff, reverses } from '../operators.ts';
import { termsOf } from '../words.ts';
import { pointsAhead } from './lead-ins.ts';
import { announces, type Governor, governorOf } from './statement.ts';

interface Section {
  heading: Governor;
  depth: number;
  /** The indices of its paragraphs. */
  from: number;
  to: number;
}

const LONGEST_HEADING = 120;
/** In plain text, a line of up to this many characters that is no sentence may be a heading. */
const LONGEST_LINE = 60;
/** Such a line is a guess, so it reaches no further than this many paragraphs. */
const REACH = 12;
/** The title of a longer text is a headline, whose "not" is not that of each sentence. */
const LONGEST_TITLED = 1500;
/** Sections of up to this many characters may be variants of each other, as "Adults" and "Children" are. */
const LONGEST_VARIANT = 700;
const AMOUNT = /\d|\b(?:half|one|two|three|four|five|six|once|twice)\b/i;
const NUMBERING = /^(?:(?:chapter|part|section|article|page|slide|step|figure|table) \w+|[\dA-Z]{1,3})\W*$/i;
/** Its "non" denies nothing that stands under it. */
const KIND_OF_CONTRACT = /\bnon-\w+ (?:agreement|contract)\b/i;
const UNKNOWN_DEPTH = 9;

function sectionsOf(paragraphs: readonly Paragraph[], textOf: (span: Span) => string): Section[] {
  const sections: Section[] = [];
  let open: Section[] = [];
  for (const [index, paragraph] of paragraphs.entries()) {
    const { kind, start, end, mark, within } = paragraph;
    const isMarked = kind === 'heading';
    const next = paragraphs[index + 1];
    if (end - start > LONGEST_LINE && !isMarked && next?.kind !== 'heading') continue;
    if (!isMarked && (kind !== 'prose' || within.length > 0 || (mark && mark.end - mark.start < 2))) continue;
    const text = textOf(paragraph);
    if (/[☐☒☑]/.test(text)) continue;
    // "The following are not covered:" stands over the headings after it.
    const isOver = !isMarked && announces(text) && next?.kind === 'heading' && reverses(text);
    const looksSo = text.length <= LONGEST_LINE && /^(?!No )\p{Lu}[^:]*[\p{L}\d)]$/u.test(text) && !breaksOff(text);
    if (!isMarked && !isOver && !looksSo) continue;
    const guessed = UNKNOWN_DEPTH + (isMarked ? 0 : /\p{Ll}/u.test(text) ? 2 : 1);
    const depth = isOver ? (next.depth ?? UNKNOWN_DEPTH) - 0.5 : (paragraph.depth ?? guessed);
    // Of two headings in a row whose depths are unknown, the first is over the second.
    const above = open.at(-1);
    if (above?.from === index && above.depth === depth && depth >= UNKNOWN_DEPTH) above.depth -= 0.5;
    for (const section of open) if (section.depth >= depth) section.to = Math.min(section.to, index);
    open = open.filter((section) => section.depth < depth);
    const to = Math.min(paragraphs.length, isMarked ? Infinity : index + 1 + REACH);
    const section = { heading: governorOf(paragraph, text), depth, from: index + 1, to };
    open.push(section);
    if (text.length <= LONGEST_HEADING) sections.push(section);
  }
  return sections.filter(({ from, to }) => to > from);
}

/** By paragraph, the headings that it may not be quoted without. */
export function headingsOver(
  paragraphs: readonly Paragraph[],
  textOf: (span: Span) => string,
): Map<Paragraph, Governor[]> {
  const sections = sectionsOf(paragraphs, textOf);
  const bodyOf = ({ from, to }: Section) => ({ start: paragraphs[from].start, end: paragraphs[to - 1].end });
  const openingOf = (section?: Section) => {
    const body = section && bodyOf(section);
    return body && body.end - body.start <= LONGEST_VARIANT ? termsOf(textOf(body)).slice(0, 6) : [];
  };
  const openings = sections.map(openingOf);
  const areVariants = (a: number, b: number) => {
    if (sections[b]?.depth !== sections[a].depth) return false;
    const shared = openings[a].filter((term) => openings[b].includes(term)).length;
    const [own, other] = [a, b].map((at) => openings[at].length > 0 && AMOUNT.test(textOf(bodyOf(sections[at]))));
    return shared >= 3 || (shared >= 1 && own && other) || (shared >= 2 && openings[a][0] === openings[b][0]);
  };
  // "15,000 miles" and "20,000 miles", or "Plan A" and "Plan B", head variants of any length.
  const shapeOf = ({ heading }: Section) => heading.text.replace(/\d[\d,.]*|\b[A-Z]\b/g, '#');
  const shapes = new Map<string, Set<string>>();
  for (const section of sections.filter(({ heading }) => !NUMBERING.test(heading.text))) {
    shapes.set(shapeOf(section), (shapes.get(shapeOf(section)) ?? new Set<string>()).add(section.heading.text));
  }
  const over = new Map<Paragraph, Governor[]>();
  for (const [index, section] of sections.entries()) {
    const { heading, from, to } = section;
    const isHeadline =
      from === 1 && to >= Math.min(paragraphs.length, REACH) && paragraphs[paragraphs.length - 1].end > LONGEST_TITLED;
    const own = textOf(heading);
    const isShort = bodyOf(section).end - heading.end <= LONGEST_VARIANT;
    const leads =
      reverses(own.replace(KIND_OF_CONTRACT, '')) ||
      (shapes.get(shapeOf(section))?.size ?? 0) > 1 ||
      (isShort && (announces(own) || own.endsWith('?')));
    // "These terms are subject to arbitration." is a notice in large type, and says nothing of what stands under it.
    const isNotice = /\S+(?: \S+){7}\.$/.test(own) && !pointsAhead(own);
    if (isHeadline || isNotice || !(leads || areVariants(index, index - 1) || areVariants(index, index + 1))) continue;
    // "Do not" over a list is that list's lead-in, and not that of the paragraphs after it.
    const isLeadIn =
      paragraphs[from].mark && (announces(own) || breaksOff(own) || /^(?:do not|don['’]t|never)\b/i.test(own));
    for (const paragraph of paragraphs.slice(from, to)) {
      if (isLeadIn && !paragraph.mark && paragraph.kind !== 'heading') break;
      over.set(paragraph, [...(over.get(paragraph) ?? []), heading]);
    }
  }
  return over;
}
