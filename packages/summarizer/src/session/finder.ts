// An encoder as the finder: text in, vectors out.
import { vectorOf } from '../find/vector.ts';
import { hashOf } from '../hash.ts';
import type { LoadedEncoder } from '../loaded-model.ts';
import type { Finder, Vector } from '../method.ts';
import { sum } from '../totals.ts';

/** No one language needs so many tokens. */
const MULTILINGUAL_VOCABULARY = 100_000;
/** About 100 MB of the named finders' vectors, and more than the statements of the largest input. */
const MOST_KEPT = 200_000;

/** Some models put all vectors in a narrow cone, as these unrelated texts show. Theirs are measured from its axis. */
const PROBES = [
  'The rent is due in May.',
  'volcano',
  'She sang well.',
  'protein folding',
  'Who won the cup?',
  'salt',
  'Press the red key.',
  'justice',
];
/** The squared length of those texts' mean direction: about 0.2 for the named finders, and 0.8 for E5. */
const NARROW = 0.5;

function normalized(values: Float32Array): Float32Array {
  const length = Math.hypot(...values) || 1;
  return values.map((value) => value / length);
}

function axisOf(probes: readonly Float32Array[]): Float32Array {
  const mean = probes[0].map((_, i) => sum(probes, (probe) => probe[i]) / probes.length);
  return Math.hypot(...mean) ** 2 > NARROW ? mean : mean.fill(0);
}

export function finderOf({ encoder, tokenizer, fingerprint }: LoadedEncoder): (signal: AbortSignal) => Finder {
  const { width, window, vocabulary, prompts } = encoder.model;
  const kept = new Map<number, Vector>();
  /** By prompt. */
  const axes = new Map<string, Float32Array>();

  /** A text beyond the window is read in equal pieces, whose vectors are added. */
  async function directions(texts: readonly string[], prompt: string, signal: AbortSignal): Promise<Float32Array[]> {
    const opening = [...tokenizer.opening, ...tokenizer.encode(prompt)];
    const room = Math.max(1, window - opening.length - tokenizer.closing.length);
    const pieces = texts.flatMap((text, owner) => {
      const ids = tokenizer.encode(text);
      const count = Math.ceil(ids.length / room) || 1;
      const size = Math.ceil(ids.length / count);
      return Array.from({ length: count }, (_, i) => ({
        owner,
        tokens: [...opening, ...ids.slice(i * size, (i + 1) * size), ...tokenizer.closing],
      }));
    });
    const sums = texts.map(() => new Float32Array(width));
    for (const [index, pooled] of (await encoder.run(pieces, { signal })).entries()) {
      const own = sums[pieces[index].owner];
      for (let i = 0; i < width; i++) own[i] += pooled[i];
    }
    return sums.map(normalized);
  }

  async function embed(texts: readonly string[], prompt: string, signal: AbortSignal): Promise<Vector[]> {
    const origin = axes.get(prompt) ?? axisOf(await directions(PROBES, prompt, signal));
    axes.set(prompt, origin);
    return (await directions(texts, prompt, signal)).map((own) => vectorOf(own.map((value, i) => value - origin[i])));
  }

  async function passages(texts: readonly string[], signal: AbortSignal): Promise<Vector[]> {
    const found = new Map(texts.map((text) => [text, kept.get(hashOf(text))]));
    const missing = [...found.keys()].filter((text) => !found.get(text));
    for (const [index, vector] of (await embed(missing, prompts.passage, signal)).entries()) {
      found.set(missing[index], vector);
      kept.set(hashOf(missing[index]), vector);
    }
    for (const oldest of kept.keys()) if (kept.size <= MOST_KEPT || !kept.delete(oldest)) break;
    return texts.map((text) => found.get(text) as Vector);
  }

  return (signal) => ({
    isMultilingual: vocabulary >= MULTILINGUAL_VOCABULARY,
    fingerprint,
    kept,
    passages: (texts) => passages(texts, signal),
    queries: (texts) =>
      prompts.query === prompts.passage ? passages(texts, signal) : embed(texts, prompts.query, signal),
  });
}
