// Where runs are kept: per-row scores in the repository, and the summaries themselves, which quote the data sets, in
// an ignored folder. Each is a log for one set and system, so a run resumes and later metrics can be added.
import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Summary } from 'gistlens';
import * as v from 'valibot';
import { appendJsonLine, readJsonLines } from '../data/json-lines.ts';
import type { DataSet, Row } from '../data/rows.ts';

export type Figures = Record<string, number>;

export interface Output {
  text: string;
  /** Absent for systems that do not call the library. */
  summary?: Summary;
  /** Stored with the row's scores. */
  figures?: Figures;
}

export interface Scored {
  id: string;
  group: string;
  figures: Figures;
}

const stamp = { version: v.literal(1), id: v.string() };
const ScoreLine = v.object({ ...stamp, group: v.string(), figures: v.record(v.string(), v.number()) });
const OutputLine = v.object({
  ...stamp,
  output: v.custom<Output>((value) => v.is(v.object({ text: v.string() }), value)),
});

type Named = Pick<DataSet, 'name'>;

export interface Store {
  scoresFolder: string;
  outputsFolder: string;
}

/** The store of another run, whatever `--model` and `--weights` say. */
export const storeBeside = ({ scoresFolder, outputsFolder }: Store, run: string): Store => ({
  scoresFolder: join(dirname(scoresFolder), run),
  outputsFolder: join(dirname(outputsFolder), run),
});

const pathIn = (folder: string, set: Named, system: string) => join(folder, set.name, `${system}.jsonl`);

export const adapterPath = (store: Store, set: Named, system: string): string =>
  join(store.outputsFolder, set.name, `${system}.adapter`);

/** By row id. A row's lines are merged, the later winning. */
export function readScores(store: Store, set: Named, system: string): Map<string, Scored> {
  const rows = new Map<string, Scored>();
  for (const { id, group, figures } of readJsonLines(pathIn(store.scoresFolder, set, system), ScoreLine)) {
    rows.set(id, { id, group, figures: { ...rows.get(id)?.figures, ...figures } });
  }
  return rows;
}

export function addScores(
  store: Store,
  set: Named,
  system: string,
  { id, group }: Pick<Row, 'id' | 'group'>,
  figures: Figures,
): void {
  const rounded = Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, +value.toFixed(4)]));
  appendJsonLine(
    pathIn(store.scoresFolder, set, system),
    v.parse(ScoreLine, { version: 1, id, group, figures: rounded }),
  );
}

export function readOutputs(store: Store, set: Named, system: string): Map<string, Output> {
  const lines = readJsonLines(pathIn(store.outputsFolder, set, system), OutputLine);
  return new Map(lines.map(({ id, output }) => [id, output]));
}

export function addOutput(store: Store, set: Named, system: string, { id }: Row, output: Output): void {
  appendJsonLine(pathIn(store.outputsFolder, set, system), { version: 1, id, output });
}

export function forget(store: Store, set: Named, system: string): void {
  for (const folder of [store.scoresFolder, store.outputsFolder]) rmSync(pathIn(folder, set, system), { force: true });
  rmSync(adapterPath(store, set, system), { force: true });
}
