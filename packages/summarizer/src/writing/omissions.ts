// Checks what a written sentence leaves out of its statements, and how it closes the gap. The checker cannot see
// that something is missing, and does not notice when words change places.
import { reports } from '../check/stance.ts';
import { align } from '../text/align.ts';
import { isBound, isCondition, isModal } from '../text/operators.ts';
import { type Word, wordSet, wordsOf } from '../text/words.ts';
import { type Passage, textOf } from './passages.ts';

/** Of the words that a sentence has from its statements, the part that must keep its order. */
const IN_ORDER = 0.85;
const OBLIGES = /^(?:must$|shall$|cannot$|requir|entitl|oblig|permit|prohibit)/;
/** A question asserts nothing, so it can only be reported as one. */
const ASKS = /\?|\b(?:ask|wonder|question|inquir)/;
const SUBORDINATES = wordSet('when while because after before until if unless whether that who which how why');
const DEGREES = wordSet('too almost nearly hardly barely least most more less fewer only mostly partly');
const ROUGHLY = wordSet('about around roughly approximately to');
const PREPOSITIONS = wordSet('from of for by in at with to on against after before');

interface Cut {
  /** The source's text. */
  whole: string;
  words: Word[];
  source: Word[];
  /** For each of `words`, its index in `source`, or -1. */
  matches: number[];
  /** Whether the source's word at this index is gone. */
  isLost(at: number): boolean;
}

function changesOrder({ words, source, matches }: Cut): boolean {
  const held = [...words.keys()].filter((at) => words[at].term && source.some(({ term }) => term === words[at].term));
  return matches[held[0]] < 0 || held.filter((at) => matches[at] >= 0).length < IN_ORDER * held.length;
}

/** Each "said" and "according to" is kept, or has another in its place. */
function losesReport({ words, source }: Cut): boolean {
  const count = (some: readonly Word[]) => some.filter((_, at) => reports(some, at)).length;
  return count(words) < count(source);
}

/** Whether a word that `governs` is gone, and the next one with content is not. */
function losesGovernor({ source, isLost }: Cut, governs: (word: Word, at: number) => boolean): boolean {
  return source.some((word, at) => {
    const governed = source.findIndex(({ term }, i) => i > at && term);
    return governs(word, at) && isLost(at) && governed > 0 && !isLost(governed);
  });
}

/** "Too cheap" and "nearly ready" are not cheap and ready. */
const losesDegree = (cut: Cut) => losesGovernor(cut, ({ key }) => DEGREES.has(key));

/** "Appears to have joined", "may join" and "hoped that she joined" do not say that anybody joined. */
const losesWhatLeadsOn = (cut: Cut) =>
  losesGovernor(
    cut,
    (word, at) =>
      isModal(word) || (!!word.term && /^(?:to|that)$/.test(cut.source[at + 1]?.key) && !reports(cut.source, at)),
  );

/** A sentence made from "when they came" says more than its source did. */
function liftsClause({ whole, source, isLost }: Cut): boolean {
  const first = source.findIndex(({ term }, at) => term && !isLost(at));
  const before = source.slice(0, first).findLast(({ key }) => SUBORDINATES.has(key));
  return !!before && !/[,:;.]/.test(whole.slice(before.end, source[first].start));
}

/** Between each two words with content that were kept: the sentence's own `link`, and the places `skipped` in the source. */
function gapsOf({ words, source, matches }: Cut): { link: Word[]; skipped: number[] }[] {
  const kept = [...words.keys()].filter((at) => matches[at] >= 0 && words[at].term);
  return kept.slice(1).map((at, i) => ({
    link: words.slice(kept[i] + 1, at),
    skipped: [...source.keys()].slice(matches[kept[i]] + 1, matches[at]),
  }));
}

/** "A man from Leeds" is not short for "a man who has visited Leeds", nor "after two planes" for "after a raid by two". */
function bridgesGap(cut: Cut): boolean {
  const lastOf = (some: readonly Word[]) => some.findLast(({ key }) => PREPOSITIONS.has(key));
  return gapsOf(cut).some(({ link, skipped }) => {
    const gap = skipped.map((at) => cut.source[at]);
    const [ours, theirs] = [lastOf(link), lastOf(gap)];
    if (!ours || !gap.some(({ term }) => term)) return false;
    // Past a comma, what follows is no longer that preposition's.
    const next = cut.source[skipped[skipped.length - 1] + 1];
    return ours.key !== theirs?.key || cut.whole.slice(theirs.end, next.start).includes(', ');
  });
}

