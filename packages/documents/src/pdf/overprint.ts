// Glyphs that are drawn over others: text repeated to look bold or to cast a shadow, and accents.
import { runsOf } from '@gistlens/base/grouping';
import { centreOf, overlapOf, spanOf, widthOf } from './geometry.ts';
import type { Glyph } from './page.ts';

/** How far a copy may be from its original, in ems. */
const FARTHEST_COPY = 0.2;
const SPACING_ACCENTS = '´`¨ˆ˜ˇ¸˚¯˘˙˝˛';
const COMBINING_ACCENTS = '\u0301\u0300\u0308\u0302\u0303\u030c\u0327\u030a\u0304\u0306\u0307\u030b\u0328';

/** Glyphs that are drawn in one go, with no space and no step back. */
interface Piece {
  width: number;
  length: number;
}

/**
 * A copy is a whole piece, or repeats one, and lies within half of that piece's width. So the second "l" of "all" stays,
 * as do the letters that two different words have in common where one is printed over the other.
 */
export function dropCopies(glyphs: readonly Glyph[]): Glyph[] {
  const kept: Glyph[] = [];
  const pieceOf: Piece[] = [];
  /** Indexes into `kept`, by squares of the page. */
  const squares = new Map<number, number[]>();
  const square = (x: number, y: number) => 4096 * Math.floor(y / 16) + Math.floor(x / 16);

  function originalOf(glyph: Glyph, width: number): number {
    const { left, baseline, size, text } = glyph;
    const reach = Math.min(8, FARTHEST_COPY * size);
    const [first, last] = [square(left - reach, baseline - reach), square(left + reach, baseline + reach)];
    for (let corner = 0; corner < (first === last ? 1 : 4); corner++) {
      const near = squares.get(square(left + (corner & 1 ? reach : -reach), baseline + (corner & 2 ? reach : -reach)));
      // A pile of glyphs in one place must not take quadratic time.
      for (let at = 0; near && at < Math.min(near.length, 200); at++) {
        const other = kept[near[at]];
        if (other.text !== text || Math.abs(other.size - size) > 0.1 * size) continue;
        const limit = Math.min(reach, width / 2, pieceOf[near[at]].width / 2);
        if (Math.abs(other.left - left) < limit && Math.abs(other.baseline - baseline) <= reach) return near[at];
      }
    }
    return -1;
  }

  const goesOn = (a: Glyph, b: Glyph) =>
    a.order === b.order && !b.isAfterSpace && b.left > centreOf(a) && b.left < a.right + 0.15 * a.size;
  for (const own of runsOf(glyphs, goesOn)) {
    const piece = { width: widthOf(spanOf(own)), length: 0 };
    const originals = own.map((glyph) => originalOf(glyph, piece.width));
    const isCopy = !originals.includes(-1);
    const repeatsWhole = (at: number) =>
      originals.filter((one) => pieceOf[one] === pieceOf[at]).length >= pieceOf[at].length;
    for (const [index, glyph] of own.entries()) {
      const original = originals[index];
      if (original >= 0 && (isCopy || repeatsWhole(original))) {
        kept[original].isBold = true;
        continue;
      }
      const key = square(glyph.left, glyph.baseline);
      squares.get(key)?.push(kept.length) ?? squares.set(key, [kept.length]);
      kept.push(glyph);
      pieceOf.push(piece);
      piece.length++;
    }
  }
  return kept;
}

/** Puts each accent and vowel sign after the letter that it stands on. TeX draws an accent before its letter. */
export function joinAccents(glyphs: readonly Glyph[]): Glyph[] {
  const isAccent = ({ text }: Glyph) => text >= '`' && (SPACING_ACCENTS.includes(text) || /^\p{Mn}+$/u.test(text));
  return glyphs.filter((glyph, index) => {
    if (!isAccent(glyph)) return true;
    const combining = COMBINING_ACCENTS[SPACING_ACCENTS.indexOf(glyph.text)];
    const isUnder = (letter: Glyph) =>
      Math.abs(letter.baseline - glyph.baseline) < letter.size &&
      (combining
        ? overlapOf(letter, glyph) > 0.4 * Math.min(widthOf(glyph), widthOf(letter))
        : overlapOf(letter, glyph) > -0.1 * letter.size);
    const before = glyphs.slice(Math.max(0, index - 3), index).findLast((other) => !isAccent(other));
    const after = glyphs.slice(index + 1, index + 4).find((other) => !isAccent(other));
    // Where the letters run from right to left, their signs are drawn first.
    const order = combining || /[\u0590-\u08ff]/.test(glyph.text) ? [after, before] : [before, after];
    const letter = order.find((other) => other && /^\p{L}/u.test(other.text) && isUnder(other));
    if (!letter) return true;
    letter.text = letter.text.replace('ı', 'i') + (combining ?? glyph.text);
    if (letter === after) letter.isAfterSpace ||= glyph.isAfterSpace;
    return false;
  });
}
