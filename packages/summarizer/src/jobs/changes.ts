// What differs between two versions, the weightiest first.

import { GistlensError } from '@gistlens/base/errors';
import { mentionsIn } from '../text/checks/mentions.ts';
import { checkRecognition } from '../text/checks/recognition.ts';
import { isBound, isCondition, isModal, isNegative, negates } from '../text/operators.ts';
import { type Reading, sourcesOf } from '../text/reading.ts';
import { GAP, withoutGaps } from '../text/statements/statement.ts';
import { warningsOf } from '../text/trace.ts';
import { wordsOf } from '../text/words.ts';
import { sum } from '../totals.ts';
import type { Change, Span } from '../types.ts';
import { leftOut, versionsIn } from './kinds.ts';
import { type Brief, type Item, type Listing, nameOf, particularsOf } from './listing.ts';
import { dutyIn } from './obligations.ts';
import { spotOf } from './places.ts';
import { type Pair, pairsOf, type Version } from './versions.ts';

/** What a word that differs weighs, by its kind. */
const WEIGHTS = { negation: 6, figure: 5, modal: 4, party: 4, limit: 3, term: 0.5 };
const SHOWN = { hunks: 4, characters: 120 };
/** A longer lead-in is left to the clause's number and the source, unless it denies. */
const LONG_LEAD = 80;

function weightOf({ text, home }: Version, differing: readonly Span[], isWhole: boolean, reading: Reading): number {
  const words = wordsOf(text);
  const mentions = mentionsIn(text, words, reading);
  const weights = words.flatMap((word, at) => {
    if (!isWhole && !differing.some(({ start, end }) => start < word.end && end > word.start)) return [];
    const mention = mentions.find(({ first, last }) => at >= first && at <= last)?.kind;
    if (negates(words, at)) return WEIGHTS.negation;
    if (mention === 'number') return WEIGHTS.figure;
    if (isModal(word)) return WEIGHTS.modal;
    if (mention === 'name' || /^(?:you|your|we|us|our)$/.test(word.key)) return WEIGHTS.party;
    return isCondition(word) || isBound(word) ? WEIGHTS.limit : word.term ? WEIGHTS.term : 0;
  });
  // Of a statement that is all new, any word is likely to be among them by chance.
  const weight = Math.max(0, ...weights) / (isWhole ? 2 : 1) + Math.log(1 + sum(weights, (each) => each));
  return (
    (weight + (dutyIn(home, reading) ? 2 : 0)) *
    (home.kind === 'prose' || home.kind === 'table' || home.kind === 'label' ? 1 : 0.4)
  );
}

const spanOf = (tokens: readonly Span[]): Span[] =>
  tokens.length > 0 ? [{ start: tokens[0].start, end: tokens[tokens.length - 1].end }] : [];

/** The words that differ, where they are few enough to help. */
function wordsThatDiffer({ before, after, hunks = [] }: Pair): string {
  const all = hunks.map((sides) =>
    [before, after].map(
      (version, side) => spanOf(sides[side]).map(({ start, end }) => version?.text.slice(start, end))[0],
    ),
  );
  const worded = all.filter((sides) => /[\p{L}\d\p{S}%]/u.test(sides.join('')));
  const said = (worded.length > 0 ? worded : all).map(([old, now]) =>
    old && now ? `“${old}” to “${now}”` : old ? `without “${old}”` : `with “${now}”`,
  );
  return said.length > SHOWN.hunks || said.join('').length > SHOWN.characters ? '' : ` (${said.join('; ')})`;
}

function shown({ home, text }: Version): string {
  const { lead, own, tail } = home;
  if (text !== own && text !== home.text) return text;
  const isKept = lead.length <= LONG_LEAD || isNegative(wordsOf(lead));
  return `${isKept ? lead : `${GAP} `}${own}${text === own ? '' : withoutGaps(tail)}`;
}

