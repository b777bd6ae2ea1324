// Spells out the glyphs of a line: its spaces, and what is raised or lowered.
import { tidy } from '../passages.ts';
import { lowered, raised } from '../shifted.ts';
import { type Glyph, MONOSPACE, UNKNOWN } from './page.ts';
import { inReadingOrder, RIGHT_TO_LEFT, UNSPACED } from './writing.ts';

/** In ems. Justified ideographs stand further apart than letters do, with no space between them. */
const [NARROWEST_SPACE, NARROWEST_SPACE_IN_UNSPACED] = [0.12, 0.5];
const MARK = /^\d{1,3}([,–-] ?\d{1,3})*$/;
/** What takes a power: ten, a letter, a unit, a function or a bracket with a sum in it. */
const BASE = /(^|[^\p{L}\d.,])(10|\p{L}|[cdkmnµ]m|ft|yd|mi|sin|cos|tan)$|[+−=/][^()]*\)$/u;
const AMOUNT = /(\p{Sc} ?[\d.,]*\d[km]?|\b(1[89]|20)\d\d|\d,\d{3}|%)$/u;

interface Stretch {
  text: string;
  shift: 'raised' | 'lowered' | undefined;
  /** Whether a space stands before it. */
  isApart: boolean;
}

function shiftOf(glyph: Glyph, base: Glyph): Stretch['shift'] {
  const ratio = glyph.size / base.size;
  const height = (base.baseline - glyph.baseline) / base.size;
  // Recognized text wanders about its line, and a dropped initial is no base.
  if (ratio < 0.4 || ratio > 1.05 || glyph.isInvisible) return undefined;
  const isSmall = ratio < 0.87;
  if (!isSmall && !/[\d+−–-]/.test(glyph.text)) return undefined;
  return height > (isSmall ? 0.15 : 0.25) ? 'raised' : height < (isSmall ? -0.07 : -0.2) ? 'lowered' : undefined;
}

function isSpaced(before: Glyph, glyph: Glyph): boolean {
  const gap = (glyph.left - before.right) / Math.max(before.size, glyph.size);
  if (glyph.isAfterSpace && gap > 0.03) return true;
  if (gap <= NARROWEST_SPACE) return false;
  return gap > NARROWEST_SPACE_IN_UNSPACED || !(UNSPACED.test(before.text) && UNSPACED.test(glyph.text));
}

function stretchesOf(chain: readonly Glyph[], isRightToLeft: boolean): Stretch[] {
  const stretches: Stretch[] = [];
  const pieces: string[][] = [];
  // A line may open with a note's number.
  let base =
    chain.slice(1, 5).find((glyph) => shiftOf(chain[0], glyph) === 'raised' && glyph.size > chain[0].size) ?? chain[0];
  for (let at = 0; at < chain.length; at++) {
    const glyph = chain[at];
    const isLevel = glyph.baseline === base.baseline;
    const shift = isLevel ? undefined : shiftOf(glyph, base);
    if (!shift && (!isLevel || glyph.size > base.size)) base = glyph;
    // No space stays between a word and the stop that followed its struck neighbour.
    const isLeftOver = !glyph.text && /^[.,;:!?)]/.test(chain.slice(at, at + 200).find(({ text }) => text)?.text ?? '');
    const isApart = at > 0 && !isLeftOver && isSpaced(chain[at - 1], glyph);
    if (at === 0 || shift !== stretches[stretches.length - 1].shift) {
      stretches.push({ text: '', shift, isApart });
      pieces.push([]);
    } else if (isApart) pieces[pieces.length - 1].push(' ');
    pieces[pieces.length - 1].push(glyph.text);
  }
  for (const [index, stretch] of stretches.entries()) stretch.text = pieces[index].join('');
  if (!isRightToLeft && !stretches.some(({ text }) => RIGHT_TO_LEFT.test(text))) return stretches;
  const shown = stretches.flatMap(({ text, shift, isApart }, index) => [
    isApart ? ' ' : '',
    ...(shift && !RIGHT_TO_LEFT.test(text) ? [shift === 'raised' ? raised(text) : lowered(text)] : pieces[index]),
  ]);
  return [{ text: inReadingOrder(shown, isRightToLeft), shift: undefined, isApart: false }];
}

/** Only what is surely the mark of a note is dropped. Anything else stays raised, where it fuses with no figure. */
function isMark(digits: string, before: string, notes: ReadonlySet<string>): boolean {
  if (!MARK.test(digits) || BASE.test(before)) return false;
  if (notes.has(digits) || /[.,;:!?"”’]$/.test(before)) return true;
  // Two digits after a price may be its pence, and any word may be squared or cubed.
  return AMOUNT.test(before) ? digits.length !== 2 : /\p{L}{4}$/u.test(before) && !/^[23]$/.test(digits);
}

function spell(stretches: readonly Stretch[], notes: ReadonlySet<string>): string {
  let line = '';
  for (const [index, { text, shift, isApart }] of stretches.entries()) {
    const [next, afterNext] = [stretches[index + 1], stretches[index + 2]];
    const before = line.slice(-24);
    const isNumerator =
      /^\d+$/.test(text) &&
      (/^⁄\d/.test(next?.text ?? '') || (/^[/⁄]$/.test(next?.text ?? '') && afterNext?.shift === 'lowered'));
    if (isApart || (isNumerator && /\d$/.test(before))) line += ' ';
    if (!shift || isNumerator || (shift === 'lowered' && /\d[/⁄]$/.test(before))) line += text;
    else if (shift === 'lowered') line += lowered(text);
    else if (index === 0 && MARK.test(text) && !/^[B-HJ-Z][a-z]?\b(?! \p{Ll})|^[B-HJ-Z]\b/u.test(next?.text ?? ''))
      line += ' ';
    else if (!isMark(text, before, notes)) line += raised(text, before);
    else if (/^[\p{L}\d]/u.test(next?.text ?? '')) line += ' ';
  }
  // A soft hyphen that is drawn is a hyphen.
  return tidy(line.replace(/\u00ad\s*$/, '-'))
    .replace(/\ufffd[\ufffd ]*\ufffd/g, UNKNOWN)
    .replaceAll('⁄', '/')
    .replaceAll('‘‘', '“')
    .replaceAll('’’', '”')
    .normalize();
}

/** The text of each of a page's chains of glyphs. */
export function spellOut(chains: readonly Glyph[][], isRightToLeft: boolean): string[] {
  const lines = chains.map((chain) => stretchesOf(chain, isRightToLeft));
  const notes = new Set(lines.flatMap(([first, rest]) => (first.shift === 'raised' && rest ? first.text : [])));
  return lines.map((stretches, index) => {
    const text = spell(stretches, notes);
    const [first, second] = chains[index];
    // Word's second level of bullets is a Courier "o".
    return first.text === 'o' && first.font === MONOSPACE && second?.font !== first.font
      ? text.replace(/^o( |$)/, '◦$1')
      : text;
  });
}
