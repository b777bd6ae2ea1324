// A GGUF file's tensors as the model's own: under its names, with its order of rows, in a stored format.
import { GistlensError } from '@gistlens/base/errors';
import type { StoredTensor } from '@gistlens/engine';
import { convertEntry, type Entry, type Read, type Shape, SLICE_VALUES } from '../checkpoint/entry.ts';
import { type Bytes, memoryFile } from '../files/folder.ts';
import { invalid } from '../files/json.ts';
import { bytesOf, keepHalves, moveBlocks, OTHER_TYPES, VALUE_TYPES, type ValueType } from './blocks.ts';
import type { Header } from './header.ts';

const NAMES: Readonly<Record<string, string>> = {
  embed_tokens: 'token_embd',
  norm: 'output_norm',
  lm_head: 'output',
  input_layernorm: 'attn_norm',
  'self_attn.q_proj': 'attn_q',
  'self_attn.k_proj': 'attn_k',
  'self_attn.v_proj': 'attn_v',
  'self_attn.o_proj': 'attn_output',
  'self_attn.q_norm': 'attn_q_norm',
  'self_attn.k_norm': 'attn_k_norm',
  post_attention_layernorm: 'ffn_norm',
  'mlp.gate_proj': 'ffn_gate',
  'mlp.up_proj': 'ffn_up',
  'mlp.down_proj': 'ffn_down',
};

/** What llama.cpp calls one of the model's tensors. */
export const ggufName = (name: string): string =>
  name.replace(/^(?:layers(\.\d+\.))?(.+)(?=\.\w+$)/, (_, layer, part) => (layer ? `blk${layer}` : '') + NAMES[part]);

export const typeOf = (entry: Entry) =>
  Object.values(VALUE_TYPES).find((type) => type?.name === entry.type) as ValueType;

/** Throws unless each tensor is of a type that we read, and lies within the file. */
export function entriesOf({ tensors }: Header, size: number, label: string): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  for (const [name, { type: number, shape, offset }] of tensors) {
    const type = VALUE_TYPES[number];
    if (!type) {
      const held = `${label} holds ${name} as ${OTHER_TYPES[number] ?? `type ${number}`}`;
      const advice = 'Use a file in Q4_K_M, Q4_0, Q5_0, Q8_0, F16, BF16 or F32.';
      throw new GistlensError('format-unsupported', `${held}, which is not supported. ${advice}`);
    }
    if ((shape.at(-1) ?? 1) % type.blockValues !== 0) throw invalid(label, `the rows of ${name} are not whole blocks`);
    if (
      offset +
        bytesOf(
          type,
          shape.reduce((a, b) => a * b, 1),
        ) >
      size
    )
      throw invalid(label, `it is cut short at ${size} bytes, before the end of ${name}`);
    entries.set(name, { type: type.name, shape, offset });
  }
  return entries;
}

/** Within each head of `size` items, puts the even items first and the odd ones after them. */
function inHalves(raw: Bytes, size: number, itemBytes: number): Bytes {
  const sorted = new Uint8Array(raw.length);
  for (let item = 0; item * itemBytes < raw.length; item++) {
    const own = item % size;
    const place = item - own + (own >> 1) + (own & 1) * (size / 2);
    sorted.set(raw.subarray(item * itemBytes, (item + 1) * itemBytes), place * itemBytes);
  }
  return sorted;
}

/** As `convertEntry`. */
export async function* convertTensor(
  entry: Entry,
  shape: Shape,
  read: Read,
  label: string,
): AsyncGenerator<StoredTensor> {
  const type = typeOf(entry);
  const { packing } = type;
  const { interleavedHeads: headSize } = entry;
  const rowBytes = bytesOf(type, shape.columns);
  const together = headSize ?? 1;
  const sliceRows = together * Math.ceil(SLICE_VALUES / shape.columns / together);
  for (let row = 0; row < shape.rows; row += sliceRows) {
    const slice = { format: shape.format, rows: Math.min(sliceRows, shape.rows - row), columns: shape.columns };
    let raw = await read(row * rowBytes, slice.rows * rowBytes);
    // A bias has a value for each row of its matrix.
    if (headSize) raw = inHalves(raw, headSize, shape.rows === 1 ? type.blockBytes : rowBytes);
    if (packing) yield moveBlocks(raw, { ...type, packing }, slice, label);
    else if (type.format === 'f16' && shape.format === 'f16') yield keepHalves(raw, slice, label);
    else yield* convertEntry(entry, slice, memoryFile(raw).read, label);
  }
}
