// A checkpoint's own search settings, read as `generate` in transformers reads them.

import { GistlensError } from '@gistlens/base/errors';
import { MAX_BEAMS, type Model, type Search } from '@gistlens/engine';
import * as v from 'valibot';
import { check, count, invalid } from '../files/json.ts';

/** Settings that change what `generate` writes and that we lack, each with the value that turns it off. */
const UNSUPPORTED: Record<string, unknown> = {
  do_sample: false,
  repetition_penalty: 1,
  encoder_repetition_penalty: 1,
  encoder_no_repeat_ngram_size: 0,
  num_beam_groups: 1,
  penalty_alpha: 0,
  guidance_scale: 1,
  renormalize_logits: false,
  bad_words_ids: [],
  force_words_ids: [],
  forced_decoder_ids: [],
  suppress_tokens: [],
  begin_suppress_tokens: [],
  sequence_bias: [],
  stop_strings: [],
  exponential_decay_length_penalty: null,
  watermarking_config: null,
};

/** For a checkpoint that gives no length. That of transformers, 20, is too short for a summary. */
const DEFAULT_MAX_TOKENS = 200;

const amount = v.nullish(count);
const token = v.nullish(
  v.union(
    [
      count,
      v.pipe(
        v.strictTuple([count]),
        v.transform(([id]) => id),
      ),
    ],
    'one token id is needed',
  ),
);
const anyObject = v.looseObject({});

const configSchema = v.looseObject({
  _name_or_path: v.nullish(v.string(), ''),
  task_specific_params: v.nullish(v.object({ summarization: v.optional(anyObject) })),
});

const settingsSchema = v.looseObject({
  num_beams: amount,
  min_length: amount,
  max_length: amount,
  min_new_tokens: amount,
  max_new_tokens: amount,
  no_repeat_ngram_size: amount,
  length_penalty: v.nullish(v.number(), 1),
  early_stopping: v.nullish(v.union([v.boolean(), v.literal('never')]), false),
  bos_token_id: token,
  eos_token_id: token,
  decoder_start_token_id: token,
  forced_bos_token_id: token,
  forced_eos_token_id: token,
  force_bos_token_to_be_generated: v.nullish(v.boolean()),
  prefix: v.nullish(v.string()),
});

export interface Settings {
  search: Search;
  prefix: string;
  /** The name that the checkpoint was saved from. */
  trainedAs: string;
}

/** `generation` is the content of `generation_config.json`; older checkpoints keep the same keys in `config.json`. */
export function readSettings(model: Model, configJson: unknown, generation: unknown, folder: string): Settings {
  const label = `The generation configuration of ${folder}`;
  const config = check(configSchema, configJson, `config.json in ${folder}`);
  const { generation: defaults, taskPrefix } = model.text;
  const { eos_token_id, decoder_start_token_id } = { ...defaults, ...config };
  const own = generation === undefined ? { ...defaults, ...config } : check(anyObject, generation, label);
  const task = taskPrefix === undefined ? undefined : config.task_specific_params?.summarization;
  const settings = check(settingsSchema, { eos_token_id, decoder_start_token_id, ...own, ...task }, label);

  const refuse = (name: string) => {
    const advice = 'Remove it from a copy of the checkpoint, and give that folder as the model.';
    const setting = `${name}: ${JSON.stringify(settings[name]).slice(0, 80)}`;
    return new GistlensError(
      'model-unsupported',
      `${folder} asks for ${setting}, which gistlens cannot honour. ${advice}`,
    );
  };
  for (const [name, off] of Object.entries(UNSUPPORTED)) {
    if (JSON.stringify(settings[name] ?? off) !== JSON.stringify(off)) throw refuse(name);
  }
  const beams = settings.num_beams || 1;
  if (beams > MAX_BEAMS) throw refuse('num_beams');

  const startToken = settings.decoder_start_token_id ?? settings.bos_token_id;
  const endToken = settings.eos_token_id;
  if (startToken == null || endToken == null) throw invalid(label, 'it lacks decoder_start_token_id or eos_token_id');
  const legacyFirst = settings.force_bos_token_to_be_generated ? settings.bos_token_id : undefined;
  const forcedFirstToken = settings.forced_bos_token_id ?? legacyFirst ?? undefined;
  const forcedLastToken = settings.forced_eos_token_id ?? undefined;
  if (Math.max(startToken, endToken, forcedFirstToken ?? 0, forcedLastToken ?? 0) >= model.vocabulary) {
    throw invalid(label, `it names a token beyond the model's ${model.vocabulary}`);
  }

  // The `new` lengths do not count the start token.
  const longest = settings.max_new_tokens ? settings.max_new_tokens + 1 : settings.max_length || DEFAULT_MAX_TOKENS;
  const shortest = settings.min_new_tokens ? settings.min_new_tokens + 1 : (settings.min_length ?? 0);
  const maxTokens = Math.min(longest, model.maxOutputTokens);
  const search: Search = {
    beams,
    minTokens: Math.min(shortest, maxTokens),
    maxTokens,
    lengthPenalty: settings.length_penalty,
    noRepeatNgram: settings.no_repeat_ngram_size ?? 0,
    earlyStopping: settings.early_stopping,
    startToken,
    endToken,
    forcedFirstToken,
    forcedLastToken,
  };
  return {
    search,
    prefix: taskPrefix === undefined ? '' : (settings.prefix ?? taskPrefix),
    trainedAs: config._name_or_path,
  };
}
