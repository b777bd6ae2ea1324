// ggml's types of values, and how the blocks of each move into a stored format that holds the very same numbers.
// The layouts are those of ggml-common.h. Nothing here rounds.
import { halfToFloat, type StoredFormat, type StoredTensor } from '@gistlens/engine';
import { emptyTensor, type Shape } from '../checkpoint/entry.ts';
import type { Bytes } from '../files/folder.ts';
import { invalid } from '../files/json.ts';

/** The stored tensor that is being filled, with its scales both as f16 bits and as f32. */
interface Target {
  data: Uint8Array;
  halves: Uint16Array;
  floats: Float32Array;
}

/** Moves the block that starts at `raw[at]`, and is the tensor's block number `index`. */
type Move = (raw: Bytes, at: number, target: Target, index: number) => void;

export interface ValueType {
  name: string;
  format: StoredFormat;
  blockValues: number;
  blockBytes: number;
  /** For quantized types: the move, and where in a block its f16 scales lie. */
  packing?: { move: Move; scalesAt: number[] };
}

const SIGN = 0x8000;
const EXPONENT = 0x7c00;
const HALF_SEVEN = 0x4700;
const HALF_EIGHT = 0x4800;

const bitsAt = (raw: Bytes, at: number) => raw[at] | (raw[at + 1] << 8);
const halfAt = (raw: Bytes, at: number) => halfToFloat(bitsAt(raw, at));

/** ggml has values `i` and `i + 16` in one byte, and we have neighbours. `flip` is XORed into each byte. */
function pairNibbles(raw: Bytes, at: number, data: Uint8Array, to: number, flip: number): void {
  for (let i = 0; i < 8; i++) {
    const even = raw[at + 2 * i];
    const odd = raw[at + 2 * i + 1];
    data[to + i] = ((even & 15) | (odd << 4)) ^ flip;
    data[to + 8 + i] = ((even >> 4) | (odd & 0xf0)) ^ flip;
  }
}

/** `scale * (nibble - 8)`, which for a negative scale is `-scale * ((15 - nibble) - 7)`. */
const moveQ4_0: Move = (raw, at, { data, halves }, index) => {
  const scale = bitsAt(raw, at);
  halves[2 * index] = scale & ~SIGN;
  halves[2 * index + 1] = scale & SIGN ? HALF_SEVEN : HALF_EIGHT;
  pairNibbles(raw, at + 2, data, 16 * index, scale & SIGN ? 0xff : 0);
};

/** `scale * nibble + least`. */
const moveQ4_1: Move = (raw, at, { data, floats }, index) => {
  floats[2 * index] = halfAt(raw, at);
  floats[2 * index + 1] = -halfAt(raw, at + 2);
  pairNibbles(raw, at + 4, data, 16 * index, 0);
};

/** `scale * (five bits - 16)`. The top bits come before the nibbles. */
const moveQ5_0: Move = (raw, at, { data, halves }, index) => {
  const scale = bitsAt(raw, at);
  const sign = scale & SIGN ? -1 : 1;
  halves[index] = scale & ~SIGN;
  for (let i = 0; i < 32; i++) {
    const low = (raw[at + 6 + (i & 15)] >> (4 * (i >> 4))) & 15;
    const top = (raw[at + 2 + (i >> 3)] >> (i & 7)) & 1;
    data[32 * index + i] = sign * (low + 16 * top - 16);
  }
};

/** `scale * byte`, as in q8. */
const moveQ8_0: Move = (raw, at, { data, halves }, index) => {
  halves[index] = bitsAt(raw, at);
  for (let i = 0; i < 32; i++) data[32 * index + i] = raw[at + 2 + i];
};

/** Eight parts, each `scale * its six bits * nibble - offset * its other six bits`. Two parts share 32 bytes. */
const moveQ4_K: Move = (raw, at, { data, floats }, index) => {
  const [scale, offset] = [halfAt(raw, at), halfAt(raw, at + 2)];
  for (let part = 0; part < 8; part++) {
    const own = at + 4 + (part & 3);
    const block = 8 * index + part;
    // The last four parts take their top two bits from the bytes of the first four.
    floats[2 * block] = scale * (part < 4 ? raw[own] & 63 : (raw[own + 8] & 15) + 16 * (raw[own] >> 6));
    floats[2 * block + 1] = offset * (part < 4 ? raw[own + 4] & 63 : (raw[own + 8] >> 4) + 16 * (raw[own + 4] >> 6));
    const from = at + 16 + 32 * (part >> 1);
    const shift = 4 * (part & 1);
    for (let i = 0; i < 16; i++)
      data[16 * block + i] = ((raw[from + 2 * i] >> shift) & 15) | ((raw[from + 2 * i + 1] >> shift) << 4);
  }
};

