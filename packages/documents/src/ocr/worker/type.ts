// Measures the type that a line is set in, which the stages that find paragraphs and headings go by.
import { type Box, heightOf } from '../../pdf/geometry.ts';
import { type Grey, median, type SheetLine } from '../sheet.ts';
import type { FoundLine } from './tesseract.ts';

/** In ems, as in most faces for running text. */
const [TALL_LETTER, LETTER_T, SMALL_LETTER, OTHER_SCRIPT] = [0.7, 0.6, 0.48, 0.9];

function sizeOf({ words, baseline }: FoundLine): number {
  const tall = words.filter(({ text }) => /[\p{Lu}\dbdfhijkl]/u.test(text) && !/[()[\]/|$]/.test(text));
  const small = words.filter(({ text }) => /^[acegm-su-z.,]+$/.test(text));
  if (tall.length > 0) return median(tall.map(({ top }) => baseline - top)) / TALL_LETTER;
  if (small.length > 0) return median(small.map(({ top }) => baseline - top)) / SMALL_LETTER;
  const isLatin = words.every(({ text }) => /^[ -~]*[a-z]/.test(text));
  return isLatin ? (baseline - words[0].top) / LETTER_T : median(words.map(heightOf)) / OTHER_SCRIPT;
}

/** Twice the ink's area over its outline. */
function strokeOf({ left, right, top, bottom }: Box, { data, width }: Grey, ink: number): number {
  let [area, edges] = [0, 0];
  for (let y = top; y < bottom; y++) {
    for (let at = y * width + left; at < y * width + right; at++) {
      if (data[at] > ink) continue;
      area++;
      edges += Number(data[at - 1] > ink) + Number(data[at - width] > ink);
    }
  }
  return area / Math.max(1, edges);
}

export function measured(line: FoundLine, grey: Grey, ink: number): SheetLine {
  const size = Math.max(4, sizeOf(line));
  const long = line.words.filter(({ text }) => text.length > 2);
  const strokes = (long.length > 0 ? long : line.words).map((word) => strokeOf(word, grey, ink)).sort((a, b) => a - b);
  // Among its thinner words, so that a bold word or two do not make a bold line.
  return { ...line, size, weight: strokes[Math.floor(strokes.length / 5)] / size };
}
