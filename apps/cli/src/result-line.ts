// One line of a batch's output. A line says whose it is, so that a user's own JSON Lines are never taken for results.
import type { GistlensError } from '@gistlens/base/errors';
import type { Summary } from 'gistlens/node';
import * as v from 'valibot';
import { inertJson } from './terminal.ts';

const FORMAT = 'gistlens-batch';
export const VERSION = 2;

type Id = string | number;
export type Outcome = (Summary & { request: string }) | { error: Pick<GistlensError, 'code' | 'message'> };

export const resultLine = (id: Id, outcome: Outcome): string =>
  inertJson({ format: FORMAT, version: VERSION, id, ...outcome });

export type Line =
  | { kind: 'done'; id: string; version: number; request: string }
  | { kind: 'failed'; id: string }
  | { kind: 'other-version'; version: unknown }
  | { kind: 'no-json' | 'foreign' };

const id = v.pipe(v.union([v.string(), v.number()]), v.transform(String));
const list = v.array(v.unknown());
const mark = { format: v.literal(FORMAT), version: v.literal(VERSION) };
const done = { id, text: v.string(), request: v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/)) };
const errorOf = (code: v.GenericSchema<string>) => v.strictObject({ code, message: v.string() });

// Version 1 had no mark, and is known by its whole shape. A failure's line gets dropped, so it may hold nothing more.
const Done = v.union([
  v.object({ ...mark, ...done }),
  v.object({ ...done, tokens: list, sentences: list, notices: list, coverage: list, timings: v.object({}) }),
]);
const Failed = v.union([
  v.strictObject({ ...mark, id, error: errorOf(v.string()) }),
  v.strictObject({
    id,
    error: errorOf(v.picklist(['input-empty', 'input-invalid', 'input-too-large', 'option-invalid', 'model-required'])),
  }),
]);

export function readLine(text: string): Line {
  let json: Record<string, unknown>;
  try {
    json = Object(JSON.parse(text));
  } catch {
    return { kind: 'no-json' };
  }
  if (json.format === FORMAT && json.version !== VERSION) return { kind: 'other-version', version: json.version };
  const result = v.safeParse(Done, json);
  if (result.success) {
    const { id, request } = result.output;
    return { kind: 'done', id, request, version: json.format === FORMAT ? VERSION : 1 };
  }
  const failure = v.safeParse(Failed, json);
  return failure.success ? { kind: 'failed', id: failure.output.id } : { kind: 'foreign' };
}

const opensWith = (text: string, opening: string) => text.startsWith(opening) || opening.startsWith(text);

/**
 * Whether `text`, which is no JSON, is a line of ours that a kill cut short. One of version 1 opens as many users' rows
 * do, so it must show more than that, or follow a whole line.
 */
export function isCutLine(text: string, ids: readonly Id[], followsResult: boolean): boolean {
  if (opensWith(text, `{"format":"${FORMAT}",`)) return true;
  if (!followsResult && !/","tokens":\[[\d,]*(?:\],"sentences":\[|$)/.test(text)) return false;
  return ids.some((id) =>
    ['"text":"', '"error":{"code":"'].some((next) => opensWith(text, `{"id":${inertJson(id)},${next}`)),
  );
}
