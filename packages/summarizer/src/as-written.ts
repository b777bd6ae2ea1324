// A text's tokens as a search would have returned them.
import type { Writer } from './method.ts';

/** The first `forced` of them are given to a search, not chosen by it. */
export function asWritten(text: string, { search, tokenizer }: Writer): { tokens: number[]; forced: number } {
  const forced = [search.startToken, ...(search.forcedFirstToken === undefined ? [] : [search.forcedFirstToken])];
  return { tokens: [...forced, ...tokenizer.encode(text), search.endToken], forced: forced.length };
}
