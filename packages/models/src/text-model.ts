// What a summarizing method knows of a checkpoint: how it reads and writes text, and how it likes to search.
import type { EncoderInput, Search } from '@gistlens/engine';

export interface Tokenizer {
  /** Ids without the marks that frame an input. `</s>`, `<mask>` and their like in the text stay text. */
  encode(text: string): number[];
  /** Special ids are dropped; spaces are not cleaned up. */
  decode(ids: readonly number[]): string;
  /** The ids that go before and after every input, such as BART's `<s>` and `</s>`. */
  readonly opening: readonly number[];
  readonly closing: readonly number[];
  /** Two texts' ids as one input, with its marks. */
  pair(first: readonly number[], second: readonly number[]): Required<EncoderInput>;
  /** Ids below this can be decoded. */
  readonly size: number;
}

export interface TextModel {
  readonly tokenizer: Tokenizer;
  /** The most tokens in a channel, prefix and marks included. */
  readonly window: number;
  /** The most tokens that the decoder has positions for. */
  readonly maxOutputTokens: number;
  /** Text that goes before every input: `summarize: ` for T5, else empty. */
  readonly prefix: string;
  /** What goes before an aspect or a sentence, so that it is tokenized as within a text: a space for BART, else empty. */
  readonly aspectPrefix: string;
  /** CTRLsum was trained on `aspects => document`, and always gets that form. */
  readonly expectsAspects: boolean;
  /** The checkpoint's own defaults. */
  readonly search: Search;
}

export interface Message {
  role: 'system' | 'user' | 'assistant';
  content: string;
}

/** What a method knows of an instruction model. */
export interface ChatModel {
  /** Every token that the checkpoint adds, special or not, stays text in `encode`. */
  readonly tokenizer: Tokenizer;
  /** The most positions. */
  readonly window: number;
  /** Any of them ends an answer. */
  readonly endTokens: readonly number[];
  /** The checkpoint's own, as in `generate`: 1 is none. */
  readonly repetitionPenalty: number;
  /**
   * A conversation in the checkpoint's chat template, ready for the answer, with thinking off. Channels go between the
   * two parts: `prefix` ends with the last message's content, and `suffix` opens with `rest`, which finishes that
   * message. Nothing in a content is markup, and all of it is kept as it is, white space too.
   */
  prompt(messages: readonly Message[], rest: string): { prefix: number[]; suffix: number[] };
}
