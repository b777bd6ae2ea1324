// Finds which way a picture's text runs, by the rows that its marks stand in and by trying to read a few of them.
import { type Box, centreOf, heightOf, middleOf, widthOf } from '../../pdf/geometry.ts';
import { type Grey, inSource, median, type View } from '../sheet.ts';
import { viewOf } from './grey.ts';
import { sureLetters } from './judge.ts';
import { boundsOf, evennessOf, letterHeightOf, rowsIn, sideOf } from './marks.ts';
import type { Recognise } from './tesseract.ts';

export interface Pose {
  /** Of the text, clockwise, in radians. */
  angle: number;
  /** In the picture's pixels. */
  letterHeight: number;
  /** How many letters the trial was sure of. */
  score: number;
}

const DEGREE = Math.PI / 180;
const STEEPEST_DEGREES = 15;
const TRIAL_ROWS = 4;
const TRIAL_LETTERS = 30;
/** Of small letters at 10 points and 300 dpi, which Tesseract was made for. */
export const LETTER_PIXELS = 22;

/** The marks as they stand once the picture is turned back by `angle` about its corner. Small angles change no size. */
function turnedBack(marks: readonly Box[], angle: number): Box[] {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const isSideways = Math.abs(sin) > Math.abs(cos);
  return marks.map((mark) => {
    const [x, y] = [centreOf(mark) * cos + middleOf(mark) * sin, middleOf(mark) * cos - centreOf(mark) * sin];
    const [across, down] = isSideways
      ? [heightOf(mark) / 2, widthOf(mark) / 2]
      : [widthOf(mark) / 2, heightOf(mark) / 2];
    return { left: x - across, right: x + across, top: y - down, bottom: y + down };
  });
}

/** The angle near `axis` at which the marks crowd into the fewest lines. */
function slantOf(marks: readonly Box[], axis: number): number {
  const bin = median(marks.map(sideOf)) / 4;
  const reach = marks.reduce((most, { right, bottom }) => Math.max(most, right + bottom), 0);
  const crowding = (degrees: number) => {
    const [cos, sin] = [Math.cos(axis + degrees * DEGREE), Math.sin(axis + degrees * DEGREE)];
    const counts = new Float32Array(Math.ceil((2 * reach) / bin) + 3);
    for (const mark of marks) {
      const at = (middleOf(mark) * cos - centreOf(mark) * sin + reach) / bin;
      // Spread over three, so that it matters little where the edge of a bin falls.
      counts[Math.floor(at)] += 1 - (at % 1);
      counts[Math.floor(at) + 1] += 1;
      counts[Math.floor(at) + 2] += at % 1;
    }
    return counts.reduce((sum, count) => sum + count * count, 0);
  };
  let [best, most] = [0, 1.02 * crowding(0)];
  for (const [within, step] of [
    [STEEPEST_DEGREES, 0.25],
    [0.25, 0.05],
  ]) {
    for (let degrees = best - within, last = best + within; degrees <= last; degrees += step) {
      const own = crowding(degrees);
      if (own > most) [best, most] = [degrees, own];
    }
  }
  return axis + best * DEGREE;
}

/** A view of one row, whose marks are given in a view of the picture at `frame`. */
export function rowView(row: readonly Box[], frame: View): View {
  const [bounds, height] = [boundsOf(row), letterHeightOf(row)];
  const [x, y] = inSource(frame, centreOf(bounds), middleOf(bounds));
  const zoom = Math.min(4, Math.max(0.4, LETTER_PIXELS / height));
  const size = { width: zoom * (widthOf(bounds) + 1.2 * height), height: zoom * (heightOf(bounds) + 0.7 * height) };
  return {
    x,
    y,
    angle: frame.angle,
    scale: frame.scale * zoom,
    width: Math.ceil(size.width),
    height: Math.ceil(size.height),
  };
}

/** Nothing, if no row of the picture can be read in any direction. */
export function poseOf(grey: Grey, marks: readonly Box[], recognise: Recognise): Pose | undefined {
  if (marks.length === 0) return undefined;
  const axes = [0, Math.PI / 2].map((axis) => {
    const angle = slantOf(marks, axis);
    const rows = rowsIn(turnedBack(marks, angle))
      .filter(({ length }) => length > 3)
      .map((row) => ({ row, evenness: evennessOf(row) }))
      .sort((a, b) => b.evenness - a.evenness);
    return { angle, rows: rows.map(({ row }) => row), weight: rows.reduce((sum, one) => sum + one.evenness ** 2, 0) };
  });
  let best: Pose | undefined;
  for (const { angle, rows } of axes.sort((a, b) => b.weight - a.weight)) {
    // The evenest rows may be dots or hatching, so those from further down have their turn.
    const tried = [
      ...new Set([0, 0.03, 0.15, 0.4].map((share, at) => rows[Math.max(at, Math.floor(share * rows.length))])),
    ]
      .flatMap((row) => (row ? [row.slice(0, TRIAL_LETTERS)] : []))
      .slice(0, TRIAL_ROWS);
    const frame = { x: 0, y: 0, width: 0, height: 0, angle, scale: 1 };
    for (const turned of [angle, angle + Math.PI]) {
      const scores = tried.map((row) =>
        sureLetters(recognise(viewOf(grey, { ...rowView(row, frame), angle: turned }), 'line', 300)),
      );
      const score = scores.reduce((sum, own) => sum + own, 0);
      if (score <= (best?.score ?? 3)) continue;
      const letterHeight = letterHeightOf(tried.filter((_, at) => scores[at] > 0).flat());
      best = { angle: turned, letterHeight, score };
      if (score > Math.max(12, 0.6 * tried.flat().length)) return best;
    }
  }
  return best;
}
