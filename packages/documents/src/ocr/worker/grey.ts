// Makes a picture look like dark print on evenly lit paper, and gives turned and scaled views of it.
import { type Grey, inSource, type Pixels, type View } from '../sheet.ts';

/** Along the longer side. Each is judged for the brightness of its paper. */
const TILES = 48;
/** Anything lighter is the paper's grain, or print that shows through from the back. */
const LIGHTEST_INK = 205;

export function toGrey({ data: colours, width, height }: Pixels): Grey {
  const data = new Uint8Array(width * height);
  for (let at = 0; at < data.length; at++)
    data[at] = (77 * colours[4 * at] + 150 * colours[4 * at + 1] + 29 * colours[4 * at + 2]) >> 8;
  return { data, width, height };
}

function countsIn({ data, width, height }: Grey, left = 0, top = 0, side = Infinity): Uint32Array {
  const counts = new Uint32Array(256);
  const [right, bottom] = [Math.min(width, left + side), Math.min(height, top + side)];
  for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) counts[data[y * width + x]]++;
  return counts;
}

/** The level that `share` of the pixels are no lighter than. */
function levelAt(counts: Uint32Array, share: number): number {
  let left = share * counts.reduce((sum, count) => sum + count);
  return counts.findIndex((count) => {
    left -= count;
    return left <= 0;
  });
}

/** Between the four pixels around a point. */
function sample({ data, width, height }: Grey, x: number, y: number): number {
  const column = Math.min(width - 1, Math.max(0, x));
  const row = Math.min(height - 1, Math.max(0, y));
  const at = (row | 0) * width + (column | 0);
  const across = column - (column | 0);
  const down = row - (row | 0);
  const beside = across > 0 ? 1 : 0;
  const below = down > 0 ? width : 0;
  const upper = data[at] + across * (data[at + beside] - data[at]);
  const lower = data[at + below] + across * (data[at + below + beside] - data[at + below]);
  return upper + down * (lower - upper);
}

export const isDark = (grey: Grey): boolean => levelAt(countsIn(grey), 0.5) < 100;

export const inverted = (grey: Grey): Grey => ({ ...grey, data: grey.data.map((level) => 255 - level) });

/** Takes out shadows and the colour of the paper. */
export function evenlyLit(grey: Grey): Grey {
  const { data, width, height } = grey;
  const side = Math.max(32, Math.ceil(Math.max(width, height) / TILES));
  const [columns, rows] = [Math.ceil(width / side), Math.ceil(height / side)];
  // A tile that is darker still lies within a large letter, or beside the page.
  const darkest = Math.max(1, 0.3 * levelAt(countsIn(grey), 0.9));
  const levels = Uint8Array.from({ length: columns * rows }, (_, at) =>
    Math.max(darkest, levelAt(countsIn(grey, side * (at % columns), side * Math.floor(at / columns), side), 0.8)),
  );
  if (levels.every((level) => level === 255)) return grey;
  const paper = { data: levels, width: columns, height: rows };
  const lit = new Uint8Array(data.length);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++)
      lit[at] = Math.min(255, (255 * data[at]) / sample(paper, x / side - 0.5, y / side - 0.5));
  }
  return { data: lit, width, height };
}

/** The lightest level that is ink, by Otsu's method. */
export function inkLevel(grey: Grey): number {
  const counts = countsIn(grey);
  const total = counts.reduce((sum, count, level) => sum + count * level, 0);
  let [darker, sum, best, widest] = [0, 0, 0, 0];
  for (const [level, count] of counts.entries()) {
    darker += count;
    sum += count * level;
    const lighter = grey.data.length - darker;
    const spread = darker * lighter * (sum / darker - (total - sum) / lighter) ** 2;
    if (spread > widest) [best, widest] = [level, spread];
  }
  // A picture of two levels has no best among those between, and its scaled views fill them.
  return Math.min(LIGHTEST_INK, best || 128);
}

/** What lies outside the picture is white. */
export function viewOf(grey: Grey, view: View): Grey {
  const { width, height, angle, scale } = view;
  const data = new Uint8Array(width * height).fill(255);
  const [stepX, stepY] = [Math.cos(angle) / scale, Math.sin(angle) / scale];
  for (let row = 0; row < height; row++) {
    let [x, y] = inSource(view, 0.5, row + 0.5);
    for (let at = row * width; at < (row + 1) * width; at++, x += stepX, y += stepY) {
      if (x >= 0 && y >= 0 && x < grey.width && y < grey.height) data[at] = sample(grey, x - 0.5, y - 0.5) + 0.5;
    }
  }
  return { data, width, height };
}
