// Writes a formula on one line, with the brackets that keep its value: 2 1/3, (a+b)/c, x², √(x+1).
import { lowered, raised } from '../shifted.ts';

/** A fraction is kept apart from plain text until its neighbours are known. */
export type Term = string | { fraction: string };

const ATOM = /^([\d.,]+|\p{L})[\p{No}\p{Lm}\p{M}′!%]*$/u;

function isBracketed(text: string): boolean {
  let depth = 0;
  return [...text].every((sign, index, all) => {
    depth += '(['.includes(sign) ? 1 : ')]'.includes(sign) ? -1 : 0;
    return index < all.length - 1 ? depth > 0 : depth === 0 && index > 0;
  });
}

export function row(terms: readonly Term[]): string {
  const filled = terms.filter(Boolean);
  const written = filled.map((term, index) => {
    if (typeof term === 'string') return term;
    const [before, after] = [filled[index - 1], filled[index + 1]].map((each = '') =>
      typeof each === 'string' ? each : 'x',
    );
    if (/\d ?$/.test(before) && /^\d+\/\d+$/.test(term.fraction))
      return ` ${term.fraction}${/^[\p{L}\d(]/u.test(after) ? ' ' : ''}`;
    return /[\p{L}\p{N})/÷]$/u.test(before) || /^[\p{L}\p{N}(√/]/u.test(after) ? `(${term.fraction})` : term.fraction;
  });
  return written.join('');
}

const group = (text: string): string =>
  !text || ATOM.test(text) || isBracketed(text.replace(/[\p{No}\p{Lm}]{1,9}$/u, '')) ? text : `(${text})`;

export const fraction = (above: string, below: string): Term => ({
  fraction: `${group(above.trim())}/${group(below.trim())}`,
});

/** Only primes, degrees and stars are understood when they stand on the line. */
function shifted(text: string, shift: (text: string) => string, sign: string): string {
  const result = shift(text);
  return result.trim() === text && !/^[′″'°∘*∗†]*$/.test(text) ? `${sign}(${text})` : result;
}

export function scripted(base: string, below = '', above = ''): string {
  // A bare sum, or a fraction, is one thing only while its script is drawn beside it.
  const isCompound = /[^([{][+−=/×·-]/.test(base) && !/[)\]}|]$/.test(base);
  const whole = isCompound || (above && /[⁰¹²³⁴-⁹ⁿ]$/.test(base)) ? `(${base})` : base;
  return whole + shifted(below.trim(), lowered, '_') + shifted(above.trim(), raised, '^');
}

export const root = (radicand: string, degree = ''): string =>
  `${degree && ` ${scripted('', '', degree)}`}√${/^[\d.]+$/.test(radicand) || isBracketed(radicand) ? radicand : `(${radicand})`}`;

export const matrix = (rows: readonly string[][]): string => rows.map((cells) => cells.join(', ')).join('; ');

/** A bar over 0.3 makes it a third, so a mark above or below is never left out. */
export const accented = (base: string, mark: string): string =>
  /^[¯‾_―]$/.test(mark) ? base.replace(/\S/gu, '$&\u0305') : group(base) + mark;
