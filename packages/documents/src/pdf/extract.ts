// From an open PDF to its pages: what is drawn on each becomes the fragments of text that a person sees there.
import { AnnotationMode, OPS, type PDFDocumentProxy, type PDFPageProxy } from 'unpdf/pdfjs';
import { tooLarge } from '../limits.ts';
import { tidy } from '../passages.ts';
import type { Pause } from '../reader.ts';
import { type Annotation, applyAnnotations, isDrawn } from './annotations.ts';
import { fillBlanks, placeAnswers } from './answers.ts';
import { placeBoxes } from './boxes.ts';
import { type Context, draw, type Operators } from './drawing.ts';
import { createFont, type Font } from './fonts.ts';
import { toFragments } from './fragments.ts';
import { gapsOn, isLegible, unreadPictures } from './gaps.ts';
import { MARKERS, MAX_OPERATORS } from './mended.ts';
import { dropCopies, joinAccents } from './overprint.ts';
import type { Page } from './page.ts';
import { isInked } from './paths.ts';
import { gatherRuledTables } from './ruled-tables.ts';
import { joinFractions, strikeOut } from './strikes.ts';
import { printedSpots } from './words.ts';
import { isMostlyRightToLeft, mirrored } from './writing.ts';

async function operatorsOf(page: PDFPageProxy, fontOf: Context['fontOf']): Promise<Operators> {
  const operators = await page.getOperatorList({ annotationMode: AnnotationMode.ENABLE_FORMS });
  const { fnArray, argsArray } = operators;
  if (fnArray.length > MAX_OPERATORS)
    throw tooLarge(`draws more than ${MAX_OPERATORS.toLocaleString('en')} things on a page`);
  if (fnArray.at(-1) !== MARKERS.end) throw new Error(`page ${page.pageNumber} cannot be read`);
  // A font is judged by all that it has set so far, and on the whole of this page.
  let font: Font | undefined;
  const saved: (Font | undefined)[] = [];
  for (let at = 0; at < fnArray.length; at++) {
    if (fnArray[at] === OPS.showText) font?.note(argsArray[at][0]);
    else if (fnArray[at] === OPS.setFont) font = fontOf(argsArray[at][0]);
    else if (fnArray[at] === OPS.save) saved.push(font);
    else if (fnArray[at] === OPS.restore) font = saved.pop();
  }
  return operators;
}

/** Turns the page so that most of its text runs from left to right. */
function drawUpright(page: PDFPageProxy, operators: Operators, context: Context) {
  const turnedBy = (rotation: number) => {
    const { transform, width, height } = page.getViewport({ scale: 1, rotation });
    const bounds = { left: 0, right: width, top: 0, bottom: height };
    return { view: transform, bounds, ...draw(operators, transform, bounds, context) };
  };
  const asShown = turnedBy(page.rotate);
  const turns = asShown.directions.indexOf(Math.max(...asShown.directions));
  return { turns, ...(turns === 0 ? asShown : turnedBy((page.rotate + 90 * turns) % 360)) };
}

async function extractPage(
  page: PDFPageProxy,
  shared: Omit<Context, 'showsAnnotation'>,
  placesWords: boolean,
): Promise<Page> {
  const index = page.pageNumber - 1;
  const operators = await operatorsOf(page, shared.fontOf);
  const annotations: Annotation[] = await page.getAnnotations();
  const drawn = new Set(annotations.filter(isDrawn).map(({ id }) => id));
  const { drawing, view, bounds, turns } = drawUpright(page, operators, {
    ...shared,
    showsAnnotation: (id) => drawn.has(id),
  });
  const { right: width, bottom: height } = bounds;

  drawing.glyphs = joinAccents(dropCopies(drawing.glyphs));
  const isRightToLeft = isMostlyRightToLeft(drawing.glyphs);
  Object.assign(drawing, joinFractions(drawing));
  strikeOut(drawing.glyphs, drawing.level);
  const { boxes, answers, files } = applyAnnotations(drawing, annotations, view, bounds);
  const gaps = gapsOn(drawing, bounds, files).map((gap) => ({ ...gap, page: index }));
  const { glyphs, rest } = fillBlanks(placeBoxes(drawing, boxes), answers);
  const findSpots = placesWords ? printedSpots({ index, turns, width, height }) : undefined;
  const printed = toFragments(glyphs, drawing.upright, isRightToLeft, findSpots).filter(isLegible);

  const mirror = mirrored(isRightToLeft, width);
  const marks = { level: mirror(drawing.level), upright: mirror(drawing.upright), shapes: mirror(drawing.shapes) };
  const slanting = drawing.turned
    .filter(isLegible)
    .map(({ text, x, y }) => ({ text: tidy(text), x: isRightToLeft ? width - x : x, y }));
  const { fragments, turned, level } = gatherRuledTables(
    placeAnswers(mirror(printed), mirror(rest)),
    slanting,
    marks,
    index,
  );
  return {
    fragments,
    turned: turned.map(({ text }) => text),
    level,
    pictures: unreadPictures(drawing, bounds),
    gaps,
    hasInk: drawing.pictures.length > 0 || drawing.shapes.some(isInked),
    mostPixels: drawing.pictures.reduce((most, { pixels = 0 }) => Math.max(most, pixels), 0),
    turns,
    width,
    height,
  };
}

export async function extractPages(pdf: PDFDocumentProxy, pause: Pause, placesWords = false): Promise<Page[]> {
  const layers = await pdf.getOptionalContentConfig();
  const fonts = new Map<string, Font>();
  const pages: Page[] = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const fontOf = (id: string): Font => {
      // For a font that it could not load, PDF.js holds only a message.
      const font = fonts.get(id) ?? createFont(id, Object(page.commonObjs.has(id) && page.commonObjs.get(id)));
      fonts.set(id, font);
      return font;
    };
    pages.push(await extractPage(page, { fontOf, showsLayer: (group) => layers.isVisible(group) }, placesWords));
    page.cleanup();
    await pause();
  }
  return pages;
}
