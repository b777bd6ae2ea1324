// Runs an encoder: a writer's, to keep its channels' keys and values, or one whose states are the result.
import { breathe } from '@gistlens/base/pause';
import type { EncoderModel, Model } from '../../models/model.ts';
import type { Work } from '../../seam/backend.ts';
import { batchesOf, bySequence, positionsOf, startsOf } from '../../seam/batches.ts';
import type { Sequence } from '../../seam/runtime.ts';
import { tokensIn } from '../../seam/sizes.ts';
import { packedBytes, padded, type WasmChannel } from './channel.ts';
import { allocateRows, type Loaded, type Pass, placeBiases, runGraph } from './ops.ts';

/** More would be no faster, and would take more memory. */
const BATCH_TOKENS = 512;

/** Hears of the graph's output of that index, while its `[rows, width]` are at `address`. */
type OnOutput<S> = (batch: readonly S[], index: number, address: number) => void;

async function runBatch<S extends Sequence>(
  loaded: Loaded<Model | EncoderModel>,
  batch: readonly S[],
  onOutput: OnOutput<S>,
  { signal, onProgress }: Work,
) {
  const { machine } = loaded;
  const graph = loaded.model.encode;
  const longest = Math.max(...batch.map(({ tokens }) => tokens.length));
  const starts = startsOf(batch);
  const tokens = batch.flatMap((sequence) => sequence.tokens);
  const positions = batch.flatMap(positionsOf);
  const scope = machine.scope();
  try {
    const biases = placeBiases(loaded, scope, graph, longest);
    const attend: Pass['attend'] = ({ heads }, x) => {
      const { count, size, scale } = heads;
      const inner = count * size;
      const packed = scope.allocate(packedBytes(heads, longest));
      const out = allocateRows(scope, tokens.length, inner);
      for (const [index, start] of starts.entries()) {
        const { length } = batch[index].tokens;
        const own = x + 12 * inner * start;
        machine.run('packKeysValues', count, [own + 4 * inner, 3 * inner, length, count, size, packed]);
        const values = [own, length, count, size, scale, packed, biases, longest, out + 4 * inner * start];
        machine.run('fullAttention', count * Math.ceil(length / 4), values, 16 * padded(length));
      }
      scope.free(packed);
      return out;
    };
    for (const { value, address } of runGraph(loaded, scope, graph, { tokens, positions, attend })) {
      if (graph.outputs.includes(value)) onOutput(batch, graph.outputs.indexOf(value), address);
      if (graph.ops[value.id].kind === 'linear') onProgress?.((value.id + 1) / graph.ops.length);
      await breathe(signal);
    }
  } finally {
    scope.freeAll();
  }
}

async function runAll<S extends Sequence>(
  loaded: Loaded<Model | EncoderModel>,
  sequences: readonly S[],
  onOutput: OnOutput<S>,
  { signal, onProgress }: Work,
) {
  const total = tokensIn(sequences);
  let before = 0;
  for (const batch of batchesOf(sequences, BATCH_TOKENS)) {
    const own = tokensIn(batch);
    await runBatch(loaded, batch, onOutput, {
      signal,
      onProgress: (done) => onProgress?.((before + done * own) / total),
    });
    before += own;
  }
}

export async function encode(loaded: Loaded, lists: readonly (readonly number[])[], work: Work) {
  const { machine } = loaded;
  const { heads, encode: graph } = loaded.model;
  const inner = heads.count * heads.size;
  const channels = lists.map((tokens): WasmChannel => ({ tokens, scope: machine.scope(), layers: [] }));
  const keep: OnOutput<WasmChannel> = (batch, layer, address) => {
    for (const [index, start] of startsOf(batch).entries()) {
      const { tokens, layers } = batch[index];
      const shape = [2 * inner, tokens.length, heads.count, heads.size];
      machine.run('packKeysValues', heads.count, [address + 8 * inner * start, ...shape, layers[layer]]);
    }
  };
  try {
    // All at once, so that a lack of memory is found before the work and not after it.
    for (const { tokens, scope, layers } of channels) {
      layers.push(...graph.outputs.map(() => scope.allocate(packedBytes(heads, tokens.length))));
    }
    await runAll(loaded, channels, keep, work);
    return channels;
  } catch (error) {
    for (const { scope } of channels) scope.freeAll();
    throw error;
  }
}

export async function statesOf(loaded: Loaded<EncoderModel>, sequences: readonly Sequence[], work: Work) {
  const { width } = loaded.model;
  const states: Float32Array[] = [];
  const copy: OnOutput<Sequence> = (batch, _, address) =>
    states.push(...bySequence(batch, loaded.machine.floats(address, tokensIn(batch) * width).slice(), width));
  await runAll(loaded, sequences, copy, work);
  return states;
}
