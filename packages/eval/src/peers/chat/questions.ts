// The prompts of the comparison, the same on every run.
import { sentencesOf } from '../embedding/text.ts';
import type { Question } from './engine.ts';

export const QUESTIONS = ['Summarize this in detail.', 'What does it say about the bridge?'];

/** Passages of about `each` words, and `words` in all. */
export function questionOn(words: number, tokens: number, each = words): Question {
  const passages = new Array<string>(Math.ceil(words / each)).fill('');
  let before = 0;
  for (const sentence of sentencesOf(words)) {
    const place = Math.floor(before / each);
    passages[place] += `${passages[place] && ' '}${sentence}`;
    before += sentence.split(' ').length;
  }
  return { passages: passages.map((text) => `${text}\n\n`), question: QUESTIONS[0], tokens };
}

/** Shaders are compiled for the shapes that they meet, and WebAssembly is optimized once it has run for a while. */
export const warmUp = (isSlow: boolean): Question => ({
  passages: [
    'Rain fell all night on the hills, and by morning the lower fields were under water. '.repeat(isSlow ? 0 : 3),
  ],
  question: 'Go on.',
  tokens: isSlow ? 2 : 6,
});
