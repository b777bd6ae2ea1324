// Follows each word from where it stands on its page to where it stands in the text, so that it can be marked on the
// original, and doubted if it was hard to read.

import { runsOf } from '@gistlens/base/grouping';
import type { Word } from '../tree.ts';
import { centreOf, spanOf, widthOf } from './geometry.ts';
import type { Glyph, Line, Spot } from './page.ts';
import { RIGHT_TO_LEFT } from './writing.ts';

/** The words of a chain of glyphs, in the order of the `text` that they spell. */
export type FindSpots = (chain: readonly Glyph[], text: string) => Spot[];

/** In ems. */
const [ASCENT, HEIGHT] = [0.85, 1.12];
/** A hyphen may be gone, a separator may stand between, and a form's answer may have been put in. */
const FURTHEST_STEP = 60;

export const recognisedSpots: FindSpots = (chain, text) => {
  const spots = chain.flatMap((glyph) => (glyph.text && glyph.spot) || []);
  return RIGHT_TO_LEFT.test(text) ? spots.sort((a, b) => text.indexOf(a.text) - text.indexOf(b.text)) : spots;
};

/** A page as it is read, which is `turns` quarter turns clockwise from how it is shown. */
export interface Upright {
  index: number;
  turns: number;
  width: number;
  height: number;
}

/** From a box on the upright page, about its centre, to the page as it is shown. */
export function onShownPage(page: Upright, box: Omit<Spot, 'text' | 'page'>): Omit<Spot, 'text'> {
  let { x, y } = box;
  let { width, height } = page;
  for (let turn = 0; turn < page.turns; turn++) [x, y, width, height] = [y, width - x, height, width];
  return {
    page: page.index,
    x: x / width,
    y: y / width,
    width: box.width / width,
    height: box.height / width,
    angle: box.angle - (page.turns * Math.PI) / 2,
  };
}

export function printedSpots(page: Upright): FindSpots {
  return (chain, text) => {
    const live = chain.filter((glyph) => glyph.text.trim());
    if (live.length === 0) return [];
    const words = [...text.matchAll(/\S+/g)];
    const runs = runsOf(live, (a, b) => b.left - a.right < (b.isAfterSpace ? 0.03 : 0.12) * Math.max(a.size, b.size));
    const isReversed = RIGHT_TO_LEFT.test(text);
    if (isReversed) runs.reverse();
    const whole = spanOf(live);
    const xAt = (offset: number) =>
      whole.left + widthOf(whole) * (isReversed ? 1 - offset / text.length : offset / text.length);
    return words.map(({ 0: word, index }, at) => {
      // Where spelling has joined or parted words, each has its share of the line.
      const run = runs.length === words.length ? runs[at] : undefined;
      const span = run ? spanOf(run) : { left: xAt(index), right: xAt(index + word.length) };
      const { baseline, size } = (run ?? live).reduce((main, glyph) => (glyph.size > main.size ? glyph : main));
      const y = baseline - (ASCENT - HEIGHT / 2) * size;
      const box = { x: centreOf(span), y, width: Math.abs(widthOf(span)), height: HEIGHT * size, angle: 0 };
      return { text: word, ...onShownPage(page, box) };
    });
  };
}

/** `written` is the line as it stands in its paragraph's text, from `offset`. */
export function wordsOf({ spots = [] }: Line, written: string, offset: number): Word[] {
  let from = 0;
  return spots.flatMap(({ text, ...spot }) => {
    const stem = text.length > 1 ? text.replace(/[-‐]$/, '') : text;
    const start = written.indexOf(stem, from);
    if (start < 0 || start > from + FURTHEST_STEP) return [];
    from = start + stem.length;
    return { ...spot, start: offset + start, end: offset + from };
  });
}
