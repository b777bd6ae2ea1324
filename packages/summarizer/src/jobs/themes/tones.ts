// Tells complaint from praise, by asking the checker. The figures are for the named one, on model-labelled remarks.
import { sum } from '../../totals.ts';
import type { Brief } from '../listing.ts';
import type { Remark } from './remarks.ts';

/** A complaint contradicts the first and the last, and entails the second. No one of them tells it alone. */
const CLAIMS = [
  { claim: 'It is good.', sign: -1 },
  { claim: 'It is bad.', sign: 1 },
  { claim: 'It works well.', sign: -1 },
];
/** Mean log odds. What is `doubtful` counts as a complaint only beside others that say the like. */
export const TONE = { grievance: 0.3, complaint: -0.45, doubtful: -1.1, middle: -2.3, praise: -3.2 };
/** From these odds of the first claim the others are not asked. */
const PLAIN = 1.7;
/** Nor are they of more remarks than this: it would take over twice as long, and large counts bear a few errors. */
const MANY = 600;
const STEP = 32;

/** The first claim alone stands for about this mean. */
const meanOf = (odds: readonly number[]) =>
  odds.length > 1 ? sum(odds, (each) => each) / odds.length : Math.min(odds[0], 1.4 * odds[0]) - 0.7;

const known = new WeakMap<Remark, number>();

/** The higher, the more of a complaint. */
export async function tonesOf(remarks: readonly Remark[], { run }: Brief): Promise<(each: Remark) => number> {
  const waiting = run.checker ? remarks.filter((each) => !known.has(each)) : [];
  for (let first = 0; first < waiting.length; first += STEP) {
    run.progress({ stage: 'check', done: first / waiting.length });
    const some = waiting.slice(first, first + STEP).map((remark) => ({ remark, odds: [] as number[] }));
    for (const { claim, sign } of CLAIMS.slice(0, remarks.length > MANY ? 1 : undefined)) {
      const open = some.filter(({ odds }) => odds.length === 0 || Math.abs(odds[0]) < PLAIN);
      const verdicts = (await run.checker?.judge(open.map(({ remark }) => ({ premise: remark.text, claim })))) ?? [];
      for (const [at, { entailed, contradicted }] of verdicts.entries())
        open[at].odds.push(sign * Math.log(entailed / contradicted));
    }
    for (const { remark, odds } of some) known.set(remark, meanOf(odds));
  }
  if (waiting.length > 0) run.progress({ stage: 'check', done: 1 });
  return (each) => known.get(each) ?? TONE.middle;
}
