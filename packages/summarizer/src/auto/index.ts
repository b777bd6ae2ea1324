// The default method: choose statements, let the model propose cuts in them, and cite them. See docs/method.md.
import { asWritten } from '../as-written.ts';
import { highlightsOf, type Relevance } from '../find/relevance.ts';
import type { Outcome, Request, Run } from '../method.ts';
import type { PackedChannel } from '../text/channels.ts';
import { foreignDocuments } from '../text/language.ts';
import type { Reading, Sentence } from '../text/reading.ts';
import { readShare } from '../text/unread.ts';
import { sum } from '../totals.ts';
import type { Coverage } from '../types.ts';
import { withAntecedents } from './antecedents.ts';
import { arrange, cutToFit } from './arrange.ts';
import { budgetOf } from './budget.ts';
import { compose, type Line } from './compose.ts';
import { goalOf } from './goal.ts';
import { notes } from './notices.ts';
import { present } from './present.ts';
import { type Judged, withRivals } from './rivals.ts';
import { optionOf, select, shortlist } from './select.ts';
import { joinSentences } from './write.ts';

/** Without a focus, a text of no more characters than this is its own summary. */
const SHORT_INPUT = 150;

function coverageOf(reading: Reading, lines: readonly Line[], channels: readonly PackedChannel[]): Coverage[] {
  const encoded = new Set(channels.flatMap(({ parts }) => parts.map(({ sentence }) => sentence)));
  const size = ({ text }: { text: string }) => text.length;
  return reading.byDocument.map((sentences, document) => ({
    document,
    read: readShare(reading.documents[document]),
    encoded: sum(sentences, (sentence) => (encoded.has(sentence) ? size(sentence) : 0)) / (sum(sentences, size) || 1),
    share: sum(lines, (line) => (line.home.document === document ? size(line) : 0)) / (sum(lines, size) || 1),
  }));
}

/** The statements of a text that is its own summary. */
function wholeIfShort({ sentences }: Reading, isFocused: boolean): Sentence[] | undefined {
  const distinct = new Map<string, Sentence>();
  let characters = 0;
  for (const sentence of sentences) {
    if (sentence.kind === 'label' || distinct.has(sentence.text)) continue;
    distinct.set(sentence.text, sentence);
    characters += sentence.own.length;
    if (distinct.size > 1 && (isFocused || characters > SHORT_INPUT)) return undefined;
  }
  return distinct.size > 0 ? [...distinct.values()] : undefined;
}

export async function summarizeAuto(
  request: Request,
  reading: Reading,
  relevance: Relevance,
  run: Run,
): Promise<Outcome> {
  const writer = request.style === 'quotes' ? undefined : run.writer;
  const notices = [...relevance.notices];
  const foreign = writer || run.checker ? foreignDocuments(reading) : new Set<number>();
  if (writer && foreign.size > 0) notices.push(notes.foreign(foreign));
  await run.pause();

  const short = wholeIfShort(reading, relevance.foci.length > 0);
  let lines: Line[] = [];
  let channels: PackedChannel[] = [];
  let judged: Judged = new Map();
  if (short) {
    notices.push(notes.short());
    lines = short.map(optionOf);
  } else if (relevance.found || request.strength === 0) {
    const goal = await goalOf(reading, relevance, request, run);
    const subjects = new Set(goal.topics.filter((_, i) => reading.byDocument[i].length > 0)).size;
    const budget = budgetOf(request, reading, subjects, run.writer);
    const options = await shortlist(reading, goal, run);
    const job = { request, reading, relevance, goal, budget, foreign, options };
    const composed = writer && (await compose(job, writer, run));
    channels = composed?.channels ?? [];
    lines = composed?.lines ?? select(options, goal, budget);
    if (lines.length === 0) lines = [cutToFit(options[0], budget)];
    if (composed?.isUsed === false && !lines.every(({ home }) => foreign.has(home.document))) {
      notices.push(notes.modelUnused(channels.length > 0));
    }
    lines = withAntecedents(lines, job);
    if (run.checker && reading.documents.length > 1 && foreign.size === 0) {
      const { judgeLines } = await import('./disputes.ts');
      judged = await judgeLines(
        lines.map(({ home }) => home),
        reading,
        run.checker,
        run,
      );
    }
    const { lines: all, left } = withRivals(lines, job, judged);
    if (left > 0) notices.push(notes.omitted(left));
    lines = arrange(all, job, (line) => !!writer && !foreign.has(line.home.document));
  }
  const divided = new Set(lines.flatMap(({ home }) => (home.isPiece ? home.document : [])));
  notices.push(...[...divided].map(notes.unpunctuated));

  const sentences = present(lines, reading, judged);
  const text = joinSentences(
    sentences.map((sentence) => sentence.text),
    request.style,
  );
  return {
    text,
    tokens: writer && channels.length > 0 ? asWritten(lines.map((line) => line.text).join(' '), writer).tokens : [],
    sentences,
    notices,
    ...(relevance.nearest.length > 0 && { nearest: relevance.nearest }),
    coverage: coverageOf(reading, lines, channels),
    relevance: highlightsOf(reading, relevance.scores),
  };
}
