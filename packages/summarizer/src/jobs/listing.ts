// What a job plans, and how that becomes an outcome: cut to its length, under its headings, and saying what was cut.
import type { Budget } from '../auto/budget.ts';
import type { Line } from '../auto/compose.ts';
import { labelled } from '../auto/made.ts';
import { present } from '../auto/present.ts';
import { optionOf } from '../auto/select.ts';
import type { Request, Run } from '../method.ts';
import type { Reading, Sentence } from '../text/reading.ts';
import { sum } from '../totals.ts';
import type { Length, Notice, Particulars, Section, SummarySentence } from '../types.ts';
import type { Sense } from './sense.ts';

/** What a job is given. */
export interface Brief {
  request: Request;
  reading: Reading;
  run: Run;
  sense: Sense;
  /** From 0 to 1, by `Sentence.index`, where the reader named a subject. */
  bearing?: Float32Array;
  subject?: string;
  /** For themes: 1 when the reader asks what is liked, and -1 for what is not. */
  leaning?: number;
}

/** It is given whole or not at all, as the two sides of a dispute must be. */
export interface Item {
  /** Items that follow each other with the same one, and not only an equal one, stand under it together. */
  section?: Section;
  sentences: SummarySentence[];
  homes: Sentence[];
  /** The least are cut first. */
  worth: number;
  /** How many it counts for, if more than one. */
  size?: number;
}

export interface Listing {
  items: Item[];
  /** How many more there are, which were counted and not made. */
  more?: number;
  /** How many items each length has room for. */
  most: Record<Length, number>;
  /** What one item is called, and several. */
  nouns: [string, string];
  /** What to say when there are none. */
  none: string;
  notices?: Notice[];
  /** The job has seen to the reader's subject itself, so no item is left out for that. */
  isWeighed?: boolean;
}

export const particularsOf = (found: Particulars): Particulars =>
  Object.fromEntries(Object.entries(found).filter(([, value]) => value));

export const quoteAll = (lines: readonly Line[], reading: Reading): SummarySentence[] =>
  present(lines, reading, new Map());

export const quote = (home: Sentence, reading: Reading): SummarySentence => quoteAll([optionOf(home)], reading)[0];

/** Where other documents' figures are told apart, or are no rivals. */
export function quoteAlone(home: Sentence, reading: Reading): SummarySentence {
  const sentence = quote(home, reading);
  return { ...sentence, warnings: sentence.warnings.filter(({ code }) => code !== 'figures-differ') };
}

/** Something later takes a statement's place, or may do. */
export type Fate = 'replaced' | 'doubted';

export function marked(sentence: SummarySentence, fate: Fate | undefined): SummarySentence {
  if (fate === 'replaced') return { ...labelled(sentence, '[Replaced]'), isReplaced: true };
  return fate ? labelled(sentence, '[Perhaps replaced]') : sentence;
}

export const nameOf = ({ documents }: Reading, document: number): string =>
  documents[document].name?.replace(/\s+/g, ' ').trim() || `Document ${document + 1}`;

const BEARS = 0.1;

const sizeOf = ({ size = 1 }: Item) => size;

function kept({ items, most }: Listing, { request, bearing }: Brief, budget: Budget): Item[] {
  const tokensOf = ({ section, sentences }: Item) =>
    sum([section?.title ?? '', ...sentences.map(({ text }) => text)], (text) => budget.tokensOf(text));
  const bears = ({ homes }: Item) => !bearing || homes.some(({ index }) => bearing[index] >= BEARS);
  const chosen = new Set<Item>();
  let tokens = 0;
  for (const item of items.filter(bears).sort((a, b) => b.worth - a.worth)) {
    const isEnough = request.minTokens === undefined && chosen.size >= most[request.length ?? 'medium'];
    if (isEnough) break;
    const own = tokensOf(item);
    if (tokens + own > budget.maxTokens) continue;
    tokens += own;
    chosen.add(item);
  }
  return items.filter((item) => chosen.has(item));
}

function cutNotice(left: number, { nouns }: Listing, { request, bearing }: Brief): Notice {
  const advice = bearing
    ? 'Ask without a subject to have the others too.'
    : request.length === 'long' || request.maxTokens
      ? 'Name a subject, or give fewer documents.'
      : 'The length "long" lists more.';
  const message = `${left} more ${left > 1 ? `${nouns[1]} are` : `${nouns[0]} is`} not listed. ${advice}`;
  return { code: 'list-cut', message };
}

export function listed(listing: Listing, given: Brief, budget: Budget) {
  const brief = listing.isWeighed ? { ...given, bearing: undefined } : given;
  const items = kept(listing, brief, budget);
  const sections: Section[] = [];
  const sentences: SummarySentence[] = [];
  const lines: string[] = [];
  for (const { section, sentences: own } of items) {
    if (section && section !== sections.at(-1)) {
      lines.push(...(lines.length > 0 ? [''] : []), section.title);
      sections.push(section);
    }
    lines.push(...own.map(({ text }) => `- ${text}`));
    sentences.push(...own.map((sentence) => (section ? { ...sentence, section: sections.length - 1 } : sentence)));
  }
  const notices = [...(listing.notices ?? [])];
  const left = sum(listing.items, sizeOf) - sum(items, sizeOf) + (listing.more ?? 0);
  if (listing.items.length === 0) notices.push({ code: 'nothing-listed', message: listing.none });
  if (left > 0) notices.push(cutNotice(left, listing, brief));
  // Whoever is sent the text must not take it for the whole list.
  if (left > 0 && lines.length > 0) lines.push('', `… and ${left} more ${listing.nouns[+(left > 1)]}.`);
  return { text: lines.join('\n'), sentences, sections, notices, homes: items.flatMap(({ homes }) => homes) };
}
