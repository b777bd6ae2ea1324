// A GGUF file's vocabulary, chat template and end tokens, as the small files that other checkpoints have them in.
import { GistlensError } from '@gistlens/base/errors';
import * as v from 'valibot';
import type { ChatFile } from '../checkpoint/chat-files.ts';
import type { SmallFiles } from '../checkpoint/description.ts';
import { check, count, invalid, jsonBytes } from '../files/json.ts';
import type { Metadata } from './header.ts';

const kindSchema = v.object({ 'tokenizer.ggml.model': v.string(), 'tokenizer.ggml.pre': v.optional(v.string(), '') });
const id = v.optional(count);
const schema = v.object({
  'tokenizer.ggml.tokens': v.array(v.string()),
  'tokenizer.ggml.token_type': v.array(v.number()),
  'tokenizer.ggml.merges': v.array(v.string()),
  'tokenizer.ggml.bos_token_id': id,
  'tokenizer.ggml.eos_token_id': id,
  'tokenizer.ggml.eot_token_id': id,
  'tokenizer.ggml.eom_token_id': id,
  'tokenizer.chat_template': v.optional(v.string()),
  'general.sampling.penalty_repeat': v.optional(v.number()),
});

/** llama.cpp's types of tokens. The unused ones only pad the vocabulary. */
const [NORMAL, CONTROL, UNUSED] = [1, 3, 5];

/** A file names one end token where its checkpoint may have had several, so llama.cpp knows these by their text. */
const END_MARKS = ['<|im_end|>', '<|endoftext|>', '<|eot_id|>', '<|eom_id|>', '<|end_of_text|>'];

const BYTES = { type: 'ByteLevel', add_prefix_space: false };
const inTurn = (...pretokenizers: object[]) => ({ type: 'Sequence', pretokenizers });

/** GPT-4's way to split a text, with its own pattern for numbers. */
function splitting(digits: string) {
  const words = String.raw`(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+`;
  const rest = String.raw` ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+`;
  const split = {
    type: 'Split',
    pattern: { Regex: `${words}|${digits}|${rest}` },
    behavior: 'Isolated',
    invert: false,
  };
  return inTurn(split, { ...BYTES, use_regex: false });
}

/** A file has only a name for all that comes before the merges. These are what the named models' own tokenizers do. */
const SPLITTERS = new Map<string, { splitter: object; normalizer?: object; wholeWords?: boolean }>([
  ['smollm', { splitter: inTurn({ type: 'Digits', individual_digits: true }, BYTES) }],
  ['llama-bpe', { splitter: splitting(String.raw`\p{N}{1,3}`), wholeWords: true }],
  ['qwen2', { splitter: splitting(String.raw`\p{N}`), normalizer: { type: 'NFC' } }],
]);

function splitterOf(metadata: Metadata, label: string) {
  const { 'tokenizer.ggml.model': kind, 'tokenizer.ggml.pre': name } = check(kindSchema, metadata, label);
  const found = SPLITTERS.get(name);
  if (kind === 'gpt2' && found) return found;
  const what =
    kind === 'gpt2' ? `the pre-tokenizer "${name.slice(0, 40)}"` : `a tokenizer of type "${kind.slice(0, 40)}"`;
  const known = `byte pairs, split as ${[...SPLITTERS.keys()].join(', ')}`;
  throw new GistlensError('model-unsupported', `${label} has ${what}, and gistlens reads only ${known}.`);
}

export function textFilesOf(metadata: Metadata, label: string): SmallFiles {
  const { splitter, normalizer = null, wholeWords = false } = splitterOf(metadata, label);
  const given = check(schema, metadata, label);
  const { 'tokenizer.ggml.tokens': texts, 'tokenizer.ggml.token_type': types } = given;
  if (types.length !== texts.length) throw invalid(label, `it has ${texts.length} tokens but ${types.length} types`);
  const tokens = texts.map((content, id) => ({ id, content }));
  const marks = tokens.filter(({ id }) => types[id] !== NORMAL && types[id] !== UNUSED);
  const vocab = Object.fromEntries(
    tokens.filter(({ id }) => types[id] === NORMAL).map(({ id, content }) => [content, id]),
  );
  const [bos, eos] = [given['tokenizer.ggml.bos_token_id'], given['tokenizer.ggml.eos_token_id']];
  const named = [eos, given['tokenizer.ggml.eot_token_id'], given['tokenizer.ggml.eom_token_id']];
  const known = marks.filter(({ content }) => END_MARKS.includes(content)).map(({ id }) => id);
  return {
    'tokenizer.json': jsonBytes({
      added_tokens: marks.map((mark) => ({ ...mark, special: types[mark.id] === CONTROL })),
      normalizer,
      pre_tokenizer: splitter,
      post_processor: null,
      decoder: BYTES,
      model: { type: 'BPE', ignore_merges: wholeWords, vocab, merges: given['tokenizer.ggml.merges'] },
    }),
    'generation_config.json': jsonBytes({
      eos_token_id: [...new Set([...named, ...known])].filter((id) => id !== undefined),
      repetition_penalty: given['general.sampling.penalty_repeat'],
    }),
    'chat.json': jsonBytes({
      template: given['tokenizer.chat_template'],
      bos: texts[bos ?? -1],
      eos: texts[eos ?? -1],
    } satisfies ChatFile),
  };
}
