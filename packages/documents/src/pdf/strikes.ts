// What level lines do to the text that they touch: they strike it out, or make a fraction of it.
import { runsOf } from '@gistlens/base/grouping';
import { centreOf, covers, indexBy, middleOf, spanOf, widthOf } from './geometry.ts';
import type { Drawing, Glyph, Rule } from './page.ts';

/** Between these heights above the baseline, in ems, a line goes through small letters, capitals and ideographs. */
const [LOWEST_STRIKE, HIGHEST_STRIKE] = [0.14, 0.56];
/** In ems. A strike may take in the spaces around its words. */
const LONGEST_OVERHANG = 1.5;
const LARGEST_TYPE = 72;

const heightOn = (glyph: Glyph, rule: Rule) => (glyph.baseline - middleOf(rule)) / glyph.size;

/** Empties the glyphs that a line goes through. */
export function strikeOut(glyphs: readonly Glyph[], rules: readonly Rule[]): void {
  const within = indexBy(glyphs, ({ baseline }) => baseline);
  const largest = Math.min(
    LARGEST_TYPE,
    glyphs.reduce((most, { size }) => Math.max(most, size), 0),
  );
  for (const rule of rules) {
    const near = within(rule.top - 0.3 * largest, rule.bottom + HIGHEST_STRIKE * largest);
    const struck = near.filter((glyph) => {
      const height = heightOn(glyph, rule);
      return height > LOWEST_STRIKE && height < HIGHEST_STRIKE && covers(rule, centreOf(glyph)) && !glyph.isInvisible;
    });
    if (struck.length === 0) continue;
    const [{ size, order }] = struck;
    const span = spanOf(struck);
    const inked = struck.reduce((sum, glyph) => sum + widthOf(glyph), 0);
    // A chart's grid or a table's border runs on past the text. An arrow or a tick covers only part of a glyph.
    const fits = Math.max(span.left - rule.left, rule.right - span.right) < LONGEST_OVERHANG * size;
    const isStrike = fits ? inked > 0.2 * widthOf(rule) : rule.order > order && inked > 0.6 * widthOf(rule);
    // An underline passes through the lowered digits of its words.
    const underlines = near.some(
      (glyph) =>
        glyph.size > 1.1 * size &&
        Math.abs(heightOn(glyph, rule) + 0.1) < 0.2 &&
        glyph.right > rule.left - size &&
        glyph.left < rule.right + size,
    );
    if (isStrike && !underlines && widthOf(rule) > 0.75 * widthOf(span)) for (const glyph of struck) glyph.text = '';
  }
}

function termOf(glyphs: readonly Glyph[]): string {
  const words = runsOf(glyphs, (a, b) => b.left - a.right < 0.15 * a.size);
  const text = words.map((word) => word.map((glyph) => glyph.text).join('')).join(' ');
  return /^[\p{L}\d.,]+$/u.test(text) ? text : `(${text})`;
}

/** Sets each stacked fraction on its line, as 1/3, and takes its bar away. */
export function joinFractions({ glyphs, level }: Drawing): Pick<Drawing, 'glyphs' | 'level'> {
  const bars = new Set<Rule>();
  const within = indexBy(glyphs, ({ baseline }) => baseline);
  const joined = new Set<Glyph>();
  for (const bar of level) {
    if (widthOf(bar) > 250) continue;
    const near = within(bar.top - 14, bar.bottom + 20).filter((glyph) => glyph.text && !joined.has(glyph));
    const [above, below] = [
      [-0.75, 0],
      [0.6, 1.2],
    ].map(([from, to]) =>
      near
        .filter((glyph) => covers(bar, centreOf(glyph)) && heightOn(glyph, bar) > from && heightOn(glyph, bar) < to)
        .sort((a, b) => a.left - b.left),
    );
    if (above.length === 0 || below.length === 0) continue;
    const [{ size }] = above;
    const terms = [spanOf(above), spanOf(below)];
    const isCentred = terms.every((term) => Math.abs(centreOf(term) - centreOf(bar)) < 0.25 * size);
    if (!isCentred || Math.abs(widthOf(bar) - Math.max(...terms.map(widthOf))) > size) continue;
    // The bar is level with the middle of the words beside it. One under a figure, with a total below, is not.
    const beside = near.filter(
      (glyph) => !covers(bar, centreOf(glyph)) && Math.max(bar.left - glyph.right, glyph.left - bar.right) < glyph.size,
    );
    const line = beside.find((glyph) => Math.abs(heightOn(glyph, bar) - 0.3) < 0.17);
    if (!line) continue;
    const [first, ...rest] = [...above, ...below];
    const isMixed = beside.some((glyph) => glyph.left < bar.left && /\d/.test(glyph.text));
    const text = `${isMixed ? ' ' : ''}${termOf(above)}/${termOf(below)}`;
    Object.assign(first, { text, left: bar.left, right: bar.right, baseline: line.baseline, size: line.size });
    for (const glyph of rest) joined.add(glyph);
    // It may be both filled and stroked.
    for (const rule of level) if (Math.abs(rule.top - bar.top) < 1.5 && covers(bar, centreOf(rule))) bars.add(rule);
  }
  return { glyphs: glyphs.filter((glyph) => !joined.has(glyph)), level: level.filter((rule) => !bars.has(rule)) };
}
