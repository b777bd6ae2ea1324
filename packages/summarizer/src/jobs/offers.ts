// Which jobs suit some documents, told from their shape alone.
import { remembered } from '../remembered.ts';
import { ENDS_SENTENCE } from '../text/layout/lines.ts';
import { type Reading, type Sentence, wordsIn } from '../text/reading.ts';
import { topicsOf } from '../text/topics.ts';
import { sum } from '../totals.ts';
import type { JobName, Offer } from '../types.ts';
import { isMeeting, versionsIn } from './kinds.ts';
import { messagesOf } from './messages.ts';
import { actOf } from './minutes/acts.ts';
import { dutyIn } from './obligations.ts';
import { spotOf } from './places.ts';
import { type Kind, REQUESTS } from './requests.ts';
import { isByLine, MANY, reviewsIn } from './themes/remarks.ts';

/** Of a long text, so many evenly spaced statements show its kind. */
const SAMPLE = 1500;
/** The part of a pile's statements that are rows, items, scraps or in the first person. */
const SET = 0.3;
/** In words. */
const SIZES = { review: 120, outlined: 600 };

/** By job: 2 if the documents call for it, 1 if it can be done when it is asked for, and else 0. */
function fitsOf(reading: Reading): Partial<Record<JobName, number>> {
  const { sentences, documents } = reading;
  const sample = sentences.filter(({ index }) => index % Math.ceil(sentences.length / SAMPLE) === 0);
  const count = (test: (each: Sentence) => unknown) => sum(sample, (each) => +!!test(each));
  const words = wordsIn(sentences);
  const isThread = messagesOf(reading).length > 1;
  const hasMeeting = documents.length < SAMPLE && documents.some((_, document) => isMeeting(reading, document));
  const duties = sample.map((each) => dutyIn(each, reading));
  const bound = duties.filter((duty, at) => duty?.isFirm && !sample[at].speaker).length;
  const settled = count((each) => (actOf(each, reading)?.kind ?? 'proposal') !== 'proposal');
  const isPile = !isThread && documents.length >= MANY && words < SIZES.review * documents.length;
  const isPersonal =
    count(({ own }) => /\b(?:I|[Mm]y)\b/.test(own)) >= 0.15 * sample.length && !hasMeeting && !isThread;
  // One file of rows, items or brief paragraphs may be a pile too.
  const isScrap = (each: Sentence) =>
    each.kind === 'table' ||
    /\b(?:I|[Mm]y|[Ww]e|[Oo]ur)\b|★/.test(each.own) ||
    !ENDS_SENTENCE.test(each.own) ||
    spotOf(reading, each).paragraph.mark;
  const isFile = () =>
    bound === 0 &&
    !hasMeeting &&
    !isThread &&
    (isByLine(reading) ||
      (count(isScrap) >= SET * sample.length &&
        reviewsIn(reading) > MANY &&
        words < SIZES.review * reviewsIn(reading)));
  const isRevised = !!versionsIn(reading);
  const topics = documents.length > 1 ? new Set(topicsOf(reading)).size : 1;
  const isRelated = topics < documents.length;
  const grade = (canBe: boolean, isCalledFor: boolean) => (canBe ? 1 + +isCalledFor : 0);
  return {
    changes: grade(documents.length === 2 || (isRevised && !isThread), isRevised && !isThread && !isPile),
    latest: grade(isThread, true),
    minutes: grade(settled > 0, hasMeeting),
    duties: grade(duties.some(Boolean), bound >= Math.max(3, 0.1 * sample.length)),
    themes: grade(
      documents.length >= MANY ||
        isFile() ||
        (isPersonal && sentences.length >= 20) ||
        count(({ kind }) => kind === 'table') >= 20,
      isPile,
    ),
    disputes: grade(
      documents.length > 1 || hasMeeting,
      isRelated && !(isRevised && topics >= documents.length - 1) && !isPile && !isThread,
    ),
    outline: grade(sentences.length >= 10, documents.length < MANY && words >= SIZES.outlined * documents.length),
  };
}

export const jobsFor = remembered(
  (reading: Reading): ReadonlyMap<JobName, number> => new Map(Object.entries(fitsOf(reading)) as [JobName, number][]),
);

const ASKED_AS: Partial<Record<JobName, string>> = { outline: REQUESTS.outline[2] };

export const offersFor = (reading: Reading): Offer[] =>
  [...jobsFor(reading)].flatMap(([job, fit]) =>
    fit === 2 ? { job, focus: ASKED_AS[job] ?? REQUESTS[job as Kind][0] } : [],
  );
