// The text of one Word paragraph as it shows, with tracked changes accepted.
import { checkNesting } from '../limits.ts';
import { createLine } from '../line.ts';
import { child, closest, type Element, elementsIn, find, textOf } from '../markup.ts';
import { readOmml } from '../math/omml.ts';
import { symbolFont } from '../symbol-font.ts';
import { fromSymbolFont } from '../symbols.ts';
import type { Node } from '../tree.ts';
import { readDrawing } from './drawings.ts';
import { shownBy } from './fields.ts';
import { isOn } from './package.ts';
import type { Story } from './story.ts';
import type { RunLook } from './styles.ts';

const CHARACTERS = new Map(Object.entries({ tab: ' ', ptab: ' ', br: '\n', cr: '\n', noBreakHyphen: '-' }));
/** In half-points. Files made from PDFs move whole words by less, to true up a line. */
const LEAST_SHIFT = 3;

export const isRemoved = ({ name }: Element): boolean => name === 'del' || name === 'moveFrom';

export const isDropCap = (paragraph: Element): boolean =>
  /drop|margin/.test(child(paragraph, 'pPr', 'framePr')?.attributes.dropCap ?? '');

/** A symbol font that is named only for other scripts still draws the private-use codes. */
const inFont = (text: string, { fonts }: RunLook): string =>
  fromSymbolFont(text, fonts.ascii ?? fonts.hAnsi).replace(/[\uf020-\uf0ff]/g, (code) =>
    fromSymbolFont(
      code,
      Object.values(fonts).find((font) => symbolFont(font)),
    ),
  );

function charactersOf(element: Element, look: RunLook): string {
  const { name, attributes } = element;
  if (name === 't') return inFont(textOf(element).replace(/[\r\n]/g, ' '), look);
  if (name !== 'sym' && name !== 'symEx') return CHARACTERS.get(name) ?? '';
  const code = Number.parseInt(attributes.char ?? '', 16);
  return code <= 0x10ffff ? fromSymbolFont(String.fromCodePoint(code), attributes.font) : '';
}

export function readRuns(paragraph: Element, story: Story): { text: string; isBold?: boolean; before: Node[] } {
  const { styles, fields } = story;
  const paragraphStyles = styles.ofParagraph(child(paragraph, 'pPr'));
  const lookOf = (run: Element) => styles.lookOf(elementsIn(run, 'rPr').at(-1), paragraphStyles);
  const line = createLine();
  const before: Node[] = [];
  let isBold: boolean | undefined;

  const show = (shown: Node | string) => (typeof shown === 'string' ? line.add(shown) : before.push(shown));

  const isInField = () => fields.some(({ stage }) => stage !== 'result');

  function stepField(mark: Element, look: RunLook): void {
    const { fldCharType } = mark.attributes;
    if (fldCharType === 'begin') {
      checkNesting(fields.push({ code: '', data: child(mark, 'ffData'), stage: 'code' }));
      return;
    }
    const field = fields.pop();
    if (field?.stage === 'code') {
      const shown = shownBy(field.code, field.data);
      field.stage = shown === undefined ? 'result' : 'shown';
      if (shown && !look.isUnseen && !isInField()) show(shown);
    }
    if (field && fldCharType !== 'end') fields.push(field);
  }

  function write(text: string, look: RunLook): void {
    const isShifted = Math.abs(look.position) >= LEAST_SHIFT && !isDropCap(paragraph) && !/\p{L}{3}/u.test(text);
    const known = text.replace(/[\uf020-\uf0ff]/g, '\ufffd');
    if (known !== text) before.push({ type: 'gap', kind: 'characters', characters: 1 });
    line.add(known, look.shift || (isShifted ? (look.position > 0 ? '^' : '_') : ''));
    if (text.trim()) isBold = look.isBold && isBold !== false;
  }

  function visitInRun(element: Element, look: RunLook): void {
    const { name, attributes } = element;
    const field = fields.at(-1);
    if (name === 'fldChar') stepField(element, look);
    else if (name === 'instrText' && field) field.code += textOf(element);
    else if (name === 'AlternateContent')
      for (const inner of elementsIn(child(element, 'Choice'))) visitInRun(inner, look);
    else if (isInField()) return;
    else if (look.isUnseen) line.omit(charactersOf(element, look));
    else if (name === 'footnoteReference' || name === 'endnoteReference')
      story.notes.add(`${name.replace('Reference', '')} ${attributes.id}`);
    else if (name === 'ruby') visit(child(element, 'rubyBase') ?? element);
    else if (name === 'drawing' || name === 'pict' || name === 'object')
      readDrawing(element, story, !!closest(paragraph, (outer) => outer.name === 'tc')).forEach(show);
    else write(charactersOf(element, look), look);
  }

  function runText(run: Element): string {
    const look = lookOf(run);
    return look.isUnseen
      ? ''
      : elementsIn(run)
          .map((inner) => charactersOf(inner, look))
          .join('');
  }

  /** Whether a content control shows something other than its runs, and if so shows it. */
  function showsControl(control: Element | undefined): boolean {
    const box = child(control, 'sdtPr', 'checkbox');
    if (box) {
      const run = find(control, 'r');
      if (!run || !lookOf(run).isUnseen) line.add(isOn(child(box, 'checked')) ? ' ☒ ' : ' ☐ ');
    } else if (isOn(child(control, 'sdtPr', 'showingPlcHdr'))) line.addBlank();
    else return false;
    return true;
  }

  function visit(element: Element): void {
    const { name } = element;
    const simple = name === 'fldSimple' ? shownBy(element.attributes.instr ?? '') : undefined;
    if (simple !== undefined) show(simple);
    else if (name === 'r') {
      const look = lookOf(element);
      for (const inner of elementsIn(element)) visitInRun(inner, look);
    } else if (name === 'txbxContent') story.nodesIn(element).forEach(show);
    else if (name === 'oMath') line.addFormula(readOmml(element, runText));
    else if (name !== 'pPr' && !isRemoved(element) && !(name === 'sdt' && showsControl(element)))
      elementsIn(element).forEach(visit);
  }

  // A control may also wrap whole paragraphs or cells.
  const control = closest(paragraph, ({ name }) => name === 'sdt');
  const isOnlyBox = textOf(paragraph).trim().length <= 1;
  if ((child(control, 'sdtPr', 'checkbox') && !isOnlyBox) || !showsControl(control)) visit(paragraph);
  // A field whose code never ends must not hide the rest of the document.
  if (fields.at(-1)?.stage !== 'result' && !/^\s*IF\b/i.test(fields.at(-1)?.code ?? '')) fields.pop();
  return { text: line.take(), isBold, before };
}