function itemOf(pair: Pair, reading: Reading): Item {
  const { before, after, hunks = [] } = pair;
  const homes = [after ?? [], before ?? []].flat().flatMap((version) => version.homes);
  const differing = [0, 1].map((side) => hunks.flatMap((sides) => spanOf(sides[side])));
  const kind = !before ? 'added' : after ? 'altered' : 'removed';
  const change: Change = {
    kind,
    ...(before && { before: { text: before.text, differing: differing[0] } }),
    ...(after && { after: { text: after.text, differing: differing[1] } }),
  };
  const clause = /^[\dIVXL].*/.exec(spotOf(reading, homes[0]).clause)?.[0];
  const where = clause ? ` in ${clause}` : '';
  const text =
    before && after
      ? `Altered${where}${wordsThatDiffer(pair)}. Now: ${shown(after)} Before: ${before.text}`
      : `${before ? 'Removed' : 'Added'}${where}: ${shown((before ?? after) as Version)}`;
  const doubts = checkRecognition({ text, words: wordsOf(text), passages: [], similar: [] }, homes, reading);
  const weights = [before, after].map((version, side) =>
    version ? weightOf(version, differing[side], kind !== 'altered', reading) : 0,
  );
  const sentence = {
    text,
    sources: sourcesOf(reading, homes),
    warnings: warningsOf(doubts, reading),
    change,
    particulars: particularsOf({ clause }),
  };
  return { sentences: [sentence], homes, worth: Math.max(...weights) };
}

const AGE = [/\b(?:old(?:er)?|before|previous|original)\b/, /\b(?:new(?:er)?|after|revised|updated|latest|proposed)\b/];

/** Whether their names show the first to be the later: "terms-new" and "terms-old", or "v10" and "v9". */
function isBackwards(names: readonly string[]): boolean {
  const [first, second] = names.map((name) => name.toLowerCase().replace(/_/g, ' '));
  const ageOf = (name: string) => +AGE[1].test(name) - +AGE[0].test(name);
  if (ageOf(first) !== ageOf(second)) return ageOf(first) > ageOf(second);
  // A day before its month would be sorted wrongly.
  const [shape, other] = [first, second].map((name) => name.replace(/\d+/g, '#'));
  const isOrdered = shape === other && /^\D*(?:(?:19|20)\d\d|v\d|\d{1,2}\D*$)/.test(first);
  return isOrdered && first.localeCompare(second, 'en', { numeric: true }) > 0;
}

export async function changes({ request, reading, run }: Brief): Promise<Listing> {
  const { length } = reading.documents;
  const documents = length === 2 ? [0, 1] : versionsIn(reading);
  if (!documents) {
    const found = length > 1 ? `none of these ${length} is a version of another` : 'there is one';
    throw new GistlensError('input-invalid', `Comparing takes two documents, the older first, and ${found}.`);
  }
  // Whoever names the job gives the older first. Whoever only asks may have dropped the files in any order.
  const names = documents.flatMap((document) => reading.documents[document].name ?? []);
  const isAsked = request.job !== 'changes' && names.length === 2;
  if (isAsked && isBackwards(names)) documents.reverse();
  const [before, after] = documents.map((document) => nameOf(reading, document));
  const section = isAsked ? { title: `From ${before} to ${after}` } : undefined;
  const others = [...reading.documents.keys()].filter((each) => !documents.includes(each));
  const items: Item[] = [];
  for (const pair of await pairsOf(reading, documents, run)) {
    await run.pause();
    items.push({ ...itemOf(pair, reading), section });
  }
  return {
    items: items.sort((a, b) => b.worth - a.worth),
    most: { short: 8, medium: 200, long: Infinity },
    notices: others.map((document) => leftOut(document, 'as two others are compared')),
    nouns: ['smaller change', 'smaller changes'],
    none: 'The two say the same, apart from layout, numbering, capitals and the order of statements.',
  };
}
