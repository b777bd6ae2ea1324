// A GGUF file's metadata as the `config.json` that its model would have had.
import { GistlensError } from '@gistlens/base/errors';
import * as v from 'valibot';
import { check, count } from '../files/json.ts';
import type { Header, Metadata } from './header.ts';

const ARCHITECTURES = ['llama', 'qwen2', 'qwen3'];
/** The settings of Mamba's layers and their kin, of RWKV's and of LFM2's. */
const RECURRENT_KEY = /^[^.]+\.(?:ssm|wkv|shortconv)\./;

const generalSchema = v.object({ 'general.architecture': v.string() });
const splitSchema = v.object({ 'split.count': v.optional(count, 1) });
const number = v.optional(v.number());
const shapeSchema = v.object({
  block_count: count,
  context_length: count,
  embedding_length: count,
  feed_forward_length: count,
  expert_count: v.optional(count, 0),
  'attention.head_count': v.pipe(count, v.minValue(1)),
  'attention.head_count_kv': v.optional(count),
  'attention.key_length': v.optional(count),
  'attention.layer_norm_rms_epsilon': v.pipe(v.number(), v.finite()),
  'rope.dimension_count': v.optional(count),
  'rope.freq_base': number,
  'rope.scale_linear': number,
  'rope.scaling.type': v.optional(v.string(), 'linear'),
  'rope.scaling.factor': number,
  'rope.scaling.original_context_length': number,
  'rope.scaling.yarn_attn_factor': number,
  'rope.scaling.yarn_beta_fast': number,
  'rope.scaling.yarn_beta_slow': number,
});

/** Throws for a file that is only a part of a model, or of a kind that we cannot run. */
export function architectureOf(metadata: Metadata, label: string): string {
  const parts = check(splitSchema, metadata, label)['split.count'];
  if (parts > 1) {
    const advice = 'Join them with `llama-gguf-split --merge`.';
    throw new GistlensError('format-unsupported', `${label} is one of ${parts} parts of a split file. ${advice}`);
  }
  const architecture = check(generalSchema, metadata, label)['general.architecture'];
  if (ARCHITECTURES.includes(architecture)) return architecture;
  const reason = Object.keys(metadata).some((key) => RECURRENT_KEY.test(key))
    ? 'whose recurrent layers cannot be cut into channels'
    : `and GGUF files are read only for ${ARCHITECTURES.join(', ')}`;
  throw new GistlensError('model-unsupported', `${label} is of type "${architecture.slice(0, 40)}", ${reason}.`);
}

export function configOf({ metadata, tensors }: Header, architecture: string, label: string) {
  const prefix = `${architecture}.`;
  const own = Object.entries(metadata).filter(([key]) => key.startsWith(prefix));
  const shape = check(
    shapeSchema,
    Object.fromEntries(own.map(([key, value]) => [key.slice(prefix.length), value])),
    label,
  );
  const headSize = shape['attention.key_length'] ?? shape.embedding_length / shape['attention.head_count'];
  if (shape.expert_count > 0 || (shape['rope.dimension_count'] ?? headSize) !== headSize) {
    const what = shape.expert_count > 0 ? 'is a mixture of experts' : 'rotates only a part of each head';
    throw new GistlensError('model-unsupported', `${label} ${what}, which is not supported.`);
  }
  const scaling = shape['rope.scaling.type'];
  return {
    model_type: architecture,
    vocab_size: tensors.get('token_embd.weight')?.shape[0],
    hidden_size: shape.embedding_length,
    intermediate_size: shape.feed_forward_length,
    num_hidden_layers: shape.block_count,
    num_attention_heads: shape['attention.head_count'],
    num_key_value_heads: shape['attention.head_count_kv'],
    head_dim: headSize,
    max_position_embeddings: shape.context_length,
    rms_norm_eps: shape['attention.layer_norm_rms_epsilon'],
    rope_theta: shape['rope.freq_base'],
    rope_scaling: {
      rope_type: scaling === 'none' ? 'default' : scaling,
      // To llama.cpp, a factor of 0 is none.
      factor: (shape['rope.scaling.factor'] ?? shape['rope.scale_linear']) || 1,
      original_max_position_embeddings: shape['rope.scaling.original_context_length'],
      attention_factor: shape['rope.scaling.yarn_attn_factor'],
      beta_fast: shape['rope.scaling.yarn_beta_fast'],
      beta_slow: shape['rope.scaling.yarn_beta_slow'],
    },
    attention_bias: tensors.has('blk.0.attn_output.bias'),
    tie_word_embeddings: !tensors.has('output.weight'),
  };
}
