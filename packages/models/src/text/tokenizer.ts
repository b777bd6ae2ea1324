// A `tokenizer.json`, run by @huggingface/tokenizers: with the ids of Python's `tokenizers`, in linear time, and with
// special tokens in the text left as text.

import { GistlensError, messageOf } from '@gistlens/base/errors';
import type { AnyModel } from '@gistlens/engine';
import { Tokenizer as Pipeline, WhitespaceSplitPreTokenizer } from '@huggingface/tokenizers';
import * as v from 'valibot';
import { check, count, invalid } from '../files/json.ts';
import type { Tokenizer } from '../text-model.ts';
import { charsmapNormalizer } from './charsmap.ts';

const schema = v.looseObject({
  added_tokens: v.optional(
    v.array(v.looseObject({ id: count, content: v.string(), special: v.optional(v.boolean()) })),
    [],
  ),
  model: v.looseObject({ vocab: v.custom<object>((vocab) => vocab instanceof Object) }),
});

/** A SentencePiece word starts at each ▁. A longer word than this is tokenized in parts: the library overflows its stack. */
const WORDS = /[\s\S][^▁]{0,4095}/gu;

/**
 * GPT-2's pattern, with Unicode's white space: JavaScript's `\s` has U+FEFF too, and lacks U+0085. Its runs are bounded,
 * because a Unicode pattern takes room on the stack for each character of a run.
 */
const BYTE_LEVEL_WORDS =
  /'(?:[stmd]|re|ve|ll)| ?\p{L}{1,4096}| ?\p{N}{1,4096}| ?[^\p{White_Space}\p{L}\p{N}]{1,4096}|\p{White_Space}{1,4096}(?!\P{White_Space})|\p{White_Space}/gu;

/** A normalizer or pre-tokenizer of the library, as far as we mend it. */
interface Stage {
  normalizers?: Stage[];
  tokenizers?: Stage[];
  charsmap?: string;
  normalize?(text: string): string;
  byte_encoder?: unknown;
  pattern?: RegExp;
  config?: { type?: string; individual_digits?: boolean };
  pre_tokenize_text?(text: string): string[];
}

/** A greedy `+` or `*` on a class of characters. */
const OPEN_RUNS = /(?<=[^\\]\]|\\[pP]\{\w+\})[+*](?!\?)/g;

function mend(stage: Stage | null): void {
  for (const inner of stage?.normalizers ?? stage?.tokenizers ?? []) mend(inner);
  if (stage?.charsmap) stage.normalize = charsmapNormalizer(stage.charsmap);
  if (stage?.byte_encoder) stage.pattern = BYTE_LEVEL_WORDS;
  const { type, individual_digits } = stage?.config ?? {};
  if (type === 'Split' && stage?.pattern) {
    const bounded = stage.pattern.source.replace(OPEN_RUNS, (run) => `{${run === '+' ? 1 : 0},4096}`);
    stage.pattern = new RegExp(bounded, stage.pattern.flags);
  }
  // The library knows only the digits of ASCII.
  if (type === 'Digits' && stage)
    stage.pre_tokenize_text = (text) => text.split(individual_digits ? /(\p{N})/u : /(\p{N}{1,4096})/u).filter(Boolean);
  if (stage instanceof WhitespaceSplitPreTokenizer)
    stage.pre_tokenize_text = (text) => text.split(/\p{White_Space}/u).filter(Boolean);
}

function build(json: v.InferOutput<typeof schema>, model: AnyModel, label: string): Tokenizer {
  // An instruction model has markup that it does not call special, such as `<think>`.
  const marks = json.added_tokens.filter((token) => token.special || model.role === 'causal');
  const special = new Map(marks.map(({ id, content }) => [id, content]));
  const added_tokens = json.added_tokens.filter(({ id }) => !special.has(id));
  if (added_tokens.some(({ id }) => id >= model.vocabulary))
    throw invalid(label, 'it adds a token that the model lacks');
  // A unigram vocabulary would match special tokens by itself. Text is made well-formed first, so it never has these.
  const hide = ([piece, score]: [string, number], id: number) => [special.has(id) ? `\udc00${piece}` : piece, score];
  const vocab = Array.isArray(json.model.vocab) ? json.model.vocab.map(hide) : json.model.vocab;
  const pipeline = new Pipeline({ ...json, added_tokens, model: { ...json.model, vocab } }, {});
  const { normalizer, pre_tokenizer: splitter, post_processor: framer, model: pieces } = pipeline;
  if (!splitter || !pieces) throw invalid(label, 'it has no pre_tokenizer');
  if (pieces.vocab.findLastIndex((piece, id) => piece !== undefined && !special.has(id)) >= model.vocabulary) {
    throw invalid(label, `it has more tokens than the model's ${model.vocabulary}`);
  }
  mend(normalizer);
  mend(splitter as Stage);
  const split = splitter.pre_tokenize.bind(splitter);
  splitter.pre_tokenize = (text, options) => split(text, options).flatMap((part) => part.match(WORDS) ?? []);

  const framed = framer?.post_process(['\udc00'], null, true).tokens ?? ['\udc00'];
  const idsOf = (texts: string[]) =>
    texts.map((mark) => {
      const id = [...special].find(([, content]) => content === mark)?.[0] ?? pipeline.token_to_id(mark);
      if (id === undefined || id >= model.vocabulary) throw invalid(label, `it has no id for ${mark}`);
      return id;
    });
  const { lineBreak } = model.text;
  const middle = framed.indexOf('\udc00');
  return {
    encode: (text) => pipeline.encode(text.toWellFormed(), { add_special_tokens: false }).ids,
    decode(ids) {
      const kept = ids.filter((id) => !special.has(id) && pieces.vocab[id] !== undefined);
      const text = kept.length > 0 ? pipeline.decode(kept, { clean_up_tokenization_spaces: false }) : '';
      return lineBreak ? text.replaceAll(lineBreak, '\n') : text;
    },
    opening: idsOf(framed.slice(0, middle)),
    closing: idsOf(framed.slice(middle + 1)),
    pair(first, second) {
      const { tokens = [], token_type_ids: segments = [] } = framer?.post_process(['\udc00'], ['\udc01'], true) ?? {};
      const parts = tokens.map((mark) => (mark === '\udc00' ? first : mark === '\udc01' ? second : idsOf([mark])));
      if (!tokens.includes('\udc01')) throw invalid(label, 'it cannot frame a pair of texts');
      const inFirst = segments.includes(1) ? parts.slice(0, segments.indexOf(1)) : parts;
      return { tokens: parts.flat(), second: inFirst.flat().length };
    },
    size: Math.min(pieces.vocab.length, model.vocabulary),
  };
}

export function createTokenizer(json: unknown, model: AnyModel, label: string): Tokenizer {
  try {
    return build(check(schema, json, label), model, label);
  } catch (error) {
    throw error instanceof GistlensError ? error : invalid(label, messageOf(error));
  }
}
