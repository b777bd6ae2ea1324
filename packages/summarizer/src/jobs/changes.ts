// What differs between two versions, the weightiest first.
import { GistlensError } from '@gistlens/base/errors';
import { mentionsIn } from '../text/checks/mentions.ts';
import { checkRecognition } from '../text/checks/recognition.ts';
import { isBound, isCondition, isModal, negates } from '../text/operators.ts';
import { type Reading, sourceOf, sourcesOf } from '../text/reading.ts';
import { wordsOf } from '../text/words.ts';
import { sum } from '../totals.ts';
import type { Change, Span } from '../types.ts';
import { dutyIn } from './duties.ts';
import type { Brief, Item, Listing } from './listing.ts';
import { spotOf } from './places.ts';
import { type Pair, pairsOf, type Version } from './versions.ts';

/** What a word that differs weighs, by its kind. */
const WEIGHTS = { negation: 6, figure: 5, modal: 4, party: 4, limit: 3, term: 0.5 };
/** Differing words no further apart than this many characters are shown as one stretch. */
const JOINED = 1;
const SHOWN = { stretches: 4, characters: 60 };

function weightOf({ text, differing, home }: Version, reading: Reading, isWhole: boolean): number {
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

function stretchesOf({ differing }: Version): Span[] {
  const spans: Span[] = [];
  for (const { start, end } of differing) {
    const last = spans.at(-1);
    if (last && start - last.end <= JOINED) last.end = end;
    else spans.push({ start, end });
  }
  return spans;
}

/** The words that differ, where they are few enough to help. */
function wordsThatDiffer({ before, after }: Change): string {
  const [old, now] = [before, after].map(
    (side) => side?.differing.map(({ start, end }) => side.text.slice(start, end)) ?? [],
  );
  if ([old, now].some((some) => some.length > SHOWN.stretches || some.join('').length > SHOWN.characters)) return '';
  const [from, to] = [old, now].map((some) => some.map((words) => `“${words}”`).join(', '));
  return from && to ? ` (${from} to ${to})` : from ? ` (without ${from})` : to ? ` (with ${to})` : '';
}

function itemOf({ before, after }: Pair, reading: Reading): Item {
  const versions = [after ?? [], before ?? []].flat();
  const homes = versions.map(({ home }) => home);
  const sideOf = (version: Version) => ({ text: version.text, differing: stretchesOf(version) });
  const kind = !before ? 'added' : after ? 'altered' : 'removed';
  const change: Change = { kind, ...(before && { before: sideOf(before) }), ...(after && { after: sideOf(after) }) };
  const { clause } = spotOf(reading, homes[0]);
  const where = /^[\dIVXL]/.test(clause) ? ` in ${clause}` : '';
  const lead = after && !after.text.startsWith(after.home.lead) ? after.home.lead : '';
  const text =
    before && after
      ? `Altered${where}${wordsThatDiffer(change)}. Now: ${lead}${after.text} Before: ${before.text}`
      : `${before ? 'Removed' : 'Added'}${where}: ${versions[0].text}`;
  const doubts = checkRecognition({ text, words: wordsOf(text), passages: [], similar: [] }, homes, reading);
  const warnings = doubts.map(({ source, ...doubt }) => ({
    ...doubt,
    ...(source && { source: sourceOf(reading, source) }),
  }));
  const worth = Math.max(...versions.map((version) => weightOf(version, reading, kind !== 'altered')));
  return { sentences: [{ text, sources: sourcesOf(reading, homes), warnings, change }], homes, worth };
}

export async function changes({ reading, run }: Brief): Promise<Listing> {
  if (reading.documents.length !== 2) {
    const message = `Comparing takes two documents, the older first, and there ${reading.documents.length > 1 ? `are ${reading.documents.length}` : 'is one'}.`;
    throw new GistlensError('input-invalid', message);
  }
  const items: Item[] = [];
  for (const pair of await pairsOf(reading, run)) {
    await run.pause();
    items.push(itemOf(pair, reading));
  }
  return {
    items: items.sort((a, b) => b.worth - a.worth),
    most: { short: 8, medium: 200, long: Infinity },
    nouns: ['smaller change', 'smaller changes'],
    none: 'The two say the same, apart from layout, numbering, capitals and the order of statements.',
  };
}
