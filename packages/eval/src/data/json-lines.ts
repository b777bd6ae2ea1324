// JSON Lines files: the data sets, and the logs that runs append to.
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { GistlensError, messageOf } from '@gistlens/base/errors';
import * as v from 'valibot';

/** A file that does not exist has no lines. */
export function readJsonLines<T>(path: string, schema: v.GenericSchema<unknown, T>): T[] {
  if (!existsSync(path)) return [];
  const lines = new TextDecoder().decode(readFileSync(path)).split('\n');
  return lines.flatMap((line, index) => {
    try {
      return line.trim() ? [v.parse(schema, JSON.parse(line))] : [];
    } catch (cause) {
      throw new GistlensError('input-invalid', `${path}, line ${index + 1}: ${messageOf(cause)}`, { cause });
    }
  });
}

export function appendJsonLine(path: string, value: unknown): void {
  mkdirSync(dirname(path), { recursive: true });
  appendFileSync(path, `${JSON.stringify(value)}\n`);
}
