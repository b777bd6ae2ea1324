// Statements that cannot both be true, and those that say themselves that something is disputed. The checker takes any
// two long sentences on one event for a contradiction, so it reads only clauses that are about the same thing.
import { CONTRADICTED } from '../../auto/disputes.ts';
import { cosine } from '../../find/vector.ts';
import { likenessOf } from '../../text/likeness.ts';
import { type Reading, rarity, type Sentence } from '../../text/reading.ts';
import { termsOf, wordsOf } from '../../text/words.ts';
import { best } from '../../totals.ts';
import type { Brief } from '../listing.ts';
import { type Pair, type Point, wordFor } from './point.ts';

// Tuned on development clusters of DUC 2004.
/** Two clauses are on one matter with this cosine, and this part of the shorter one's terms in common. */
const CLAUSES = { cosine: 0.6, shared: 0.4 };
/** Two statements of so few words are read whole, from this cosine. */
const WHOLE = { words: 20, cosine: 0.55 };
/** The probability of a contradiction from which two are worth reading together, if it holds back or they share this much. */
const SUSPECTED = { surer: 0.97, other: 0.5, shared: 0.65 };
/** Among so few statements every brief pair from this cosine is read, as "It was raining" and "The road was dry". */
export const BRIEF = { statements: 80, matter: 0.38, surer: 0.985, other: 0.75 };
export const isBrief = ({ sentences }: Reading): boolean => sentences.length <= BRIEF.statements;
/** Below this in one direction, the other is not tried. */
const READ_BACK = 0.01;

const BREAK =
  /[;:] | [_—–] |,? (?:but|while|although|because|after|where|which|who|when) |, (?:and )?(?=\p{Ll})| (?:said|says|reported|told \w+)(?: \w+day)?(?: that)? /u;
const DENIES =
  /(?<!\b(?:not|never|was|were|been|be|is|are|the|a) )\b(?:den(?:y|ies|ied)|disput(?:es|ed)|contest(?:s|ed)|contradict(?:s|ed)?|refuted|disagree[sd]|retracted|backed off|(?:rejected|dismissed) (?:\w+ ){0,3}(?:claim|allegation|report|accusation|charge)s?)\b|\b(?:conflicting (?:report|account)s|(?:is|was) (?:not true|untrue))\b/i;

/** Two statements, and the words of each that may be at odds. */
export interface Suspect {
  homes: [Sentence, Sentence];
  texts: [string, string];
  /** The part of the shorter one's terms that both have. */
  shared: number;
  closeness: number;
}

const clausesOf = ({ own, text, lead, speaker }: Sentence) =>
  (lead && !speaker ? [text] : own.split(BREAK))
    .map((clause) => ({ text: clause, terms: termsOf(clause) }))
    .filter(({ text: clause, terms }) => terms.length > 1 && wordsOf(clause).length > 4);

function sharedBy(a: readonly string[], b: readonly string[]): number {
  const { length } = a.filter((term) => b.includes(term));
  return length > 1 ? length / Math.min(a.length, b.length) : 0;
}

/** Such as "claimed responsibility", after a name. Names weigh most in a vector, so the cosine misses these. */
const haveOnePredicate = (a: string, b: string) =>
  [...a.matchAll(/(?<=\p{Lu}\p{L}+ )\p{Ll}+ed \p{Ll}{4,}/gu)].some(([words]) => b.includes(words));

/** The closest first. */
export async function suspectsIn(pairs: readonly Pair[], { reading, run, sense }: Brief): Promise<Suspect[]> {
  const suspects: Suspect[] = [];
  for (const [a, b, closeness] of pairs) {
    await run.pause();
    const homes: Suspect['homes'] = [a, b];
    if (Math.max(a.words, b.words) <= WHOLE.words && (closeness >= WHOLE.cosine || isBrief(reading))) {
      suspects.push({ homes, texts: [a.text, b.text], shared: sharedBy(a.terms, b.terms), closeness });
      continue;
    }
    const others = clausesOf(b);
    for (const one of clausesOf(a)) {
      for (const other of others) {
        const [shared, texts] = [sharedBy(one.terms, other.terms), [one.text, other.text] as Suspect['texts']];
        if (shared < CLAUSES.shared || one.text === other.text) continue;
        const [first, second] = await sense.vectorsOf(texts);
        const own = cosine(first, second);
        if (own >= CLAUSES.cosine || haveOnePredicate(...texts))
          suspects.push({ homes, texts, shared, closeness: own });
      }
    }
  }
  return suspects.sort((a, b) => b.closeness - a.closeness);
}

function titled(title: string, [a, b]: readonly Sentence[], among: string, reading: Reading): string {
  const terms = termsOf(among).filter((term) => a.terms.includes(term) && b.terms.includes(term));
  const shared = best(terms, (term) => rarity(reading, term));
  return shared ? `${title} (${wordFor(shared, a)})` : title;
}

export async function ofClaims(suspects: readonly Suspect[], { reading, run }: Brief): Promise<Point[]> {
  const points: Point[] = [];
  const judge = async (premise: string, claim: string) =>
    (await run.checker?.judge([{ premise, claim }]))?.[0].contradicted;
  for (const [done, { homes, texts, shared, closeness }] of suspects.entries()) {
    if (run.checker) run.progress({ stage: 'check', done: done / suspects.length });
    if (points.some(({ sides }) => sides.some(({ home }) => homes.some(({ text }) => text === home.text)))) continue;
    const [a, b] = texts;
    const forth = await judge(a, b);
    const both = forth === undefined || forth < READ_BACK ? [0] : [forth, (await judge(b, a)) ?? 0];
    const [surer, other] = [Math.max(...both), Math.min(...both)];
    const isFar = closeness < WHOLE.cosine && shared === 0;
    // Each writer's "I" is another person.
    const areOwn = shared === 0 && texts.every((text) => /^(?:I|We) /.test(text));
    if (areOwn || (isFar && (surer < BRIEF.surer || other < BRIEF.other))) continue;
    const isSure =
      (!isFar && surer >= CONTRADICTED.surer && other >= CONTRADICTED.other) ||
      (likenessOf(a, b) === 'opposed' && (forth ?? 1) >= CONTRADICTED.other);
    if (!isSure && !(surer >= SUSPECTED.surer && (other >= SUSPECTED.other || shared >= SUSPECTED.shared))) continue;
    points.push({
      title: titled(isSure ? 'Accounts differ' : 'Possibly at odds', homes, a, reading),
      sides: homes.map((home) => ({ home })),
      worth: isSure ? 2 : other,
    });
  }
  if (run.checker) run.progress({ stage: 'check', done: 1 });
  return points;
}

/** Such a statement gives both sides itself. */
export const isDenial = ({ own }: Sentence): boolean => DENIES.test(own);
