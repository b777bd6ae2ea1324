// An OpenDocument text's styles (ODF 1.3 part 3, section 16): how text looks, and how lists and headings are numbered.
import { counter } from '../counters.ts';
import { child, type Element, elementsIn, findAll } from '../markup.ts';
import { signOf } from '../nodes.ts';
import { tidy } from '../passages.ts';
import { fromSymbolFont } from '../symbols.ts';

export interface Look {
  isUnseen?: boolean;
  isStruck?: boolean;
  isBold?: boolean;
  font?: string;
  /** As a line takes it. */
  shift?: string;
}

/** The numbers that a list has reached, by level. */
export type Counts = (number | undefined)[];

export const DEEPEST_LEVEL = 9;
const COUNTERS: Record<string, string | undefined> = {
  a: 'lowerAlpha',
  A: 'upperAlpha',
  i: 'lowerRoman',
  I: 'upperRoman',
};

function lookIn(style: Element): Look {
  const own = child(style, 'text-properties')?.attributes ?? {};
  const [strike, position, weight] = [own['text-line-through-style'], own['text-position'], own['font-weight']];
  const raise = /^super/.test(position ?? '')
    ? 1
    : /^sub/.test(position ?? '')
      ? -1
      : Number.parseFloat(position ?? '');
  return {
    ...(own.display && { isUnseen: own.display === 'none' }),
    ...(strike && { isStruck: strike !== 'none' }),
    ...(weight && { isBold: /bold|[6-9]00/.test(weight) }),
    ...(own['font-name'] && { font: own['font-name'].replace(/(?<=\D)\d$/, '') }),
    ...(position && { shift: raise > 0 ? '^' : raise < 0 ? '_' : '' }),
  };
}

/** Counts one more entry at `level`, from 0, and gives its number or the sign of its bullet. */
export function nextMark(list: Element | undefined, counts: Counts, level: number, start?: string) {
  const levelAt = (at: number) => elementsIn(list).find(({ attributes }) => Number(attributes.level) === at + 1);
  const firstAt = (at: number) => Number(levelAt(at)?.attributes['start-value'] ?? 1);
  counts.length = level + 1;
  counts[level] = start ? Number(start) : (counts[level] ?? firstAt(level) - 1) + 1;
  const own = levelAt(level)?.attributes ?? {};
  const font = child(levelAt(level), 'text-properties')?.attributes['font-name'];
  const sign = signOf(fromSymbolFont(own['bullet-char'] ?? '', font));
  if (!own['num-format']) return { sign };
  const numbers = Array.from(counts, (value, at) => {
    const format = levelAt(at)?.attributes['num-format'];
    return format ? counter(value ?? firstAt(at), COUNTERS[format[0]]) : '';
  });
  const joined = numbers.slice(-(Number(own['display-levels']) || 1)).filter(Boolean);
  // LibreOffice keeps a pattern such as "%1%(%2%)" where the standard's attributes cannot say it.
  const patterned = own['num-list-format']?.replace(/%(\d+)%/g, (_, at) => numbers[at - 1] ?? '');
  const label = patterned ?? `${own['num-prefix'] ?? ''}${joined.join('.')}${own['num-suffix'] ?? ''}`;
  return { sign, label: tidy(label.slice(0, 200)) || undefined };
}

export function readStyles(roots: readonly (Element | undefined)[]) {
  const all = roots.flatMap((root) => findAll(root, ({ name }) => /^(list-|outline-)?style$/.test(name)));
  const named = new Map(all.map((each) => [`${each.attributes.family ?? each.name} ${each.attributes.name}`, each]));

  /** A style, then those that it inherits from. */
  function chain(family: string, name?: string): Element[] {
    const styles: Element[] = [];
    let style = named.get(`${family} ${name}`);
    for (; style && styles.length < 20; style = named.get(`${family} ${style.attributes['parent-style-name']}`))
      styles.push(style);
    return styles;
  }

  return {
    chain,
    lookOf: (family: string, name?: string): Look => Object.assign({}, ...chain(family, name).reverse().map(lookIn)),
    list: (name?: string): Element | undefined => named.get(`list-style ${name}`),
    outline: all.find(({ name }) => name === 'outline-style'),
  };
}

export type Styles = ReturnType<typeof readStyles>;
