// A channel's keys and values, packed as assembly/panels.ts describes.
import type { Heads } from '../../graph/graph.ts';
import type { Channel } from '../../seam/backend.ts';
import type { Scope } from './heap.ts';
import type { Loaded } from './ops.ts';

export interface WasmChannel extends Channel {
  scope: Scope;
  /** An address for each decoder layer. */
  layers: number[];
}

export const padded = (tokens: number) => 8 * Math.ceil(tokens / 8);
export const packedBytes = ({ count, size }: Heads, tokens: number) => 8 * count * size * padded(tokens);

/** A copy of a layer's keys, `[heads, tokens, size]`, or of its values, `[heads, size, tokens]`. */
export function unpack({ machine, model }: Loaded, channel: WasmChannel, layer: number, part: 'keys' | 'values') {
  const { count, size } = model.heads;
  const tokens = channel.tokens.length;
  const room = padded(tokens);
  const packed = machine.floats(channel.layers[layer], 2 * count * size * room);
  const out = new Float32Array(count * size * tokens);
  // Both are `[columns / 8, depth, 8]`, and are wanted as `[columns, used]`.
  const [columns, depth, used] = part === 'keys' ? [tokens, size, size] : [size, room, tokens];
  for (let head = 0, at = 0; head < count; head++) {
    const first = (2 * head + Number(part === 'values')) * size * room;
    for (let column = 0; column < columns; column++) {
      const start = first + (column & ~7) * depth + (column & 7);
      for (let i = 0; i < used; i++) out[at++] = packed[start + 8 * i];
    }
  }
  return out;
}
