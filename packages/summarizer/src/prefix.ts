import type { Request, Writer } from './method.ts';

/**
 * The text that opens every channel. `foci => ` is CTRLsum's form, and the prefix baseline; `question<||||>` is that of
 * the Multi-Channel Attention paper. Both separators are ordinary text.
 */
export function prefixFor({ steering, foci }: Request, writer: Writer): string {
  if (steering === 'question' && foci.length > 0) return `${writer.prefix}${foci.join(' ')}<||||>`;
  const prefixed = foci.length > 0 && (steering === 'prefix' || writer.expectsAspects);
  return prefixed ? `${writer.prefix}${foci.join(' ')} => ` : writer.prefix;
}
