// Boxes to tick and bullets, which are often drawn and not written, become glyphs on the line that they stand on.
import { type Box, centreOf, contains, heightOf, indexBy, leastBy, middleOf, overlapOf, widthOf } from './geometry.ts';
import type { Drawing, Glyph, Shape } from './page.ts';
import { isDark, isInked, isWhite } from './paths.ts';

export interface CheckBox extends Box {
  isTicked: boolean;
}

const EMPTY_BOX = /^[☐□❏❐❑❒◻▢]$/;
const TICK = /^[xX×✓✔✕✖✗✘√•●■]$/;
/** A field's box may cover the first letter of its label, which is no part of it. */
const PRINTED_BOX = /^[\p{So}\p{Sm}()[\]_]$/u;
/** In points. */
const [SMALLEST_BOX, LARGEST_BOX] = [5.5, 22];
/** A page with more is a plot, and they are its points. */
const MOST_SQUARES = 1500;
/** In ems, from a box or a bullet to its words. */
const FARTHEST_LABEL = 2.5;

const middleOfGlyph = ({ baseline, size }: Glyph) => baseline - 0.33 * size;
const isSquarish = (shape: Shape) =>
  shape.isClosed && shape.slants === 0 && Math.abs(widthOf(shape) / heightOf(shape) - 1) < 0.25;
const holds = (box: Box, inner: Box) => contains(box, centreOf(inner), middleOf(inner));
const boxOfGlyph = ({ left, right, baseline, size }: Glyph): Box => ({
  left,
  right,
  top: baseline - 0.8 * size,
  bottom: baseline + 0.1 * size,
});

/** Squares whose sides are drawn one by one. */
function squaresOfRules({ level, upright }: Drawing): Shape[] {
  const isShort = (rule: Box) => Math.max(widthOf(rule), heightOf(rule)) <= LARGEST_BOX;
  const [across, down] = [level, upright].map((rules) => indexBy(rules.filter(isShort), middleOf));
  if (level.length > 20 * MOST_SQUARES) return [];
  const isAt = (a: number, b: number) => Math.abs(a - b) < 1.5;
  return level.flatMap(({ left, right, top, order }) => {
    const side = right - left;
    if (side < SMALLEST_BOX || side > LARGEST_BOX) return [];
    const foot = across(top + side - 1.5, top + side + 1.5).find(
      (rule) => isAt(rule.left, left) && isAt(rule.right, right),
    );
    const walls = down(top + side / 2 - 1.5, top + side / 2 + 1.5);
    const [first, last] = [left, right].map((x) => walls.find((wall) => isAt(centreOf(wall), x)));
    if (!foot || !first || !last || [foot, first, last].every((rule) => rule.order === order)) return [];
    return { left, right, top, bottom: foot.top, stroke: '#000000', isClosed: true, curves: 0, slants: 0, order };
  });
}

