// BERT's older tokenizer files, `vocab.txt` and `tokenizer_config.json`, as the content of a `tokenizer.json`.
import * as v from 'valibot';
import { check, invalid, parseJson } from '../files/json.ts';

const SPECIAL = ['[PAD]', '[UNK]', '[CLS]', '[SEP]', '[MASK]'];
const configSchema = v.object({
  do_lower_case: v.nullish(v.boolean(), true),
  tokenize_chinese_chars: v.nullish(v.boolean(), true),
  strip_accents: v.nullish(v.boolean()),
});

export function convertWordPieces(
  vocabularyFile: Uint8Array,
  configFile: Uint8Array | undefined,
  folder: string,
): object {
  const label = `tokenizer_config.json in ${folder}`;
  const config = check(configSchema, configFile ? parseJson(configFile, label) : {}, label);
  const pieces = new TextDecoder()
    .decode(vocabularyFile)
    .replace(/\r?\n$/, '')
    .split(/\r?\n/);
  const vocab = Object.fromEntries(pieces.map((piece, id) => [piece, id]));
  const lacking = ['[UNK]', '[CLS]', '[SEP]'].find((mark) => !(mark in vocab));
  if (lacking) throw invalid(`vocab.txt in ${folder}`, `it lacks ${lacking}`);
  return {
    added_tokens: SPECIAL.flatMap((content) =>
      content in vocab ? { id: vocab[content], content, special: true } : [],
    ),
    normalizer: {
      type: 'BertNormalizer',
      clean_text: true,
      handle_chinese_chars: config.tokenize_chinese_chars,
      strip_accents: config.strip_accents ?? null,
      lowercase: config.do_lower_case,
    },
    pre_tokenizer: { type: 'BertPreTokenizer' },
    post_processor: { type: 'BertProcessing', cls: ['[CLS]', vocab['[CLS]']], sep: ['[SEP]', vocab['[SEP]']] },
    decoder: { type: 'WordPiece', prefix: '##' },
    model: { type: 'WordPiece', unk_token: '[UNK]', continuing_subword_prefix: '##', vocab },
  };
}
