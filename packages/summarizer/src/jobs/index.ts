// Takes the job that a request names or asks for. Each is planned in code. See docs/jobs.md.
import { GistlensError } from '@gistlens/base/errors';
import { budgetOf } from '../auto/budget.ts';
import { outcomeOf } from '../auto/made.ts';
import { optionOf } from '../auto/select.ts';
import { type Relevance, relevanceOf } from '../find/relevance.ts';
import type { Answerer, Outcome, Request, Run } from '../method.ts';
import type { Suggestions } from '../session/service.ts';
import { foreignDocuments } from '../text/language.ts';
import type { Reading, Sentence } from '../text/reading.ts';
import { suggestFoci } from '../text/suggest.ts';
import { termsOf, wordsOf } from '../text/words.ts';
import type { JobName, Notice, SummarySentence } from '../types.ts';
import { changes } from './changes.ts';
import { disputes } from './disputes/index.ts';
import { duties } from './duties.ts';
import { fact } from './fact.ts';
import { followUp, threadOf } from './follow-up.ts';
import { latest } from './latest.ts';
import { listed } from './listing.ts';
import { minutes } from './minutes/index.ts';
import { jobsFor, offersFor } from './offers.ts';
import { outline } from './outline.ts';
import { jobOf, kindOf, subjectOf } from './recognise.ts';
import { senseOf } from './sense.ts';
import { themes } from './themes/index.ts';

/** What the session lends. */
export interface Tools {
  run: Run;
  search(foci: readonly string[]): Promise<Relevance>;
  /** The default summary. */
  answer(request: Request, relevance: Relevance): Promise<Outcome>;
  /** Loads it, or says why not. */
  answerer(): Promise<Answerer | Notice | undefined>;
}

const LISTS = { duties, minutes, latest, outline, themes, disputes, changes };
/** These go by English grammar. */
const ENGLISH: readonly JobName[] = ['duties', 'minutes'];

const SUBJECT_WORDS = 4;

const UNSERVED: Notice = {
  code: 'request-unserved',
  message:
    'gistlens reports what the documents say. It does not calculate, advise, predict, translate or compose, so these are only the passages that bear on the request.',
};
const UNSURE: Notice = {
  code: 'focus-uncertain',
  message: 'These are the closest passages, and they may not be an answer.',
};
const NO_ANSWERER: Notice = {
  code: 'answerer-missing',
  message: 'Without an answerer, the closest passage is given whole, and may not be an answer.',
};

export const suggestionsFor = (reading: Reading): Suggestions => ({
  foci: suggestFoci(reading),
  jobs: offersFor(reading),
});

function refuseMisuse({ job, foci, steering, combine, adapterFile }: Request): void {
  const reasons = [
    (steering !== 'auto' || combine !== 'auto' || adapterFile) && 'takes no "steering", "combine" or "adapter"',
    foci.length > 1 && 'takes one focus at most',
    job === 'fact' && foci.length === 0 && 'needs a question as its focus',
  ];
  const reason = reasons.find(Boolean);
  if (reason) throw new GistlensError('option-invalid', `The job "${job}" ${reason}.`);
}

function outcome(
  homes: Sentence[],
  sentences: SummarySentence[],
  request: Request,
  reading: Reading,
  relevance: Relevance,
  notices: Notice[],
): Outcome {
  return outcomeOf(
    { lines: homes.map(optionOf), sentences, encoded: new Set(), omitted: 0 },
    { ...request, style: 'prose' },
    reading,
    relevance,
    notices,
  );
}

