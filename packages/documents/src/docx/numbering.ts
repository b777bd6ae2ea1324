// Counts numbered paragraphs as Word does (ECMA-376 part 1, 17.9), since the file holds no number that it shows.

import { counter } from '../counters.ts';
import { child, type Element, elementsIn, find } from '../markup.ts';
import { signOf } from '../nodes.ts';
import { tidy } from '../passages.ts';
import { fromSymbolFont } from '../symbols.ts';
import { isOn, valueAt } from './package.ts';
import type { Styles } from './styles.ts';

const LEVELS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

export interface Entry {
  /** The same object for paragraphs that are counted together. */
  list: object;
  level: number;
  label?: string;
  /** A bullet that says something, as `signOf` gives it. */
  sign?: string;
  indentation?: Element;
}

const atLevel = (parent: Element | undefined, name: string, level: number) =>
  elementsIn(parent, name).find(({ attributes }) => Number(attributes.ilvl) === level);

export function readNumbering(part: Element | undefined, styles: Styles) {
  const byId = (name: string, id: string) => new Map(elementsIn(part, name).map((each) => [each.attributes[id], each]));
  const [instances, abstracts] = [byId('num', 'numId'), byId('abstractNum', 'abstractNumId')];
  /** Instances of one definition go on with each other's count. */
  const counts = new Map<Element, (number | undefined)[]>();
  const restarted = new Set<Element>();

  function definitionOf(instance?: Element): Element | undefined {
    const own = abstracts.get(valueAt(instance, 'abstractNumId'));
    const linked = styles.inherited(styles.chain(valueAt(own, 'numStyleLink')), 'pPr', 'numPr', 'numId');
    return (linked && abstracts.get(valueAt(instances.get(linked.attributes.val), 'abstractNumId'))) ?? own;
  }

  /** Counts the paragraph that has these properties, if it is in a list. */
  return function count(properties?: Element): Entry | undefined {
    const chain = styles.ofParagraph(properties);
    const setting = (name: string) =>
      valueAt(properties, 'numPr', name) ?? styles.inherited(chain, 'pPr', 'numPr', name)?.attributes.val;
    const id = setting('numId');
    if (id === undefined || id === '0') return undefined;
    const instance = instances.get(id);
    const list = definitionOf(instance);
    if (!list) return { list: count, level: Number(setting('ilvl')) || 0 };
    const overrides = LEVELS.map((at) => atLevel(instance, 'lvlOverride', at));
    const levels = LEVELS.map((at) => child(overrides[at], 'lvl') ?? atLevel(list, 'lvl', at));
    const ofStyle = chain
      .map(({ attributes }) => levels.findIndex((each) => valueAt(each, 'pStyle') === attributes.styleId))
      .find((at) => at >= 0);
    const level = LEVELS[Number(valueAt(properties, 'numPr', 'ilvl') ?? ofStyle ?? setting('ilvl'))] ?? 0;
    const startOf = (at: number) =>
      Number(valueAt(overrides[at], 'startOverride') ?? valueAt(levels[at], 'start')) || 0;

    const values = counts.get(list) ?? [];
    counts.set(list, values);
    for (const at of LEVELS) {
      const restart = at <= level ? child(overrides[at], 'startOverride') : undefined;
      const isRestarted =
        at > level ? level < Number(valueAt(levels[at], 'lvlRestart') ?? at) : restart && !restarted.has(restart);
      if (isRestarted) values[at] = undefined;
      if (restart) restarted.add(restart);
      if (at < level) values[at] ??= startOf(at);
    }
    values[level] = (values[level] ?? startOf(level) - 1) + 1;

    const own = levels[level];
    const entry = { list, level, indentation: child(own, 'pPr', 'ind') };
    const pattern = (valueAt(own, 'lvlText') ?? '').slice(0, 200);
    const formatOf = (at: number) => find(levels[at], 'numFmt')?.attributes.val;
    if (formatOf(level) === 'bullet') {
      const bullet = fromSymbolFont(pattern, child(own, 'rPr', 'rFonts')?.attributes.ascii);
      return { ...entry, sign: signOf(bullet) };
    }
    const label = pattern.replace(/%([1-9])/g, (_, digit) => {
      const format = formatOf(digit - 1);
      const isPlain = isOn(child(own, 'isLgl')) && format !== 'decimalZero';
      return format === 'none' || format === 'bullet'
        ? ''
        : counter(values[digit - 1] ?? startOf(digit - 1), isPlain ? '' : format);
    });
    return { ...entry, label: (!isOn(child(own, 'rPr', 'vanish')) && tidy(label)) || undefined };
  };
}
