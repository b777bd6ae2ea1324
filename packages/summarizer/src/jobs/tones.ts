// Tells complaint from praise, by asking the checker. The figures are for the named one, on reviews from Opinosis.
import type { Brief } from './listing.ts';
import type { Remark } from './remarks.ts';

/** The checker's log odds of this, against its contradiction, tell a remark's tone. Neutral text lies between. */
const NEGATIVE = 'This review is negative.';
/** To call praise a complaint is the worst error, so a complaint must pass this too. */
const BAD = 'It is bad.';
export const TONE = { grievance: -1.5, complaint: -3.3, middle: -4.6, praise: -5.3 };
const STEP = 32;

const known = new WeakMap<Remark, number>();

/** The higher, the more of a complaint. */
export async function tonesOf(remarks: readonly Remark[], { run }: Brief): Promise<(each: Remark) => number> {
  const waiting = run.checker ? remarks.filter((each) => !known.has(each)) : [];
  for (let first = 0; first < waiting.length; first += STEP) {
    run.progress({ stage: 'check', done: first / waiting.length });
    const some = waiting.slice(first, first + STEP);
    const odds = async (these: Remark[], claim: string) => {
      const verdicts = (await run.checker?.judge(these.map(({ text }) => ({ premise: text, claim })))) ?? [];
      return verdicts.map(({ entailed, contradicted }) => Math.log(entailed / contradicted));
    };
    const tones = await odds(some, NEGATIVE);
    const suspects = some.filter((_, at) => tones[at] >= TONE.complaint);
    const second = await odds(suspects, BAD);
    for (const [at, each] of some.entries())
      known.set(each, Math.min(tones[at], second[suspects.indexOf(each)] ?? Infinity));
  }
  if (waiting.length > 0) run.progress({ stage: 'check', done: 1 });
  return (each) => known.get(each) ?? TONE.middle;
}
