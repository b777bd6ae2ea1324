// Which summaries the present sources, settings and thread call for.
import { isQuestion } from '@gistlens/element/parts';
import type { JobName } from 'gistlens';
import type { Cell, Settings, SourceEntry, Turn } from './work.ts';

export const titleOf = (foci: readonly string[]): string => foci.join(', ') || 'Overview';

/** The same for cells that ask for the same summary. */
export const keyOf = ({
  documents,
  model,
  adapter,
  after,
  options: { focus, job, length, style, strength, steering, combine, blend },
}: Cell) =>
  JSON.stringify([documents, model, adapter, after, focus, job, length, style, strength, steering, combine, blend]);

export const isSamePlan = (a: readonly Cell[], b: readonly Cell[]): boolean =>
  a.length === b.length && a.every((cell, index) => keyOf(cell) === keyOf(b[index]));

/** Each option goes only to the methods that take it, since the library refuses an option that it cannot honour. */
function optionsOf(settings: Settings, hasModel: boolean): Cell['options'] {
  const { foci: focus, length, style, strength, steering, combine, blend } = settings;
  if (!hasModel || style === 'quotes') return { focus, length, style: 'quotes', strength };
  const options = { focus, length, style, steering, combine };
  if (steering === 'relattn') return { ...options, blend };
  return steering === 'auto' || steering === 'bias' ? { ...options, strength } : options;
}

/** Only the default method has jobs and follow-ups. */
export const isDefaultMethod = ({ steering = 'auto', combine = 'auto' }: Cell['options']): boolean =>
  steering === 'auto' && combine === 'auto';

/** Whether the job can be done with so many sources in this view. */
export function isPossible(job: JobName, { view }: Settings, sources: number): boolean {
  return job !== 'changes' || (view !== 'table' && sources > 1);
}

/** Short answers and changes are in the sources' own words, so no model is asked for them. */
function withJob(options: Cell['options'], job?: JobName): Cell['options'] {
  const { focus, length } = options;
  if (!job || focus.length > 1 || !isDefaultMethod(options)) return options;
  if (job === 'fact') return focus.length ? { focus, job, style: 'quotes' } : options;
  return job === 'changes' ? { focus, job, length, style: 'quotes' } : { ...options, job };
}

function methodCells(settings: Settings, documents: number[]): Cell[] {
  const style = settings.style === 'quotes' ? 'prose' : settings.style;
  const cell = (title: string, steering: Settings['steering'], combine: Settings['combine']): Cell => {
    const foci = steering === 'none' ? [] : settings.foci;
    return { title, documents, options: optionsOf({ ...settings, foci, style, steering, combine }, true) };
  };
  const rivals = settings.foci.length
    ? [cell('RelAttn', 'relattn', 'mean'), cell('Focus as a prefix', 'prefix', 'concat')]
    : [cell('Concatenation', 'none', 'concat')];
  return [cell('gistlens', 'auto', 'auto'), cell('Channel mean', 'none', 'mean'), ...rivals];
}

/** A table's cells come row by row. */
function layOut(sources: readonly SourceEntry[], settings: Settings, hasModel: boolean): Cell[] {
  const ids = sources.filter(({ included }) => included).map(({ id }) => id);
  if (!ids.length) return [];
  const chosen = settings.job !== 'auto' && isPossible(settings.job, settings, ids.length) ? settings.job : undefined;
  // Until the visitor has chosen two versions, the library finds them.
  const versions = [settings.older, settings.newer];
  const isPaired = versions.every((id) => ids.includes(id));
  const cell = (documents: number[], foci: string[]): Cell => {
    const job = chosen ?? (settings.view === 'table' && foci.some(isQuestion) ? 'fact' : undefined);
    const options = withJob(optionsOf({ ...settings, foci }, hasModel), job);
    return {
      title: titleOf(foci),
      documents: options.job === 'changes' && isPaired ? versions : documents,
      options,
    };
  };
  const columns = settings.foci.length ? settings.foci.map((focus) => [focus]) : [[]];
  switch (settings.view) {
    case 'summary':
      return [cell(ids, settings.foci)];
    case 'foci':
      return columns.map((foci) => cell(ids, foci));
    case 'table':
      return ids.flatMap((id) => columns.map((foci) => cell([id], foci)));
    case 'methods':
      return hasModel ? methodCells(settings, ids) : [cell(ids, settings.foci)];
  }
}

/** Only an answer under the default steering takes the adapter, whose own length then stands for Medium. */
function written(cell: Cell, model?: string, adapter?: string): Cell {
  const { steering, job = 'answer' } = cell.options;
  if (!adapter || steering !== 'auto' || job !== 'answer') return { ...cell, model };
  const { length, ...options } = cell.options;
  return { ...cell, model, adapter, options: length === 'medium' ? options : cell.options };
}

/** Without a model, every summary is quotes. */
export const plan = (sources: readonly SourceEntry[], settings: Settings, model?: string, adapter?: string): Cell[] =>
  layOut(sources, settings, model !== undefined).map((cell) =>
    cell.options.style === 'quotes' ? cell : written(cell, model, adapter),
  );

export function following(cell: Cell, turns: readonly Cell[]): Cell {
  const isFollowUp = turns.length && cell.options.focus.length && isDefaultMethod(cell.options);
  return isFollowUp ? { ...cell, after: turns.map(({ title }) => title) } : cell;
}

/**
 * Each turn as it was asked, whatever the settings are now. One that has lost a source is answered again from the rest,
 * and in quotes unless `canWrite`. One that has lost them all is passed over.
 */
export function planThread(
  thread: readonly Turn[],
  sources: readonly SourceEntry[],
  canWrite: (cell: Cell) => boolean,
): Cell[] {
  const ids = new Set(sources.map(({ id }) => id));
  const turns: Cell[] = [];
  for (const { options, model, adapterId: adapter, ...turn } of thread) {
    const { focus, job, length, strength } = options;
    const asked = { title: titleOf(focus), documents: turn.documents.filter((id) => ids.has(id)) };
    if (asked.documents.length < (job === 'changes' ? 2 : 1)) continue;
    const cell = following({ ...asked, options, model, adapter }, turns);
    const quoted = following({ ...asked, options: { focus, job, length, strength, style: 'quotes' } }, turns);
    turns.push(!model || canWrite(cell) ? cell : quoted);
  }
  return turns;
}
