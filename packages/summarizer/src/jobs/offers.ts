// Which jobs suit some documents, told from their shape alone.
import type { Reading, Sentence } from '../text/reading.ts';
import { topicsOf } from '../text/topics.ts';
import { sum } from '../totals.ts';
import type { JobName, Offer } from '../types.ts';
import { actOf } from './acts.ts';
import { dutyIn } from './duties.ts';
import { messagesOf } from './messages.ts';
import { REQUESTS } from './requests.ts';
import { MANY } from './themes.ts';

/** Of a long text, so many evenly spaced statements show its kind. */
const SAMPLE = 1500;
/** Two versions have this part of the shorter one's pairs of terms in common. */
const VERSIONS = 0.35;
/** In words. */
const SIZES = { review: 250, outlined: 600 };

function areVersions({ byDocument }: Reading): boolean {
  if (byDocument.length !== 2) return false;
  const [old, now] = byDocument.map(
    (own) => new Set(own.flatMap(({ terms }) => terms.map((term, at) => `${terms[at - 1]} ${term}`))),
  );
  return sum(now, (pair) => +old.has(pair)) >= VERSIONS * Math.max(1, Math.min(old.size, now.size));
}

/** By job: 2 if the documents call for it, 1 if it can be done when it is asked for, and else 0. */
function fitsOf(reading: Reading): Partial<Record<JobName, number>> {
  const { sentences, documents, byDocument } = reading;
  const sample = sentences.filter(({ index }) => index % Math.ceil(sentences.length / SAMPLE) === 0);
  const count = (test: (each: Sentence) => unknown) => sum(sample, (each) => +!!test(each));
  const words = sum(sentences, (each) => each.words);
  const isThread = messagesOf(reading).length > 1;
  const isTalk = !isThread && count(({ speaker }) => speaker) >= 6;
  const isMinuted = byDocument.some((own) =>
    own.slice(0, 5).some(({ text }) => /\b(?:minutes|meeting)\b/i.test(text) && text.length < 100),
  );
  const bound = count((each) => !each.speaker && dutyIn(each, reading)?.isFirm);
  const settled = count((each) => (actOf(each, reading)?.kind ?? 'proposal') !== 'proposal');
  const isPile = !isThread && documents.length >= MANY && words < SIZES.review * documents.length;
  const isPersonal = count(({ own }) => /\b(?:I|[Mm]y)\b/.test(own)) >= 0.15 * sample.length && !isTalk && !isThread;
  const isRevised = areVersions(reading);
  const isRelated = documents.length > 1 && new Set(topicsOf(reading)).size < documents.length;
  const grade = (canBe: boolean, isCalledFor: boolean) => (canBe ? 1 + +isCalledFor : 0);
  return {
    changes: grade(documents.length === 2, isRevised),
    latest: grade(isThread, true),
    minutes: grade(settled > 0, isTalk || isMinuted),
    duties: grade(count((each) => dutyIn(each, reading)) > 0, bound >= Math.max(3, 0.08 * sample.length)),
    themes: grade(
      documents.length >= MANY || (isPersonal && sentences.length >= 20) || count(({ kind }) => kind === 'table') >= 20,
      isPile,
    ),
    disputes: grade(documents.length > 1 || isTalk, isRelated && !isRevised && !isPile && !isThread),
    outline: grade(sentences.length >= 10, documents.length < MANY && words >= SIZES.outlined * documents.length),
  };
}

const known = new WeakMap<Reading, [JobName, number][]>();

export function jobsFor(reading: Reading, least: 1 | 2): JobName[] {
  const fits = known.get(reading) ?? (Object.entries(fitsOf(reading)) as [JobName, number][]);
  known.set(reading, fits);
  return fits.flatMap(([job, fit]) => (fit >= least ? job : []));
}

const ASKED_AS: Partial<Record<JobName, string>> = { outline: REQUESTS.outline[2] };

export const offersFor = (reading: Reading): Offer[] =>
  jobsFor(reading, 2).map((job) => ({ job, focus: ASKED_AS[job] ?? REQUESTS[job as keyof typeof REQUESTS][0] }));
