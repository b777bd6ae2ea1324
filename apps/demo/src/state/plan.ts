// Which summaries the present sources and settings call for.
import type { Cell, Settings, SourceEntry } from './work.ts';

export const titleOf = (foci: readonly string[]): string => foci.join(', ') || 'Overview';

/** The same for cells that ask for the same summary. */
export const keyOf = ({
  documents,
  model,
  adapter,
  options: { focus, length, style, strength, steering, combine, blend },
}: Cell) => JSON.stringify([documents, model, adapter, focus, length, style, strength, steering, combine, blend]);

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
  const cell = (documents: number[], foci: string[]): Cell => ({
    title: titleOf(foci),
    documents,
    options: optionsOf({ ...settings, foci }, hasModel),
  });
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

/** Only the default steering takes the adapter, whose own length then stands for Medium. */
function written(cell: Cell, model?: string, adapter?: string): Cell {
  if (!adapter || cell.options.steering !== 'auto') return { ...cell, model };
  const { length, ...options } = cell.options;
  return { ...cell, model, adapter, options: length === 'medium' ? options : cell.options };
}

/** Without a model, every summary is quotes. */
export const plan = (sources: readonly SourceEntry[], settings: Settings, model?: string, adapter?: string): Cell[] =>
  layOut(sources, settings, model !== undefined).map((cell) =>
    cell.options.style === 'quotes' ? cell : written(cell, model, adapter),
  );
