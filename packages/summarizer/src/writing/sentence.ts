// Has the model write one sentence. A word that its passages lack costs some of its logit, since that is where a small
// model begins to invent.
import type { Dialogue } from '@gistlens/engine/dialogue';
import type { Chat } from '../method.ts';
import { ENDS_SENTENCE } from '../text/layout/lines.ts';
import { isNegative } from '../text/operators.ts';
import { endsInShortForm } from '../text/sentences.ts';
import { isCapitalized, termsOf, type Word, wordsOf } from '../text/words.ts';

/** Speech cannot be reported without these. */
export const REPORTING = new Set(termsOf('thought asked wanted'));
/** Small words that guess at who is meant, or make a duty or a comparison. */
const WEIGHTY = ['he', 'she', 'his', 'her', 'him', 'should', 'must', 'more', 'less', 'only', 'always'];
/** Words that promise, allow or suppose, with what a source must have for them. */
const MOODS: [RegExp, string[]][] = [
  [/\b(?:will|would|shall|gonna|going to)\b|'(?:ll|d)\b/i, ['will', 'would']],
  [/\b(?:can|could|may|might|perhaps|possibl)/i, ['can', 'could', 'may', 'might']],
  [/\?|\bwhether\b/, ['if']],
];
export const LONGEST_SENTENCE = 72;

const keysOf = (words: readonly Word[]) => words.map(({ key, term }) => term || key);

/** 1 for a token that opens a word which `given` lacks. A new name, figure or denial, or a word of `told`, is barred. */
export function noveltyOf(chat: Chat, given: string, told: string): (token: number) => number {
  const words = wordsOf(given);
  const known = new Set([...keysOf(words), ...REPORTING]);
  const denials = isNegative(words) ? [] : ['not', 'no', 'never'];
  const moods = MOODS.flatMap(([sign, keys]) => (sign.test(given) ? [] : keys));
  const barred = new Set([...termsOf(told), ...WEIGHTY, ...denials, ...moods]);
  return (token) => {
    const piece = chat.tokenizer.decode([token]);
    if (/[\n\d*#]/.test(piece)) return given.includes(piece.trim() || '\n') ? 0 : Infinity;
    const [word] = /^(?: \p{L}|\p{Lu})/u.test(piece) ? wordsOf(piece) : [];
    if (!word || known.has(word.term || word.key)) return 0;
    if (word.term && words.some(({ key }) => key.startsWith(word.key))) return 0;
    return barred.has(word.term || word.key) || (word.term && isCapitalized(word)) ? Infinity : +!!word.term;
  };
}

/** The tokens that follow `forced`, from `begun` to the end of a sentence. One that runs on is not whole. */
export async function sentenceAfter(
  forced: readonly number[],
  begun: readonly number[],
  { tokenizer, endTokens }: Chat,
  dialogue: Dialogue,
  costOf: (token: number) => number,
): Promise<{ tokens: number[]; isWhole: boolean }> {
  const tokens = [...begun];
  while (tokens.length < LONGEST_SENTENCE) {
    const text = tokenizer.decode(tokens);
    const mayEnd = ENDS_SENTENCE.test(text);
    // After "5.", "U.S." or within a quotation, only what comes next can tell.
    const isFigure = /\d\.$/.test(text);
    if (mayEnd && !isFigure && !endsInShortForm(text) && text.split('"').length % 2) break;
    const token = await dialogue.next([...forced, ...tokens], (each) =>
      endTokens.includes(each) ? (mayEnd ? 0 : Infinity) : costOf(each),
    );
    if (endTokens.includes(token) || (isFigure && tokenizer.decode([token]).startsWith(' '))) break;
    tokens.push(token);
  }
  const text = tokenizer.decode(tokens);
  return { tokens, isWhole: tokens.length < LONGEST_SENTENCE && ENDS_SENTENCE.test(text) };
}
