// What a comparison records, and the tables that are made from it.
import { markdownTable } from '../runs/tables.ts';
import type { Device, Setup, Written } from './browser/engine.ts';

export type Engine = Setup['engine'];

/** One format's greedy run. It was chosen if it is the fastest with no `fault`. */
export interface Trial extends Partial<Written> {
  engine: Engine;
  format: string;
  fault?: string;
}

export interface Run extends Partial<Written> {
  engine: Engine;
  format: string;
  beams: number;
  loadMs: number;
  /** From the start of the turn, so loading is included. */
  peakBytes: number;
}

export interface Comparison {
  model: string;
  device: Device;
  machine: { processor: string; threads: number; browser: string; adapter?: string; software?: boolean };
  versions: Record<string, string>;
  trials: Trial[];
  runs: Run[];
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

const COLUMNS = [
  ['Load, s', 'loadMs', 1e3],
  ['First token, s', 'firstTokenMs', 1e3],
  ['A token, ms', 'tokenMs', 1],
  ['Total, s', 'totalMs', 1e3],
  ['Peak memory, MB', 'peakBytes', 1e6],
] as const;

export const figure = (value: number) => value.toFixed(value >= 100 ? 0 : value >= 10 ? 1 : 2);

/** The median, then the least and the most. */
export function spread(values: number[]): string {
  if (!values.every(Number.isFinite)) return 'not measured';
  return `${figure(median(values))} (${figure(Math.min(...values))}–${figure(Math.max(...values))})`;
}

export function table({ runs }: Pick<Comparison, 'runs'>): string {
  const name = ({ engine, format, beams }: Run) => `${engine}, ${format}, ${beams > 1 ? `${beams} beams` : 'greedy'}`;
  const names = new Set(runs.toSorted((a, b) => a.beams - b.beams).map(name));
  const rows = [...names].map((own) => {
    const its = runs.filter((run) => name(run) === own);
    return [own, ...COLUMNS.map(([, field, unit]) => spread(its.map((run) => Number(run[field]) / unit)))];
  });
  return markdownTable(['', ...COLUMNS.map(([title]) => title)], rows);
}

/** Each peer's median over ours, so that more is better for us. */
export function ratios({ runs }: Pick<Comparison, 'runs'>): Record<string, Record<string, number>> {
  const of = (engine: Engine, beams: number, field: 'loadMs' | 'totalMs' | 'peakBytes') =>
    median(runs.filter((run) => run.engine === engine && run.beams === beams).map((run) => Number(run[field])));
  const peers = new Set(runs.map(({ engine }) => engine).filter((engine) => engine !== 'gistlens'));
  const ratiosOf = (peer: Engine) =>
    Object.entries({
      load: of(peer, 1, 'loadMs') / of('gistlens', 1, 'loadMs'),
      greedy: of(peer, 1, 'totalMs') / of('gistlens', 1, 'totalMs'),
      '4 beams': of(peer, 4, 'totalMs') / of('gistlens', 4, 'totalMs'),
      'its greedy, our 4 beams': of(peer, 1, 'totalMs') / of('gistlens', 4, 'totalMs'),
      memory: of(peer, 1, 'peakBytes') / of('gistlens', 1, 'peakBytes'),
    }).flatMap(([name, value]) => (Number.isFinite(value) ? [[name, Number(value.toFixed(2))]] : []));
  return Object.fromEntries([...peers].map((peer) => [peer, Object.fromEntries(ratiosOf(peer))]));
}
