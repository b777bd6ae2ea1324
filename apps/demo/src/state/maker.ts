// Makes one cell's summary, on the worker that suits it. The summarizer is given no names: a summary outlives a rename,
// so nothing in it may depend on one.
import type { Job } from '@gistlens/element/parts';
import type { JobName, SummarizeOptions, Summarizer } from 'gistlens';
import type { Aide } from './aide.ts';
import type { Finder } from './finder.ts';
import type { Model } from './model.ts';
import type { Results } from './results.ts';
import type { Sources } from './sources.ts';
import type { Teacher } from './teaching.ts';
import type { Vectors } from './vectors.ts';
import type { Cell, Outcome } from './work.ts';

export interface Tools {
  sources: Sources;
  model: Model;
  finder: Finder;
  checker: Aide;
  answerer: Aide;
  vectors: Vectors;
  teacher: Teacher;
  results: Results;
}

const AIDED: Partial<Record<JobName, Aide['role']>> = { fact: 'answerer', themes: 'checker', disputes: 'checker' };

/** Without a focus or a job there is nothing to find. */
export const seeksMeaning = ({ options }: Cell): boolean => options.focus.length > 0 || options.job !== undefined;

/** The finder with which the cell's summary could be made now. */
export function finderFor(cell: Cell, { model, finder }: Tools): string | undefined {
  return seeksMeaning(cell) ? finder.bestOf(cell.model ? model.loaded : finder.loaded) : undefined;
}

/** What the cell's job would be done better with, and was not. A writer has its own checker. */
export function aideLackedBy({ model, summary }: Cell, tools: Tools): Aide | undefined {
  const role = summary?.job && AIDED[summary.job];
  return role && !model && summary.notices.some(({ code }) => code === `${role}-missing`) ? tools[role] : undefined;
}

/** The turns before a follow-up, with their passages' documents counted as the cell counts them. */
function earlierOf({ after, documents }: Cell, { results }: Tools): SummarizeOptions['earlier'] {
  if (!after) return undefined;
  return results.turns.slice(0, after.length).map(({ options, summary, documents: theirs }) => ({
    focus: summary?.focus ?? options.focus,
    job: summary?.job,
    sentences: (summary?.sentences ?? []).map((sentence) => ({
      ...sentence,
      sources: sentence.sources
        .map((source) => ({ ...source, document: documents.indexOf(theirs[source.document]) }))
        .filter(({ document }) => document >= 0),
    })),
  }));
}

async function outcomeOf(cell: Cell, job: Job, tools: Tools, summarizer: Summarizer): Promise<Outcome> {
  const { sources, finder, vectors, teacher } = tools;
  const own = sources.among(cell.documents);
  const found = finderFor(cell, tools);
  const adapter = teacher.adapters.find(({ id }) => id === cell.adapter)?.adapter;
  const documents = summarizer === finder.loaded ? vectors.lend(summarizer, own) : vectors.on(own);
  const options = { ...cell.options, adapter, earlier: earlierOf(cell, tools) };
  return { summary: await job.run(summarizer, documents, options), finder: found };
}

/** Has the finder's worker read the sources, with drafts from what is ready, so that the writer's need not. */
async function readAhead(cell: Cell, job: Job, tools: Tools): Promise<void> {
  const { sources, finder, vectors } = tools;
  // The writer came with the finder, so it is stored and will not be long.
  if (!finder.loaded) await job.wait(finder.coming);
  const { loaded } = finder;
  const own = sources.among(cell.documents);
  if (job.signal.aborted || !loaded || vectors.hasRead(loaded, own)) return;
  const { focus, job: name, length, strength } = cell.options;
  const options = { focus, job: name, length, strength, earlier: earlierOf(cell, tools), style: 'quotes' as const };
  // The writer's own run says what is wrong with the sources, and has a finder if this one is taken away.
  await job.run(loaded, vectors.lend(loaded, own), options).catch(() => {});
  if (!job.signal.aborted) await job.wait(vectors.read(loaded, own, { signal: job.signal }));
}

async function quote(cell: Cell, job: Job, tools: Tools, isPatient: boolean): Promise<Outcome> {
  const { sources, model, finder, vectors } = tools;
  const { loaded } = finder;
  const own = sources.among(cell.documents);
  if (loaded && finderFor(cell, tools) && (isPatient || vectors.hasRead(loaded, own))) {
    try {
      return await outcomeOf(cell, job, tools, loaded);
    } catch (error) {
      if (job.signal.aborted || finder.loaded === loaded) throw error;
    }
  }
  const contents = own.map(({ content }) => content);
  return { summary: await job.run(model.quoter(), contents, { ...cell.options, earlier: earlierOf(cell, tools) }) };
}

async function withAide(aide: Aide, cell: Cell, job: Job, tools: Tools): Promise<Outcome> {
  const { finder } = tools;
  // The finder's worker has the vectors, and takes a stored answerer for itself.
  const own = aide === tools.answerer && tools.model.shelf.has(aide.name) ? finder.loaded : undefined;
  const summarizer = own ?? (await job.wait(aide.load({ signal: job.signal, onProgress: job.report })));
  return summarizer ? outcomeOf(cell, job, tools, summarizer) : {};
}

/**
 * Quotes wait for the finder to read their sources only if `isPatient`. Otherwise they come at once, from words. Short
 * answers always wait, so that a table reads each source once.
 */
export async function make(cell: Cell, job: Job, tools: Tools, { isPatient = false } = {}): Promise<Outcome> {
  const writer = cell.model && tools.model.loaded;
  if (writer) {
    if (finderFor(cell, tools)) await readAhead(cell, job, tools);
    return job.signal.aborted ? {} : outcomeOf(cell, job, tools, writer);
  }
  const { job: chosen } = cell.options;
  const isFact = chosen === 'fact';
  if (isFact) await job.wait(tools.finder.coming);
  if (job.signal.aborted) return {};
  const role = chosen && AIDED[chosen];
  if (role && tools[role].isHere) return withAide(tools[role], cell, job, tools);
  const outcome = await quote(cell, job, tools, isPatient || isFact);
  // Which job it is may be known only now.
  const aide = aideLackedBy({ ...cell, ...outcome }, tools);
  return aide?.isHere ? withAide(aide, cell, job, tools) : outcome;
}
