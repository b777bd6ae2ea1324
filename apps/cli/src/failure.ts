// The library's errors, as a user of the command line needs them: naming the flag at fault.
import { GistlensError, messageOf } from '@gistlens/base/errors';

const OPTIONS = [
  'focus length style strength steering combine blend beams weights minTokens maxTokens',
  'adapter stepSize mix validation epochs rank rate seed distractors',
];
const OPTION_NAMES = new RegExp(`"(${OPTIONS.join(' ').replaceAll(' ', '|')})"`, 'g');

export const isCallersFault = (error: unknown): error is GistlensError =>
  error instanceof GistlensError && /^(?:input|file|option|adapter)-|^model-(?:unknown|required)$/.test(error.code);

export function explain(error: unknown): string {
  if (!(error instanceof GistlensError && error.code === 'option-invalid')) return messageOf(error);
  return error.message.replace(OPTION_NAMES, (_, name: string) => `--${name.replace(/[A-Z]/, '-$&').toLowerCase()}`);
}

/** Puts what was at fault before the message. */
export const blame = (subject: string, error: unknown): unknown =>
  error instanceof GistlensError
    ? new GistlensError(error.code, `${subject}: ${error.message}`, { cause: error })
    : error;
