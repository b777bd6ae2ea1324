// Tells which job a focus asks for, among those that suit the documents, and what subject it names.
import { cosine } from '../find/vector.ts';
import type { Reading } from '../text/reading.ts';
import { termsOf, wordsOf } from '../text/words.ts';
import { best, sum } from '../totals.ts';
import type { JobName } from '../types.ts';
import { type Kind, REQUESTS } from './requests.ts';
import type { Sense } from './sense.ts';

// Tuned on the development half of the requests in docs/results.md.
/** The likeness that a job needs, by meaning and by words, and by how much it must beat a plain question. */
const NEEDED = { meaning: 0.43, words: 0.55, margin: 0.02 };
/** How much less a job needs when the documents call for it. */
const CALLED_FOR = 0.06;
/** How much more it needs in a question that goes on from another: "what do I need to send them?" wants no list. */
const FOLLOW_UP = 0.2;
/** A term in more than this part of the statements is what they are all about, and narrows nothing. */
const EVERYWHERE = 0.15;

const VOCABULARY = new Set(termsOf(Object.values(REQUESTS).flat().join(' ')));
const ABOUT = /\b(?:about|regarding|concerning|as to|on|for) (?!th(?:is|ese)\b|it\b)([^,.?]+)/i;

export const jobOf = (kind: Kind): JobName =>
  kind === 'complaints' || kind === 'praise' ? 'themes' : kind === 'unserved' ? 'answer' : kind;

/** Without the words that say what the documents are about, which would outweigh those that say what is wanted. */
function withoutSubject(focus: string, { postings }: Reading): string {
  let text = focus;
  for (const { start, end, term } of wordsOf(focus).reverse())
    if (term && !VOCABULARY.has(term) && postings.has(term)) text = `${text.slice(0, start)}it${text.slice(end)}`;
  return text.replace(/\b(?:(?:the|an?|my|our|this) )?it(?: it)*\b/g, 'it');
}

/** `jobs` has each one's fit to the documents. */
export async function kindOf(
  focus: string,
  jobs: ReadonlyMap<JobName, number>,
  reading: Reading,
  sense: Sense,
  isFollowUp: boolean,
): Promise<Kind> {
  const words = wordsOf(focus);
  // A keyword that the documents use is looked for.
  if (words.length <= 2 && !focus.includes('?') && words.every(({ term }) => reading.postings.has(term)))
    return 'answer';
  // "I missed the call. What was decided?" asks in its last sentence.
  const last = focus.split(/(?<=\p{L}{2}[.!]) (?=\p{Lu})/u).findLast((each) => each.includes('?')) ?? focus;
  // "If I ship it, what must I do, and by when?" asks in its second clause.
  const main = last.replace(/^(?:if|when|as|before|since) [^,]+, /i, '');
  const [clause] = /^(?:\S+ ){3,}?\S+(?=, and )/.exec(main) ?? [main];
  const asked = await sense.vectorsOf([last, clause].flatMap((each) => [each, withoutSubject(each, reading)]));
  const scores = new Map<Kind, number>();
  for (const [kind, examples] of Object.entries(REQUESTS) as [Kind, string[]][]) {
    if (jobOf(kind) !== 'answer' && !jobs.get(jobOf(kind))) continue;
    const cosines = (await sense.vectorsOf(examples)).map(
      (vector) => sum(asked, (each) => cosine(each, vector)) / asked.length,
    );
    const [first, second] = cosines.sort((a, b) => b - a);
    scores.set(kind, 0.75 * first + 0.25 * second);
  }
  const [kind, score] = best(scores, ([, each]) => each) as [Kind, number];
  const needed = NEEDED[sense.isByMeaning ? 'meaning' : 'words'] - (jobs.get(jobOf(kind)) === 2 ? CALLED_FOR : 0);
  return score >= Math.max(needed + (isFollowUp ? FOLLOW_UP : 0), (scores.get('answer') ?? 0) + NEEDED.margin)
    ? kind
    : 'answer';
}

/** The "parking" of "What was decided about parking?". */
export function subjectOf(focus: string, { postings, sentences }: Reading): string | undefined {
  const phrase = ABOUT.exec(focus)?.[1];
  const own = termsOf(phrase ?? '').filter((term) => !VOCABULARY.has(term));
  const narrows = (term: string) => {
    const holders = postings.get(term) ?? [];
    return holders.length > 0 && holders.length <= Math.max(4, EVERYWHERE * sentences.length) && holders[0].index > 0;
  };
  return own.length > 0 && own.every(narrows) ? phrase : undefined;
}
