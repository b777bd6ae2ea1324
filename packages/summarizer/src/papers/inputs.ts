// The ways that documents become channels under the published methods.
import type { Request, Run, Writer } from '../method.ts';
import { prefixFor } from '../prefix.ts';
import { frameOf, type PackedChannel, packChannels } from '../text/channels.ts';
import type { Reading } from '../text/reading.ts';
import { sum } from '../totals.ts';

/** What one search reads. */
export interface Input {
  channels: PackedChannel[];
  shares: number[];
}

/** The searches of a method, and what they make of each document. */
export interface Layout {
  inputs: Input[];
  /** By document, from 0 to 1. */
  encoded: number[];
  shares: number[];
}

/** A text as it is, tokenized whole, and where its sentences lie among its tokens. */
type Stream = PackedChannel & { document: number };

function normalized(values: readonly number[]): number[] {
  const all = sum(values, (value) => value) || 1;
  return values.map((value) => value / all);
}
const alone = (channel: PackedChannel): Input => ({ channels: [channel], shares: [1] });

export function channelMaker(writer: Writer, prefix: string) {
  const { tokenizer } = writer;
  // The space that ends a prefix belongs to the first token of what follows.
  const space = prefix.slice(prefix.trimEnd().length);
  const { head, room } = frameOf(writer, prefix);

  /** The window of a stream that starts at `first`, framed for the model. */
  function windowOf({ tokens, parts }: PackedChannel, first = 0): PackedChannel {
    const kept = tokens.slice(first, first + room);
    const place = (offset: number) => head.length + Math.max(0, Math.min(kept.length, offset - first));
    return {
      tokens: [...head, ...kept, ...tokenizer.closing],
      parts: parts
        .map((part) => ({ ...part, start: place(part.start), end: place(part.end) }))
        .filter((part) => part.start < part.end),
    };
  }

  const tokenize = (text: string) => tokenizer.encode(space + text.trim());
  return { room, windowOf, tokenize };
}

/** Of the documents that have something to say. Sentences that begin past `reach` tokens are not placed. */
async function streamsOf(
  reading: Reading,
  run: Run & { writer: Writer },
  tokenize: (text: string) => number[],
  leadOf: (stream: number) => string,
  reach: number,
) {
  const streams: Stream[] = [];
  for (const [document, { text }] of reading.documents.entries()) {
    const lead = leadOf(streams.length);
    const first = run.writer.tokenizer.encode(lead).length;
    // The tokenizer gives no offsets, so each sentence is counted alone. That can be a token out, which a bias bears.
    const parts: Stream['parts'] = [];
    for (const sentence of reading.byDocument[document]) {
      await run.pause();
      const last = parts.at(-1);
      if (last && last.end >= reach) break;
      const { length } = run.writer.tokenizer.encode(
        last ? text.slice(last.sentence.end, sentence.end) : text.slice(0, sentence.end).trim(),
      );
      parts.push({ sentence, start: last?.end ?? first, end: (last?.end ?? first) + length });
    }
    if (parts.length > 0) streams.push({ document, tokens: tokenize(lead + text.trim()), parts });
  }
  return streams;
}

/** The windows of a stream, each with the parts that reach into it. */
function cutIntoWindows({ tokens, parts }: PackedChannel, room: number, count: number): PackedChannel[] {
  const windows = Array.from({ length: count }, (): PackedChannel => ({ tokens, parts: [] }));
  for (const part of parts) {
    for (let index = Math.floor(part.start / room); index * room < part.end; index++) windows[index]?.parts.push(part);
  }
  return windows;
}

/** End to end, with the mark that opens an input between them, as the MCA paper's baseline has it. */
function concatenate(streams: readonly Stream[], separator: readonly number[]) {
  let length = 0;
  const starts = streams.map(({ tokens }) => {
    const start = length;
    length += tokens.length + separator.length;
    return start;
  });
  return {
    starts,
    tokens: streams.flatMap(({ tokens }, index) => (index > 0 ? [...separator, ...tokens] : tokens)),
    parts: streams.flatMap(({ parts }, index) =>
      parts.map((part) => ({ ...part, start: part.start + starts[index], end: part.end + starts[index] })),
    ),
  };
}

