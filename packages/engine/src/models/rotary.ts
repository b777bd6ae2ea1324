// Rotary positions (Su et al., 2021), and the ways that checkpoints stretch them over longer texts.
import { GistlensError } from '@gistlens/base/errors';
import * as v from 'valibot';
import type { Rotary } from '../graph/graph.ts';

const positive = v.pipe(v.number(), v.gtValue(0));

/** `rope_scaling`, which transformers 5 calls `rope_parameters`. */
export const RotaryConfig = v.object({
  rope_type: v.nullish(v.string()),
  type: v.nullish(v.string(), 'default'),
  rope_theta: v.nullish(positive),
  factor: v.nullish(positive),
  original_max_position_embeddings: v.nullish(positive),
  low_freq_factor: v.nullish(positive, 1),
  high_freq_factor: v.nullish(positive, 4),
  beta_fast: v.nullish(positive, 32),
  beta_slow: v.nullish(positive, 1),
  attention_factor: v.nullish(positive),
  mscale: v.nullish(v.number()),
  mscale_all_dim: v.nullish(v.number()),
  truncate: v.nullish(v.boolean(), true),
  /** Ours: what each frequency is divided by, which is all that a GGUF file says of Llama 3's scaling. */
  divisors: v.optional(v.array(positive), []),
});

const clamped = (value: number) => Math.max(0, Math.min(1, value));

export function rotaryOf(
  config: v.InferOutput<typeof RotaryConfig>,
  base: number,
  size: number,
  window: number,
): Rotary {
  const { low_freq_factor: low, high_freq_factor: high, mscale, mscale_all_dim: mscaleOfAll } = config;
  const type = config.rope_type ?? config.type;
  const trained = config.original_max_position_embeddings ?? window;
  const factor = config.factor ?? window / trained;
  /** The pair of dimensions that turns so often over the trained length. */
  const pairOf = (turns: number, round: typeof Math.floor) =>
    (config.truncate ? round : Number)((size * Math.log(trained / (2 * Math.PI * turns))) / (2 * Math.log(base)));
  const first = Math.max(0, pairOf(config.beta_fast, Math.floor));
  const last = Math.min(size - 1, pairOf(config.beta_slow, Math.ceil));

  /** How far each kind slows a pair down by `factor`, from 0 to 1. */
  const slowing = new Map<string, (pair: number, frequency: number) => number>([
    ['default', () => 0],
    // It sets in only beyond the window.
    ['dynamic', () => 0],
    ['linear', () => 1],
    ['llama3', (_, frequency) => 1 - clamped(((trained * frequency) / (2 * Math.PI) - low) / (high - low))],
    // Peng et al., 2024.
    ['yarn', (pair) => clamped((pair - first) / (last - first || 0.001))],
  ]).get(type);
  if (!slowing)
    throw new GistlensError('model-unsupported', `Rotary positions of the type "${type}" are not supported.`);

  const sharpening = (weight: number) => 1 + 0.1 * weight * Math.log(Math.max(1, factor));
  const yarnScale = mscale && mscaleOfAll ? sharpening(mscale) / sharpening(mscaleOfAll) : sharpening(1);
  return {
    frequencies: new Float32Array(size / 2).map((_, pair) => {
      const frequency = base ** ((-2 * pair) / size);
      const part = slowing(pair, frequency);
      return (frequency * (1 - part + part / factor)) / (config.divisors[pair] ?? 1);
    }),
    scale: type === 'yarn' ? (config.attention_factor ?? yarnScale) : 1,
  };
}
