// Llama (Touvron et al., 2023), which SmolLM2 is too. Qwen2 (Yang et al., 2024) adds biases to its queries, keys and
// values, and Qwen3 (Yang et al., 2025) norms each head of its queries and keys instead.
import { GistlensError } from '@gistlens/base/errors';
import * as v from 'valibot';
import type { Value } from '../graph/graph.ts';
import { checkpointWeight, joinProjections, type Recorder, record } from '../graph/recorder.ts';
import { activationNamed, type Family, parseConfig, size } from './model.ts';
import { RotaryConfig, rotaryOf } from './rotary.ts';
import { TABLES } from './tables.ts';

const Config = v.object({
  vocab_size: size(1_000_000),
  hidden_size: size(8192),
  intermediate_size: size(32_768),
  num_hidden_layers: size(128),
  num_attention_heads: size(128),
  num_key_value_heads: v.nullish(size(128)),
  head_dim: v.nullish(size(1024)),
  max_position_embeddings: size(2 ** 24),
  hidden_act: v.optional(v.string(), 'silu'),
  rms_norm_eps: v.optional(v.number(), 1e-6),
  rope_theta: v.nullish(v.pipe(v.number(), v.gtValue(1)), 10_000),
  rope_scaling: v.nullish(RotaryConfig, {}),
  rope_parameters: v.nullish(RotaryConfig),
  attention_bias: v.optional(v.boolean(), false),
  mlp_bias: v.optional(v.boolean()),
  use_sliding_window: v.nullish(v.boolean()),
  sliding_window: v.nullish(size(2 ** 24)),
  tie_word_embeddings: v.optional(v.boolean(), false),
});

export const llama: Family = (json, apart) => network('llama', json, apart);
export const qwen2: Family = (json, apart) => network('qwen2', json, apart);
export const qwen3: Family = (json, apart) => network('qwen3', json, apart);

function network(family: 'llama' | 'qwen2' | 'qwen3', json: unknown, apart: readonly string[]): ReturnType<Family> {
  const config = parseConfig(Config, json);
  const { hidden_size: width, num_attention_heads: count, num_hidden_layers: layers, rms_norm_eps: epsilon } = config;
  const { vocab_size: vocabulary, max_position_embeddings: places } = config;
  const keyHeads = config.num_key_value_heads ?? count;
  if (config.mlp_bias || count % keyHeads !== 0) {
    const what = config.mlp_bias ? 'biases in its feed-forward layers' : 'uneven groups of heads';
    throw new GistlensError('model-unsupported', `A ${family} model with ${what} is not supported.`);
  }
  const headSize = config.head_dim ?? (family === 'qwen3' ? 128 : Math.floor(width / count));
  const heads = { count, size: headSize, scale: headSize ** -0.5 };
  const activation = activationNamed(config.hidden_act);
  const biased = { in: family === 'qwen2' || config.attention_bias, out: family !== 'qwen2' && config.attention_bias };
  const rope = config.rope_parameters ?? config.rope_scaling;

  const tensor = (name: string, rows: number, columns: number, quantized = false) =>
    checkpointWeight({ name, checkpointNames: [`model.${name}`, name], rows, columns, quantized });
  const projection = (name: string, outputs: number, inputs: number, hasBias = false) => ({
    weight: tensor(`${name}_proj.weight`, outputs, inputs, true),
    bias: hasBias ? tensor(`${name}_proj.bias`, 1, outputs) : undefined,
  });
  const norm = (g: Recorder, x: Value, name: string) =>
    g.norm(x, { gain: tensor(`${name}.weight`, 1, width), epsilon });
  const table = tensor('embed_tokens.weight', vocabulary, width, true);
  const isTied = config.tie_word_embeddings && !apart.includes(TABLES.head);

  function attend(g: Recorder, x: Value, layer: number) {
    const name = `layers.${layer}.self_attn`;
    const of = (part: string, amount: number) => projection(`${name}.${part}`, amount * headSize, width, biased.in);
    const gain = (part: string) => tensor(`${name}.${part}_norm.weight`, 1, headSize);
    const normed = norm(g, x, `layers.${layer}.input_layernorm`);
    const mixed = g.causalAttention({
      x: g.linear(normed, joinProjections([of('q', count), of('k', keyHeads)])),
      values: g.linear(normed, of('v', keyHeads)),
      heads,
      keyHeads,
      norms: family === 'qwen3' ? { queries: gain('q'), keys: gain('k'), epsilon } : undefined,
      layer,
    });
    return g.linear(mixed, projection(`${name}.o`, width, mixed.width, biased.out), { residual: x });
  }

  function feedForward(g: Recorder, x: Value, name: string) {
    const widen = (part: string) => projection(`${name}.mlp.${part}`, config.intermediate_size, width);
    const normed = norm(g, x, `${name}.post_attention_layernorm`);
    const hidden = g.linear(normed, joinProjections([widen('gate'), widen('up')]), { activation, gated: true });
    return g.linear(hidden, projection(`${name}.mlp.down`, width, hidden.width), { residual: x });
  }

  const step = record((g) => {
    let x = g.embed({ table, scale: 1 });
    for (let layer = 0; layer < layers; layer++) x = feedForward(g, attend(g, x, layer), `layers.${layer}`);
    return [g.linear(norm(g, x, 'norm'), { weight: isTied ? table : tensor(TABLES.head, vocabulary, width, true) })];
  });

  return {
    role: 'causal',
    family,
    text: { olderTokenizer: { kind: 'none' } },
    miniature: (tokens) => ({
      model_type: family,
      vocab_size: tokens,
      hidden_size: 64,
      head_dim: headSize,
      intermediate_size: 32,
      num_hidden_layers: 2,
      num_attention_heads: 2 * (count / keyHeads),
      num_key_value_heads: 2,
      max_position_embeddings: 256,
    }),
    width,
    vocabulary,
    // Within a sliding window, attention is the ordinary kind.
    window: Math.min(places, (config.use_sliding_window && config.sliding_window) || places),
    heads,
    keyHeads,
    layers,
    rotary: rotaryOf(rope, rope.rope_theta ?? config.rope_theta, headSize, places),
    input: record((g) => [g.embed({ table, scale: 1 })]),
    prefill: { ops: step.ops.slice(0, step.ops.findLastIndex((op) => 'heads' in op) + 1), outputs: [] },
    step,
  };
}