/** "About £40 over" is not "over £40". */
function rebindsFigure({ words, source }: Cut): boolean {
  const boundOf = (some: readonly Word[], at: number) =>
    at > 0 && (isBound(some[at - 1]) || ROUGHLY.has(some[at - 1].key)) ? some[at - 1].key : '';
  return words.some(
    ({ key }, at) =>
      /^\d/.test(key) && !source.some((word, i) => word.key === key && boundOf(source, i) === boundOf(words, at)),
  );
}

/** "Police held her and the press aired it" is not "Police held her and aired it". */
function losesSecondSubject({ source, isLost }: Cut): boolean {
  return source.some(({ key }, at) => {
    const [next, ...later] = [...source.keys()].filter((i) => i > at && source[i].term);
    return (
      /^(?:and|but|while)$/.test(key) && at > 0 && !isLost(at) && isLost(next ?? at) && later.some((i) => !isLost(i))
    );
  });
}

/** "Mo, her lawyer" is not "Mo's lawyer". */
const addsOwner = ({ words, source }: Cut) =>
  words.some(({ text }) => /\p{L}'s$/u.test(text) && !source.some((word) => word.text === text));

/** "10 mg per day" is not "10 mg", nor "10". */
const losesUnit = ({ source, isLost }: Cut) =>
  source.some(
    ({ key }, at) =>
      /^\d/.test(key) &&
      !isLost(at) &&
      source
        .slice(at + 1, at + 4)
        .some((next, i) => (next.key === 'per' || (i === 0 && next.term)) && isLost(at + 1 + i)),
  );

/** The model does not know which party the reader is. */
function swapsParty({ words, source, isLost }: Cut): boolean {
  const isNew = ({ key }: Word) => /^(?:you|we|i)$/.test(key) && !source.some((word) => word.key === key);
  return words.some(isNew) && isLost(source.findIndex(({ term }) => term));
}

/** It gives a duty or a right, in which every word may matter. */
export function isRule(statements: Passage): boolean {
  const words = wordsOf(textOf(statements));
  const isGranted = words.some(({ text }) => text === 'may') || (words.some(isModal) && words.some(isCondition));
  return isGranted || words.some(({ key }) => OBLIGES.test(key));
}

/** Speech has no commas to mark what can go, so a clause of its report may skip no more than a false start. */
function skipsMatter(cut: Cut): boolean {
  return gapsOf(cut).some(
    ({ link, skipped }) =>
      !link.some(({ key }) => key === 'and' || key === 'but') &&
      new Set(skipped.filter((at) => cut.source[at].term && cut.isLost(at)).map((at) => cut.source[at].term)).size > 1,
  );
}

/** "The next question is the product looks good" does not say that it does. */
function losesFrame({ source, isLost }: Cut): boolean {
  const first = source.findIndex(({ term }, at) => term && !isLost(at));
  const clause = source.findLastIndex(({ key }, at) => at < first && /^(?:and|but|so|i|we)$/.test(key));
  return source.slice(clause + 1, Math.max(0, first)).filter(({ term }) => term).length > 1;
}

/** "We have five minutes" is not "five minutes to do it". */
function addsEnding({ words, source }: Cut): boolean {
  const ending = words.slice(words.findLastIndex(({ term }) => term) + 1);
  return ending.some(({ key }) => !source.some((word) => word.key === key) && !/^the[my]$/.test(key));
}

const OF_ALL = [losesDegree, rebindsFigure, changesOrder, bridgesGap];
/** Reported speech has a frame of its own, and other persons. */
const OF_SPEECH = [...OF_ALL, skipsMatter, losesFrame, addsEnding];
const OF_WRITING = [
  ...OF_ALL,
  losesReport,
  losesWhatLeadsOn,
  losesSecondSubject,
  losesUnit,
  liftsClause,
  addsOwner,
  swapsParty,
];

/** Neither `text` nor its source is compared by a speaker's name. */
export function isHarmlessCut(text: string, statements: Passage): boolean {
  const whole = textOf(statements).slice(statements[0].lead.length);
  const [words, source] = [wordsOf(text), wordsOf(whole)];
  const kept = new Set(words.map(({ key, term }) => term || key));
  const isLost = (at: number) => !kept.has(source[at].term || source[at].key);
  const cut = { whole, words, source, matches: align(words, source), isLost };
  if (whole.includes('?') && !ASKS.test(text)) return false;
  if (statements[0].speaker) return !OF_SPEECH.some((fault) => fault(cut));
  const losesPartOfRule = isRule(statements) && source.some(({ term }, at) => term && isLost(at));
  return !losesPartOfRule && !OF_WRITING.some((fault) => fault(cut));
}
