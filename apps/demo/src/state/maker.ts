// Makes one cell's summary, on the worker that suits it. The summarizer is given no names: a summary outlives a rename,
// so nothing in it may depend on one.
import type { Job } from '@gistlens/element/parts';
import type { Summarizer } from 'gistlens';
import type { Finder } from './finder.ts';
import type { Model } from './model.ts';
import type { Sources } from './sources.ts';
import type { Teacher } from './teaching.ts';
import type { Vectors } from './vectors.ts';
import type { Cell, Outcome } from './work.ts';

export interface Tools {
  sources: Sources;
  model: Model;
  finder: Finder;
  vectors: Vectors;
  teacher: Teacher;
}

/** The finder with which the cell's summary could be made now. Without a focus there is nothing to find. */
export function finderFor({ model: writer, options }: Cell, { model, finder }: Tools): string | undefined {
  return options.focus.length ? finder.bestOf(writer ? model.loaded : finder.loaded) : undefined;
}

async function outcomeOf(cell: Cell, job: Job, tools: Tools, summarizer: Summarizer): Promise<Outcome> {
  const { sources, finder, vectors, teacher } = tools;
  const own = sources.among(cell.documents);
  const found = finderFor(cell, tools);
  const adapter = teacher.adapters.find(({ id }) => id === cell.adapter)?.adapter;
  const documents = summarizer === finder.loaded ? vectors.lend(summarizer, own) : vectors.on(own);
  return { summary: await job.run(summarizer, documents, { ...cell.options, adapter }), finder: found };
}

/** Has the finder's worker read the sources, with drafts from what is ready, so that the writer's need not. */
async function readAhead(cell: Cell, job: Job, { sources, finder, vectors }: Tools): Promise<void> {
  // The writer came with the finder, so it is stored and will not be long.
  if (!finder.loaded) await job.wait(finder.coming);
  const { loaded } = finder;
  const own = sources.among(cell.documents);
  if (job.signal.aborted || !loaded || vectors.hasRead(loaded, own)) return;
  const { focus, length, strength } = cell.options;
  // The writer's own run says what is wrong with the sources, and has a finder if this one is taken away.
  await job.run(loaded, vectors.lend(loaded, own), { focus, length, strength, style: 'quotes' }).catch(() => {});
  if (!job.signal.aborted) await job.wait(vectors.read(loaded, own, { signal: job.signal }));
}

/** Quotes wait for the finder to read their sources only if `isPatient`. Otherwise they come at once, from words. */
export async function make(cell: Cell, job: Job, tools: Tools, { isPatient = false } = {}): Promise<Outcome> {
  const { sources, model, finder, vectors } = tools;
  const [writer, { loaded }] = [cell.model && model.loaded, finder];
  const isFound = finderFor(cell, tools) !== undefined;
  if (writer) {
    if (isFound) await readAhead(cell, job, tools);
    return job.signal.aborted ? {} : outcomeOf(cell, job, tools, writer);
  }
  const own = sources.among(cell.documents);
  if (loaded && isFound && (isPatient || vectors.hasRead(loaded, own))) {
    try {
      return await outcomeOf(cell, job, tools, loaded);
    } catch (error) {
      if (isPatient || job.signal.aborted || finder.loaded === loaded) throw error;
    }
  }
  const contents = own.map(({ content }) => content);
  return { summary: await job.run(model.quoter(), contents, cell.options) };
}
