// Has the model word a few passages in one sentence. One that fails its checks loses its last clauses, or is written
// once more, closer to its source.
import { pointsBack } from '../auto/antecedents.ts';
import { withoutConnective } from '../auto/arrange.ts';
import type { Job, Line } from '../auto/compose.ts';
import type { Chat, Run } from '../method.ts';
import { termsIn, termsOf, wordsOf } from '../text/words.ts';
import { type Passage, textOf } from './passages.ts';
import { PASSAGE_END, promptFor, type Task } from './prompt.ts';
import { LONGEST_SENTENCE, noveltyOf, sentenceAfter } from './sentence.ts';
import { verify } from './verify.ts';

/** What a word that the passages lack costs of its logit, at the first try and at the second. Speech gets only that. */
const COSTS = [2.5, 8];
/** Where the model begins to explain, or goes on to a second thing that is not the last of a list. */
const AFTERTHOUGHT = /(?<!, (?:\S+ ){0,3}\S+), (?=and )|, (?=which |\p{Ll}+ing )| (?=and (?:that|then) )/gu;
/** It would end within a quotation, a bracket or an aside. */
const BREAKS_OFF = /^[^"]*(?:"[^"]*"[^"]*)*"[^"]*$|\([^)]*$|, (?:a|an|the|who|which) [^,]*$/;

/** Nothing can check a "No" against the question that it answers. */
const VERDICT = /^(?:Yes|No), (.)/u;

/** Itself, and then without its afterthoughts, one by one. */
const shortenings = (text: string): string[] => [
  text,
  ...[...text.matchAll(AFTERTHOUGHT)]
    .map(({ index }) => `${text.slice(0, index).replace(/,$/, '')}.`)
    .filter((each) => !BREAKS_OFF.test(each))
    .reverse(),
];

/** The model tends to drop a closing ", police said", which can be put back. */
function withCredit(texts: readonly string[], given: Passage): readonly string[] {
  const [credit] = /, (?:[^,"“”]+ (?:said|says)|according to [^,"“”]+)\.$/.exec(given[given.length - 1].own) ?? [];
  return credit && given.length === 1 ? texts.flatMap((text) => [text, text.replace(/\.$/, () => credit)]) : texts;
}

export interface Wording {
  task: Task;
  /** Each is a channel. */
  passages: readonly Passage[];
  /** The sentence's first words. Who spoke is known, and the model would take a complaint for a suggestion. */
  opening?: string;
}

/** Nothing, if the model wrote nothing sound. */
export function word(
  { task, passages, opening = '' }: Wording,
  job: Job,
  chat: Chat,
  run: Run,
): Promise<Line | undefined> {
  const { request, reading } = job;
  const { encode, decode } = chat.tokenizer;
  const given = [...new Set(passages.flat())].sort((a, b) => a.index - b.index);
  const texts = passages.map(textOf);
  // Told the whole question, the model would answer it from a passage that does not.
  const held = new Set(given.flatMap(({ own }) => termsOf(own)));
  const touched = [
    ...new Set(wordsOf(request.foci.join(' ')).flatMap(({ term, text }) => (held.has(term) ? text : []))),
  ];
  const { told, ...frame } = promptFor(chat, task, task === 'answer' ? request.foci : touched, request.teaching);
  const novelty = noveltyOf(chat, texts.join(' '), told);
  const forced = encode(opening);
  const prompt = {
    ...frame,
    channels: texts.map((text) => encode(text + PASSAGE_END)),
    isSpaced: true,
    repetitionPenalty: chat.repetitionPenalty,
    maxTokens: forced.length + LONGEST_SENTENCE,
  };

  return chat.converse(prompt, async (dialogue) => {
    let begun: number[] = [];
    let refused = '';
    for (const cost of COSTS.slice(task === 'report' ? 1 : 0)) {
      const { tokens, isWhole } = await sentenceAfter(forced, begun, chat, dialogue, (token) => cost * novelty(token));
      const text = withoutConnective(decode([...forced, ...tokens]).trim()).replace(VERDICT, (_, first) =>
        first.toUpperCase(),
      );
      // The reader has not seen the passage, so the sentence must stand alone.
      const isLoose = text === refused || (!opening && (/^\p{Ll}/u.test(text) || pointsBack(text)));
      for (const each of isLoose ? [] : withCredit(shortenings(text).slice(isWhole ? 0 : 1), given)) {
        const checked = await verify(each, given, reading, run.checker);
        if (!checked) continue;
        const { words, passages: sources } = checked.claim;
        return { text: each, terms: termsIn(words), words: words.length, home: sources[0].sentence, merit: 1, checked };
      }
      // A higher cost changes nothing before the first new word.
      const first = tokens.findIndex(novelty);
      if (first < 0) break;
      [begun, refused] = [tokens.slice(0, first), text];
    }
    return undefined;
  });
}
