// BART (Lewis et al., 2020), and PEGASUS (Zhang et al., 2020) as its variant: PEGASUS norms before each sub-layer and
// at the end of each stack, where BART norms after each sub-layer and after the embeddings; and its positions are fixed.
import * as v from 'valibot';
import type { Value, Weight } from '../graph/graph.ts';
import { checkpointWeight, joinProjections, type Recorder, record } from '../graph/recorder.ts';
import { activationNamed, type Family, parseConfig, size, type WriterDefaults } from './model.ts';
import { tokenTables } from './tables.ts';

const Config = v.object({
  vocab_size: size(1_000_000),
  d_model: size(8192),
  max_position_embeddings: size(4096),
  encoder_layers: size(64),
  decoder_layers: size(64),
  encoder_attention_heads: size(128),
  decoder_attention_heads: size(128),
  encoder_ffn_dim: size(32_768),
  decoder_ffn_dim: size(32_768),
  activation_function: v.optional(v.string(), 'gelu'),
  scale_embedding: v.nullish(v.boolean(), false),
  tie_word_embeddings: v.optional(v.boolean(), true),
});

type Stack = 'encoder' | 'decoder';

/** BART's position tables open with two unused rows. */
const LEARNED_POSITION_OFFSET = 2;

/** Sines in the first half of each row, cosines in the second. */
function sinusoids(rows: number, columns: number): Weight {
  const half = columns / 2;
  const at = (row: number, column: number) =>
    (column < half ? Math.sin : Math.cos)(row / 10_000 ** ((column % half) / half));
  const compute = () => new Float32Array(rows * columns).map((_, i) => at(Math.floor(i / columns), i % columns));
  return { name: 'sinusoids', rows, columns, source: { parts: [], compute } };
}

/** Its masks and spare tokens. */
const PEGASUS_MARKS = Array.from({ length: 103 }, (_, i) =>
  i < 2 ? { text: `<mask_${i + 1}>`, score: 0 } : { text: `<unk_${i}>`, score: -100 },
);

const TEXT = {
  bart: {
    olderTokenizer: { kind: 'byte-pairs' },
    generation: { bos_token_id: 0, eos_token_id: 2, decoder_start_token_id: 2, forced_eos_token_id: 2 },
    aspectPrefix: ' ',
  },
  pegasus: {
    olderTokenizer: { kind: 'sentence-pieces', inserted: PEGASUS_MARKS, splitsAtSpaces: true },
    lineBreak: '<n>',
    generation: { eos_token_id: 1, decoder_start_token_id: 0, forced_eos_token_id: 1 },
    aspectPrefix: '',
  },
} satisfies Record<string, WriterDefaults>;

export const bart: Family = (json, apart) => network('bart', json, apart);
export const pegasus: Family = (json, apart) => network('pegasus', json, apart);

