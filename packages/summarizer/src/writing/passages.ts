// What an instruction model reads: little. Given a paragraph it copies the first sentence, and given a talk it mixes up
// who said what. A statement's passage is the same whatever is asked, so the channels of one question serve the next.
import { missingBefore } from '../auto/antecedents.ts';
import { plainMarks } from '../text/clean.ts';
import { isNegative } from '../text/operators.ts';
import { type Reading, type Sentence, wordsIn } from '../text/reading.ts';
import { isBound, isFinished } from '../text/statements/statement.ts';
import { termsOf, wordsOf } from '../text/words.ts';

/** In order: a written statement after those that say whom it means, or a remark of one person, across interruptions. */
export type Passage = readonly Sentence[];

/**
 * A speaker's passage ends with a sentence once it has `least` words, in any case at `most`, or when more than
 * `interjections` statements of others come between. Given several sentences, the model makes one false one of them.
 */
const TALK = { least: 10, most: 50, interjections: 5 };
/** A longer statement is a list or a run-on, which would lose its parts. */
const LONGEST = 90;
const HESITATION = /(?<=^| )(?:u[hm]+|hm+|mm-hmm)[,.]?(?: |$)/gi;
const STUTTER = /\b((?:[\p{Ll}I']+ ){1,3})\1+/gu;

/** An item, a row, a quotation and its rebuttal, and whatever else depends on its context, is only ever quoted. */
const isWordable = (sentence: Sentence) =>
  sentence.kind === 'prose' && !isBound(sentence) && !sentence.isSetAside && sentence.words <= LONGEST;

/** "Right" and "I mean". */
const saysNothing = ({ own }: Sentence) => termsOf(own).length < 2 && !isNegative(wordsOf(own));

function cutTalk(sentences: readonly Sentence[]): Map<Sentence, Passage> {
  const passages = new Map<Sentence, Passage>();
  const open = new Map<string, Sentence[]>();
  for (const sentence of sentences) {
    const { speaker, index } = sentence;
    if (!speaker || !isWordable(sentence) || saysNothing(sentence)) continue;
    let passage = open.get(speaker) ?? [];
    const between = index - 1 - (passage.at(-1)?.index ?? index);
    const enough = isFinished(passage.at(-1)?.own ?? '') ? TALK.least : TALK.most;
    if (between > TALK.interjections || wordsIn(passage) >= enough) passage = [];
    passage.push(sentence);
    open.set(speaker, passage);
    passages.set(sentence, passage);
  }
  return passages;
}

const talks = new WeakMap<readonly Sentence[], Map<Sentence, Passage>>();

/** Absent for a statement that is not to be worded. */
export function passageOf(sentence: Sentence, reading: Reading): Passage | undefined {
  if (!sentence.speaker) {
    const passage = [...missingBefore(reading, sentence, []).reverse(), sentence];
    return passage.length <= 2 && passage.every((each) => isWordable(each) && !each.speaker) ? passage : undefined;
  }
  const sentences = reading.byDocument[sentence.document];
  if (!talks.has(sentences)) talks.set(sentences, cutTalk(sentences));
  return talks.get(sentences)?.get(sentence);
}

const fluent = ({ own, speaker }: Sentence) =>
  plainMarks(speaker ? own.replace(HESITATION, '').replace(STUTTER, '$1') : own);

/** As the model reads it. A speaker is named once. */
export const textOf = (passage: Passage): string => passage[0].lead + passage.map(fluent).join(' ');
