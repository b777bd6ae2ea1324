// Takes a painted path apart into shapes and rules.
import { heightOf, type Matrix, middleOf, widthOf } from './geometry.ts';
import type { Drawing, Shape } from './page.ts';

/** PDF.js's codes within a path, and how many numbers follow each. */
const [MOVE, LINE, CLOSE] = [0, 1, 4];
const OPERANDS = [2, 2, 6, 4, 0];
const THICKEST_RULE = 3;

export interface Paint extends Pick<Shape, 'fill' | 'stroke' | 'order'> {
  lineWidth: number;
}

/** Colours are as in "#rrggbb". */
export const isWhite = (colour: string): boolean => /^#(f.){3}$/.test(colour);
export const isDark = (colour = ''): boolean => /^#([0-6].){3}$/.test(colour);
export const isInked = ({ fill, stroke }: Shape): boolean => [fill, stroke].some((one) => one && !isWhite(one));

export function addPath(drawing: Drawing, path: ArrayLike<number>, m: Matrix, paint: Paint): void {
  const { fill, stroke, order, lineWidth } = paint;
  const isStroked = stroke && !isWhite(stroke) && lineWidth <= THICKEST_RULE;
  let shape: Shape | undefined;
  let [x, y, startX, startY] = [0, 0, 0, 0];

  function lineTo(own: Shape, toX: number, toY: number): void {
    const [left, right, top, bottom] = [Math.min(x, toX), Math.max(x, toX), Math.min(y, toY), Math.max(y, toY)];
    const [wide, high] = [right - left, bottom - top];
    if (Math.min(wide, high) > 0.5 + 0.01 * Math.max(wide, high)) own.slants++;
    else if (isStroked && wide > Math.max(1, high)) drawing.level.push({ left, right, top, bottom, order });
    else if (isStroked && high > 1) drawing.upright.push({ left, right, top, bottom, order });
  }

  function finish(): void {
    if (!shape || !(widthOf(shape) + heightOf(shape) > 0)) return;
    shape.isClosed = Boolean(fill) || Math.hypot(x - startX, y - startY) < 0.5;
    drawing.shapes.push(shape);
    if (fill && !isWhite(fill) && !isStroked && shape.slants === 0) addBar(drawing, shape);
  }

  for (let at = 0; at < path.length; at += 1 + OPERANDS[path[at]]) {
    const code = path[at];
    const end = at + OPERANDS[code];
    const toX = code === CLOSE ? startX : m[0] * path[end - 1] + m[2] * path[end] + m[4];
    const toY = code === CLOSE ? startY : m[1] * path[end - 1] + m[3] * path[end] + m[5];
    if (code === MOVE || !shape) {
      finish();
      shape = {
        left: toX,
        right: toX,
        top: toY,
        bottom: toY,
        fill,
        stroke,
        order,
        isClosed: false,
        curves: 0,
        slants: 0,
      };
      [startX, startY] = [toX, toY];
    } else if (code === LINE || code === CLOSE) lineTo(shape, toX, toY);
    else shape.curves++;
    [x, y] = [toX, toY];
    shape.left = Math.min(shape.left, x);
    shape.right = Math.max(shape.right, x);
    shape.top = Math.min(shape.top, y);
    shape.bottom = Math.max(shape.bottom, y);
  }
  finish();
}

/** Takes a filled rectangle for a rule, if it is thin. */
export function addBar(drawing: Drawing, bar: Drawing['level'][number]): void {
  const { left, right, order } = bar;
  const [wide, high] = [widthOf(bar), heightOf(bar)];
  if (Math.min(wide, high) > THICKEST_RULE) return;
  if (wide > 2 * high) drawing.level.push({ left, right, top: middleOf(bar), bottom: middleOf(bar), order });
  else if (high > 2 * wide) drawing.upright.push(bar);
}
