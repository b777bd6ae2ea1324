// Decides whether a written sentence may be shown. It is held to the passages that the model was given, by every check
// on words, by what it leaves out, and by the checker. A doubt costs only a quotation, so any doubt refuses it.
import { doubtsOn } from '../check/index.ts';
import type { Checker } from '../method.ts';
import type { Reading } from '../text/reading.ts';
import { findSupport } from '../text/support.ts';
import type { Checked } from '../text/trace.ts';
import { termsOf } from '../text/words.ts';
import { joinedSoundly } from './joints.ts';
import { isHarmlessCut } from './omissions.ts';
import { type Passage, textOf } from './passages.ts';
import { REPORTING } from './sentence.ts';

// Tuned on development rows of QMSum, MAC-Doc and NEWTS, by reading what passed.
const FEWEST_TERMS = 2;
/** The part of a sentence's terms that written statements must have. Speech is too unclear to be put in other words. */
const HELD = 0.75;
const ENTAILED = 0.9;

/** `given` is all that the model read, in order. Without a checker, a sentence must keep to its source's own words. */
export async function verify(
  text: string,
  given: Passage,
  reading: Reading,
  checker?: Checker,
): Promise<Checked | undefined> {
  const { speaker = '' } = given[0];
  const said = text.replace(speaker, '');
  const terms = termsOf(said).filter((term) => !(speaker && REPORTING.has(term)));
  const known = new Set(given.flatMap(({ own }) => termsOf(own)));
  const held = terms.filter((term) => known.has(term));
  if (held.length < Math.max(FEWEST_TERMS, (checker && !speaker ? HELD : 1) * terms.length)) return undefined;
  const drawn = joinedSoundly(said, given);
  if (!drawn || !isHarmlessCut(said, drawn)) return undefined;
  const checked = doubtsOn(findSupport(text, reading, undefined, new Set(drawn)), reading, { isReworded: true });
  if (checked.doubts.length > 0 || checked.cited.some((each) => !given.includes(each))) return undefined;
  const cited = [...new Set([...checked.cited, ...drawn])];
  const premise = textOf(given.filter((each) => cited.includes(each)));
  const [verdict] = (await checker?.judge([{ premise, claim: text }])) ?? [];
  return verdict && verdict.entailed < ENTAILED ? undefined : { ...checked, cited };
}
