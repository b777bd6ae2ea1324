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