/** `fields` are a form's own boxes, which count before whatever is printed beneath them. */
export function placeBoxes(drawing: Drawing, fields: readonly CheckBox[]): Glyph[] {
  const { glyphs } = drawing;
  const small = [...drawing.shapes, ...squaresOfRules(drawing)].filter(
    (shape) => Math.max(widthOf(shape), heightOf(shape)) < 2 * LARGEST_BOX,
  );
  const shapesWithin = indexBy(small, middleOf);
  const glyphsWithin = indexBy(glyphs, middleOfGlyph);
  const replaced = new Set<Glyph>();
  const placed: (Box & { glyph: Glyph })[] = [];
  const isPlaced = (box: Box) => placed.slice(-500).some((other) => holds(other, box) || holds(box, other));
  const lineOf = (box: Box) => glyphsWithin(box.top - 2, box.bottom + 2);
  const glyphsIn = (box: Box) => lineOf(box).filter((glyph) => contains(box, centreOf(glyph), middleOf(box)));
  const distanceTo = (box: Box) => (glyph: Glyph) => -overlapOf(box, glyph) / glyph.size;

  /** A cross, a tick or a dot, which is neither the box's own border nor its background. */
  const marksIn = (box: Box) =>
    shapesWithin(box.top, box.bottom).filter((shape) => {
      const scale = Math.max(widthOf(shape), heightOf(shape)) / widthOf(box);
      if (!holds(box, shape) || scale < 0.25 || scale > 2.5) return false;
      return (
        shape.slants > 0 ||
        !(isSquarish(shape) || shape.curves === 0) ||
        (scale < 0.7 && isSquarish(shape) && isInked(shape))
      );
    });

  function place(box: Box, text: string): void {
    const own = glyphsIn(box).filter(({ text }) => PRINTED_BOX.test(text) || TICK.test(text));
    for (const glyph of own) replaced.add(glyph);
    const others = lineOf(box).filter((glyph) => !replaced.has(glyph));
    const label = leastBy(others, distanceTo(box));
    const { baseline = box.bottom, size = heightOf(box), font = '', order = -1 } = label ?? {};
    // It reaches to its label, so that the two are never parted as cells or columns are.
    const isNear = label && distanceTo(box)(label) < FARTHEST_LABEL;
    const left = isNear && label.left < box.left ? label.right : box.left;
    const right = isNear && label.left > box.left ? label.left : box.right;
    const glyph = { text: ` ${text} `, left, right, baseline, size, font, order };
    placed.push({
      ...box,
      glyph: { ...glyph, isBold: label?.isBold ?? false, isInvisible: false, isAfterSpace: false },
    });
  }

  for (const field of fields) place(field, field.isTicked ? '☒' : '☐');

  for (const glyph of glyphs.filter(({ text }) => EMPTY_BOX.test(text))) {
    const box = boxOfGlyph(glyph);
    if (replaced.has(glyph)) continue;
    const isTicked = marksIn(box).length > 0 || glyphsIn(box).some(({ text }) => TICK.test(text));
    place(box, isTicked ? '☒' : '☐');
  }

  const squares = small.filter((shape) => isSquarish(shape) && isInked(shape) && widthOf(shape) <= LARGEST_BOX);
  if (squares.length > MOST_SQUARES) squares.length = 0;
  const solid: Shape[] = [];
  for (const square of squares.sort((a, b) => widthOf(b) - widthOf(a))) {
    const side = widthOf(square);
    const line = lineOf(square);
    const label = leastBy(line, distanceTo(square));
    if (!label || side < 0.15 * label.size || isPlaced(square)) continue;
    const isLabelled = distanceTo(square)(label) < FARTHEST_LABEL;
    if (side < Math.max(SMALLEST_BOX, 0.55 * label.size)) {
      const opensLine = !line.some((glyph) => glyph.left < square.right && distanceTo(square)(glyph) < FARTHEST_LABEL);
      if (isLabelled && opensLine) place(square, '•');
      continue;
    }
    const inside = glyphsIn(square);
    const around = shapesWithin(square.top - side, square.bottom + side).filter(isSquarish);
    // Squares side by side are a table's cells, or a comb for the letters of an answer.
    const touches = around.some(
      (other) =>
        !holds(square, other) &&
        overlapOf(square, other) > -1 &&
        Math.abs(middleOf(other) - middleOf(square)) < side + 0.5 &&
        Math.abs(widthOf(other) - side) < 1,
    );
    if (touches || inside.some(({ text }) => !TICK.test(text)) || (square.curves > 0 && !isLabelled)) continue;
    const isHollow =
      !square.fill ||
      /^#([d-f].){3}$/.test(square.fill) ||
      around.some(
        (other) =>
          holds(square, other) &&
          widthOf(other) < side &&
          widthOf(other) > 0.7 * side &&
          (other.order === square.order || isWhite(other.fill ?? '')),
      );
    if (inside.length > 0 || marksIn(square).length > 0) place(square, '☒');
    else if (isHollow) place(square, '☐');
    else if (isDark(square.fill)) solid.push(square);
  }
  // Beside empty boxes, a black one is a box that is filled in. Elsewhere it is a bullet, or the key to a chart.
  const empty = placed.filter(({ glyph }) => glyph.text.includes('☐'));
  for (const square of solid) if (empty.some((box) => Math.abs(widthOf(box) - widthOf(square)) < 1)) place(square, '☒');

  return placed.length > 0
    ? [...glyphs.filter((glyph) => !replaced.has(glyph)), ...placed.map(({ glyph }) => glyph)]
    : glyphs;
}
