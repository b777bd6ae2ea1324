// BERT (Devlin et al., 2019), with RoBERTa (Liu et al., 2019) and XLM-R (Conneau et al., 2020) as its variants: they
// count positions from after the padding token's id, and name their classifier otherwise.
import { GistlensError } from '@gistlens/base/errors';
import * as v from 'valibot';
import type { Value, Weight } from '../graph/graph.ts';
import { checkpointWeight, joinProjections, type Recorder, record } from '../graph/recorder.ts';
import { activationNamed, type Family, POOLINGS, parseConfig, size } from './model.ts';

const Config = v.object({
  architectures: v.nullish(v.array(v.string()), []),
  vocab_size: size(1_000_000),
  hidden_size: size(8192),
  intermediate_size: size(32_768),
  num_hidden_layers: size(64),
  num_attention_heads: size(128),
  max_position_embeddings: size(16_384),
  type_vocab_size: v.optional(size(16), 2),
  pad_token_id: v.nullish(v.pipe(v.number(), v.integer(), v.minValue(0)), 1),
  hidden_act: v.optional(v.string(), 'gelu'),
  layer_norm_eps: v.optional(v.number(), 1e-12),
  position_embedding_type: v.nullish(v.string(), 'absolute'),
  is_decoder: v.nullish(v.boolean()),
  id2label: v.nullish(v.record(v.string(), v.string()), { 0: 'LABEL_0', 1: 'LABEL_1' }),
  /** Ours: what the files of Sentence Transformers say. */
  sentences: v.optional(
    v.object({
      pooling: v.optional(v.picklist(POOLINGS), 'mean'),
      tokens: v.optional(v.pipe(v.number(), v.integer(), v.minValue(16))),
      query: v.optional(v.string(), ''),
      passage: v.optional(v.string(), ''),
    }),
    {},
  ),
});

const ROBERTA = { prefix: 'roberta', classifier: ['classifier.dense', 'classifier.out_proj'], skipsPadding: true };
const VARIANTS = {
  bert: { prefix: 'bert', classifier: ['pooler.dense', 'classifier'], skipsPadding: false, older: 'word-pieces' },
  roberta: { ...ROBERTA, older: 'byte-pairs' },
  'xlm-roberta': { ...ROBERTA, older: 'none' },
} as const;

export const bert: Family = (json) => network('bert', json);
export const roberta: Family = (json) => network('roberta', json);
export const xlmRoberta: Family = (json) => network('xlm-roberta', json);

function network(family: keyof typeof VARIANTS, json: unknown): ReturnType<Family> {
  const config = parseConfig(Config, json);
  if (config.position_embedding_type !== 'absolute' || config.is_decoder) {
    const what = config.is_decoder ? 'as a decoder' : `with "${config.position_embedding_type}" positions`;
    throw new GistlensError('model-unsupported', `A ${family} model ${what} is not supported.`);
  }
  const variant = VARIANTS[family];
  const { hidden_size: width, num_attention_heads: count, max_position_embeddings: places } = config;
  const heads = { count, size: width / count, scale: (width / count) ** -0.5 };
  const activation = activationNamed(config.hidden_act);
  const offset = variant.skipsPadding ? config.pad_token_id + 1 : 0;
  if (offset >= places) throw new GistlensError('checkpoint-invalid', 'config.json leaves no position for a token.');
  const segments = Math.min(2, config.type_vocab_size);

  // A checkpoint without a head lacks the prefix, and the first ones called a norm's terms gamma and beta.
  const namesOf = (name: string) =>
    [name, name.replace('Norm.weight', 'Norm.gamma').replace('Norm.bias', 'Norm.beta')].flatMap((own) => [
      `${variant.prefix}.${own}`,
      own,
    ]);
  const tensor = (name: string, rows: number, columns: number, quantized = false) =>
    checkpointWeight({ name, checkpointNames: [...new Set(namesOf(name))], rows, columns, quantized });
  const projection = (name: string, outputs = width, inputs = width, quantized = true) => ({
    weight: tensor(`${name}.weight`, outputs, inputs, quantized),
    bias: tensor(`${name}.bias`, 1, outputs),
  });
  const norm = (g: Recorder, x: Value, name: string) =>
    g.norm(x, {
      gain: tensor(`${name}.LayerNorm.weight`, 1, width),
      bias: tensor(`${name}.LayerNorm.bias`, 1, width),
      epsilon: config.layer_norm_eps,
    });

  /** The positions once for each segment, with that segment's embedding added. */
  const positions: Weight = {
    name: 'positions by segment',
    rows: segments * places,
    columns: width,
    source: {
      parts: [
        tensor('embeddings.position_embeddings.weight', places, width),
        tensor('embeddings.token_type_embeddings.weight', config.type_vocab_size, width),
      ].flatMap(({ source }) => source.parts),
      compute: ([ofPlace, ofSegment]) =>
        new Float32Array(segments * ofPlace.length).map(
          (_, i) => ofPlace[i % ofPlace.length] + ofSegment[Math.floor(i / ofPlace.length) * width + (i % width)],
        ),
    },
  };

  const encode = record((g) => {
    const table = tensor('embeddings.word_embeddings.weight', config.vocab_size, width, true);
    let x = norm(g, g.embed({ table, scale: 1, positions: { table: positions, offset } }), 'embeddings');
    const addTo = (residual: Value, hidden: Value, name: string) =>
      norm(g, g.linear(hidden, projection(`${name}.dense`, width, hidden.width), { residual }), name);
    for (let layer = 0; layer < config.num_hidden_layers; layer++) {
      const name = `encoder.layer.${layer}`;
      const parts = ['query', 'key', 'value'].map((part) => projection(`${name}.attention.self.${part}`));
      x = addTo(x, g.selfAttention('full', g.linear(x, joinProjections(parts)), heads), `${name}.attention.output`);
      const widen = projection(`${name}.intermediate.dense`, config.intermediate_size);
      x = addTo(x, g.linear(x, widen, { activation }), `${name}.output`);
    }
    return [x];
  });

  const { pooling, tokens = places, ...prompts } = config.sentences;
  const labels = Object.values(config.id2label);
  const [hidden, out] = variant.classifier;
  return {
    role: 'encoder',
    family,
    width,
    vocabulary: config.vocab_size,
    window: Math.min(places - offset, tokens),
    text: { olderTokenizer: { kind: variant.older } },
    miniature: (vocabulary) => ({
      model_type: family,
      vocab_size: vocabulary,
      hidden_size: 2 * heads.size,
      intermediate_size: 32,
      num_hidden_layers: 1,
      num_attention_heads: 2,
      max_position_embeddings: 128,
      hidden_act: config.hidden_act,
    }),
    encode,
    segmentOffset: (segments - 1) * places,
    pooling,
    prompts,
    ...(config.architectures.some((name) => name.endsWith('ForSequenceClassification')) && {
      classifier: {
        labels,
        hidden: projection(hidden, width, width, false),
        out: projection(out, labels.length, width, false),
      },
    }),
    ...(config.architectures.some((name) => name.endsWith('ForQuestionAnswering')) && {
      classifier: { labels: ['start', 'end'], out: projection('qa_outputs', 2, width, false) },
    }),
  };
}
