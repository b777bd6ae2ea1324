// What lies over a page: a form's answers and ticks, typed notes, strikes and attached files. Comments are left out.
import { tidy } from '../passages.ts';
import type { CheckBox } from './boxes.ts';
import { areaOf, type Box, boxOf, centreOf, contains, leastBy, type Matrix } from './geometry.ts';
import type { Drawing } from './page.ts';

/** As PDF.js gives it. */
export interface Annotation {
  id: string;
  subtype: string;
  rect: number[] | null;
  annotationFlags: number;
  hidden?: boolean;
  quadPoints?: Float32Array | null;
  contentsObj?: { str: string };
  /** The lines of its appearance. */
  textContent?: string[];
  fieldType?: string;
  fieldValue?: string | string[] | null;
  password?: boolean;
  checkBox?: boolean;
  radioButton?: boolean;
  exportValue?: string;
  buttonValue?: string | null;
  options?: { exportValue: string; displayValue: string }[];
  actions?: { Format?: string[] };
}

export interface Answer extends Box {
  text: string;
}

const HIDDEN = 2;
const DRAWN = ['FreeText', 'Stamp', 'Watermark', 'Ink', 'Line', 'PolyLine'];

/** Whether its appearance counts as part of the page. Other fields are read by their values, which are never cut off. */
export const isDrawn = ({ subtype, fieldType }: Annotation): boolean => DRAWN.includes(subtype) || fieldType === 'Sig';

const isEntry = ({ subtype, fieldType, password }: Annotation): boolean =>
  subtype === 'FreeText' || fieldType === 'Ch' || (fieldType === 'Tx' && !password);

function answerOf({ subtype, fieldType, fieldValue, options, textContent, contentsObj, actions }: Annotation): string {
  if (subtype === 'FreeText') return contentsObj?.str ?? '';
  const shown = (value: string) => options?.find(({ exportValue }) => exportValue === value)?.displayValue ?? value;
  if (fieldType === 'Ch') return [fieldValue ?? []].flat().map(shown).join(', ');
  // A script may show 0.05 as 5%.
  const appearance = textContent?.join(' ').trim();
  return (actions?.Format && appearance) || String(fieldValue ?? '') || (appearance ?? '');
}

function quadsOf({ quadPoints, rect }: Annotation): number[][] {
  if (!quadPoints) return rect ? [rect] : [];
  return Array.from({ length: quadPoints.length / 8 }, (_, quad) =>
    [0, 1, 6, 7].map((at) => quadPoints[8 * quad + at]),
  );
}

/** Strikes out and inserts among the drawing's glyphs, and returns what is still to be placed. */
export function applyAnnotations(
  { glyphs, written }: Drawing,
  annotations: readonly Annotation[],
  view: Matrix,
  page: Box,
) {
  const boxes: CheckBox[] = [];
  const answers: Answer[] = [];
  let files = 0;
  const insertions: Answer[] = [];
  for (const annotation of annotations) {
    const { subtype, fieldValue } = annotation;
    const box = boxOf(annotation.rect ?? [0, 0, 0, 0], view);
    if (subtype === 'FileAttachment') files++;
    const isOnPage = box.right > page.left && box.left < page.right && box.bottom > page.top && box.top < page.bottom;
    if (annotation.hidden || annotation.annotationFlags & HIDDEN || areaOf(box) === 0 || !isOnPage) continue;
    if (subtype === 'StrikeOut') {
      for (const quad of quadsOf(annotation).map((corners) => boxOf(corners, view))) {
        for (const glyph of glyphs)
          if (contains(quad, centreOf(glyph), glyph.baseline - 0.3 * glyph.size)) glyph.text = '';
      }
    } else if (subtype === 'Caret') insertions.push({ ...box, text: tidy(annotation.contentsObj?.str ?? '') });
    else if (annotation.checkBox) boxes.push({ ...box, isTicked: Boolean(fieldValue) && fieldValue !== 'Off' });
    else if (annotation.radioButton)
      boxes.push({ ...box, isTicked: Boolean(fieldValue) && fieldValue === annotation.buttonValue });
    else if (isEntry(annotation) && !written.has(annotation.id))
      answers.push({ ...box, text: tidy(answerOf(annotation)) });
  }
  // To replace words, an editor strikes them out and puts the new ones in a caret.
  for (const caret of insertions.filter(({ text }) => text)) {
    const line = glyphs.filter(
      ({ baseline, size }) => baseline > caret.top - 0.3 * size && baseline < caret.bottom + 0.3 * size,
    );
    const before = leastBy(line, ({ right }) => Math.abs(right - centreOf(caret)));
    if (before) before.text += before.text ? ` ${caret.text} ` : caret.text;
  }
  return { boxes, answers, files };
}
