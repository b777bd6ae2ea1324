// The text of a shape or of a table's cell (ECMA-376 part 1, 21.1.2): paragraphs, with bullets and numbers in levels.
import { counter } from '../counters.ts';
import { type Flat, nest } from '../docx/nesting.ts';
import { createLine } from '../line.ts';
import { child, type Element, elementsIn, findAll, textOf } from '../markup.ts';
import { readOmml } from '../math/omml.ts';
import { paragraphsIn, signOf } from '../nodes.ts';
import { fromSymbolFont } from '../symbols.ts';
import type { Node } from '../tree.ts';

const COUNTERS = { alphaLc: 'lowerLetter', alphaUc: 'upperLetter', romanLc: 'lowerRoman', romanUc: 'upperRoman' };
const BULLET = /^bu(None|AutoNum|Char|Blip)$/;

function lineOf(paragraph: Element): string {
  const line = createLine();
  for (const run of findAll(paragraph, ({ name }) => /^(r|fld|br|oMath)$/.test(name))) {
    const look = child(run, 'rPr');
    const { strike = 'noStrike', baseline = '0' } = look?.attributes ?? {};
    const font = (name: string) => child(look, name)?.attributes.typeface;
    // The symbol font is only for the codes that are moved to U+F0xx.
    const text = fromSymbolFont(textOf(child(run, 't')), font('latin')).replace(/[\uf020-\uf0ff]+/g, (codes) =>
      fromSymbolFont(codes, font('sym')),
    );
    const raise = Number.parseFloat(baseline);
    if (run.name === 'br') line.add('\n');
    else if (run.name === 'oMath') line.addFormula(readOmml(run, (inner) => textOf(inner)));
    else if (strike !== 'noStrike') line.omit(text);
    else line.add(text, raise > 0 ? '^' : raise < 0 ? '_' : '');
  }
  return line.take();
}

/** `type` is such as "alphaLcParenBoth". */
function labelOf(value: number, type = ''): string {
  const digits = counter(value, Object.entries(COUNTERS).find(([start]) => type.startsWith(start))?.[1]);
  return type.endsWith('ParenBoth') ? `(${digits})` : `${digits}${type.endsWith('ParenR') ? ')' : '.'}`;
}

/** `isList` says that its paragraphs have bullets unless they say otherwise, as in the body of a slide. */
export function readTextBody(body: Element | undefined, { isList = false, depth = 0 } = {}): Node[] {
  const counts: number[] = [];
  const paragraphs = elementsIn(body, 'p');
  const signs = paragraphs.map((paragraph) => {
    const [bullet, font] = ['buChar', 'buFont'].map((name) => child(paragraph, 'pPr', name)?.attributes);
    return signOf(fromSymbolFont(bullet?.char ?? '', font?.typeface));
  });
  // A tick or an empty box before every point is an ornament.
  const saysSomething = new Set(signs.filter(Boolean)).size > 1 || signs.some((sign) => /[✗✘]/.test(sign));
  const flats = paragraphs.flatMap((paragraph, index): Flat | [] => {
    const raw = lineOf(paragraph).trim();
    if (!raw) return [];
    const own = child(paragraph, 'pPr');
    const level = Math.min(8, Math.max(0, Math.floor(Number(own?.attributes.lvl)) || 0));
    const styled = child(body, 'lstStyle', `lvl${level + 1}pPr`);
    const bullet = [...elementsIn(own), ...elementsIn(styled)].find(({ name }) => BULLET.test(name));
    const { type, startAt } = bullet?.attributes ?? {};
    const isNumbered = bullet?.name === 'buAutoNum';
    counts.length = level + 1;
    counts[level] = isNumbered ? (counts[level] ?? 0) + 1 : 0;
    const label = isNumbered ? labelOf(counts[level] + (Number(startAt) || 1) - 1, type) : undefined;
    const isItem = !depth && (level > 0 || (bullet ? bullet.name !== 'buNone' : isList));
    const entry = isItem ? { list: counts, level, label } : undefined;
    return { nodes: paragraphsIn((saysSomething ? signs[index] : '') + raw, depth), indent: 0, entry };
  });
  return nest(flats);
}
