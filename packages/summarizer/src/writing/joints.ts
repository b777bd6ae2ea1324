// Checks the places where a written sentence passes from one statement to another. The checker accepts almost any
// sentence made of its premise's words, such as one that gives one statement's subject the next one's verb.
import { pointsBack } from '../auto/antecedents.ts';
import { isFinished } from '../text/statements/statement.ts';
import { isCapitalized, termsOf, type Word, wordsOf } from '../text/words.ts';
import type { Passage } from './passages.ts';

const NEW_CLAUSE = /;|\b(?:and|but)\b/;
const PRONOUN = /^(?:s?he|they|it)$/;

/** The words that `passage` has, as few runs as will do, each from one statement. */
function runsOf(words: readonly Word[], passage: Passage) {
  const terms = passage.map(({ own }) => termsOf(own));
  let rest = words.filter(({ term }) => terms.some((own) => own.includes(term)));
  const runs: { at: number; words: Word[] }[] = [];
  while (rest.length > 0) {
    const reach = terms.map((own) => [...rest, undefined].findIndex((word) => !word || !own.includes(word.term)));
    const at = reach.indexOf(Math.max(...reach));
    runs.push({ at, words: rest.slice(0, reach[at]) });
    rest = rest.slice(reach[at]);
  }
  return runs;
}

/** The statements that `text` draws on, if it joins them soundly. */
export function joinedSoundly(text: string, passage: Passage): Passage | undefined {
  const runs = runsOf(wordsOf(text), passage);
  const isSound = runs.slice(1).every(({ at, words: [first] }, i) => {
    const before = runs[i];
    const { own, speaker } = passage[at];
    // A word that both statements have may have gone to the earlier run.
    const terms = termsOf(own);
    const last = before.words.findLast(({ term }) => !terms.includes(term)) ?? before.words[0];
    const between = text.slice(last.end, first.start);
    // A transcript breaks a sentence off wherever someone else speaks.
    if (speaker) return NEW_CLAUSE.test(between) || (at === before.at + 1 && !isFinished(passage[before.at].own));
    const source = wordsOf(own);
    const opening = source.find(({ term }) => term);
    const isFromItsStart =
      wordsOf(between + first.text).find(({ term }) => terms.includes(term))?.term === opening?.term;
    const subject = wordsOf(passage[before.at].own).find(({ term }) => term);
    const namesPronoun =
      i === 0 &&
      PRONOUN.test(source[0].key) &&
      before.words.every(isCapitalized) &&
      before.words[0].term === subject?.term;
    const isNext = passage[at].index === passage[before.at].index + 1;
    if (pointsBack(own) && !isNext) return false;
    return isFromItsStart && (NEW_CLAUSE.test(between) || namesPronoun);
  });
  return isSound ? passage.filter((_, at) => runs.some((run) => run.at === at)) : undefined;
}
