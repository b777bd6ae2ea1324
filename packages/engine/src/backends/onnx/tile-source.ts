// Lays a decoder's channels end to end in tiles of keys, as `lowerChannelAttention` reads them.
import type { Backend, Channel, DecoderPlan, LearnedLayer } from '../../seam/backend.ts';
import { tokensIn } from '../../seam/sizes.ts';
import { foldSteering, MASKED } from '../../seam/steering.ts';
import { type Constant, integers } from './nodes.ts';

export interface CpuChannel extends Channel {
  /** As `lowerEncode` gives them. */
  keysValues: Float32Array[];
}

/** Copies each channel's `[blocks, tokens, run]` to its place in one `[blocks, sourceTokens, run]`. */
function pack(parts: Float32Array[], starts: readonly number[], blocks: number, sourceTokens: number, run: number) {
  if (parts.length === 1) return parts[0];
  const packed = new Float32Array(blocks * sourceTokens * run);
  for (const [channel, part] of parts.entries()) {
    const length = part.length / blocks;
    for (let block = 0; block < blocks; block++) {
      packed.set(part.subarray(block * length, (block + 1) * length), (block * sourceTokens + starts[channel]) * run);
    }
  }
  return packed;
}

/** Gives a function from the candidates that are still searching to their feeds. */
export async function tileSource(backend: Backend, plan: DecoderPlan) {
  const { count: heads, size } = backend.model.heads;
  const channels = plan.channels as CpuChannel[];
  const tokens = tokensIn(channels);
  // Half a tile of each channel is padding, on average, so short channels get short tiles. A lone channel needs none.
  const tile = channels.length === 1 ? tokens : tokens / channels.length > 256 ? 64 : 16;
  let tiles = 0;
  const tilesOf = channels.map((channel) =>
    Array.from({ length: Math.ceil(channel.tokens.length / tile) }, () => tiles++),
  );
  const starts = tilesOf.map(([first]) => first * tile);
  const sourceTokens = tiles * tile;
  const folded = await foldSteering(backend, plan, starts, sourceTokens);

  const most = tilesOf.reduce((longest, own) => Math.max(longest, own.length), 0);
  const table = tilesOf.flatMap((own) => Array.from({ length: most }, (_, place) => own[place] ?? -1));
  const fixed: Record<string, Constant> = {
    'channelTiles:int': integers(table, [channels.length, most]),
    channelMask: { dims: [channels.length, most], data: Float32Array.from(table, (index) => (index < 0 ? MASKED : 0)) },
    'tilePlaces:int': integers(
      table.flatMap((index, place) => (index < 0 ? [] : [place])),
      [tiles, 1],
    ),
    'tileShape:int': integers([heads, -1, plan.beams, tiles, tile]),
    'rowShape:int': integers([heads, -1, sourceTokens]),
  };
  const layers = channels[0].keysValues.length / 2;
  const inner = heads * size;
  const unchanged = { down: new Float32Array(inner), up: new Float32Array(inner) };
  for (let layer = 0; layer < layers; layer++) {
    for (const name of ['queries', 'results'] as const) {
      const { down, up } = plan.learned?.layers[layer].updates?.[name] ?? unchanged;
      fixed[`${name}Down${layer}`] = { dims: [down.length / inner, inner], data: down };
      fixed[`${name}Up${layer}`] = { dims: [up.length / inner, inner], data: up };
    }
    const [keys, values] = [0, 1].map((part) => channels.map(({ keysValues }) => keysValues[2 * layer + part]));
    fixed[`keys${layer}`] = { dims: [heads, sourceTokens, size], data: pack(keys, starts, heads, sourceTokens, size) };
    fixed[`values${layer}`] = {
      dims: [heads, size, sourceTokens],
      data: pack(values, starts, heads * size, sourceTokens, 1),
    };
  }

  /** Of the candidates that are still searching. A learned layer has them for each head, each times its own factor. */
  function terms(candidates: readonly number[]) {
    const select = (all: Float32Array, outer: number, inner: number, factors: ArrayLike<number> = [1]) => {
      const length = outer * inner;
      const data = new Float32Array(factors.length * candidates.length * length);
      for (let head = 0, at = 0; head < factors.length; head++) {
        for (const index of candidates)
          for (let i = 0; i < length; i++) data[at++] = all[index * length + i] * factors[head];
      }
      return { dims: [factors.length, candidates.length, 1, outer, inner], data };
    };
    const termsOf = (learned?: LearnedLayer) => ({
      biases: select(folded.biases, tiles, tile, learned?.biasScales),
      steer: select(folded.steer, tiles, tile, learned?.blends),
      channelWeights: select(
        folded.weights,
        channels.length,
        1,
        learned?.blends.map((blend) => 1 - blend),
      ),
    });
    const byLayer = plan.learned?.layers.map(termsOf) ?? new Array<Record<string, Constant>>(layers).fill(termsOf());
    return Object.fromEntries(
      byLayer.flatMap((own, layer) => Object.entries(own).map(([name, term]) => [name + layer, term])),
    );
  }

  let current = { count: 0, feeds: fixed };
  return (candidates: readonly number[]): Record<string, Constant> => {
    // Candidates only ever leave, so their number tells whether they are the same.
    if (candidates.length !== current.count)
      current = { count: candidates.length, feeds: { ...fixed, ...terms(candidates) } };
    return current.feeds;
  };
}
