// A workbook's text, which may be cut into runs that are raised, lowered or struck out.
import { createLine } from '../line.ts';
import { child, type Element, elementsIn, textOf } from '../markup.ts';
import { tidy } from '../passages.ts';
import { fromSymbolFont } from '../symbols.ts';

const SHIFTS: Record<string, string | undefined> = { superscript: '^', subscript: '_' };

export const isTrue = (value?: string): boolean => value === '1' || value === 'true';

/** A font's property is on by being there, unless it says otherwise. */
export const has = (font: Element | undefined, property: string): boolean =>
  elementsIn(font, property).some(({ attributes }) => isTrue(attributes.val ?? '1'));

/** What XML cannot hold is written as in "_x000D_". */
export const unescaped = (text: string): string =>
  text.replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

export function stringOf(element?: Element): string {
  const line = createLine();
  for (const part of elementsIn(element)) {
    const font = child(part, 'rPr');
    const text = unescaped(textOf(part));
    const setting = (name: string) => child(font, name)?.attributes.val;
    if (has(font, 'strike')) line.omit(text);
    else line.add(fromSymbolFont(text, setting('rFont')), SHIFTS[setting('vertAlign') ?? '']);
  }
  return tidy(line.take());
}
