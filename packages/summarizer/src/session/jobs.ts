// A summary and a check, from request to result: which models and which method each one takes.
import { GistlensError } from '@gistlens/base/errors';
import { breathe } from '@gistlens/base/pause';
import { summarizeAuto } from '../auto/index.ts';
import { scoreSentences } from '../find/by-words.ts';
import type { Relevance } from '../find/relevance.ts';
import type { CheckRequest, Outcome, Request, Run } from '../method.ts';
import { foreignDocuments, isForeign } from '../text/language.ts';
import type { Reading } from '../text/reading.ts';
import { readShare, unreadNotices } from '../text/unread.ts';
import type { Notice, SourceDocument, Summary, Timings } from '../types.ts';
import type { Residents } from './residents.ts';
import type { Call, Loaded } from './service.ts';

/** What a session lends a job. */
export interface Workshop {
  residents?: Residents;
  read(documents: SourceDocument[], call: Call): Promise<Reading>;
}

export const NO_MODEL: Loaded = {
  model: 'none',
  finder: 'none',
  checker: 'none',
  followsInstructions: false,
  backend: 'cpu',
  notices: [],
};

/** Without a focus, more statements than this are not embedded only to find disputes. Words find those then. */
const MOST_COMPARED = 2000;

const WORDS_ONLY: Notice = {
  code: 'checker-missing',
  message: 'Sentences were checked by their words only, so a rewording may be doubted and a changed meaning missed.',
};
const ENGLISH_ONLY: Notice = { ...WORDS_ONLY, message: `The checker knows only English. ${WORDS_ONLY.message}` };

/** Why a checker that was wanted is not used. */
const lackOf = (companions?: Residents['companions']) =>
  companions?.checker ? ENGLISH_ONLY : companions?.lacks.checker;

export const runOf = ({ signal, emit }: Call): Run => ({
  pause: () => breathe(signal),
  progress: (progress) => emit({ type: 'progress', ...progress }),
  draft: (text) => emit({ type: 'draft', text }),
});

export const noTimings = (): Timings => ({
  readMs: 0,
  encodeMs: 0,
  decodeMs: 0,
  totalMs: 0,
  encodedTokens: 0,
  steps: 0,
});

/** Reads the documents, and gives the function that makes an outcome whole. */
async function begin(documents: SourceDocument[], { residents, read }: Workshop, call: Call) {
  const startMs = performance.now();
  const reading = await read(documents, call);
  if (reading.sentences.length === 0)
    throw new GistlensError('input-empty', 'The documents hold no words to summarize.');
  const timings = { ...noTimings(), readMs: performance.now() - startMs };
  const { backend, notices: ofLoading } = residents?.loaded ?? NO_MODEL;
  const finish = (outcome: Outcome, ...more: (Notice | undefined)[]): Summary => ({
    ...outcome,
    model: (residents?.model ?? residents?.chat)?.publicName ?? NO_MODEL.model,
    backend,
    notices: [...unreadNotices(documents), ...outcome.notices, ...more.flatMap((notice) => notice ?? []), ...ofLoading],
    timings: { ...timings, totalMs: performance.now() - startMs },
  });
  return { reading, timings, finish };
}

/** The request with its adapter opened, and what there is to say of that. */
async function adapted(request: Request, residents?: Residents): Promise<{ request: Request; notices: Notice[] }> {
  const model = residents?.model ?? residents?.chat;
  if (!request.adapterFile || !model) return { request, notices: [] };
  return (await import('../learning/adapter.ts')).withAdapter(request, request.adapterFile, model);
}

