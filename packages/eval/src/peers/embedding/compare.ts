// Embedding on one device: finds the peer's best batch in each format, and then lets the engines take turns.
import { messageOf } from '@gistlens/base/errors';
import type { Device } from '../browser/engine.ts';
import { hasFormat, VERSIONS } from '../prepare.ts';
import type { Venue } from '../venue.ts';
import { visit } from '../visit.ts';
import { agreement, type EmbeddingComparison, type Entrant, type Entry } from './results.ts';
import { sentencesOf } from './text.ts';

const PEER = 'transformers.js 4';
const FORMATS: Record<Device, string[]> = { wasm: ['q8', 'fp32'], webgpu: ['fp16', 'q4f16', 'q4', 'fp32', 'q8'] };
/** In sentences. A GPU wants more at once. */
const BATCHES: Record<Device, number[]> = { wasm: [16, 4, 64], webgpu: [64, 16, 256] };
/** A software GPU would take an hour over what the others are given. */
const WORDS = { full: 10_000, onSoftware: 100 };
/** WebAssembly is optimized once it has run for a while. */
const WARM_UP_SENTENCES = 50;

export async function compareEmbedding(
  { site, profile, machine }: Venue,
  model: string,
  device: Device,
  plan: { rounds: number; words?: number },
): Promise<EmbeddingComparison> {
  const onSoftware = device === 'webgpu' && machine.software;
  const { rounds, words = onSoftware ? WORDS.onSoftware : WORDS.full } = plan;
  const sentences = sentencesOf(words);
  // Shaders are compiled for the shapes that they meet.
  const warmUp = device === 'wasm' ? sentences.slice(0, WARM_UP_SENTENCES) : sentences;
  const takeTurn = ({ engine, format, batch }: Entrant) =>
    visit(site.url, profile, async ({ call }) => {
      await call('loadEmbedder', { engine, device, model, format, cache: false });
      await call('embed', { sentences: warmUp, batch });
      const { totalMs, vectors } = await call('embed', { sentences, batch });
      return { totalMs, vectors: JSON.parse(vectors) as number[][] };
    });

  const entries: Entry[] = [{ engine: 'gistlens', format: 'q8', timesMs: [] }];
  const { vectors: ours } = await takeTurn(entries[0]);
  const trials: EmbeddingComparison['trials'] = [];
  // The peer leaves q8's products to WebAssembly, which beats a software GPU and would say nothing of WebGPU.
  for (const format of FORMATS[device].filter((own) => !(onSoftware && own === 'q8'))) {
    let best: { entry: Entry; totalMs: number } | undefined;
    for (const batch of new Set(BATCHES[device].map((size) => Math.min(size, sentences.length)))) {
      const entrant = { engine: PEER, format, batch } as const;
      try {
        if (!hasFormat(model, format)) throw new Error('The hub did not have this format.');
        const { totalMs, vectors } = await takeTurn(entrant);
        const entry = { ...entrant, timesMs: [], cosine: agreement(ours, vectors) };
        if (!best || totalMs < best.totalMs) best = { entry, totalMs };
        trials.push({ ...entrant, totalMs });
      } catch (error) {
        trials.push({ ...entrant, fault: messageOf(error).split('\n')[0] });
      }
      const { fault, totalMs = 0 } = trials[trials.length - 1];
      console.log(`  ${PEER}, ${format}, batches of ${batch}: ${fault ?? `${Math.round(totalMs)} ms`}`);
    }
    if (best) entries.push(best.entry);
  }

  for (let round = 0; round < rounds; round++) {
    // Each round is opened by another engine.
    for (const place of entries.keys()) {
      const entry = entries[(place + round) % entries.length];
      entry.timesMs.push((await takeTurn(entry)).totalMs);
    }
  }
  return { model, device, machine, versions: VERSIONS, words, sentences: sentences.length, trials, entries };
}
