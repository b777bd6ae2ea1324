// The default method with an instruction model: plan in code, have the model word a few passages at a time, and show
// only what passes the checks. See docs/method.md.
import { withAntecedents } from '../auto/antecedents.ts';
import { arrange, cutToFit } from '../auto/arrange.ts';
import type { Job, Line } from '../auto/compose.ts';
import { judgedOf, type Made } from '../auto/made.ts';
import { rivalsOf, withRivals } from '../auto/rivals.ts';
import { bearingOf, COVERED, FULL_ENOUGH, type Option, optionOf, select } from '../auto/select.ts';
import type { Focus } from '../find/relevance.ts';
import type { Chat, Run } from '../method.ts';
import type { Sentence } from '../text/reading.ts';
import { isRule } from './omissions.ts';
import { Page } from './page.ts';
import { type Passage, passageOf, wordsIn } from './passages.ts';
import { type Wording, word } from './word.ts';

/** The plan is this much longer than the summary, so that there is more to say if the model is brief. */
const SPARE = 3;
const ROUNDS = 4;
/** The passages that an answer is chosen from. */
const MOST_CHANNELS = 4;
/** A written statement of no more words has nothing to lose. */
const PLAIN = 12;

/** The part of its words that a passage keeps, and the words that the report of a spoken one has. */
const EXPECTED = { written: 0.85, spoken: 0.45, least: 15, most: 30 };
/** The terms that a passage of talk needs to have its full worth, and the worth of a turn that can only be quoted. */
const TALK = { terms: 14, quoted: 0.2 };

/** A planned statement. Without a passage it is quoted. */
interface Point {
  line: Line;
  passage?: Passage;
}

/** Without what something corrects or contradicts, which is only ever shown beside its rivals. */
function undisputed(home: Sentence, job: Job, { judged }: Page): Passage | undefined {
  const whole = job.foreign.has(home.document) ? undefined : passageOf(home, job.reading);
  const passage = whole?.filter((each) => rivalsOf(each, job, judged).length === 0);
  return passage?.includes(home) && (home.speaker || passage.length === whole?.length) ? passage : undefined;
}

/** The words that the model will need for it. */
function expectedOf(passage: Passage): number {
  const words = wordsIn(passage);
  const spoken = Math.min(words, Math.max(EXPECTED.least, Math.min(EXPECTED.most, EXPECTED.spoken * words)));
  return Math.round(passage[0].speaker ? spoken : EXPECTED.written * passage[passage.length - 1].words);
}

/** A turn in a talk says little alone, so talk is chosen by the passage. Its best statement stands for it. */
function asPassages({ options, reading }: Job): Option[] {
  const seen = new Set<Passage>();
  return options.flatMap((option): Option[] => {
    const passage = option.home.speaker ? passageOf(option.home, reading) : undefined;
    if (!passage) return [option.home.speaker ? { ...option, merit: option.merit * TALK.quoted } : option];
    if (seen.has(passage)) return [];
    seen.add(passage);
    const terms = [...new Set(passage.flatMap((each) => each.terms))];
    return [{ ...option, terms, words: expectedOf(passage), merit: Math.min(1, terms.length / TALK.terms) ** 2 }];
  });
}

/** Takes from `plan` what should fill the summary, and a statement on each focus in any case. */
async function takePoints(plan: Line[], job: Job, page: Page, run: Run): Promise<Point[]> {
  const points: Point[] = [];
  const isOn = (line: Line, focus: Focus) => bearingOf(line, focus) >= COVERED;
  const isNeeded = (line: Line) =>
    job.goal.foci.some(
      (focus) =>
        isOn(line, focus) && ![...page.lines, ...points.map((point) => point.line)].some((each) => isOn(each, focus)),
    );
  for (let words = page.words; plan.length > 0; plan.shift()) {
    const [line] = plan;
    if (page.has(line.home)) continue;
    for (const entry of await judgedOf([line], job, run)) page.judged.set(...entry);
    const passage = undisputed(line.home, job, page);
    const expected = passage ? expectedOf(passage) : line.words;
    if (points.length > 0 && words + expected / 2 > job.budget.words && !isNeeded(line)) break;
    points.push({ line, passage });
    words += expected;
  }
  return points;
}

/** The points that stand as they are, with what must be read beside them, as far as there is room. */
function quotesFor(points: readonly Point[], job: Job, page: Page): Line[] {
  const room = { ...job, budget: { ...job.budget, maxTokens: job.budget.maxTokens - page.tokensOf() } };
  const fitting = points.flatMap(({ line, passage }) => (passage ? [] : line));
  while (page.tokensOf(fitting) > room.budget.maxTokens) fitting.pop();
  const { lines, left } = withRivals(withAntecedents(fitting, room), room, page.judged);
  page.omitted += left;
  return lines.filter(({ home }) => !page.has(home));
}

export async function writeUp(job: Job, chat: Chat, run: Run, settle: (made: Made) => void): Promise<Made> {
  const { options, goal, budget, foreign } = job;
  const page = new Page(job, settle);
  const roomy = { words: SPARE * budget.words, minTokens: SPARE * budget.minTokens, maxTokens: Infinity };
  const plan = select(asPassages(job), goal, { ...budget, ...roomy }).map(({ home }) => optionOf(home));

  async function write(wording: Wording): Promise<boolean> {
    run.progress({ stage: 'decode', done: Math.min(0.99, page.words / budget.words) });
    for (const statement of wording.passages.flat()) page.encoded.add(statement);
    const line = await word(wording, job, chat, run);
    return !!line && page.write(line);
  }

  async function say(line: Line, passage: Passage): Promise<void> {
    const { speaker } = line.home;
    if (page.has(line.home)) return;
    const opening = speaker && speaker + (page.lines.at(-1)?.home.speaker === speaker ? ' also' : '');
    const isPlain = !speaker && (isRule([line.home]) || (passage.length === 1 && line.words <= PLAIN));
    const isSaid = !isPlain && (await write({ task: speaker ? 'report' : 'shorten', passages: [passage], opening }));
    // Of a stretch of talk, the model may choose what to report.
    if (!(speaker ? isSaid : page.has(line.home))) page.quote(line);
  }

  const isShort = () => page.tokensOf() < budget.minTokens || page.words < FULL_ENOUGH * budget.words;
  for (let round = 0; plan.length > 0 && (round === 0 || (isShort() && round < ROUNDS)); round++) {
    const points = await takePoints(plan, job, page, run);
    const quotes = quotesFor(points, job, page);
    const passages = new Map(points.flatMap(({ line, passage }) => (passage ? [[line, passage]] : [])));
    page.reserved = page.tokensOf(quotes);
    // A question is answered first, unless its best statement is one that must stand as it is.
    const written = [...passages.values()].filter(([{ speaker }]) => !speaker);
    if (
      round === 0 &&
      goal.foci.some(({ text }) => text.endsWith('?')) &&
      written[0] === points[0].passage &&
      written[0]
    )
      await write({ task: 'answer', passages: written.slice(0, MOST_CHANNELS) });

    const isEdited = (line: Line) => !passages.has(line) && !foreign.has(line.home.document);
    const ordered = arrange([...passages.keys(), ...quotes], job, isEdited);
    while (ordered.length > 0) {
      const passage = passages.get(ordered[0]);
      const next = ordered.findIndex((line) => passages.has(line));
      const lines = ordered.splice(0, passage ? 1 : next < 0 ? ordered.length : next);
      if (passage) await say(lines[0], passage);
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