export async function summarize(asked: Request, workshop: Workshop, call: Call): Promise<Summary> {
  const { residents } = workshop;
  const companions = residents?.companions;
  residents?.chat?.check(asked);
  const { request, notices } = await adapted(asked, residents);
  const { reading, timings, finish } = await begin(request.documents, workshop, call);
  const { foci } = request;
  const chat = residents?.chat?.chatFor(call, timings);
  const writer = residents?.model?.writerFor(call, timings);
  const published =
    asked.steering === 'auto' && asked.combine === 'auto'
      ? undefined
      : (writer ?? (chat && (await import('../papers/chat-writer.ts')).asWriter(chat, runOf(call))));
  const checker =
    companions?.checker && foreignDocuments(reading).size === 0 ? companions.checker.for(call.signal) : undefined;
  const isNamed = !['auto', 'answer'].includes(request.job ?? 'auto');
  const compares = checker && !published && reading.documents.length > 1 && reading.sentences.length <= MOST_COMPARED;
  const { finder, notice } =
    ((foci.length > 0 || compares || isNamed) && (await companions?.finderFor(reading, foci, call))) || {};
  const run = { ...runOf(call), checker };
  // Quotes and an encoder-decoder's cuts keep to their sources' own words, with a checker or without.
  const isReworded = published || (chat && request.style !== 'quotes');
  const unchecked = isReworded && !checker ? lackOf(companions) : undefined;
  const whole = (outcome: Outcome): Summary => ({
    ...(!published && { job: 'answer' }),
    ...(foci.length > 0 && { focus: foci }),
    ...finish(outcome, foci.length > 0 ? notice : undefined, outcome.sections ? undefined : unchecked, ...notices),
  });

  async function draft(relevance: Relevance) {
    const summary = finish(await summarizeAuto({ ...request, style: 'quotes' }, reading, relevance, runOf(call)));
    call.emit({ type: 'draft', text: summary.text, summary });
  }
  const settle = (outcome: Outcome) => call.emit({ type: 'settled', summary: whole(outcome) });

  // An adapter steers by the scores of words, on which it was learned.
  const search = async (texts: readonly string[]) =>
    finder && texts.length > 0 && !(published && request.adapter)
      ? (await import('../find/index.ts')).find(reading, texts, finder, run, request.wantsDrafts ? draft : undefined)
      : scoreSentences(reading, texts);
  const models = { ...run, writer, chat, finder, ...(request.wantsDrafts && { settle }) };
  const answer = (own: Request, relevance: Relevance) => summarizeAuto(own, reading, relevance, models);
  if (isNamed || (!published && foci.length === 1)) {
    const answerer = async () => (await companions?.answerer(call)) ?? companions?.lacks.answerer;
    return whole(
      await (await import('../jobs/index.ts')).doJob(request, reading, { run: models, search, answer, answerer }),
    );
  }
  if (!published) return whole(await answer(request, await search(foci)));
  const { summarizeAsPublished } = await import('../papers/index.ts');
  return whole(await summarizeAsPublished(request, reading, await search(foci), { ...run, writer: published }));
}

export async function check({ text, documents }: CheckRequest, workshop: Workshop, call: Call): Promise<Summary> {
  const { companions } = workshop.residents ?? {};
  const { reading, finish } = await begin(documents, workshop, call);
  const isEnglish = foreignDocuments(reading).size === 0 && !isForeign(text);
  const checker = isEnglish ? companions?.checker?.for(call.signal) : undefined;
  const { finder, notice } = (checker && (await companions?.finderFor(reading, [], call))) || {};
  const sentences = await (await import('../check/index.ts')).checkSummary(text, reading, {
    ...runOf(call),
    checker,
    finder,
  });
  if (sentences.length === 0) throw new GistlensError('input-empty', 'The text to check holds no sentence.');
  const homes = sentences.flatMap(({ sources }) => sources[0]?.document ?? []);
  const coverage = documents.map((source, document) => ({
    document,
    read: readShare(source),
    encoded: 0,
    share: homes.filter((home) => home === document).length / (homes.length || 1),
  }));
  const lack = lackOf(companions) ?? WORDS_ONLY;
  const summary = finish(
    { text, tokens: [], sentences, notices: checker ? [] : [lack], coverage, relevance: [] },
    notice,
  );
  return { ...summary, model: NO_MODEL.model };
}
