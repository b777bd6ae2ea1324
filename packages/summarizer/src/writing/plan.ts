// What a written summary is to say, and which of that the model may word. Conflicts are found here, never by the model.
import { withAntecedents } from '../auto/antecedents.ts';
import type { Job, Line } from '../auto/compose.ts';
import { judgedOf } from '../auto/made.ts';
import { rivalsOf, withRivals } from '../auto/rivals.ts';
import { bearingOf, COVERED, type Option, optionOf, select } from '../auto/select.ts';
import type { Run } from '../method.ts';
import { rarity, type Sentence, wordsIn } from '../text/reading.ts';
import { termsOf } from '../text/words.ts';
import { best } from '../totals.ts';
import type { Page } from './page.ts';
import { type Passage, passageOf } from './passages.ts';

/** The plan is this much longer than the summary, so that there is more to say if the model is brief. */
const SPARE = 3;
/** The part of a spoken passage's words that its report has, and their limits. */
const REPORT = { part: 0.75, least: 15, most: 35 };
/** The terms that a passage of talk needs to have its full worth, and the worth of a turn that can only be quoted. */
const TALK = { terms: 10, quoted: 0.2 };

/** A planned statement. Without a passage it is quoted. */
export interface Point {
  line: Line;
  passage?: Passage;
}

/** Without what something corrects or contradicts, which is only ever shown beside its rivals. */
export function undisputed(home: Sentence, job: Job, { judged }: Page): Passage | undefined {
  const whole = job.foreign.has(home.document) ? undefined : passageOf(home, job.reading);
  const passage = whole?.filter((each) => rivalsOf(each, job, judged).length === 0);
  return passage?.includes(home) && (home.speaker || passage.length === whole?.length) ? passage : undefined;
}

function reportedWords(passage: Passage): number {
  const words = wordsIn(passage);
  return Math.round(Math.min(words, Math.max(REPORT.least, Math.min(REPORT.most, REPORT.part * words))));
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
    return [{ ...option, terms, words: reportedWords(passage), merit: Math.min(1, terms.length / TALK.terms) ** 2 }];
  });
}

/** What quotes would give, and what to go on with. Each is best first. */
export function planOf(job: Job): { first: Line[]; plan: Line[] } {
  const { goal, budget } = job;
  const options = asPassages(job);
  const chosen = select(options, goal, budget);
  const roomy = { words: SPARE * budget.words, minTokens: SPARE * budget.minTokens, maxTokens: Infinity };
  const rest = select(options, goal, { ...budget, ...roomy }, chosen).slice(chosen.length);
  const [first, plan] = [chosen, rest].map((some) => some.map(({ home }) => optionOf(home)));
  return { first: first.some(({ home }) => home.speaker) ? first : withAntecedents(first, job), plan };
}

export async function pointsOf(lines: readonly Line[], job: Job, page: Page, run: Run): Promise<Point[]> {
  const unsaid = lines.filter(({ home }) => !page.has(home));
  for (const entry of await judgedOf(unsaid, job, { ...run, progress() {} })) page.judged.set(...entry);
  return unsaid.map((line) => ({ line, passage: undisputed(line.home, job, page) }));
}

/** Of the best point on each focus, the rarest of the focus's terms that it has. A report of its passage must keep that. */
export function keyTermsOf(points: readonly Point[], { goal, reading }: Job): Map<Line, string> {
  const keys = new Map<Line, string>();
  for (const focus of goal.foci) {
    const line = points.find((point) => bearingOf(point.line, focus) >= COVERED)?.line;
    const shared = termsOf(line?.home.own ?? '').filter((term) => focus.terms.has(term));
    const key = best(shared, (term) => rarity(reading, term));
    if (line && key) keys.set(line, key);
  }
  return keys;
}

/** The points that stand as they are, with what must be read beside them, as far as there is room. */
export function quotesFor(points: readonly Point[], job: Job, page: Page): Line[] {
  const room = { ...job, budget: { ...job.budget, maxTokens: job.budget.maxTokens - page.tokensOf() } };
  const fitting = points.flatMap(({ line, passage }) => (passage ? [] : line));
  while (page.tokensOf(fitting) > room.budget.maxTokens) fitting.pop();
  const { lines, left } = withRivals(withAntecedents(fitting, room), room, page.judged);
  page.omitted += left;
  return lines.filter(({ home }) => !page.has(home));
}