/**
 * Sixteen parts, each `scale * its signed byte * (six bits - 32)`: nibbles, top bits, the parts' bytes, then the scale.
 * The values are stored four times as large, since integer kernels are most precise on bytes that fill their range.
 */
const moveQ6_K: Move = (raw, at, { data, floats }, index) => {
  const scale = halfAt(raw, at + 208) / 4;
  for (let part = 0; part < 16; part++) floats[16 * index + part] = scale * ((raw[at + 192 + part] << 24) >> 24);
  for (let i = 0; i < 256; i++) {
    const half = i >> 7;
    const quarter = (i >> 5) & 3;
    const low = (raw[at + 64 * half + (i & 63)] >> (4 * (quarter >> 1))) & 15;
    const top = (raw[at + 128 + 32 * half + (i & 31)] >> (2 * quarter)) & 3;
    data[256 * index + i] = 4 * (low + 16 * top - 32);
  }
};

/** By ggml's numbers. llama.cpp puts some Q4_1 in a Q4_0 file that it makes with an importance matrix. */
export const VALUE_TYPES: Readonly<Record<number, ValueType | undefined>> = {
  0: { name: 'F32', format: 'f32', blockValues: 1, blockBytes: 4 },
  1: { name: 'F16', format: 'f16', blockValues: 1, blockBytes: 2 },
  2: { name: 'Q4_0', format: 'q4', blockValues: 32, blockBytes: 18, packing: { move: moveQ4_0, scalesAt: [0] } },
  3: { name: 'Q4_1', format: 'k4', blockValues: 32, blockBytes: 20, packing: { move: moveQ4_1, scalesAt: [0, 2] } },
  6: { name: 'Q5_0', format: 'q8', blockValues: 32, blockBytes: 22, packing: { move: moveQ5_0, scalesAt: [0] } },
  8: { name: 'Q8_0', format: 'q8', blockValues: 32, blockBytes: 34, packing: { move: moveQ8_0, scalesAt: [0] } },
  12: { name: 'Q4_K', format: 'k4', blockValues: 256, blockBytes: 144, packing: { move: moveQ4_K, scalesAt: [0, 2] } },
  14: { name: 'Q6_K', format: 'k8', blockValues: 256, blockBytes: 210, packing: { move: moveQ6_K, scalesAt: [208] } },
  30: { name: 'BF16', format: 'f32', blockValues: 1, blockBytes: 2 },
};

/** The types of other files that people have, so that a refusal can name them. */
export const OTHER_TYPES: Readonly<Record<number, string | undefined>> = {
  7: 'Q5_1',
  10: 'Q2_K',
  11: 'Q3_K',
  13: 'Q5_K',
  16: 'IQ2_XXS',
  17: 'IQ2_XS',
  18: 'IQ3_XXS',
  19: 'IQ1_S',
  20: 'IQ4_NL',
  21: 'IQ3_S',
  22: 'IQ2_S',
  23: 'IQ4_XS',
  29: 'IQ1_M',
  34: 'TQ1_0',
  35: 'TQ2_0',
  39: 'MXFP4',
};

export const bytesOf = ({ blockValues, blockBytes }: ValueType, values: number) => (values / blockValues) * blockBytes;

/** Whole rows of a quantized type, in its stored format. */
export function moveBlocks(
  raw: Bytes,
  { name, blockBytes, packing }: Required<ValueType>,
  shape: Shape,
  label: string,
) {
  const tensor: StoredTensor = emptyTensor(shape);
  const { buffer, length } = tensor.scales;
  const target = {
    data: tensor.data,
    halves: new Uint16Array(buffer),
    floats: new Float32Array(buffer, 0, length >> 2),
  };
  // Q8_0's scale is a magnitude, and q8 could not hold the byte -128 under a negative one.
  const wrongBits = name === 'Q8_0' ? SIGN | EXPONENT : EXPONENT;
  for (let at = 0, index = 0; at < raw.length; at += blockBytes, index++) {
    for (const place of packing.scalesAt) {
      if ((bitsAt(raw, at + place) & wrongBits) >= EXPONENT)
        throw invalid(label, `it is damaged: a scale is ${halfAt(raw, at + place)}`);
    }
    packing.move(raw, at, target, index);
  }
  return tensor;
}

/** Whole rows of F16, which need only be checked. */
export function keepHalves(raw: Bytes, shape: Shape, label: string): StoredTensor {
  for (let at = 0; at < raw.length; at += 2) {
    if ((bitsAt(raw, at) & EXPONENT) === EXPONENT)
      throw invalid(label, `it is damaged: a weight is ${halfAt(raw, at)}`);
  }
  return { ...shape, data: raw, scales: new Uint8Array() };
}
