// What the loss of a device means. Chrome says why it happened. Safari says only "Device lost.", and loses the device
// where others report that memory has run out (https://bugs.webkit.org/show_bug.cgi?id=280929).
import { GistlensError } from '@gistlens/base/errors';

const LESS = 'try q4 weights, a smaller model, fewer documents or the CPU';

export const outOfMemory = () => new GistlensError('out-of-memory', `The GPU is out of memory: ${LESS}.`);

/** Where this happens, the CPU has the same memory as the GPU, and a second try on either may end the whole tab. */
export class UnexplainedLoss extends GistlensError {
  constructor() {
    const cause = 'The GPU was lost with no reason given, which is how Safari says that memory is low.';
    super('out-of-memory', `${cause} Close other tabs, or ${LESS}.`);
  }
}

export function lossError({
  reason,
  message,
}: Pick<GPUDeviceLostInfo, 'message'> & { reason?: string }): GistlensError {
  if (/out.?of.?(?:\w+.)?memory/i.test(message)) return outOfMemory();
  if (reason === 'unknown' && /^(?:device (?:was )?lost\.?)?$/i.test(message.trim())) return new UnexplainedLoss();
  const said = `The GPU was lost. ${message}`.trim().replace(/\.?$/, '.');
  return new GistlensError('device-lost', `${said} If it happens again, memory may be low: ${LESS}.`);
}
