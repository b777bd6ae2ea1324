// Checks the comparisons' flags.
import { GistlensError } from '@gistlens/base/errors';

export function chosen<T extends string>(flag: string, value: string | undefined, all: readonly T[]): T[] {
  const found = all.filter((own) => own === (value ?? own));
  if (found.length === 0) throw new GistlensError('option-invalid', `--${flag} must be one of ${all.join(', ')}.`);
  return found;
}

export function counted(flag: string, value: string | undefined, most: number): number | undefined {
  if (value === undefined) return undefined;
  if (/^[1-9]\d*$/.test(value) && Number(value) <= most) return Number(value);
  throw new GistlensError('option-invalid', `--${flag} must be a whole number from 1 to ${most}.`);
}
