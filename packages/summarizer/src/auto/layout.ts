// Decides what the model reads. Documents that fit in memory are encoded whole, whatever the focus, so that a new
// focus only decodes. Of larger ones, the passages around the chosen sentences are.
import type { Writer } from '../method.ts';
import { type PackedChannel, packChannels } from '../text/channels.ts';
import { neighbour, type Reading, type Sentence, wordsIn } from '../text/reading.ts';
import { sum } from '../totals.ts';

/** Past this many documents, the short ones share channels: a channel has a fixed cost at every step. */
const MANY_DOCUMENTS = 24;
const SHORT_DOCUMENT_WORDS = 120;
/** The sentences around a chosen one that make up its passage. */
const PASSAGE = [-3, -2, -1, 0, 1, 2];

const wholeLayouts = new WeakMap<
  Reading,
  { tokenizer: Writer['tokenizer']; prefix: string; channels?: PackedChannel[] }
>();

const isRead = ({ kind }: Sentence) => kind !== 'code' && kind !== 'references';
const sizeOf = (channels: readonly PackedChannel[]) => sum(channels, ({ tokens }) => tokens.length);

function packWhole(
  reading: Reading,
  writer: Writer,
  prefix: string,
  foreign: ReadonlySet<number>,
): PackedChannel[] | undefined {
  const documents = reading.byDocument.filter((_, i) => !foreign.has(i)).map((sentences) => sentences.filter(isRead));
  // A word takes a token or more, so most large inputs are known without tokenizing them.
  const characters = sum(documents.flat(), ({ text }) => text.length);
  if (Math.max(sum(documents, wordsIn), characters / 10) > writer.maxSourceTokens) return undefined;
  const shares = (own: Sentence[]) => documents.length > MANY_DOCUMENTS && wordsIn(own) < SHORT_DOCUMENT_WORDS;
  const groups = [...documents.filter((own) => !shares(own)), documents.filter(shares).flat()];
  const channels = groups.flatMap((sentences) => packChannels(sentences, writer, prefix));
  return sizeOf(channels) <= writer.maxSourceTokens ? channels : undefined;
}

export function layOut(
  reading: Reading,
  writer: Writer,
  prefix: string,
  foreign: ReadonlySet<number>,
  points: readonly Sentence[],
): PackedChannel[] {
  let whole = wholeLayouts.get(reading);
  if (whole?.tokenizer !== writer.tokenizer || whole.prefix !== prefix) {
    whole = { tokenizer: writer.tokenizer, prefix, channels: packWhole(reading, writer, prefix, foreign) };
    wholeLayouts.set(reading, whole);
  }
  if (whole.channels && sizeOf(whole.channels) <= writer.maxSourceTokens) return whole.channels;
  const channels: PackedChannel[] = [];
  for (const point of points) {
    const passage = PASSAGE.flatMap((offset) => neighbour(reading, point, offset) ?? []).filter(isRead);
    const channel = channelOf(packChannels(passage, writer, prefix), point);
    if (channel && sizeOf([...channels, channel]) <= writer.maxSourceTokens) channels.push(channel);
  }
  return channels;
}

export const channelOf = (channels: readonly PackedChannel[], sentence: Sentence): PackedChannel | undefined =>
  channels.find(({ parts }) => parts.some((part) => part.sentence === sentence));
