// What a font's glyphs stand for, and when the file does not say.
import { normalizeUnicode } from 'unpdf/pdfjs';
import { symbolFont } from '../symbol-font.ts';
import { fromSymbolFont } from '../symbols.ts';
import { MONOSPACE, UNKNOWN } from './page.ts';

/** As scripts/mend-pdfjs.ts has PDF.js give them. */
export interface FontFacts {
  name?: string;
  fallbackName?: string;
  bold?: boolean;
  vertical?: boolean;
  fontMatrix?: number[];
  /** Its codes are passed on as characters, though they may be only the numbers of its glyphs. */
  hasNoMap?: boolean;
  type3Widths?: number[] | false;
}

export interface Code {
  unicode: string;
  originalCharCode: number;
  width: number;
  vmetric?: number[];
  isSpace: boolean;
}

export interface Font {
  key: string;
  isBold: boolean;
  isVertical: boolean;
  /** Of a glyph's width, in the font's nominal size. */
  unit: number;
  /** The size at which it is seen, in its nominal size. */
  em: number;
  /** Counts codes towards the judgement of whether they are characters at all. */
  note(codes: readonly (Code | number)[]): void;
  textOf(code: Code): string;
}

const CONTROL = /[^\P{Cc}\t\n\r]/u;
/** Shapes of characters that have a plain form: radicals, and Hebrew, Arabic and vertical presentation forms. */
const VARIANTS = /[\u2f00-\u2fd5\ufb1d-\ufdff\ufe10-\ufe19\ufe35-\ufe44\ufe70-\ufefc]/g;
/** Printer drivers rename fonts. These codes are common in one symbol font, and all but unused in the other. */
const [WINGDINGS, SYMBOL] = [
  /[\uf06f\uf071\uf076\uf0a7\uf0a8\uf0d8\uf0fb-\uf0fe]/,
  /[\uf020\uf02d\uf0a3\uf0b0-\uf0b4\uf0b7]/,
];

function characterOf({ unicode, originalCharCode, width }: Code, fontName = ''): string {
  if (width === 0 && CONTROL.test(unicode)) return ' ';
  const isRenamed = /^([A-Z]{6}\+)?(\w+\+)?(F|T|TT|R|C)[\dA-Fot_]*$|^$/.test(fontName);
  const family =
    symbolFont(fontName) ?? (isRenamed && WINGDINGS.test(unicode) ? 'Wingdings' : SYMBOL.test(unicode) && 'Symbol');
  // Symbol has no Latin letters, but it has these signs of Latin-1, under other codes.
  const isCode =
    /[a-z\p{Co}]/iu.test(unicode) || (unicode.charCodeAt(0) === originalCharCode && !'µ×÷¬®©'.includes(unicode));
  const text = family && (family !== 'Symbol' || isCode) ? fromSymbolFont(unicode, family) : unicode;
  return (
    (text === '\u00b5' ? text : normalizeUnicode(text))
      .replace(VARIANTS, (variant: string) => variant.normalize('NFKC'))
      // Adobe's private codes for old-style figures and small capitals, and for the pieces of tall brackets.
      .replace(/[\uf730-\uf739\uf761-\uf77a]/g, (code: string) => String.fromCharCode(code.charCodeAt(0) - 0xf700))
      .replace(/[\uf8e5-\uf8fe]|^\s+$/g, ' ')
      .replace(/[\p{Co}\uffff]|[^\P{Cc}\t\n\r]/gu, UNKNOWN)
  );
}

/** A Type 3 font has a scale of its own. Letters are about half an em wide. */
function emOf(widths: readonly number[], unit: number): number {
  const used = widths.filter((width) => width > 0);
  const mean = (Math.abs(unit) * used.reduce((sum, width) => sum + width, 0)) / used.length;
  return mean < 0.2 || mean > 1.5 ? 2 * mean : 1;
}

export function createFont(id: string, facts: FontFacts): Font {
  const unit = facts.fontMatrix?.[0] ?? 0.001;
  const known = new Map<Code, { text: string; isControl: boolean; isLikely: boolean }>();
  const lookUp = (code: Code) => {
    let entry = known.get(code);
    if (!entry) {
      const isLikely = /[ a-z\u3000-\ud7ff]/.test(code.unicode);
      entry = { text: characterOf(code, facts.name), isControl: CONTROL.test(code.unicode), isLikely };
      known.set(code, entry);
    }
    return entry;
  };
  const controls = new Set<Code>();
  const seen = { all: 0, controls: 0, likely: 0, spaces: 0 };
  // A few control codes are ligatures or signs. Many, or too few small letters, show numbers that only look like text.
  const isGarbled = () =>
    facts.hasNoMap
      ? seen.controls > 0.02 * seen.all || (seen.likely < 0.1 * seen.all && seen.spaces < 0.03 * seen.all)
      : controls.size > 7 && seen.controls > 0.15 * seen.all;
  return {
    key: facts.fallbackName === MONOSPACE ? MONOSPACE : id,
    isBold: Boolean(facts.bold) || /bold|black|heavy|demi|-medi(ital)?$|cmbx|[-.]bd?$/i.test(facts.name ?? ''),
    isVertical: Boolean(facts.vertical),
    unit,
    em: facts.type3Widths ? emOf(facts.type3Widths, unit) : 1,
    note(codes) {
      for (const code of codes) {
        if (typeof code === 'number') continue;
        const { isControl, isLikely } = lookUp(code);
        seen.all++;
        if (isLikely) seen.likely++;
        if (code.unicode === ' ') seen.spaces++;
        if (isControl) seen.controls++;
        if (isControl) controls.add(code);
      }
    },
    textOf: (code) => (isGarbled() ? UNKNOWN : lookUp(code).text),
  };
}
