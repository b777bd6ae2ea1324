// A writer on onnxruntime.

import { breathe } from '@gistlens/base/pause';
import { biasByDistance, biasLookup, type Graph, headsIn } from '../../graph/graph.ts';
import type { Model } from '../../models/model.ts';
import type { Backend, Decoder, DecoderPlan, Work } from '../../seam/backend.ts';
import { bestTokens } from '../../seam/best-tokens.ts';
import { tokensIn, valuesPerToken } from '../../seam/sizes.ts';
import { dequantize } from '../../weights/formats.ts';
import type { TensorSource } from '../../weights/tensor.ts';
import { channelRelevance } from '../reference/interpreter.ts';
import type { Tensors } from '../reference/ops.ts';
import { lowerEncode, lowerStep } from './lower.ts';
import type { Constant } from './nodes.ts';
import type { Onnx } from './onnx.ts';
import { slotCache } from './slot-cache.ts';
import { buildProgram, type Program } from './stages.ts';
import { embedded, productFormat, tableReader } from './tables.ts';
import { type CpuChannel, tileSource } from './tile-source.ts';

/** What the beams' own keys and values, and their attention scores, may take. */
const ROW_BUDGET_BYTES = 2 ** 31;

const relativeBias = ({ relativeBias: bias }: Graph, tensors: Tensors) =>
  bias && biasLookup(bias, biasByDistance(bias, dequantize(tensors(bias.table))));

async function encodeChannel(model: Model, tensors: Tensors, program: Program, tokens: readonly number[], work: Work) {
  const { length } = tokens;
  const feeds: Record<string, Constant> = { embedded: embedded(model.encode, tensors, tokens, [...tokens.keys()]) };
  const biasAt = relativeBias(model.encode, tensors);
  if (biasAt) {
    const [{ count }] = headsIn(model.encode);
    const data = new Float32Array(count * length * length);
    for (let head = 0; head < count; head++) {
      const line = new Float32Array(2 * length).map((_, i) => biasAt(i - length, head));
      for (let query = 0; query < length; query++) {
        data.set(line.subarray(length - query, 2 * length - query), (head * length + query) * length);
      }
    }
    feeds.attentionBias = { dims: [1, count, length, length], data };
  }
  const keysValues = await program.run(feeds, async (done) => {
    work.onProgress?.(done);
    await breathe(work.signal);
  });
  return { tokens, keysValues } satisfies CpuChannel;
}

async function openDecoder(backend: Backend, tensors: Tensors, program: Program, plan: DecoderPlan): Promise<Decoder> {
  const { heads, step, encode, vocabulary } = backend.model;
  const source = await tileSource(backend, plan);
  const cache = slotCache(heads, encode.outputs.length, plan.beams, relativeBias(step, tensors));
  const suppressed = new Set(plan.suppressed);
  let position = 0;
  return {
    async step(candidates, rows) {
      await breathe();
      const tokens = rows.flat().map(({ token }) => token);
      const input = embedded(step, tensors, tokens, new Array(tokens.length).fill(position++));
      const [logProbs, ...fresh] = await program.run({
        embedded: input,
        ...source(candidates),
        ...cache.feeds(candidates, rows),
      });
      cache.store(fresh);
      return rows.map((beams, index) =>
        beams.map((row, beam) => {
          const first = (index * plan.beams + beam) * vocabulary;
          return bestTokens(logProbs.subarray(first, first + vocabulary), row, plan.top, suppressed);
        }),
      );
    },
    dispose() {},
  };
}

export async function loadWriter(
  model: Model,
  source: TensorSource,
  options: Work & { runtime: Onnx },
): Promise<Backend> {
  const { runtime } = options;
  const formatOf = productFormat(source);
  const { kept, tensors, read } = await tableReader(model, source, options);

  const encoding = lowerEncode(model.encode, model.heads, formatOf, read);
  const stepping = lowerStep(model.step, formatOf, read);
  const encoder = await buildProgram(runtime, encoding.nodes, encoding.outputs);
  const stepper = await buildProgram(runtime, stepping.nodes, stepping.outputs).catch(async (error) => {
    await encoder.release();
    throw error;
  });

  const bytesPerToken = 4 * valuesPerToken(model);
  const backend: Backend = {
    model,
    bytesPerToken,
    async encode(channels, { signal, onProgress } = {}) {
      const total = channels.reduce((sum, tokens) => sum + tokens.length, 0);
      const encoded: CpuChannel[] = [];
      let before = 0;
      for (const tokens of channels) {
        const report = (done: number) => onProgress?.((before + done * tokens.length) / total);
        encoded.push(await encodeChannel(model, tensors, encoder, tokens, { signal, onProgress: report }));
        before += tokens.length;
      }
      return encoded;
    },
    release() {},
    relevance: async (tokens, aspect) => channelRelevance(model, tensors, tokens, aspect),
    maxRows(channels, steps) {
      const scoreBytes = 16 * model.heads.count * tokensIn(channels);
      return Math.floor(ROW_BUDGET_BYTES / (steps * bytesPerToken + scoreBytes));
    },
    open: (plan) => openDecoder(backend, tensors, stepper, plan),
    arithmetic: async (again) => (await import('./arithmetic.ts')).cpuArithmetic(model, runtime, kept, again),
    async dispose() {
      kept.clear();
      await encoder.release();
      await stepper.release();
    },
  };
  return backend;
}
