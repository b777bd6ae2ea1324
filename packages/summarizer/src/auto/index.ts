// The default method: choose statements, have the model shorten or word them, and cite them. See docs/method.md.
import { asWritten } from '../as-written.ts';
import type { Relevance } from '../find/relevance.ts';
import type { Outcome, Request, Run } from '../method.ts';
import { foreignDocuments, isForeignFocus } from '../text/language.ts';
import type { Reading, Sentence } from '../text/reading.ts';
import type { Notice } from '../types.ts';
import { withAntecedents } from './antecedents.ts';
import { arrange, cutToFit } from './arrange.ts';
import { budgetOf } from './budget.ts';
import type { Job, Line } from './compose.ts';
import { goalOf } from './goal.ts';
import { judgedOf, type Made, outcomeOf } from './made.ts';
import { notes } from './notices.ts';
import { present } from './present.ts';
import { withRivals } from './rivals.ts';
import { optionOf, select, shortlist } from './select.ts';

/** Without a focus, a text of no more characters than this is its own summary. */
const SHORT_INPUT = 150;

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

/** Statements in their own words, with the cuts that an encoder-decoder proposes where there is one. */
async function chosen(job: Job, run: Run): Promise<Made> {
  const { request, reading, options, goal, budget, foreign } = job;
  const writer = request.style === 'quotes' ? undefined : run.writer;
  const composed = writer && (await (await import('./compose.ts')).compose(job, writer, run));
  const best = composed?.lines ?? select(options, goal, budget);
  const whole = withAntecedents(best.length > 0 ? best : [cutToFit(options[0], budget)], job);
  const judged = await judgedOf(whole, job, run);
  const { lines: all, left } = withRivals(whole, job, judged);
  const lines = arrange(all, job, (line) => !!writer && !foreign.has(line.home.document));
  const encoded = new Set(composed?.channels.flatMap(({ parts }) => parts.map(({ sentence }) => sentence)));
  return { lines, sentences: present(lines, reading, judged), encoded, omitted: left, isUsed: composed?.isUsed };
}

export async function summarizeAuto(
  request: Request,
  reading: Reading,
  relevance: Relevance,
  run: Run,
): Promise<Outcome> {
  const { writer, chat }: Partial<Run> = request.style === 'quotes' ? {} : run;
  const notices: Notice[] = [];
  const outcome = (made: Made) => outcomeOf(made, request, reading, relevance, notices);
  const quoted = (lines: Line[]): Made => ({
    lines,
    sentences: present(lines, reading, new Map()),
    encoded: new Set(),
    omitted: 0,
  });
  const foreign = writer || chat || run.checker ? foreignDocuments(reading) : new Set<number>();
  if ((writer || chat) && foreign.size > 0) notices.push(notes.foreign(foreign));
  await run.pause();

  const short = wholeIfShort(reading, relevance.foci.length > 0);
  if (short) notices.push(notes.short());
  if (short || !(relevance.found || request.strength === 0)) return outcome(quoted(short?.map(optionOf) ?? []));

  const goal = await goalOf(reading, relevance, request, run);
  const subjects = new Set(goal.topics.filter((_, i) => reading.byDocument[i].length > 0)).size;
  const budget = budgetOf(request, reading, subjects, run);
  const job = { request, reading, relevance, goal, budget, foreign, options: await shortlist(reading, goal, run) };
  const isAskedInEnglish = !request.foci.some((focus) => isForeignFocus(focus, reading));
  if (chat && !isAskedInEnglish && foreign.size === 0) notices.push(notes.foreignFocus());
  const writes = chat && isAskedInEnglish;
  if (writes) run.settle?.(outcome(quoted([])));
  const made = writes
    ? await (await import('../writing/index.ts')).writeUp(job, chat, run, (each) => run.settle?.(outcome(each)))
    : await chosen(job, run);
  if (made.isUsed === false && !made.lines.every(({ home }) => foreign.has(home.document)))
    notices.push(notes.modelUnused(made.encoded.size > 0));
  const text = made.encoded.size > 0 && made.lines.map((line) => line.text).join(' ');
  const tokens = text && (writer ? asWritten(text, writer).tokens : chat?.tokenizer.encode(text));
  return { ...outcome(made), tokens: tokens || [] };
}