/** The documents as they are. `mean` and `hierarchical` cut each at the window, `concat` cuts them all together. */
async function publishedLayout(
  combine: 'mean' | 'concat' | 'hierarchical' | 'segments',
  reading: Reading,
  run: Run & { writer: Writer },
  prefix: string,
): Promise<Layout> {
  const { writer } = run;
  // A prefix that ends in no space is tokenized with its document, since a token may span the two.
  const joined = /\S$/.test(prefix) && combine !== 'segments';
  if (joined) frameOf(writer, prefix);
  const { room, windowOf, tokenize } = channelMaker(writer, joined ? '' : prefix);
  const leadOf = (stream: number) => (joined && (stream === 0 || combine !== 'concat') ? prefix : '');
  const streams = await streamsOf(reading, run, tokenize, leadOf, combine === 'segments' ? Infinity : room);
  const layout = (inputs: Input[], keptTokens: number[], weights: number[]): Layout => {
    const encoded = reading.documents.map(() => 1);
    const shares = reading.documents.map(() => 0);
    for (const [index, { document, tokens }] of streams.entries()) {
      encoded[document] = tokens.length > 0 ? keptTokens[index] / tokens.length : 1;
      shares[document] = weights[index];
    }
    return { inputs, encoded, shares: normalized(shares) };
  };

  if (combine === 'mean' || combine === 'hierarchical') {
    const channels = streams.map((stream) => windowOf(stream));
    const equal = channels.map(() => 1 / channels.length);
    const inputs = combine === 'mean' ? [{ channels, shares: equal }] : channels.map(alone);
    return layout(
      inputs,
      streams.map(({ tokens }) => Math.min(room, tokens.length)),
      equal,
    );
  }
  const whole = concatenate(streams, writer.tokenizer.opening);
  const windows = combine === 'concat' ? 1 : Math.max(1, Math.ceil(whole.tokens.length / room));
  const kept = streams.map(({ tokens }, index) =>
    Math.max(0, Math.min(tokens.length, windows * room - whole.starts[index])),
  );
  return layout(
    cutIntoWindows(whole, room, windows).map((window, index) => alone(windowOf(window, index * room))),
    kept,
    kept,
  );
}

/**
 * The channel mean over whole documents: a long one becomes several channels, split between sentences, which divide
 * its share by their length. If they cannot all be held, those that score best are.
 */
function splitLayout(reading: Reading, writer: Writer, prefix: string, scores: ArrayLike<number>): Layout {
  const all = reading.byDocument.flatMap((sentences, document) =>
    packChannels(sentences, writer, prefix).map((channel, place) => {
      const score = channel.parts.reduce((best, { sentence }) => Math.max(best, scores[sentence.index]), 0);
      return { channel, document, place, score };
    }),
  );
  let room = writer.maxSourceTokens;
  const fitting = new Set<(typeof all)[number]>();
  for (const piece of all.toSorted((a, b) => b.score - a.score || a.place - b.place)) {
    room -= piece.channel.tokens.length;
    if (room >= 0) fitting.add(piece);
  }
  const kept = all.filter((piece) => fitting.has(piece));

  const tokensByDocument = (pieces: typeof all) => {
    const counts = reading.documents.map(() => 0);
    for (const { document, channel } of pieces) counts[document] += channel.tokens.length;
    return counts;
  };
  const [had, held] = [tokensByDocument(all), tokensByDocument(kept)];
  const shares = normalized(held.map(Math.sign));
  const input = {
    channels: kept.map(({ channel }) => channel),
    shares: kept.map(({ channel, document }) => (shares[document] * channel.tokens.length) / held[document]),
  };
  return { inputs: [input], encoded: had.map((count, document) => (count > 0 ? held[document] / count : 1)), shares };
}

/** `scores` holds each sentence's relevance to the foci. */
export async function layoutOf(
  request: Request,
  reading: Reading,
  run: Run & { writer: Writer },
  scores: ArrayLike<number>,
): Promise<Layout> {
  const prefix = prefixFor(request, run.writer);
  return request.combine === 'auto'
    ? splitLayout(reading, run.writer, prefix, scores)
    : publishedLayout(request.combine, reading, run, prefix);
}
