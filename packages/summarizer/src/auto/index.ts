// The default method: plan what to say, have the model say it, check it, and cite it. docs/method.md explains why.
import { asWritten } from '../as-written.ts';
import type { Outcome, Request, Run } from '../method.ts';
import type { PackedChannel } from '../text/channels.ts';
import { highlightsOf, scoreSentences } from '../text/focus.ts';
import type { Reading } from '../text/reading.ts';
import { presentSentence, quoteSentence } from '../text/trace.ts';
import { sum } from '../totals.ts';
import type { Coverage, Notice } from '../types.ts';
import { withAntecedents } from './antecedents.ts';
import { arrange, cutToFit } from './arrange.ts';
import { budgetOf } from './budget.ts';
import { compose, type Line } from './compose.ts';
import { goalOf } from './goal.ts';
import { foreignDocuments } from './language.ts';
import { optionOf, select, shortlist } from './select.ts';
import { joinSentences } from './write.ts';

/** Without a focus, a text of no more characters than this is its own summary. */
const SHORT_INPUT = 150;

function coverageOf(reading: Reading, lines: readonly Line[], channels: readonly PackedChannel[]): Coverage[] {
  const encoded = new Set(channels.flatMap(({ parts }) => parts.map(({ sentence }) => sentence)));
  const size = ({ text }: { text: string }) => text.length;
  return reading.byDocument.map((sentences, document) => ({
    document,
    read: 1,
    encoded: sum(sentences, (sentence) => (encoded.has(sentence) ? size(sentence) : 0)) / (sum(sentences, size) || 1),
    share: sum(lines, (line) => (line.home.document === document ? size(line) : 0)) / (sum(lines, size) || 1),
  }));
}

function languageNotice(reading: Reading, foreign: ReadonlySet<number>): Notice {
  const [first] = foreign;
  const name = reading.documents[first].name ?? (reading.documents.length > 1 ? `Document ${first + 1}` : 'The text');
  const subject = foreign.size > 1 ? `${name} and ${foreign.size - 1} more do` : `${name} does`;
  const message = `${subject} not seem to be in English, which the model needs. Such text is quoted, not rewritten.`;
  return { code: 'language-unsupported', message };
}

export async function summarizeAuto(request: Request, reading: Reading, run: Run): Promise<Outcome> {
  const writer = request.style === 'quotes' ? undefined : run.writer;
  const relevance = scoreSentences(reading, request.foci);
  const notices = [...relevance.notices];
  const foreign = writer ? foreignDocuments(reading) : new Set<number>();
  if (foreign.size > 0) notices.push(languageNotice(reading, foreign));
  await run.pause();

  const distinct = [...new Map(reading.sentences.map((sentence) => [sentence.text, sentence])).values()];
  const short =
    distinct.length <= 1 || (relevance.foci.length === 0 && sum(distinct, ({ text }) => text.length) <= SHORT_INPUT);
  let lines: Line[] = [];
  let channels: PackedChannel[] = [];
  if (short) {
    notices.push({ code: 'input-short', message: 'The text is too short to summarize, so it is given as it is.' });
    lines = distinct.map(optionOf);
  } else if (relevance.found || request.strength === 0) {
    const goal = await goalOf(reading, relevance, request, run);
    const subjects = new Set(goal.topics.filter((_, i) => reading.byDocument[i].length > 0)).size;
    const budget = budgetOf(request, reading, subjects, run.writer);
    const options = await shortlist(reading, goal, run);
    const job = { request, reading, relevance, goal, budget, foreign, options };
    if (writer) ({ lines, channels } = await compose(job, writer, run));
    else lines = select(options, goal, budget);
    if (lines.length === 0) lines = [cutToFit(options[0], budget)];
    lines = arrange(withAntecedents(lines, job), job, (line) => !!writer && !foreign.has(line.home.document));
  }

  const sentences = lines.map(({ checked, home, text }) =>
    presentSentence(checked ?? quoteSentence(home, reading, text), reading),
  );
  const text = joinSentences(
    sentences.map((sentence) => sentence.text),
    request.style,
  );
  return {
    text,
    tokens: writer && channels.length > 0 ? asWritten(lines.map((line) => line.text).join(' '), writer).tokens : [],
    sentences,
    notices,
    coverage: coverageOf(reading, lines, channels),
    relevance: highlightsOf(reading, relevance.scores),
  };
}
