// Makes a page of a recognised sheet, so that its columns, tables and lists are found as a PDF's are.
import { tidy } from '../passages.ts';
import { toFragments } from '../pdf/fragments.ts';
import { type Box, centreOf, covers, leastBy, middleOf, overlapOf, widthOf } from '../pdf/geometry.ts';
import type { Glyph, Page, Rule } from '../pdf/page.ts';
import { gatherRuledTables } from '../pdf/ruled-tables.ts';
import { onShownPage, recognisedSpots, type Upright } from '../pdf/words.ts';
import { isMostlyRightToLeft, mirrored, UNSPACED } from '../pdf/writing.ts';
import { inSource, median, type Sheet, type SheetLine, type SheetWord } from './sheet.ts';

/** Below this confidence a word is pointed out. No dictionary helps with a figure. */
const [DOUBTFUL_WORD, DOUBTFUL_FIGURE] = [85, 90];
/** Measures of one size of type differ by up to this part of it. */
const [LINE_NOISE, BLOCK_NOISE] = [0.13, 0.07];
/** Words, for the finer measure. */
const FEWEST_MEASURES = 12;
/** Of the usual width of strokes. */
const BOLD = 1.25;

/** Where a sheet's picture lies on a page, and where its text is to be set. */
export interface Setting {
  page: Upright;
  picture: Box;
  /** A point of the sheet at `x` is set at `left + zoom * x`. */
  left: number;
  top: number;
  zoom: number;
}

export const commonSizeOn = ({ lines }: Sheet): number =>
  median(lines.flatMap(({ size, words }) => words.map(() => size)));

export type Sizer = (size: number, noise: number) => number;

/** Gives all measures of one size of type the same value, across the sheets of a document. */
export function createSizer(known: readonly number[] = []): Sizer {
  const sizes = [...known];
  return (size, noise) => {
    const nearest = leastBy(sizes, (other) => Math.abs(size - other)) ?? 0;
    return Math.abs(size - nearest) < noise * nearest ? nearest : sizes[sizes.push(size) - 1];
  };
}

/** A word or two give a rough measure, and capitals may be small ones. Neither makes a heading seem larger. */
function noiseOf({ measures, words, size }: SheetLine, usual: number): number {
  if (measures >= FEWEST_MEASURES) return BLOCK_NOISE;
  const isRough = measures < 3 || words.filter(({ text }) => /\p{Ll}/u.test(text)).length < words.length / 2;
  return isRough && size < usual ? 2 * LINE_NOISE : LINE_NOISE;
}

/** A line through the middle of the small letters. Their tops and feet may run together into one, but not these. */
const isStruck = (word: SheetWord, { baseline, size }: SheetLine, rules: readonly Box[]): boolean =>
  /[\p{L}\d]/u.test(word.text) &&
  rules.some(
    (rule) => Math.abs((baseline - middleOf(rule)) / size - 0.28) < 0.11 && overlapOf(rule, word) > 0.7 * widthOf(word),
  );

/** The edge of a cell passes for a bar or a bracket. */
const isWall = (word: SheetWord, rules: readonly Box[]): boolean =>
  /^[|[\]!Il]$/.test(word.text) &&
  rules.some(
    (rule) =>
      covers({ left: word.left - 2, right: word.right + 2 }, centreOf(rule)) &&
      rule.top < word.bottom &&
      rule.bottom > word.top,
  );

/** Tesseract's alphabet has no en dash, for which it may give both a hyphen and a longer dash. */
const spelt = ({ text }: SheetWord): string =>
  tidy(text)
    .normalize()
    .replace(/[-—]*(-—|—-)[-—]*|(?<=\d)—(?=\d|$)/g, '–');

export function toPage(sheet: Sheet, setting: Setting, sizeOf: Sizer): Pick<Page, 'fragments' | 'turned' | 'level'> {
  const { page, picture, zoom } = setting;
  const [xOf, yOf] = [(x: number) => setting.left + zoom * x, (y: number) => setting.top + zoom * y];
  const pointsAPixel = widthOf(picture) / sheet.source.width;
  const usual = commonSizeOn(sheet);
  const usualSize = sizeOf(zoom * usual, BLOCK_NOISE);
  const usualWeight = median(sheet.lines.flatMap(({ weight, words }) => words.map(() => weight)));

  function spotOf(word: SheetWord, text: string, { baseline, size }: SheetLine) {
    const [x, y] = inSource(sheet, centreOf(word), baseline - 0.29 * size).map((pixels) => pixels * pointsAPixel);
    const [width, height] = [widthOf(word), 1.12 * size].map((length) => (length * pointsAPixel) / sheet.scale);
    const box = { x: picture.left + x, y: picture.top + y, width, height, angle: sheet.angle };
    return {
      text,
      ...onShownPage(page, box),
      isDoubtful: word.confidence < (/\d/.test(text) ? DOUBTFUL_FIGURE : DOUBTFUL_WORD),
    };
  }

  function glyphsOf(line: SheetLine): Glyph[] {
    const noise = noiseOf(line, usual);
    const size = Math.abs(line.size / usual - 1) < noise ? usualSize : sizeOf(zoom * line.size, noise);
    const isBold = line.weight > BOLD * usualWeight && line.size > 0.85 * usual;
    const words = line.words.filter((word) => !isWall(word, sheet.upright)).sort((a, b) => a.left - b.left);
    return words.map((word, at) => {
      const text = spelt(word);
      const [before, after] = [words[at - 1], words[at + 1]];
      const isUnspaced = (other?: SheetWord) => other && UNSPACED.test(other.text) && UNSPACED.test(text);
      // Tesseract's boxes fit the ink, where a glyph has room beside it, and now and then they overlap.
      const right = Math.min(
        word.right + 0.04 * line.size,
        (after?.left ?? Infinity) - (isUnspaced(after) || after?.isJoined || after?.isRaised ? 0 : 0.2 * line.size),
      );
      return {
        text: isStruck(word, line, sheet.level) ? '' : text,
        left: xOf(word.left),
        right: xOf(Math.max(word.left, right)),
        baseline: yOf(line.baseline) - (word.isRaised ? 0.35 * size : 0),
        size: word.isRaised ? 0.65 * size : size,
        font: isBold ? 'recognised bold' : 'recognised',
        isBold,
        isInvisible: !word.isRaised,
        isAfterSpace: !(isUnspaced(before) || word.isJoined || word.isRaised),
        order: 0,
        // Spelling may drop it, as the mark of a note.
        spot: word.isRaised ? undefined : spotOf(word, text, line),
      };
    });
  }

  const toRule = (box: Box): Rule => ({
    left: xOf(box.left),
    right: xOf(box.right),
    top: yOf(box.top),
    bottom: yOf(box.bottom),
    order: 0,
  });
  const glyphs = sheet.lines.filter(({ isTurned }) => !isTurned).flatMap(glyphsOf);
  const isRightToLeft = isMostlyRightToLeft(glyphs);
  const mirror = mirrored(isRightToLeft, xOf(0) + xOf(sheet.width));
  const upright = sheet.upright.map(toRule);
  const marks = { level: mirror(sheet.level.map(toRule)), upright: mirror(upright), shapes: [] };
  const printed = mirror(toFragments(glyphs, upright, isRightToLeft, recognisedSpots));
  const { fragments, level } = gatherRuledTables(printed, [], marks, page.index);
  const turned = sheet.lines
    .filter(({ isTurned }) => isTurned)
    .map(({ words }) => tidy(words.map(({ text }) => text).join(' ')));
  return { fragments, level, turned };
}
