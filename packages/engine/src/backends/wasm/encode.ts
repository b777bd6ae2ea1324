// Runs the encoder. Short channels go through it together, so that the weights are read once for all of them.
import { breathe } from '../../pause.ts';
import type { Work } from '../backend.ts';
import { tokensIn } from '../sizes.ts';
import { packedBytes, padded, type WasmChannel } from './channel.ts';
import { allocateRows, type Loaded, placeBiases, runGraph } from './ops.ts';

/** More would be no faster, and would take more memory. */
const BATCH_TOKENS = 512;

function batchesOf(channels: readonly WasmChannel[]): WasmChannel[][] {
  const batches: WasmChannel[][] = [];
  for (const channel of channels) {
    const last = batches.at(-1);
    if (last && tokensIn([...last, channel]) <= BATCH_TOKENS) last.push(channel);
    else batches.push([channel]);
  }
  return batches;
}

async function encodeBatch(loaded: Loaded, batch: readonly WasmChannel[], { signal, onProgress }: Work) {
  const { machine, model } = loaded;
  const { heads, encode: graph } = model;
  const { count, size, scale } = heads;
  const inner = count * size;
  const longest = Math.max(...batch.map(({ tokens }) => tokens.length));
  const starts = batch.map((_, index) => tokensIn(batch.slice(0, index)));
  const tokens = batch.flatMap((channel) => channel.tokens);
  const positions = batch.flatMap((channel) => [...channel.tokens.keys()]);
  const scope = machine.scope();
  try {
    const biases = placeBiases(loaded, scope, graph, longest);
    const packed = scope.allocate(packedBytes(heads, longest));
    const attend = (_: unknown, x: number) => {
      const out = allocateRows(scope, tokens.length, inner);
      for (const [index, start] of starts.entries()) {
        const { length } = batch[index].tokens;
        const own = x + 12 * inner * start;
        machine.run('packKeysValues', count, [own + 4 * inner, 3 * inner, length, count, size, packed]);
        const values = [own, length, count, size, scale, packed, biases, longest, out + 4 * inner * start];
        machine.run('fullAttention', count * Math.ceil(length / 4), values, 16 * padded(length));
      }
      return out;
    };
    for (const { value, address } of runGraph(loaded, scope, graph, { tokens, positions, attend })) {
      const layer = graph.outputs.indexOf(value);
      for (const [index, channel] of layer < 0 ? [] : batch.entries()) {
        const own = address + 8 * inner * starts[index];
        machine.run('packKeysValues', count, [
          own,
          2 * inner,
          channel.tokens.length,
          count,
          size,
          channel.layers[layer],
        ]);
      }
      if (graph.ops[value.id].kind === 'linear') onProgress?.((value.id + 1) / graph.ops.length);
      await breathe(signal);
    }
  } finally {
    scope.freeAll();
  }
}

export async function encode(loaded: Loaded, lists: readonly (readonly number[])[], { signal, onProgress }: Work) {
  const { heads, encode: graph } = loaded.model;
  const channels = lists.map((tokens): WasmChannel => ({ tokens, scope: loaded.machine.scope(), layers: [] }));
  const total = tokensIn(channels);
  try {
    // All at once, so that a lack of memory is found before the work and not after it.
    for (const { tokens, scope, layers } of channels) {
      layers.push(...graph.outputs.map(() => scope.allocate(packedBytes(heads, tokens.length))));
    }
    let before = 0;
    for (const batch of batchesOf(channels)) {
      const own = tokensIn(batch);
      await encodeBatch(loaded, batch, { signal, onProgress: (done) => onProgress?.((before + done * own) / total) });
      before += own;
    }
    return channels;
  } catch (error) {
    for (const { scope } of channels) scope.freeAll();
    throw error;
  }
}
