// Word's fields (ECMA-376 part 1, 17.16). Most store the text that they show; these few show what is not stored.
import { child, type Element, elementsIn } from '../markup.ts';
import { fraction, row } from '../math/linear.ts';
import { objectGap } from '../pictures.ts';
import { fromSymbolFont } from '../symbols.ts';
import type { Gap } from '../tree.ts';
import { isOn, valueAt } from './package.ts';

export interface Field {
  code: string;
  /** A form field's settings and answer. */
  data?: Element;
  /** Once it has been `shown`, a stored result would show it twice. */
  stage: 'code' | 'result' | 'shown';
}

/** Nothing, where the field's stored result is what it shows. */
export function shownBy(code: string, data?: Element): string | Gap | undefined {
  const [box, list] = [child(data, 'checkBox'), child(data, 'ddList')];
  if (box) return (isOn(child(box, 'checked')) ?? isOn(child(box, 'default'))) ? ' ☒ ' : ' ☐ ';
  if (list)
    return (
      elementsIn(list, 'listEntry')[Number(valueAt(list, 'result') ?? valueAt(list, 'default') ?? 0)]?.attributes.val ??
      ''
    );
  const symbol = /^\s*SYMBOL\s+(0x[\da-f]+|\d+)/i.exec(code)?.[1];
  if (symbol) return fromSymbolFont(String.fromCharCode(Number(symbol)), /\\f\s*"([^"]*)"/.exec(code)?.[1]);
  if (!/^\s*EQ\s/i.test(code)) return undefined;
  const [, above, below] = /^\s*EQ\s+\\f\s?\(([^,;\\]*)[,;]([^\\]*)\)\s*$/i.exec(code) ?? [];
  return above ? ` ${row([fraction(above, below)])}` : objectGap();
}
