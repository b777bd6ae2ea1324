// Follows a page's drawing operators, to learn where each glyph, shape and picture comes to stand.
import { OPS, Util } from 'unpdf/pdfjs';
import type { Font } from './fonts.ts';
import { areaOf, type Box, boxOf, intersection, type Matrix } from './geometry.ts';
import { MARKERS } from './mended.ts';
import type { Drawing } from './page.ts';
import { addBar, addPath } from './paths.ts';
import { createTypesetter, type TextState } from './show-text.ts';

export interface Operators {
  fnArray: number[];
  // biome-ignore lint/suspicious/noExplicitAny: each operator has operands of its own
  argsArray: any[];
}

export interface Context {
  fontOf(id: string): Font;
  /** Whether a layer, or an annotation's appearance, is part of what is read. */
  showsLayer(group: unknown): boolean;
  showsAnnotation(id: string): boolean;
}

const IDENTITY = [1, 0, 0, 1, 0, 0];
const FILLS = [OPS.fill, OPS.eoFill, OPS.fillStroke, OPS.eoFillStroke, OPS.closeFillStroke, OPS.closeEOFillStroke];
const STROKES = [OPS.stroke, OPS.closeStroke, ...FILLS.slice(2)];
/** Stands for any pattern or shading. */
const GREY = '#808080';
/** A picture with fewer pixels across shows no text. */
const FEWEST_PIXELS = 8;

const times = (outer: Matrix, inner: Matrix | null): Matrix => (inner ? Util.transform(outer, inner) : outer);

