// How long a summary is to be.
import type { Request, Run } from '../method.ts';
import type { Reading } from '../text/reading.ts';
import { wideIn } from '../text/words.ts';
import { sum } from '../totals.ts';
import type { Length } from '../types.ts';

export interface Budget {
  /** What to aim at. */
  words: number;
  /** Limits on the text's own tokens. */
  minTokens: number;
  maxTokens: number;
  tokensOf(text: string): number;
}

/** Words for an article of `ARTICLE` words, and the most that the summary may be of a short input. */
const LENGTHS: Record<Length, { words: number; part: number }> = {
  short: { words: 28, part: 0.15 },
  medium: { words: 60, part: 0.35 },
  long: { words: 125, part: 0.6 },
};
const ARTICLE = 700;
/** Where to aim between two limits that the caller gave. Beam search tends to stop nearer the lower. */
const BETWEEN = 0.4;
const TOKENS_PER_WORD = 1.25;

export function budgetOf(request: Request, reading: Reading, subjects: number, { writer, chat }: Run): Budget {
  const input = sum(reading.sentences, ({ words }) => words);
  const { words, part } = LENGTHS[request.length ?? 'medium'];
  const scaled = words * Math.min(2.5, Math.max(Math.min(1.7, (input / ARTICLE) ** 0.25), 1 + (subjects - 1) / 5));
  const learned = request.length ? undefined : (request.adapter?.length ?? request.teaching)?.words;
  const natural = learned === undefined ? Math.min(part * input, scaled) : Math.min(LENGTHS.long.part * input, learned);
  // The limits count the start token and the marks around the text, as `generate` does.
  const marks = writer?.search.forcedFirstToken === undefined ? 2 : 3;
  const label = chat?.tokenizer.encode(request.teaching?.label ?? '').length ?? 0;
  // Sentences are counted one by one, and their total may differ from the text's by a token or two.
  const maxTokens = (request.maxTokens ?? Infinity) - marks - label - 1;
  const minTokens = Math.min(maxTokens, (request.minTokens ?? 0) - marks + 3);
  const both = request.minTokens !== undefined && request.maxTokens !== undefined;
  const wanted = both ? minTokens + BETWEEN * (maxTokens - minTokens) : natural * TOKENS_PER_WORD;
  return {
    words: Math.min(maxTokens, Math.max(minTokens, wanted)) / TOKENS_PER_WORD,
    minTokens,
    maxTokens,
    tokensOf: (text) =>
      writer?.tokenizer.encode(writer.aspectPrefix + text).length ??
      chat?.tokenizer.encode(` ${text}`).length ??
      Math.ceil((text.split(' ').length + wideIn(text) / 2) * TOKENS_PER_WORD),
  };
}
