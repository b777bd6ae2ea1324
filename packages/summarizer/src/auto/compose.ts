// The model's part of `auto`: it writes on the planned points, and the best of what passes the checks is kept.

import { usesBias } from '../aspect.ts';
import { scoreSentences } from '../find/by-words.ts';
import type { Relevance } from '../find/relevance.ts';
import type { Request, Run, Writer } from '../method.ts';
import { prefixFor } from '../prefix.ts';
import type { PackedChannel } from '../text/channels.ts';
import type { Reading } from '../text/reading.ts';
import { isBound } from '../text/statements/statement.ts';
import { type Checked, quoteSentence } from '../text/trace.ts';
import { termsIn, wordsOf } from '../text/words.ts';
import type { Budget } from './budget.ts';
import { formOf } from './form.ts';
import type { Goal } from './goal.ts';
import { channelOf, layOut } from './layout.ts';
import { keepsFoci, type Option, optionOf, select } from './select.ts';
import { type Shortened, shorten } from './shorten.ts';
import { pointTask, type Task, write } from './write.ts';

/** Without `checked`, it is a document's own sentence. */
export type Line = Option & { checked?: Checked };

export interface Job {
  request: Request;
  reading: Reading;
  relevance: Relevance;
  goal: Goal;
  budget: Budget;
  /** Documents in a language that the model cannot write. */
  foreign: ReadonlySet<number>;
  /** The documents' sentences that are worth saying. */
  options: Option[];
}

/** The model shortens what it restates, so the plan is longer than the summary. */
const SPARE = 1.4;
/** A free summary's sentences are the model's own choice of what matters; a copied one has not been made to stand alone. */
const MERIT = { free: 1.15, copied: 0.7, nextBeam: 0.97 };
/**
 * What an adapter writes is what the reader has asked for, so it gives way only to a far better sentence. On 60
 * development rows of NEWTS, values from 1 to 3 score within a point of each other, the lower ones a little worse.
 */
const ADAPTED_MERIT = 2;
/** The free summary's bias at full strength, and the tokens from which it may stop. */
const FREE = { bias: 8, tokens: 45 };
const ENTAILED = 0.5;
const MAX_POINTS = 24;

function lineOf({ home, own }: Shortened, merit: number, reading: Reading): Line {
  const text = home.lead + own + home.tail;
  const words = wordsOf(text);
  const checked = quoteSentence(home, reading, text);
  const form = formOf(home, own, words.length);
  return {
    text,
    terms: termsIn(words),
    words: words.length,
    home,
    merit: (own === home.own ? MERIT.copied : 1) * merit * form,
    checked,
  };
}

/** `isUsed` says whether any of the lines came from the model. */
export async function compose(
  job: Job,
  writer: Writer,
  run: Run,
): Promise<{ lines: Line[]; channels: PackedChannel[]; isUsed: boolean }> {
  const { request, reading, relevance, goal, budget, foreign, options } = job;
  const plan = select(options, goal, {
    ...budget,
    words: SPARE * budget.words,
    minTokens: SPARE * budget.minTokens,
    maxTokens: Infinity,
  });
  const points = plan
    .map(({ home }) => home)
    .filter((home) => home.kind === 'prose' && !isBound(home) && !foreign.has(home.document))
    .slice(0, MAX_POINTS);
  const channels = points.length > 0 ? layOut(reading, writer, prefixFor(request, writer), foreign, points) : [];
  const tasks: Task[] = points.flatMap((point) => pointTask(reading, channels, point) ?? []);
  if (tasks.length === 0) return { lines: select(options, goal, budget), channels: [], isUsed: false };
  const channel = channelOf(channels, points[0]);
  const bias = relevance.foci.length > 0 ? FREE.bias * request.strength : 0;
  const free = channel && { channel, scores: relevance.scores, bias, tokens: Math.round(budget.words) };
  if (free) tasks.push({ ...free, tokens: Math.min(FREE.tokens, free.tokens) });

  const written = await write(tasks, channels, request, writer, run);
  const merits = tasks.map(({ point }) => (point ? 1 : MERIT.free));
  const { adapter } = request;
  if (free && adapter) {
    // It was learned on the scores of words.
    const { scores } = scoreSentences(reading, request.foci);
    const task = { ...free, scores, bias: usesBias(adapter.steering) ? bias : 0 };
    written.push(...(await write([task], [free.channel], request, writer, run, adapter)));
    merits.push(ADAPTED_MERIT);
  }
  const lines = new Map<string, Line>();
  for (const [i, beams] of written.entries()) {
    for (const [rank, sentences] of beams.entries()) {
      await run.pause();
      for (const sentence of sentences) {
        const shortened = shorten(sentence, reading, tasks[i]?.point);
        if (!shortened) continue;
        const line = lineOf(shortened, merits[i] * MERIT.nextBeam ** rank, reading);
        if (line.merit > (lines.get(line.text)?.merit ?? 0)) lines.set(line.text, line);
      }
    }
  }
  // A point on which the model wrote nothing sound is quoted.
  const said = (option: Option) =>
    [...lines.values()].some((line) => line.home === option.home && keepsFoci(line, option, goal));
  const quotes = plan
    .filter((option) => !said(option))
    .map((option) => ({ ...option, merit: option.merit * MERIT.copied }));
  const sound = new Set<Line>(quotes);
  let chosen: Line[];
  // The checker sees only the cuts that would be shown. In place of one that it doubts, the statement stands whole.
  for (;;) {
    chosen = select<Line>([...lines.values(), ...quotes], goal, budget);
    const cut = chosen.filter((line) => line.text !== line.home.text && !sound.has(line));
    const verdicts =
      (await run.checker?.judge(cut.map(({ home, text }) => ({ premise: home.text, claim: text })))) ?? [];
    const doubted = cut.filter((_, i) => verdicts[i]?.entailed < ENTAILED);
    if (doubted.length === 0) break;
    for (const line of cut) sound.add(line);
    for (const { text, home, merit } of doubted) lines.set(text, { ...optionOf(home), merit });
  }
  const isUsed = chosen.some(({ checked }) => checked);
  return { lines: select<Line>(options, goal, { ...budget, words: 0 }, chosen), channels, isUsed };
}
