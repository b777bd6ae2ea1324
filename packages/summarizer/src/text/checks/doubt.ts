// What a check reports.
import type { Span, WarningCode } from '../../types.ts';
import type { Sentence } from '../reading.ts';
import type { Word } from '../words.ts';

/** `start` and `end` select the words in doubt within the claim's text. */
export interface Doubt extends Span {
  code: WarningCode;
  message: string;
  source?: Sentence;
  /** It rests only on the words being other ones, which the checker may overrule. */
  isOfWording?: boolean;
}

export const spanOf = ({ words }: { words: readonly Word[] }, first: number, last = first): Span => ({
  start: words[first].start,
  end: words[last].end,
});
