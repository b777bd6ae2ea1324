// Packs sentences into channels that fit a model's window, and spreads sentences' scores over their tokens.
import { GistlensError } from '@gistlens/base/errors';
import type { TextModel } from '@gistlens/models';
import { sum } from '../totals.ts';
import type { Span } from '../types.ts';
import { plainMarks } from './clean.ts';
import type { Sentence } from './reading.ts';

export interface PackedChannel {
  /** Prefix and marks included. */
  tokens: number[];
  /** Each sentence's range in `tokens`. One that is longer than the window goes on in the next channel. */
  parts: (Span & { sentence: Sentence })[];
}

interface Piece {
  sentence: Sentence;
  ids: number[];
}

/** Fills channels in order, each up to `limit` tokens. */
function fill(pieces: readonly Piece[], limit: number): Piece[][] {
  const groups: Piece[][] = [];
  let used = Infinity;
  for (const piece of pieces) {
    if (used + piece.ids.length > limit) {
      groups.push([]);
      used = 0;
    }
    groups[groups.length - 1].push(piece);
    used += piece.ids.length;
  }
  return groups;
}

/** As few channels as `room` allows, with the longest as short as it can be. */
function balance(pieces: readonly Piece[], room: number): Piece[][] {
  const count = fill(pieces, room).length;
  let low = Math.floor(sum(pieces, (piece) => piece.ids.length) / Math.max(1, count));
  let high = room;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (fill(pieces, middle).length > count) low = middle + 1;
    else high = middle;
  }
  return fill(pieces, high);
}

/** The tokens that open every channel, and the room that they and the closing marks leave for text. */
export function frameOf(model: TextModel, prefix: string): { head: number[]; room: number } {
  const { tokenizer } = model;
  const head = [...tokenizer.opening, ...(prefix ? tokenizer.encode(prefix.trimEnd()) : [])];
  const room = model.window - head.length - tokenizer.closing.length;
  if (room < 1) {
    throw new GistlensError('option-invalid', `The focus fills the model's ${model.window} tokens. Shorten it.`);
  }
  return { head, room };
}

/** Every token of every sentence lands in a channel. `prefix` opens each channel. */
export function packChannels(sentences: readonly Sentence[], model: TextModel, prefix = model.prefix): PackedChannel[] {
  const { tokenizer } = model;
  const { head, room } = frameOf(model, prefix);
  const pieces = sentences.flatMap((sentence, i) => {
    // `aspectPrefix` is the space that some tokenizers need before a word inside a text.
    const ids = tokenizer.encode((i > 0 || prefix ? model.aspectPrefix : '') + plainMarks(sentence.text));
    const count = Math.ceil(ids.length / room);
    return Array.from({ length: count }, (_, k) => ({ sentence, ids: ids.slice(k * room, (k + 1) * room) }));
  });
  return balance(pieces, room).map((group) => {
    const tokens = [...head];
    const parts = group.map(({ sentence, ids }) => ({ sentence, start: tokens.length, end: tokens.push(...ids) }));
    return { tokens: [...tokens, ...tokenizer.closing], parts };
  });
}

/**
 * `scale` times its sentence's score for each token. The marks and the prefix get the whole of `scale`, because many
 * attention heads rest on them. `scores` is by `Sentence.index`.
 */
export function tokenBiases(channel: PackedChannel, scores: ArrayLike<number>, scale: number): Float32Array {
  const biases = new Float32Array(channel.tokens.length).fill(scale);
  for (const { sentence, start, end } of channel.parts) biases.fill(scale * scores[sentence.index], start, end);
  return biases;
}
