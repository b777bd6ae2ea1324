// Has the model write, in one batch, a sentence on each chosen point and a free summary of the leading channel.
import type { Candidate, Constraints, Search } from '@gistlens/engine';
import { aspectOf } from '../aspect.ts';
import type { Request, Run, Writer } from '../method.ts';
import { type PackedChannel, tokenBiases } from '../text/channels.ts';
import { clean, plainMarks } from '../text/clean.ts';
import { ENDS_SENTENCE } from '../text/layout/lines.ts';
import { neighbour, type Reading, type Sentence } from '../text/reading.ts';
import { endsInShortForm, splitSentences } from '../text/sentences.ts';
import { channelOf } from './layout.ts';
import { joinSentences } from './present.ts';

/** What one candidate is asked for. */
export interface Task {
  channel: PackedChannel;
  /** By `Sentence.index`, from 0 to 1. */
  scores: ArrayLike<number>;
  bias: number;
  /** It stops at the first end of a sentence from this many tokens on. */
  tokens: number;
  /** The one sentence that it is to restate. Absent for a free summary. */
  point?: Sentence;
}

const UNSTOPPED = /(?<=[\p{L}\d])"(?= [\p{Lu}"]|$)/gu;
/** Enough to keep BART on the sentence; at 5 it began to mix in others. */
const POINT_BIAS = 7;
/** The score of the sentence before, which may say who "he" is. */
const CONTEXT = 0.3;
/** Rows are what a step costs, and there are several candidates. */
const BEAMS = 2;
const SENTENCE_TOKENS = { min: 8, max: 72 };

export function pointTask(reading: Reading, channels: readonly PackedChannel[], point: Sentence): Task | undefined {
  const channel = channelOf(channels, point);
  if (!channel) return undefined;
  const scores = new Float32Array(reading.sentences.length);
  const before = neighbour(reading, point, -1);
  if (before) scores[before.index] = CONTEXT;
  scores[point.index] = 1;
  const tokens = Math.min(point.words, Math.max(SENTENCE_TOKENS.min, Math.round(0.5 * point.words)), 30);
  return { channel, scores, bias: POINT_BIAS, tokens, point };
}

function sentencesOf(writer: Writer, tokens: readonly number[]): string[] {
  // BART learned to leave out the full stop after a closing quotation mark.
  const text = plainMarks(clean(writer.tokenizer.decode(tokens)).text).replace(UNSTOPPED, '."');
  return splitSentences(text).map(({ start, end }) => text.slice(start, end));
}

/** Ends each candidate on a sentence, and not before its length. */
function stopping(writer: Writer, tasks: readonly Task[]): Constraints {
  const { endToken } = writer.search;
  const early = (tokens: readonly number[], task: number) => tokens.length - 2 < tasks[task].tokens;
  return {
    banned: (tokens, task) => (early(tokens, task) ? [endToken] : []),
    forced(tokens, task) {
      if (early(tokens, task)) return undefined;
      const tail = writer.tokenizer.decode(tokens.slice(-8)).trimEnd();
      // After "5." or "U.S." only the next word can tell.
      const ended = ENDS_SENTENCE.test(tail) && !/\d\.$/.test(tail) && !endsInShortForm(tail);
      const past = () =>
        sentencesOf(writer, tokens).length > sentencesOf(writer, tokens.slice(0, tasks[task].tokens + 2)).length;
      return ended || past() ? endToken : undefined;
    },
  };
}

/** For each task, its beams from best to worst, each as its whole sentences. An adapter takes one task and channel. */
export async function write(
  tasks: readonly Task[],
  channels: readonly PackedChannel[],
  request: Request,
  writer: Writer,
  run: Run,
  adapter?: Request['adapter'],
): Promise<string[][][]> {
  const longest = Math.max(...tasks.map(({ tokens, point }) => (point ? SENTENCE_TOKENS.max : tokens + 40)));
  const search: Search = {
    ...writer.search,
    beams: request.beams ?? BEAMS,
    earlyStopping: request.earlyStopping ?? writer.search.earlyStopping,
    // The checkpoint's 3 makes it misspell a name, or drop a figure, that a sentence needs twice.
    noRepeatNgram: 6,
    minTokens: 0,
    maxTokens: Math.min(longest, writer.maxOutputTokens),
  };
  const unbiased = channels.map(({ tokens }) => new Float32Array(tokens.length));
  const candidates = tasks.map(
    (task): Candidate => ({
      shares: channels.map((channel) => +(channel === task.channel)),
      biases: channels.map((channel, i) =>
        channel === task.channel ? tokenBiases(channel, task.scores, task.bias) : unbiased[i],
      ),
    }),
  );
  const shown = [...tasks.keys()]
    .filter((i) => tasks[i].point)
    .sort((a, b) => (tasks[a].point?.index ?? 0) - (tasks[b].point?.index ?? 0));
  const beams = await writer.write({
    channels: channels.map(({ tokens }) => tokens),
    candidates,
    search,
    ...(adapter && { adapted: { adapter }, aspect: aspectOf(request, writer) }),
    constraints: stopping(writer, tasks),
    onStep(tokens) {
      const lines = shown.flatMap((i) => sentencesOf(writer, tokens[i])[0] ?? []);
      const marked = lines.map((line) => (ENDS_SENTENCE.test(line) ? line : `${line}…`));
      if (lines.length > 0) run.draft(joinSentences(marked, request.style));
    },
  });
  return beams.map((own) =>
    own.map(({ tokens }) => sentencesOf(writer, tokens).filter((text) => ENDS_SENTENCE.test(text))),
  );
}
