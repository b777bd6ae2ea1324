// Pairs the statements of two versions of a text. Moving, renumbering or wrapping a statement does not change it.
import { groupBy } from '@gistlens/base/grouping';
import { diffArrays } from 'diff';
import type { Run } from '../method.ts';
import { plainMarks } from '../text/clean.ts';
import { isModal, isNegative } from '../text/operators.ts';
import { PAUSE_EVERY, type Reading, type Sentence } from '../text/reading.ts';
import { isFinished, withoutGaps } from '../text/statements/statement.ts';
import { wordsOf } from '../text/words.ts';
import { sum } from '../totals.ts';
import type { Span } from '../types.ts';
import { spotOf } from './places.ts';

export interface Token extends Span {
  key: string;
}

/** One of the two is absent for a statement that was added or removed. */
export interface Pair {
  before?: Version;
  after?: Version;
  /** The stretches that stand in each other's place, the older first. Either may be empty. */
  hunks?: Token[][][];
}

export interface Version {
  home: Sentence;
  /** With it, the statements beside it that the other version has within one. */
  homes: Sentence[];
  /** Its own words, or with its lead-in where that is what differs. */
  text: string;
}

const TOKEN =
  /\p{N}+(?:[.,:]\p{N}+)*|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{M}]+(?:['’]\p{L}+)?|(?<=\d)['"](?= |$)|[^\s*_#"“”'‘’`]/gu;
/** A clause's own. "2.5 mg" and "12.03.26" are none. */
const NUMBER = /^(?:\d{1,2}(?:\.(?!0\d)\d{1,2})+\.?|\(?\d{1,2}[.)]) (?=["“]?\p{Lu}\p{Ll}|A )/u;
/** Within a line it is text, and at the start of one it is not, so wrapping changes it. */
const ITEM_MARK =
  /(?<=^|[:;] |[;,] (?:and|or) )\(?(?:[a-z]|[ivx]{2,4}|\d{1,2})\)(?= )|(?<=[\p{L},] )(?:\(a\)(?= .{8,600} \(b\) )|\(i\)(?= .{8,600} \(ii\) )|(?<=, |\([a-z]{1,4}\) .{8,600})\((?:[a-z]|[ivx]{2,4})\)(?= ))/gu;
/** Two statements are one that was altered when they have this part of their terms in common, or less in the same place. */
const ALIKE = { anywhere: 0.5, inPlace: 0.25, within: 0.75 };
const COMMON = 200;
/** In words. */
const BRIEF = 8;
const LONGEST_RECUT = 8;

function tokensOf(text: string): Token[] {
  const skipped = NUMBER.exec(text)?.[0].length ?? 0;
  return [...text.replace(ITEM_MARK, (mark) => ' '.repeat(mark.length)).matchAll(TOKEN)].flatMap(
    ({ 0: token, index: start }) => {
      // A hyphen within a word comes and goes with the ends of lines.
      const isJoint = token === '-' && /^\p{L}-(?!\d)/u.test(text.slice(Math.max(0, start - 1), start + 2));
      const key = plainMarks(token)
        .toLowerCase()
        .replace(/[‐-―−]/, '-');
      return start < skipped || isJoint ? [] : { start, end: start + token.length, key };
    },
  );
}

/** A list's commas and its "and" move when an item is added to it. Figures keep apart, and the parts of a word do not. */
const keyOf = (text: string) =>
  tokensOf(text.replace(/[.,;:]?(?: (?:and|or))?$/, (end) => (/[.,;:]/.test(end) ? '' : end)))
    .map(({ key }) => (/^\d/.test(key) ? ` ${key} ` : key))
    .join('');

const JOINT = /[,;] (and|or)$/;
/** Whether all of its list's items hold, or any. */
const jointOf = (each: Sentence) =>
  (each.list?.items ?? [each])
    .slice(-2)
    .map(({ own }) => JOINT.exec(own)?.[1])
    .find(Boolean);

/** A whole sentence over a list is only guessed to lead it, so another in its place matters only if one of them denies. */
function leadApart(old: Sentence, now: Sentence): boolean {
  const isSure = ({ kind, own }: Sentence) => kind !== 'prose' || !isFinished(own);
  return (
    (isSure(old) && isSure(now)) ||
    (isNegative(wordsOf(old.own)) !== isNegative(wordsOf(now.own)) &&
      [old, now].every(({ words }) => words <= 2 * BRIEF))
  );
}

const leadOf = ({ lead }: Sentence) => withoutGaps(lead);

function pairOf(sides: readonly Sentence[][], leads: readonly string[]): Pair {
  const texts = sides.map((some, side) => (leads[side] ?? '') + some.map(({ own }) => own).join(' '));
  const tokens = texts.map(tokensOf);
  const [old, now] = tokens.map((some) => some.map(({ key }) => key));
  const hunks: Token[][][] = [];
  let hunk: Token[][] | undefined;
  for (const { added, removed, count } of diffArrays(old, now)) {
    const taken = tokens.map((some, side) => some.splice(0, (side === 0 ? added : removed) ? 0 : count));
    if (!added && !removed) hunk = undefined;
    else if (hunk) hunk[+added] = taken[+added];
    else {
      hunk = taken;
      hunks.push(hunk);
    }
  }
  const [before, after] = sides.map((homes, side) => ({ home: homes[0], homes, text: texts[side] }));
  return { before, after, hunks };
}

/** Where one statement was made of two, or two of one, the neighbour is part of the same change. */
function widened(
  sides: Sentence[][],
  leads: readonly string[],
  open: Set<Sentence>[],
  sentences: readonly Sentence[],
): Pair {
  const pair = pairOf(sides, leads);
  for (const [side, own] of sides.entries()) {
    const spare = new Set(pair.hunks?.flatMap((hunk) => hunk[1 - side].map(({ key }) => key)));
    const next = [sentences[own[0].index - 1], sentences[own[own.length - 1].index + 1]].find((each) => {
      const tokens = open[side].has(each) ? tokensOf(each.own) : [];
      return tokens.length > 1 && tokens.filter(({ key }) => spare.has(key)).length >= ALIKE.within * tokens.length;
    });
    if (!next) continue;
    open[side].delete(next);
    return widened(
      sides.with(
        side,
        [...own, next].sort((a, b) => a.index - b.index),
      ),
      leads,
      open,
      sentences,
    );
  }
  return pair;
}

/** Takes those with equal keys out of `open`, and pairs them in order. */
function matchBy(open: Set<Sentence>[], key: (each: Sentence) => string, partners: Map<Sentence, Sentence>): void {
  const waiting = groupBy([...open[0]].reverse(), key);
  for (const each of open[1]) {
    const other = waiting.get(key(each))?.pop();
    if (!other) continue;
    open[0].delete(other);
    open[1].delete(each);
    partners.set(each, other);
  }
}

/** Where lines were wrapped anew, the same words may have been cut into other statements. */
function dropRecut(open: Set<Sentence>[], { sentences }: Reading): void {
  const runsOf = (some: Set<Sentence>) => {
    const runs: Sentence[][] = [];
    for (const first of some) {
      const run: Sentence[] = [];
      for (let next = first; some.has(next) && run.length < LONGEST_RECUT; next = sentences[next.index + 1]) {
        run.push(next);
        runs.push([...run]);
      }
    }
    return runs;
  };
  const keyed = (run: Sentence[]) =>
    run
      .map(({ own }) => keyOf(own))
      .join('')
      .replace(/[.,;:()-](?! ?\d)/g, '');
  const olds = new Map(runsOf(open[0]).map((run) => [keyed(run), run]));
  for (const run of runsOf(open[1])) {
    const other = olds.get(keyed(run));
    const isOpen = (some: Sentence[], side: number) => some.every((each) => open[side].has(each));
    if (!other || run.length + other.length < 3 || !isOpen(other, 0) || !isOpen(run, 1)) continue;
    for (const [side, some] of [other, run].entries()) for (const each of some) open[side].delete(each);
  }
}

async function matchAlike(
  open: Set<Sentence>[],
  partners: Map<Sentence, Sentence>,
  reading: Reading,
  [older, newer]: readonly number[],
  run: Run,
) {
  const termsOf = ({ own }: Sentence) => new Set(tokensOf(own).map(({ key }) => key));
  const terms = new Map([...open[0], ...open[1]].map((each) => [each, termsOf(each)]));
  const holders = new Map<string, Sentence[]>();
  for (const each of open[0])
    for (const term of terms.get(each) ?? []) (holders.get(term) ?? holders.set(term, []).get(term))?.push(each);
  const weight = (term: string) => (/\p{L}{4}/u.test(term) ? 1 : 0.4);
  const candidates: { before: Sentence; after: Sentence; score: number }[] = [];
  let anchor = (reading.byDocument[older][0]?.index ?? 0) - 1;
  for (const after of reading.byDocument[newer]) {
    if (after.index % PAUSE_EVERY === 0) await run.pause();
    anchor = partners.get(after)?.index ?? anchor + 1;
    const own = terms.get(after);
    if (!own) continue;
    const sharing = [...own].map((term) => holders.get(term) ?? []).filter(({ length }) => length <= COMMON);
    const near = reading.sentences.slice(Math.max(0, anchor - 2), anchor + 3).filter((each) => open[0].has(each));
    for (const before of new Set([...near, ...sharing.flat()])) {
      const theirs = terms.get(before) as Set<string>;
      const shared = sum(own, (term) => (theirs.has(term) ? weight(term) : 0));
      const sizes = [own, theirs].map((some) => sum(some, weight));
      // One that was only lengthened is the same statement.
      const alike = shared / (0.75 * Math.min(...sizes) + 0.25 * Math.max(...sizes));
      const isInPlace = near.includes(before);
      if (alike >= (isInPlace ? ALIKE.inPlace : ALIKE.anywhere) && (isInPlace || shared >= 3))
        candidates.push({
          before,
          after,
          score: (2 * shared) / (sizes[0] + sizes[1]) + (before.index === anchor ? 0.15 : isInPlace ? 0.05 : 0),
        });
    }
  }
  for (const { before, after } of candidates.sort((a, b) => b.score - a.score)) {
    if (!open[0].has(before) || !open[1].has(after)) continue;
    open[0].delete(before);
    open[1].delete(after);
    partners.set(after, before);
  }
}

/** Only what differs is given. */
export async function pairsOf(reading: Reading, documents: readonly number[], run: Run): Promise<Pair[]> {
  const open = documents.map(
    (at) => new Set(reading.byDocument[at].filter((each) => /[\p{L}\d]/u.test(keyOf(each.own)))),
  );
  const partners = new Map<Sentence, Sentence>();
  matchBy(open, (each) => `${keyOf(leadOf(each))}\n${keyOf(each.own)}`, partners);
  matchBy(open, ({ own }) => keyOf(own), partners);
  dropRecut(open, reading);
  await matchAlike(open, partners, reading, documents, run);

  /** The statement that governs it most closely. If that was altered, it is reported, and not all that stand under it. */
  function governorOf({ document, governors, start }: Sentence): Sentence | undefined {
    const span = governors.findLast((each) => each.start < start);
    return span && reading.byDocument[document].find((each) => each.start < span.end && each.end > span.start);
  }
  const titleOf = (each: Sentence) => spotOf(reading, each).headings.at(-1)?.title ?? '';
  const titles = documents.map((at) => new Set(reading.byDocument[at].map(titleOf)));

  /** What stood over it and what does, if it has passed from one lead-in, speaker or heading to another. */
  function leadsIfMoved(before: Sentence, after: Sentence): string[] {
    const [old, now] = keyOf(leadOf(before)) === keyOf(leadOf(after)) ? [] : [before, after].map(governorOf);
    if ((old && now && partners.get(now) !== old && leadApart(old, now)) || before.speaker !== after.speaker)
      return [before, after].map(leadOf);
    // A few words under "Tenant" need their heading, where a whole clause says the same anywhere.
    const [from, to] = [before, after].map(titleOf);
    const isMoved = from !== to && titles[1].has(from) && titles[0].has(to) && !!from && !!to;
    return isMoved && after.kind === 'prose' && after.words <= BRIEF && !wordsOf(after.own).some(isModal)
      ? [`${from}: `, `${to}: `]
      : [];
  }

  const altered: Pair[] = [];
  for (const [after, before] of partners) {
    if (after.index % PAUSE_EVERY === 0) await run.pause();
    const leads = leadsIfMoved(before, after);
    const isRejoined = JOINT.test(after.own) && !!jointOf(before) && jointOf(before) !== jointOf(after);
    if (leads.length === 0 && !isRejoined && keyOf(before.own) === keyOf(after.own)) continue;
    const pair = widened([[before], [after]], leads, open, reading.sentences);
    if (pair.hunks?.length) altered.push(pair);
  }
  const whole = (home: Sentence): Version => ({ home, homes: [home], text: home.text });
  return [
    ...altered,
    ...[...open[1]].map((each) => ({ after: whole(each) })),
    ...[...open[0]].map((each) => ({ before: whole(each) })),
  ];
}
