// T5 (Raffel et al., 2020), and Flan-T5 (Chung et al., 2022), which gates its feed-forward layers and has its own head.
import * as v from 'valibot';
import type { RelativeBias, Value } from '../graph/graph.ts';
import { checkpointWeight, joinProjections, type Recorder, record } from '../graph/recorder.ts';
import { activationNamed, type Family, parseConfig, size } from './model.ts';
import { TABLES, tokenTables } from './tables.ts';

const Config = v.object({
  vocab_size: size(1_000_000),
  d_model: size(8192),
  d_kv: size(1024),
  d_ff: size(32_768),
  num_heads: size(128),
  num_layers: size(64),
  num_decoder_layers: v.nullish(size(64)),
  // T5 has no position table; this is the length that it was trained on.
  n_positions: v.optional(size(4096), 512),
  relative_attention_num_buckets: v.optional(size(1024), 32),
  relative_attention_max_distance: v.optional(size(4096), 128),
  layer_norm_epsilon: v.optional(v.number(), 1e-6),
  feed_forward_proj: v.optional(v.string(), 'relu'),
  tie_word_embeddings: v.optional(v.boolean(), true),
  // From transformers 5, which calls every T5 tied. Before it, only a tied head was scaled.
  scale_decoder_outputs: v.nullish(v.boolean()),
});

type Stack = 'encoder' | 'decoder';

/** Half of `buckets` are exact distances; the rest grow logarithmically up to `reach`. */
function bucketOf(distance: number, buckets: number, reach: number): number {
  const exact = Math.floor(buckets / 2);
  if (distance < exact) return distance;
  // Rounded to f32 where PyTorch rounds, so that a distance on a bucket's edge falls on the same side.
  const ratio = Math.fround(Math.fround(Math.log(distance / exact)) / Math.fround(Math.log(reach / exact)));
  return Math.min(buckets - 1, exact + Math.floor(Math.fround(ratio * (buckets - exact))));
}

export const t5: Family = (json, apart) => {
  const config = parseConfig(Config, json);
  const { d_model: width, vocab_size: vocabulary, num_heads: count, tie_word_embeddings: tied } = config;
  const scaled = config.scale_decoder_outputs ?? tied;
  const inner = count * config.d_kv;
  const heads = { count, size: config.d_kv, scale: 1 };
  const layers = { encoder: config.num_layers, decoder: config.num_decoder_layers ?? config.num_layers };
  const feedForward = config.feed_forward_proj;
  const gated = feedForward.startsWith('gated-');
  const activation = activationNamed(feedForward === 'gated-gelu' ? 'gelu_new' : feedForward.replace('gated-', ''));

  const tensor = (name: string, rows: number, columns: number, quantized = false) =>
    checkpointWeight({ name: `${name}.weight`, checkpointNames: [`${name}.weight`], rows, columns, quantized });
  const projection = (name: string, outputs: number, inputs: number) => ({
    weight: tensor(name, outputs, inputs, true),
  });
  const projections = (name: string, letters: string) =>
    joinProjections([...letters].map((letter) => projection(`${name}.${letter}`, inner, width)));
  const norm = (g: Recorder, x: Value, name: string) =>
    g.norm(x, { gain: tensor(name, 1, width), epsilon: config.layer_norm_epsilon });
  const tables = tokenTables({
    rows: vocabulary,
    columns: width,
    tied,
    // An unscaled head is nearly always the model's own, so a pack that left it out is refused, and writes no nonsense.
    apart: scaled ? apart : [...apart, TABLES.head],
    namesOf: (name) => [name],
  });
  const embed = (g: Recorder, stack: Stack) => g.embed({ table: tables[stack], scale: 1 });

  /** The encoder gives half its buckets to each direction; the decoder only looks back. */
  function relativeBias(stack: Stack): RelativeBias {
    const { relative_attention_num_buckets: buckets, relative_attention_max_distance: reach } = config;
    const half = Math.floor(buckets / 2);
    return {
      table: tensor(`${stack}.block.0.layer.0.SelfAttention.relative_attention_bias`, buckets, count),
      bucket: (distance) =>
        stack === 'encoder'
          ? (distance > 0 ? half : 0) + bucketOf(Math.abs(distance), half, reach)
          : bucketOf(Math.max(0, -distance), buckets, reach),
      reach,
    };
  }

  /** `x + output(body(norm(x)))`, where `body` is given the name of the sub-layer's module. */
  function sublayer(
    g: Recorder,
    x: Value,
    name: string,
    module: string,
    output: string,
    body: (x: Value, module: string) => Value,
  ) {
    const hidden = body(norm(g, x, `${name}.layer_norm`), `${name}.${module}`);
    return g.linear(hidden, projection(`${name}.${module}.${output}`, width, hidden.width), { residual: x });
  }

  function run(g: Recorder, stack: Stack) {
    const decoding = stack === 'decoder';
    let x = embed(g, stack);
    for (let layer = 0; layer < layers[stack]; layer++) {
      const name = `${stack}.block.${layer}.layer`;
      x = sublayer(g, x, `${name}.0`, 'SelfAttention', 'o', (h, module) =>
        g.selfAttention(decoding ? 'cached' : 'full', g.linear(h, projections(module, 'qkv')), heads),
      );
      if (decoding) {
        x = sublayer(g, x, `${name}.1`, 'EncDecAttention', 'o', (h, module) =>
          g.channelAttention(g.linear(h, projections(module, 'q')), heads, layer),
        );
      }
      x = sublayer(g, x, `${name}.${decoding ? 2 : 1}`, 'DenseReluDense', 'wo', (h, module) => {
        const widen = (part: string) => projection(`${module}.${part}`, config.d_ff, width);
        return g.linear(h, joinProjections((gated ? ['wi_0', 'wi_1'] : ['wi']).map(widen)), { activation, gated });
      });
    }
    return norm(g, x, `${stack}.final_layer_norm`);
  }

  return {
    role: 'writer',
    family: 't5',
    text: {
      olderTokenizer: { kind: 'sentence-pieces' },
      generation: { eos_token_id: 1, decoder_start_token_id: 0 },
      taskPrefix: 'summarize: ',
      aspectPrefix: '',
    },
    miniature: (tokens) => ({
      model_type: 't5',
      vocab_size: tokens,
      d_model: 2 * heads.size,
      d_kv: heads.size,
      d_ff: 32,
      num_heads: 2,
      num_layers: 1,
      feed_forward_proj: gated ? feedForward : `gated-${feedForward}`,
    }),
    width,
    vocabulary,
    window: config.n_positions,
    maxOutputTokens: config.n_positions,
    heads,
    input: record((g) => [embed(g, 'encoder')]),
    encode: record((g) => {
      const encoded = run(g, 'encoder');
      return Array.from({ length: layers.decoder }, (_, layer) =>
        g.linear(encoded, projections(`decoder.block.${layer}.layer.1.EncDecAttention`, 'kv')),
      );
    }, relativeBias('encoder')),
    step: record(
      (g) => [g.linear(run(g, 'decoder'), { weight: tables.head }, { scale: scaled ? width ** -0.5 : 1 })],
      relativeBias('decoder'),
    ),
  };
};
