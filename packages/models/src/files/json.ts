// JSON from outside, checked once against a schema; and JSON of our own, sealed against any change.
import { GistlensError, messageOf } from '@gistlens/base/errors';
import * as v from 'valibot';
import type { Bytes } from './folder.ts';
import { sha256 } from './sha256.ts';

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const invalid = (label: string, reason: string): GistlensError =>
  new GistlensError('checkpoint-invalid', `${label} is not valid: ${reason}.`);

export function check<T>(schema: v.GenericSchema<unknown, T>, value: unknown, label: string): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw invalid(label, `${v.getDotPath(issue) ?? 'its content'}: ${issue.message.slice(0, 200)}`);
}

export function parseJson(bytes: Uint8Array, label: string): unknown {
  const text = new TextDecoder().decode(bytes);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw invalid(label, `it is not JSON (${messageOf(error)})`);
  }
}

export const jsonBytes = (value: unknown): Bytes => new TextEncoder().encode(JSON.stringify(value));

/** Adds `checksum`: the SHA-256 of the JSON of all other fields. */
export const seal = async (value: object): Promise<Bytes> =>
  jsonBytes({ ...value, checksum: await sha256(jsonBytes(value)) });

export async function isSealed(value: unknown): Promise<boolean> {
  const { checksum, ...rest } = Object(value);
  return checksum === (await sha256(jsonBytes(rest)));
}
