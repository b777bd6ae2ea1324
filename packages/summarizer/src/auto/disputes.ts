// Asks the checker which statements contradict a line, and which say the same, in any wording.
import { embedAll } from '../find/embed.ts';
import { cosine } from '../find/vector.ts';
import type { Checker, Run } from '../method.ts';
import { mentionsIn } from '../text/checks/mentions.ts';
import { likenessOf } from '../text/likeness.ts';
import type { Reading, Sentence } from '../text/reading.ts';
import { isCapitalized, wordsOf } from '../text/words.ts';
import { closestTo, type Judged } from './rivals.ts';

// On the development half of DUC 2004, whose reports of one event often look contradictory in one direction.
/** The cosine from which two statements may be on one matter, and how many of the closest are judged. */
const MATTER = { cosine: 0.38, statements: 3 };
/** The probability of a contradiction in the surer direction, and in the other. */
export const CONTRADICTED = { surer: 0.99, other: 0.6 };
/** That of each following from the other. */
const AGREED = 0.9;

function particularsOf({ text, speaker }: Sentence, reading: Reading): string {
  const words = wordsOf(text);
  const names = words.filter((word, at) => word.term && at > 0 && isCapitalized(word)).map(({ key }) => key);
  const figures = mentionsIn(text, words, reading).flatMap(({ kind, values }) => (kind === 'number' ? values : []));
  return [speaker, ...[...new Set([...names, ...figures])].sort(), ...(text.match(/\p{Sc}/gu) ?? [])].join();
}

/** A checker passes over a figure or a name that differs. An opening word has its capital anyway, and may be a name. */
function haveSameParticulars(a: Sentence, b: Sentence, reading: Reading): boolean {
  const opensAlone = (own: Sentence, other: Sentence) => {
    const term = wordsOf(own.text)[0]?.term;
    return !!term && !other.terms.includes(term);
  };
  return particularsOf(a, reading) === particularsOf(b, reading) && !(opensAlone(a, b) && opensAlone(b, a));
}

async function candidatesFor(home: Sentence, reading: Reading, run: Run): Promise<Sentence[]> {
  const fits = (other: Sentence) => other.kind === 'prose' && other.text !== home.text && other.words >= 3;
  if (!run.finder)
    return closestTo(home, reading).filter((other) => fits(other) && likenessOf(home.text, other.text) !== 'apart');
  const vectors = await embedAll(reading, run.finder, run);
  const cosines = vectors.map((vector) => cosine(vectors[home.index], vector));
  return reading.sentences
    .filter((other) => cosines[other.index] >= MATTER.cosine && fits(other))
    .sort((a, b) => cosines[b.index] - cosines[a.index]);
}

/** Only two documents can dispute a thing. Within one, like statements are cases, steps or the entries of a series. */
export async function judgeLines(
  homes: readonly Sentence[],
  reading: Reading,
  checker: Checker,
  run: Run,
): Promise<Judged> {
  const judged: Judged = new Map();
  for (const [done, home] of homes.entries()) {
    run.progress({ stage: 'check', done: done / homes.length });
    const others = (await candidatesFor(home, reading, run))
      .filter(({ document }) => document !== home.document)
      .slice(0, MATTER.statements);
    const own = { opposed: [] as Sentence[], agreeing: [] as Sentence[] };
    for (const other of others) {
      const [forth] = await checker.judge([{ premise: other.text, claim: home.text }]);
      const mayAgree =
        forth.entailed > AGREED &&
        haveSameParticulars(home, other, reading) &&
        !['opposed', 'twins'].includes(likenessOf(home.text, other.text));
      if (!mayAgree && forth.contradicted < CONTRADICTED.other) continue;
      const [back] = await checker.judge([{ premise: home.text, claim: other.text }]);
      const both = [forth.contradicted, back.contradicted];
      if (mayAgree && back.entailed > AGREED) own.agreeing.push(other);
      else if (Math.max(...both) >= CONTRADICTED.surer && Math.min(...both) >= CONTRADICTED.other)
        own.opposed.push(other);
    }
    judged.set(home, own);
  }
  run.progress({ stage: 'check', done: 1 });
  return judged;
}