/** `view` takes the page's own space to `page`. `directions` counts the glyphs that run right, up, left and down. */
export function draw({ fnArray, argsArray }: Operators, view: Matrix, page: Box, context: Context) {
  const { glyphs, turned, directions, show } = createTypesetter(page);
  const marks = { shapes: [], level: [], upright: [], pictures: [] };
  const drawing: Drawing = { glyphs, turned, ...marks, written: new Set(), isBroken: false };
  const text: TextState = { fontSize: 0, charSpacing: 0, wordSpacing: 0, hScale: 1, rise: 0, mode: 0 };
  const paint = { fill: '#000000', stroke: '#000000', ca: 1, CA: 1, lineWidth: 1 };
  const initial = {
    ...text,
    ...paint,
    leading: 0,
    matrix: view,
    clip: page,
    pen: IDENTITY as Matrix,
    line: IDENTITY as Matrix,
  };
  let state = { ...initial };
  const saved: (typeof state)[] = [];
  /** For each stretch of marked content that is open, whether it is hidden. */
  let hidden: boolean[] = [];
  let annotation: string | undefined;
  let clips = false;

  const setFont = ([id, fontSize]: [string, number]) => Object.assign(state, { font: context.fontOf(id), fontSize });
  const startLine = (matrix: Matrix) => Object.assign(state, { pen: matrix, line: matrix });
  const moveLine = (x: number, y: number) => startLine(times(state.line, [1, 0, 0, 1, x, y]));
  const clipTo = (bounds: number[] | null) => {
    if (bounds) state.clip = intersection(state.clip, boxOf(bounds, state.matrix));
  };
  const open = (isHidden = false) => hidden.push(isHidden || Boolean(hidden.at(-1)));

  const handlers: Record<number, (operands: Operators['argsArray'][number], order: number) => unknown> = {
    [OPS.save]: () => saved.push({ ...state }),
    [OPS.restore]: () => (state = saved.pop() ?? state),
    [OPS.transform]: (matrix) => (state.matrix = times(state.matrix, matrix)),
    [OPS.paintFormXObjectBegin]([matrix, bounds]) {
      saved.push({ ...state });
      state.matrix = times(state.matrix, matrix);
      clipTo(bounds);
    },
    [OPS.paintFormXObjectEnd]: () => (state = saved.pop() ?? state),
    [OPS.beginAnnotation]([id, , transform, matrix]) {
      state = { ...initial, matrix: times(times(view, transform), matrix) };
      hidden = [!context.showsAnnotation(id)];
      annotation = id;
    },
    [OPS.beginMarkedContent]: () => open(),
    [OPS.beginMarkedContentProps]: ([tag, group]) => open(tag === 'OC' && !context.showsLayer(group)),
    [OPS.endMarkedContent]: () => hidden.length > (annotation ? 1 : 0) && hidden.pop(),
    [OPS.setGState]([entries]) {
      for (const [key, value] of entries) {
        if (key === 'Font') setFont(value);
        else if (key === 'LW') state.lineWidth = value;
        else if (key === 'ca' || key === 'CA') state[key as 'ca' | 'CA'] = value;
      }
    },
    [OPS.setLineWidth]: ([width]) => (state.lineWidth = width),
    [OPS.setFillRGBColor]: ([colour]) => (state.fill = colour),
    [OPS.setStrokeRGBColor]: ([colour]) => (state.stroke = colour),
    [OPS.setFillColorN]: () => (state.fill = GREY),
    [OPS.setStrokeColorN]: () => (state.stroke = GREY),
    [OPS.clip]: () => (clips = true),
    [OPS.eoClip]: () => (clips = true),
    [OPS.constructPath]([operator, [path], bounds], order) {
      const { matrix } = state;
      const fill = FILLS.includes(operator) && state.ca > 0 ? state.fill : undefined;
      const stroke = STROKES.includes(operator) && state.CA > 0 ? state.stroke : undefined;
      const lineWidth = state.lineWidth * Math.hypot(matrix[2], matrix[3]);
      if (path && (fill || stroke) && !hidden.at(-1))
        addPath(drawing, path, matrix, { fill, stroke, lineWidth, order });
      if (clips) clipTo(bounds);
      clips = false;
    },
    [MARKERS.picture]([id, width, height], order) {
      const box = intersection(boxOf([0, 0, 1, 1], state.matrix), state.clip);
      if (hidden.at(-1) || areaOf(box) === 0) return;
      const { matrix: m } = state;
      const density = Math.max(width / Math.hypot(m[0], m[1]), height / Math.hypot(m[2], m[3]));
      // TeX draws its rules as pictures of one pixel.
      if (width * height === 1) addBar(drawing, { ...box, order });
      else if (width >= FEWEST_PIXELS) drawing.pictures.push({ ...box, id, density, pixels: width * height });
    },
    [MARKERS.broken]: () => (drawing.isBroken ||= !annotation),
    [OPS.beginText]: () => startLine(IDENTITY),
    [OPS.setTextMatrix]: ([matrix]) => startLine(matrix),
    [OPS.moveText]: ([x, y]) => moveLine(x, y),
    [OPS.setLeadingMoveText]([x, y]) {
      state.leading = -y;
      moveLine(x, y);
    },
    [OPS.nextLine]: () => moveLine(0, -state.leading),
    [OPS.setLeading]: ([leading]) => (state.leading = leading),
    [OPS.setFont]: setFont,
    [OPS.setCharSpacing]: ([spacing]) => (state.charSpacing = spacing),
    [OPS.setWordSpacing]: ([spacing]) => (state.wordSpacing = spacing),
    [OPS.setHScale]: ([percent]) => (state.hScale = percent / 100),
    [OPS.setTextRise]: ([rise]) => (state.rise = rise),
    [OPS.setTextRenderingMode]: ([mode]) => (state.mode = mode),
    [OPS.showText]([codes], order) {
      const isHidden = hidden.at(-1);
      // Hidden text still moves the pen.
      const [x, y] = show(codes, state, isHidden ? [0, 0, 0, 0, 0, 0] : times(state.matrix, state.pen), order);
      state.pen = times(state.pen, [1, 0, 0, 1, x, y]);
      if (annotation && !isHidden) drawing.written.add(annotation);
    },
  };
  for (let at = 0; at < fnArray.length; at++) handlers[fnArray[at]]?.(argsArray[at] ?? [], at);
  return { drawing, directions };
}
