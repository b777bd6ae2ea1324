// The dispatches and tables of the cross-attention formula, for one decoder.
import type { Backend, DecoderPlan } from '../../seam/backend.ts';
import { foldSteering } from '../../seam/steering.ts';
import { byPage, type GpuChannel } from './arena.ts';
import { attentionWork } from './decoder-limits.ts';
import { CHUNK_TOKENS } from './limits.ts';
import type { Resident } from './lower.ts';
import { paced } from './paced.ts';
import { Program } from './program.ts';

/** WGSL's `Chunk` for each run of keys, with its page; and each channel's first source token and first chunk. */
function chunksOf(channels: readonly GpuChannel[]) {
  const chunks: { page: GpuChannel['page']; tokens: number; words: number[] }[] = [];
  const starts: number[] = [];
  const firstChunks: number[] = [];
  let sourceTokens = 0;
  for (const [channel, { page, start, tokens }] of channels.entries()) {
    starts.push(sourceTokens);
    firstChunks.push(chunks.length);
    for (let first = 0; first < tokens.length; first += CHUNK_TOKENS) {
      const length = Math.min(CHUNK_TOKENS, tokens.length - first);
      chunks.push({
        page,
        tokens: length,
        words: [start + first, sourceTokens + first, length, chunks.length, channel],
      });
    }
    sourceTokens += tokens.length;
  }
  return { chunks, starts, firstChunks, sourceTokens };
}

/** Gives a function that adds one layer's channel attention to `program`. */
export async function channelAttention(
  resident: Resident,
  backend: Pick<Backend, 'relevance'>,
  plan: DecoderPlan,
  program: Program,
  rows: GPUBuffer,
) {
  const { kernels, model } = resident;
  const { buffers } = program;
  const { count: heads, size, scale } = model.heads;
  const { chunks, starts, firstChunks, sourceTokens } = chunksOf(plan.channels as GpuChannel[]);
  const folded = await foldSteering(backend, plan, starts, sourceTokens);

  const { learned } = plan;
  const adapt = learned && (await (await import('./adapt.ts')).adapter(resident, program, learned));
  const params = [heads, { float: scale }, sourceTokens, chunks.length, starts.length, folded.blended && !adapt];
  const pages = [...byPage(chunks)].map(([{ layers }, own]) => {
    const words = Uint32Array.from(own.flatMap((chunk) => chunk.words));
    // Bound to the byte, because pool_values counts the chunks by the binding's length.
    return {
      layers,
      tokens: own.reduce((sum, chunk) => sum + chunk.tokens, 0),
      count: own.length,
      table: { buffer: buffers.upload('chunks', words), size: words.byteLength },
    };
  });
  const channelStarts = buffers.upload('channel starts', Uint32Array.from([...firstChunks, chunks.length]));
  const biasScales = learned?.layers.flatMap((layer) => [...layer.biasScales]) ?? new Array<number>(heads).fill(1);
  const biasValues = new Float32Array(folded.biases.length + biasScales.length);
  biasValues.set(folded.biases);
  biasValues.set(biasScales, folded.biases.length);
  const biases = buffers.upload('biases', biasValues);
  const weights = buffers.upload('channel weights', folded.weights);
  const partialHeads = plan.candidates.length * plan.beams * chunks.length * heads;
  const partials = buffers.create('partials', 4 * partialHeads * size);
  const logSums = buffers.create('log sums', 4 * partialHeads);
  const octetGroups = Math.ceil((heads * size) / 8 / 32);

  // Each invocation walks all the source tokens, so each layer is a submit of its own.
  async function poolValues(steer: GPUBuffer): Promise<GPUBuffer[]> {
    const pooling = new Program(buffers);
    const layers = model.encode.outputs.map((_, layer) => {
      const pooled = buffers.create('pooled values', 4 * plan.candidates.length * heads * size);
      for (const { layers, table } of pages) {
        pooling.add(kernels.poolValues, params, [layers[layer], table, steer, pooled], (frame) => ({
          workgroups: [octetGroups, frame.rows],
          flops: 2 * frame.rows * sourceTokens * heads * size,
        }));
      }
      return pooled;
    });
    const parts = pooling.submitInParts({ rows: plan.candidates.length, position: 0 }, 0);
    await paced(buffers.device, parts, { signal: plan.signal });
    return layers;
  }
  const pooled = folded.blended ? await poolValues(buffers.upload('steer', folded.steer)) : [];

  return (layer: number, queries: GPUBuffer, out: GPUBuffer) => {
    adapt?.queries(layer, queries);
    for (const { layers, table, count, tokens } of pages) {
      program.add(
        kernels.channelAttention,
        [...params, folded.biases.length + (learned ? layer * heads : 0)],
        [layers[layer], table, rows, queries, biases, weights, partials, logSums],
        (frame) => ({
          workgroups: [count, Math.ceil(heads / kernels.teams), Math.ceil(frame.rows / 4)],
          ...attentionWork(resident, tokens, frame.rows, Math.ceil(frame.rows / 4)),
        }),
      );
    }
    program.add(
      kernels.channelMerge,
      params,
      [channelStarts, rows, weights, partials, logSums, pooled[layer], out],
      (frame) => ({
        workgroups: [octetGroups, frame.rows],
        bytes: 4 * frame.rows * (chunks.length + 1) * heads * size,
      }),
    );
    adapt?.results(layer, out, rows, pooled[layer]);
  };
}
