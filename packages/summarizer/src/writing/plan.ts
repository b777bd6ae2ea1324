// What a written summary is to say, and which of that the model may word. Conflicts are found here, never by the model.
import { withAntecedents } from '../auto/antecedents.ts';
import type { Job, Line } from '../auto/compose.ts';
import { judgedOf } from '../auto/made.ts';
import { rivalsOf, withRivals } from '../auto/rivals.ts';
import { bearingOf, COVERED, type Option, optionOf, select } from '../auto/select.ts';
import type { Focus } from '../find/relevance.ts';
import type { Run } from '../method.ts';
import type { Sentence } from '../text/reading.ts';
import type { Page } from './page.ts';
import { type Passage, passageOf, wordsIn } from './passages.ts';

/** The plan is this much longer than the summary, so that there is more to say if the model is brief. */
const SPARE = 3;
/** The part of its words that a passage keeps, and the words that the report of a spoken one has. */
const EXPECTED = { written: 0.85, spoken: 0.45, least: 15, most: 30 };
/** The terms that a passage of talk needs to have its full worth, and the worth of a turn that can only be quoted. */
const TALK = { terms: 14, quoted: 0.2 };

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

/** Best first. */
export function planOf(job: Job): Line[] {
  const { goal, budget } = job;
  const roomy = { words: SPARE * budget.words, minTokens: SPARE * budget.minTokens, maxTokens: Infinity };
  return select(asPassages(job), goal, { ...budget, ...roomy }).map(({ home }) => optionOf(home));
}

/** Takes from `plan` what should fill the summary, and a statement on each focus in any case. */
export async function takePoints(plan: Line[], job: Job, page: Page, run: Run): Promise<Point[]> {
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
    for (const entry of await judgedOf([line], job, { ...run, progress() {} })) page.judged.set(...entry);
    const passage = undisputed(line.home, job, page);
    const expected = passage ? expectedOf(passage) : line.words;
    if (points.length > 0 && words + expected / 2 > job.budget.words && !isNeeded(line)) break;
    points.push({ line, passage });
    words += expected;
  }
  return points;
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
