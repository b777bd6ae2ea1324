// Joins glyphs into words, and words into fragments: stretches of one line with no wide gap in them.

import { runsOf } from '@gistlens/base/grouping';
import { centreOf, spanOf } from './geometry.ts';
import { type Fragment, type Glyph, MONOSPACE, type Rule } from './page.ts';
import { spellOut } from './spelling.ts';
import type { FindSpots } from './words.ts';

/** In ems. A wider gap is between cells or columns. */
const WIDEST_SPACE = 0.9;
const WIDE_SPACE = 0.55;
/** Words that are not drawn one after the other must be nearer, for a narrow gutter may lie between them. */
const WIDEST_SPACE_OUT_OF_TURN = 0.4;
/** More lines than this never stand over one another on a real page. */
const MOST_OPEN_LINES = 500;
const MOST_WALLS = 2000;

interface Chain {
  glyphs: Glyph[];
  right: number;
  /** The last glyph that is neither raised nor lowered. */
  base: Glyph;
}

const isSameWord = (a: Glyph, b: Glyph): boolean =>
  !b.isAfterSpace &&
  b.left >= a.left &&
  b.left - a.right < 0.15 * a.size &&
  b.left - a.right > -0.3 * a.size &&
  Math.abs(b.baseline - a.baseline) < 0.05 * a.size &&
  Math.abs(b.size - a.size) < 0.05 * a.size;

function chainsOf(glyphs: readonly Glyph[], walls: readonly Rule[]): Glyph[][] {
  const words = runsOf(glyphs, isSameWord);
  const chainOf: (Chain | undefined)[] = Array(words.length);
  const chains: Chain[] = [];
  let open: Chain[] = [];

  function fits(chain: Chain | undefined, first: Glyph, isInTurn: boolean): boolean {
    if (!chain) return false;
    const { base, right } = chain;
    const em = Math.max(base.size, first.size);
    const gap = (first.left - right) / em;
    const ratio = Math.min(base.size, first.size) / em;
    const shift = Math.abs(first.baseline - base.baseline) / em;
    // An index may stand under a power.
    const isStacked =
      ratio < 0.87 && chain.glyphs[chain.glyphs.length - 1].size === first.size && first.size < base.size;
    const isNear = isInTurn
      ? gap <= WIDEST_SPACE && gap >= (isStacked ? -1 : -0.45) && shift <= 0.6
      : gap <= WIDEST_SPACE_OUT_OF_TURN && gap > -0.2 && ratio > 0.45 && shift < (ratio < 0.87 ? 0.55 : 0.2);
    if (!isNear || (gap < 0.1 && first.order === base.order)) return isNear;
    const y = first.baseline - 0.3 * first.size;
    return !walls.some(
      (wall) =>
        centreOf(wall) > Math.min(right - 0.5, first.left - 2) &&
        centreOf(wall) < first.left + 0.5 &&
        wall.top < y &&
        y < wall.bottom,
    );
  }

  for (const index of [...words.keys()].sort((a, b) => words[a][0].left - words[b][0].left)) {
    const word = words[index];
    const [first] = word;
    // Text that runs from right to left may be drawn in either order.
    let chain = [chainOf[index - 1], chainOf[index + 1]].find((own) => fits(own, first, true));
    if (!chain) {
      open = open.filter(({ right, base }) => first.left - right < 2 * base.size).slice(-MOST_OPEN_LINES);
      chain = open.find((own) => fits(own, first, false));
    }
    if (!chain) {
      chain = { glyphs: [], right: first.right, base: first };
      chains.push(chain);
      open.push(chain);
    }
    for (const glyph of word) chain.glyphs.push(glyph);
    chain.right = Math.max(chain.right, word[word.length - 1].right);
    if (first.size > 0.87 * chain.base.size || first.size < 0.45 * chain.base.size || word.length > 3)
      chain.base = first;
    chainOf[index] = chain;
  }
  return chains.map((chain) => chain.glyphs);
}

/** Cuts a chain at each row of dots that leads the eye to a figure, and leaves the dots out. */
function cutAtLeaders(chain: Glyph[]): { glyphs: Glyph[]; hasLeader: boolean }[] {
  const isDot = ({ text }: Glyph) => text === '.' || text === '…';
  const parts = [{ glyphs: [] as Glyph[], hasLeader: false }];
  for (const run of runsOf(chain, (a, b) => isDot(a) === isDot(b))) {
    const last = parts[parts.length - 1];
    last.hasLeader = isDot(run[0]) && run.length >= (run[0].text === '.' ? 5 : 3);
    if (last.hasLeader) parts.push({ glyphs: [], hasLeader: false });
    else for (const glyph of run) last.glyphs.push(glyph);
  }
  return parts.filter(({ glyphs }) => glyphs.length > 0);
}

/** Small capitals, marks and dropped initials do not set a line's size. */
function mainOf(chain: readonly Glyph[]): Glyph {
  const runs = runsOf(chain, (a, b) => a.size === b.size);
  const isInitial = runs.length > 1 && runs[0].length === 1 && runs[0][0].size > 1.7 * runs[1][0].size;
  return runs.slice(isInitial ? 1 : 0).reduce((main, run) => (run[0].size > main[0].size ? run : main))[0];
}

function toFragment(chain: readonly Glyph[], text: string, findSpots?: FindSpots): Fragment {
  const { baseline, size } = mainOf(chain);
  const fonts = new Map<string, number>();
  for (const run of runsOf(chain, (a, b) => a.font === b.font))
    fonts.set(run[0].font, (fonts.get(run[0].font) ?? 0) + run.length);
  const isBold =
    chain.some((glyph) => glyph.isBold) && chain.every((glyph) => glyph.isBold || !/[\p{L}\d]/u.test(glyph.text));
  const { left, right } = spanOf(chain);
  return { text, left, right, baseline, size, fonts, isBold, spots: findSpots?.(chain, text) };
}

/** `walls` are the upright rules, which part even close neighbours. */
export function toFragments(
  glyphs: readonly Glyph[],
  walls: readonly Rule[],
  isRightToLeft: boolean,
  findSpots?: FindSpots,
): Fragment[] {
  const tall = walls.filter(({ top, bottom }) => bottom - top > 6).slice(0, MOST_WALLS);
  const chains = chainsOf(glyphs, tall).flatMap(cutAtLeaders);
  const texts = spellOut(
    chains.map((chain) => chain.glyphs),
    isRightToLeft,
  );
  return chains.map(({ glyphs: chain, hasLeader }, index) => {
    const pieces = runsOf(chain, (a, b) => b.left - a.right < WIDE_SPACE * a.size || a.font === MONOSPACE);
    const parts =
      pieces.length > 1 && !isRightToLeft
        ? spellOut(pieces, false).map((text, at) => toFragment(pieces[at], text, findSpots))
        : undefined;
    return Object.assign(toFragment(chain, texts[index], findSpots), { hasLeader, parts });
  });
}