function network(family: keyof typeof TEXT, json: unknown, apart: readonly string[]): ReturnType<Family> {
  const config = parseConfig(Config, json);
  const { d_model: width, vocab_size: vocabulary, max_position_embeddings: window } = config;
  const preNorm = family === 'pegasus';
  const activation = activationNamed(config.activation_function);
  function headsOf(stack: Stack) {
    const count = config[`${stack}_attention_heads`];
    return { count, size: width / count, scale: (width / count) ** -0.5 };
  }

  // A checkpoint saved without its head, as facebook/bart-base is, lacks the `model.` prefix.
  const namesOf = (name: string) => [`model.${name}`, name];
  const tensor = (name: string, rows: number, columns: number, quantized = false) =>
    checkpointWeight({ name, checkpointNames: namesOf(name), rows, columns, quantized });
  const projection = (name: string, outputs = width, inputs = width) => ({
    weight: tensor(`${name}.weight`, outputs, inputs, true),
    bias: tensor(`${name}.bias`, 1, outputs),
  });
  const projections = (name: string, letters: string) =>
    joinProjections([...letters].map((letter) => projection(`${name}.${letter}_proj`)));
  const norm = (g: Recorder, x: Value, name: string) =>
    g.norm(x, { gain: tensor(`${name}.weight`, 1, width), bias: tensor(`${name}.bias`, 1, width), epsilon: 1e-5 });
  const tables = tokenTables({ rows: vocabulary, columns: width, tied: config.tie_word_embeddings, apart, namesOf });

  function embed(g: Recorder, stack: Stack) {
    const table = tables[stack];
    const scale = config.scale_embedding ? Math.sqrt(width) : 1;
    if (preNorm) return g.embed({ table, scale, positions: { table: sinusoids(window, width), offset: 0 } });
    const offset = LEARNED_POSITION_OFFSET;
    const positions = { table: tensor(`${stack}.embed_positions.weight`, window + offset, width), offset };
    return norm(g, g.embed({ table, scale, positions }), `${stack}.layernorm_embedding`);
  }

  /** `x + output(inner(x))`, with the norm where the family puts it. */
  function sublayer(g: Recorder, x: Value, normName: string, outputName: string, inner: (x: Value) => Value) {
    const hidden = inner(preNorm ? norm(g, x, normName) : x);
    const sum = g.linear(hidden, projection(outputName, width, hidden.width), { residual: x });
    return preNorm ? sum : norm(g, sum, normName);
  }

  function run(g: Recorder, stack: Stack) {
    let x = embed(g, stack);
    for (let layer = 0; layer < config[`${stack}_layers`]; layer++) {
      const name = `${stack}.layers.${layer}`;
      x = sublayer(g, x, `${name}.self_attn_layer_norm`, `${name}.self_attn.out_proj`, (h) =>
        g.selfAttention(
          stack === 'encoder' ? 'full' : 'cached',
          g.linear(h, projections(`${name}.self_attn`, 'qkv')),
          headsOf(stack),
        ),
      );
      if (stack === 'decoder') {
        x = sublayer(g, x, `${name}.encoder_attn_layer_norm`, `${name}.encoder_attn.out_proj`, (h) =>
          g.channelAttention(g.linear(h, projection(`${name}.encoder_attn.q_proj`)), headsOf(stack), layer),
        );
      }
      x = sublayer(g, x, `${name}.final_layer_norm`, `${name}.fc2`, (h) =>
        g.linear(h, projection(`${name}.fc1`, config[`${stack}_ffn_dim`]), { activation }),
      );
    }
    return preNorm ? norm(g, x, `${stack}.layer_norm`) : x;
  }

  function miniature(tokens: number) {
    const small = 2 * Math.max(headsOf('encoder').size, headsOf('decoder').size);
    const stacks = (['encoder', 'decoder'] as const).flatMap((stack) => [
      [`${stack}_layers`, 1],
      [`${stack}_attention_heads`, small / headsOf(stack).size],
      [`${stack}_ffn_dim`, 32],
    ]);
    const sizes = { vocab_size: tokens, d_model: small, max_position_embeddings: 128, ...Object.fromEntries(stacks) };
    return { model_type: family, activation_function: config.activation_function, ...sizes };
  }

  const name = 'final_logits_bias';
  const head = {
    weight: tables.head,
    bias: checkpointWeight({
      name,
      checkpointNames: [name],
      rows: 1,
      columns: vocabulary,
      quantized: false,
      optional: true,
    }),
  };
  return {
    role: 'writer',
    family,
    text: TEXT[family],
    miniature,
    width,
    vocabulary,
    window,
    maxOutputTokens: window,
    heads: headsOf('decoder'),
    input: record((g) => [embed(g, 'encoder')]),
    encode: record((g) => {
      const encoded = run(g, 'encoder');
      return Array.from({ length: config.decoder_layers }, (_, layer) =>
        g.linear(encoded, projections(`decoder.layers.${layer}.encoder_attn`, 'kv')),
      );
    }),
    step: record((g) => [g.linear(run(g, 'decoder'), head)]),
  };
}
