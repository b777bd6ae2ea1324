// Reads a data set, and splits it once and for all, by group, into a part to tune on and a part to report on.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { GistlensError } from '@gistlens/base/errors';
import type { SummarizeOptions } from 'gistlens';
import * as v from 'valibot';
import { readJsonLines } from './json-lines.ts';

const texts = v.pipe(v.array(v.string()), v.nonEmpty());
const Question = v.object({ id: v.string(), aspects: v.array(v.string()), references: texts });
const RowSchema = v.pipe(
  v.object({ ...Question.entries, group: v.optional(v.string()), documents: texts }),
  v.transform((row) => ({ ...row, group: row.group ?? row.id })),
);
/** QMSum has a line for each meeting, with all its questions. */
const Meeting = v.pipe(
  v.object({ group: v.string(), documents: texts, questions: v.array(Question) }),
  v.transform(({ questions, ...shared }) => questions.map((question) => ({ ...question, ...shared }))),
);

export type Row = v.InferOutput<typeof RowSchema>;
export type Part = 'dev' | 'report';

export interface DataSet {
  /** Names the folder of its scores. */
  name: string;
  file: string;
  /** The mean length of its references, which the baselines aim at. */
  words: number;
  /** The search settings of the published methods on this set. */
  search: Pick<SummarizeOptions, 'minTokens' | 'maxTokens' | 'earlyStopping'>;
  /** Filters or rewrites the rows of one part. */
  prepare?(rows: Row[]): Row[];
}

export function readData<T>(folder: string, file: string, schema: v.GenericSchema<unknown, T>): T[] {
  const path = join(folder, file);
  if (existsSync(path)) return readJsonLines(path, schema);
  throw new GistlensError('file-unreadable', `There is no ${path}. Name the data folder with --data.`);
}

export const readRows = (folder: string, file: string): Row[] =>
  readData(folder, file, v.union([RowSchema, Meeting])).flat();

const digest = (text: string): string => createHash('sha256').update(text).digest('hex');

/**
 * Groups are ordered by the SHA-256 of their names; the first half is `dev`, the second `report`. The order is kept,
 * so the first rows of a part are a fixed random subset of it, and rows of one article follow each other.
 */
export function partOf<R extends Pick<Row, 'group'>>(rows: readonly R[], part: Part): R[] {
  const groups = [...new Set(rows.map((row) => row.group))].sort((a, b) => (digest(a) < digest(b) ? -1 : 1));
  const half = Math.floor(groups.length / 2);
  const chosen = part === 'dev' ? groups.slice(0, half) : groups.slice(half);
  return chosen.flatMap((group) => rows.filter((row) => row.group === group));
}

/** `all` is the report part followed by the other, for methods with nothing to tune. */
export function readPart(folder: string, set: DataSet, part: Part | 'all'): Row[] {
  if (part === 'all') return [...readPart(folder, set, 'report'), ...readPart(folder, set, 'dev')];
  const rows = partOf(readRows(folder, set.file), part);
  return set.prepare?.(rows) ?? rows;
}
