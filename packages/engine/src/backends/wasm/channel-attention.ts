// A search's cross attention. It reads each channel's keys and values where the encoder left them.
import { type Backend, type DecoderPlan, type LowRank, MAX_RANK } from '../../seam/backend.ts';
import { foldSteering } from '../../seam/steering.ts';
import { padded, type WasmChannel } from './channel.ts';
import type { Scope } from './heap.ts';
import type { Machine } from './machine.ts';
import { allocateRows, linear } from './ops.ts';
import type { Placed } from './weights.ts';

/** As the weights of two products, padded to the greatest rank. */
function placeLowRank(machine: Machine, scope: Scope, { down, up }: LowRank, inner: number): [Placed, Placed] {
  const place = (rows: number, columns: number, at: (row: number, column: number) => number | undefined): Placed => {
    const values = new Float32Array(rows * columns).map((_, i) => at(Math.floor(i / columns), i % columns) ?? 0);
    return { format: 'f32', rows, columns, data: machine.put(scope, values), scales: 0 };
  };
  return [
    place(MAX_RANK, inner, (rank, i) => down[rank * inner + i]),
    place(inner, MAX_RANK, (i, rank) => up[rank * inner + i]),
  ];
}

/** `lasting` is freed when the search ends. */
export async function channelAttention(backend: Backend, machine: Machine, lasting: Scope, plan: DecoderPlan) {
  const { heads, encode } = backend.model;
  const inner = heads.count * heads.size;
  const channels = plan.channels as WasmChannel[];
  let sourceTokens = 0;
  let longest = 0;
  const starts = channels.map(({ tokens: { length } }) => {
    longest = Math.max(longest, length);
    sourceTokens += length;
    return sourceTokens - length;
  });
  const folded = await foldSteering(backend, plan, starts, sourceTokens);
  const put = (array?: ArrayBufferView) => (array ? machine.put(lasting, array) : 0);
  const terms = [put(folded.weights), put(folded.biases), folded.blended ? put(folded.steer) : 0];
  const layers = encode.outputs.map((_, layer) => {
    const { blends, biasScales, updates } = plan.learned?.layers[layer] ?? {};
    const [queries, results] = [updates?.queries, updates?.results].map(
      (update) => update && placeLowRank(machine, lasting, update, inner),
    );
    const table = put(Uint32Array.from(channels.flatMap((channel) => [channel.layers[layer], channel.tokens.length])));
    return { table, learned: [put(blends), put(biasScales)], queries, results };
  });

  /** `candidates` is the address of each row's. */
  return (scope: Scope, layer: number, x: number, rows: number, candidates: number): number => {
    const { table, learned, queries, results } = layers[layer];
    const updated = (value: number, update?: [Placed, Placed]) =>
      update
        ? linear(machine, scope, linear(machine, scope, value, rows, update[0]), rows, update[1], { residual: value })
        : value;
    const out = allocateRows(scope, rows, inner);
    const shape = [rows, heads.count, heads.size, heads.scale, table, channels.length, sourceTokens];
    const values = [updated(x, queries), ...shape, candidates, ...terms, ...learned, out];
    machine.run('channelAttention', heads.count * Math.ceil(rows / 4), values, 16 * padded(longest));
    return updated(out, results);
  };
}
