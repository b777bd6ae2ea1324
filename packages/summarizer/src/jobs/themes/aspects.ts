// The words by which reviews name a side of their subject: "battery" and "staff", but not "great" or the product's name.
import { groupBy } from '@gistlens/base/grouping';
import { cosine } from '../../find/vector.ts';
import type { Vector } from '../../method.ts';
import { isVague } from '../../text/suggest.ts';
import { termsOf, wordsOf } from '../../text/words.ts';
import { best, sum } from '../../totals.ts';
import type { Brief } from '../listing.ts';
import { centreOf } from '../sense.ts';
import { type Remark, reviewsOf } from './remarks.ts';

export interface Aspect {
  term: string;
  /** Its commonest spelling. */
  word: string;
  isNoun: boolean;
  /** It may be the thing under review, or only what most reviews speak of. */
  isCentral: boolean;
  /** Its remarks were found by meaning, and need not have the word. */
  isConcern?: boolean;
  vector: Vector;
  remarks: Remark[];
}

// Tuned on the development reviews of docs/results.md.
/** A word this close to one of these gives a verdict, or could name any subject. */
const EMPTY = {
  cosine: 0.62,
  words:
    `great excellent amazing love like nice best perfect better happy enjoy recommend bad worst terrible disappointed
  hate problem complaint product device item unit thing purchase experience review really thanks work star need feel try stay
  far nothing everything expect waste`.split(/\s+/),
};
/** The subject's own name is nearly as close to all that is said as any word is, and is in this part of the reviews. */
const SUBJECT = { closeness: 0.88, share: 0.12 };
/** Without a finder, a word in more than this part of the reviews is taken for it, where there are more than `reviews`. */
const EVERYWHERE = { share: 0.45, reviews: 12 };
/** The part of its uses in which a noun shows as one. */
const NOUN = 0.2;
const MOST_WORDS = 400;

const BEFORE_NOUN = /^(?:the|an?|its|their|our|my|your|this|no|on|of|for|with|about)$/;
/** "This hotel" and "the worst banking app" are the thing itself, where "the battery" is a side of it. */
const OF_SUBJECT = /^(?:this|best|worst)$/;
const AFTER_NOUN = /^(?:is|was|are|were|isn't|wasn't|has)$/;

function usesIn(remarks: readonly Remark[]) {
  const uses = remarks.flatMap((remark) => {
    const words = wordsOf(remark.text);
    return words.flatMap(({ term, key, text, start }, at) => {
      if (!remark.terms.includes(term) || isVague(term) || !/^\p{L}{2}/u.test(key)) return [];
      const [before, after] = [words[at - 1], words[at + 1]];
      const opened = BEFORE_NOUN.test(before?.key) || (before?.term && BEFORE_NOUN.test(words[at - 2]?.key));
      const isNoun = AFTER_NOUN.test(after?.key) || (!!opened && !after?.term && !/(?:ed|ly)$/.test(key));
      const isPointedAt = [before, words[at - 2]].some((each) => OF_SUBJECT.test(each?.key));
      return { remark, term, text, isNoun, isPointedAt, isHandle: remark.text[start - 1] === '@' };
    });
  });
  return [...groupBy(uses, ({ term }) => term)];
}

/** The commonest first. `vectors` are those of all `remarks`. */
export async function aspectsOf(
  remarks: readonly Remark[],
  vectors: readonly Vector[],
  { reading, sense }: Brief,
): Promise<Aspect[]> {
  const total = reviewsOf(remarks);
  const found = usesIn(remarks)
    .map(([term, uses]) => {
      const own = [...new Set(uses.map(({ remark }) => remark))];
      const [key = ''] =
        best(
          groupBy(uses, ({ text }) => text.toLowerCase()),
          ([, some]) => some.length,
        ) ?? [];
      const isName = (reading.capitals.get(key) ?? 0) > 0 || uses[0].isHandle;
      const word = isName ? (uses.find(({ text }) => text.toLowerCase() === key && text !== key)?.text ?? key) : key;
      const isNoun = isName || sum(uses, (use) => +use.isNoun) >= NOUN * uses.length;
      const isPointedAt = uses.some((use) => use.isPointedAt);
      return { term, word, isName, isNoun, isPointedAt, remarks: own, share: reviewsOf(own) / total };
    })
    .sort((a, b) => b.share - a.share)
    .slice(0, MOST_WORDS);
  if (found.length === 0) return [];
  const [own, empty] = [
    await sense.vectorsOf(found.map(({ word }) => word.toLowerCase())),
    await sense.vectorsOf(EMPTY.words),
  ];
  const emptyTerms = termsOf(EMPTY.words.join(' '));
  const centre = centreOf(vectors);
  const closeness = own.map((vector) => cosine(vector, centre));
  const closest = Math.max(...closeness);
  return found.flatMap((each, at) => {
    const { share, isName, isPointedAt, term } = each;
    const isCommon = total > EVERYWHERE.reviews && share >= SUBJECT.share;
    const isCentral = sense.isByMeaning && isCommon && closeness[at] >= SUBJECT.closeness * closest;
    const isSubject = sense.isByMeaning ? isName || (isCentral && isPointedAt) : share > EVERYWHERE.share;
    const isEmpty = emptyTerms.includes(term) || empty.some((vector) => cosine(vector, own[at]) >= EMPTY.cosine);
    return (isCommon && isSubject) || isEmpty ? [] : { ...each, vector: own[at], isCentral };
  });
}
