// The default method with an instruction model: plan in code, have the model word a sentence at a time, and show only
// what passes the checks. See docs/method.md.
import { arrange, cutToFit } from '../auto/arrange.ts';
import type { Job, Line } from '../auto/compose.ts';
import type { Made } from '../auto/made.ts';
import { FULL_ENOUGH, keepsFoci, optionOf } from '../auto/select.ts';
import type { Chat, Run } from '../method.ts';
import { isRule } from './omissions.ts';
import { Page } from './page.ts';
import type { Passage } from './passages.ts';
import { keyTermsOf, planOf, pointsOf, quotesFor, undisputed } from './plan.ts';
import { type Wording, word } from './word.ts';

/** A summary that came out short goes on with its plan, a point a round. */
const ROUNDS = 6;
/** The passages that an answer is chosen from. */
const MOST_CHANNELS = 4;
/** A written statement of no more words has nothing to lose. */
const PLAIN = 12;
const QUESTION = /\?$|^(?:wh(?:at|en|ere|ich|o|y)|how|can|do|does|is|are) \S+ /i;

export async function writeUp(job: Job, chat: Chat, run: Run, settle: (made: Made) => void): Promise<Made> {
  const { options, goal, budget, foreign } = job;
  const page = new Page(job, settle);
  const { first, plan } = planOf(job);
  const keepsFocus = (line: Line) => keepsFoci(line, optionOf(line.home), goal);

  async function write(wording: Wording, keeps: (line: Line) => boolean = () => true): Promise<boolean> {
    run.progress({ stage: 'decode', done: Math.min(0.99, page.words / budget.words) });
    for (const statement of wording.passages.flat()) page.encoded.add(statement);
    const line = await word(wording, job, chat, run);
    return !!line && keeps(line) && page.write(line);
  }

  async function say(line: Line, passage: Passage, key?: string): Promise<void> {
    const { speaker } = line.home;
    if (page.has(line.home)) return;
    const verb = line.home.own.endsWith('?') ? 'asked' : 'said that';
    const opening = speaker && `${speaker} ${page.lines.at(-1)?.home.speaker === speaker ? 'also ' : ''}${verb}`;
    const isPlain = !speaker && (isRule([line.home]) || (passage.length === 1 && line.words <= PLAIN));
    const wording: Wording = { task: speaker ? 'report' : 'shorten', passages: [passage], opening };
    const keepsKey = ({ terms }: Line) => !key || terms.includes(key);
    const isSaid = !isPlain && (await write(wording, speaker ? keepsKey : keepsFocus));
    // A report may rest on another statement of its passage than the one that was planned.
    if (!(speaker ? isSaid : page.has(line.home))) page.quote(line);
  }

  const isShort = () => page.tokensOf() < budget.minTokens || page.words < FULL_ENOUGH * budget.words;
  for (let round = 0; round === 0 || (plan.length > 0 && isShort() && round < ROUNDS); round++) {
    const points = await pointsOf(round === 0 ? first : plan.splice(0, 1), job, page, run);
    const quotes = quotesFor(points, job, page);
    const passages = new Map(points.flatMap(({ line, passage }) => (passage ? [[line, passage]] : [])));
    const keys = keyTermsOf(round === 0 ? points : [], job);
    page.reserved = page.tokensOf(quotes);
    // A question is answered first, unless its best statement is one that must stand as it is.
    const written = [...passages.values()].filter(([{ speaker }]) => !speaker);
    const isAsked = round === 0 && goal.foci.some(({ text }) => QUESTION.test(text));
    if (isAsked && written[0] && written[0] === points[0].passage)
      await write({ task: 'answer', passages: written.slice(0, MOST_CHANNELS) });

    const isEdited = (line: Line) => !passages.has(line) && !foreign.has(line.home.document);
    const ordered = arrange([...passages.keys(), ...quotes], job, isEdited);
    while (ordered.length > 0) {
      const passage = passages.get(ordered[0]);
      const next = ordered.findIndex((line) => passages.has(line));
      const lines = ordered.splice(0, passage ? 1 : next < 0 ? ordered.length : next);
      if (passage) await say(lines[0], passage, keys.get(lines[0]));
      else page.addReserved(lines);
    }
    page.reserved = 0;
  }
  // What the length still asks for is quoted.
  for (const line of plan) if (page.tokensOf() < budget.minTokens && undisputed(line.home, job, page)) page.quote(line);
  if (page.lines.length === 0) page.add([cutToFit(options[0], budget)]);
  run.progress({ stage: 'decode', done: 1 });
  return page.made;
}