export async function doJob(request: Request, reading: Reading, tools: Tools): Promise<Outcome> {
  const { job: named = 'auto', foci, earlier = [] } = request;
  const { run } = tools;
  const [focus] = foci;
  if (named !== 'auto' && named !== 'answer') refuseMisuse(request);
  const sense = senseOf(reading, run);
  const search = (text: string) => followUp(text, earlier, reading, sense.isByMeaning, tools.search);
  const isEnglish = foreignDocuments(reading).size === 0;
  // A program that sets limits in tokens, or has an adapter, wants a summary.
  const isOpen =
    named === 'auto' &&
    request.strength > 0 &&
    !request.adapterFile &&
    (request.minTokens ?? request.maxTokens) === undefined;
  const isTold = isOpen || named in LISTS;
  const possible = new Map(
    isTold ? [...jobsFor(reading)].filter(([each]) => isEnglish || !ENGLISH.includes(each)) : [],
  );
  // Under a named job, a focus that asks for any job names no subject.
  if (named !== 'auto') possible.set(named, 2);
  const isFollowUp = !!focus && threadOf(focus, earlier).length > 0;
  const kind = focus && isTold ? await kindOf(focus, possible, reading, sense, isFollowUp) : 'answer';
  const isAsked = jobOf(kind) !== 'answer';
  // Any question to a thread is answered by its latest word.
  const job = named !== 'auto' ? named : kind === 'answer' && possible.get('latest') ? 'latest' : jobOf(kind);

  // To take a chatty request for a subject would drop most of a list.
  const isSubject = job === 'latest' || !(job in LISTS) || (!isAsked && wordsOf(focus ?? '').length <= SUBJECT_WORDS);
  const subject = focus && (isSubject ? focus : subjectOf(focus, reading));
  const found = subject ? await search(subject) : relevanceOf(reading, [], false);
  const isAbsent = !found.found && job !== 'fact';
  // The finder is apt to miss a long question, and a thread is short enough to be searched by its words.
  const isTouched = job === 'latest' && termsOf(focus ?? '').filter((term) => reading.postings.has(term)).length > 1;
  if (job === 'answer' || (isAbsent && isSubject && !isAsked && !isTouched)) {
    const isUnserved = kind === 'unserved';
    const answer = await tools.answer(isUnserved ? { ...request, style: 'quotes' } : request, found);
    return {
      ...answer,
      job: named === 'auto' ? 'answer' : job,
      notices: [...(isUnserved ? [UNSERVED] : []), ...answer.notices],
    };
  }
  const relevance =
    isAbsent || (isAsked && job === 'latest')
      ? { ...found, notices: isAbsent && isTouched && !isAsked ? [UNSURE] : [], nearest: [] }
      : found;
  const bearing = found.found && found.foci.length > 0 ? found.scores : undefined;
  const leaning = kind === 'praise' ? 1 : kind === 'complaints' ? -1 : 0;
  const brief = { request, reading, run, sense, bearing, subject, leaning };
  if (job === 'fact') {
    const lent = (await tools.answerer()) ?? NO_ANSWERER;
    const { found: some = [], ...told } = await fact(brief, found, 'code' in lent ? undefined : lent);
    const [homes, sentences] = [some.map(({ home }) => home), some.map(({ sentence }) => sentence)];
    return { ...outcome(homes, sentences, request, reading, { ...found, ...told }, 'code' in lent ? [lent] : []), job };
  }

  const listing = await LISTS[job](brief);
  if (!isEnglish && ENGLISH.includes(job)) {
    const message = 'Duties and decisions are told by English grammar, so those in other languages are missing.';
    listing.notices = [...(listing.notices ?? []), { code: 'language-unsupported', message }];
  }
  // The checker knows only English, so fetching it would not help.
  const recoded = (notice: Notice): Notice =>
    notice.code === 'checker-missing' ? { ...notice, code: 'language-unsupported' } : notice;
  if (!isEnglish) listing.notices = listing.notices?.map(recoded);
  const { text, sentences, sections, notices, homes } = listed(listing, brief, budgetOf(request, reading, 1, run));
  return {
    ...outcome(homes, sentences, request, reading, relevance, notices),
    text,
    job,
    ...(sections.length > 0 && { sections }),
  };
}
