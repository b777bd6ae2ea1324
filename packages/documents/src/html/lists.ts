// The marker before each entry of an HTML list.
import { counter } from '../counters.ts';
import { type Element, findAll } from '../markup.ts';
import { isHidden } from './look.ts';
import { tagOf } from './roles.ts';

const FORMATS = new Map(
  Object.entries({
    '1': 'decimal',
    a: 'lowerAlpha',
    A: 'upperAlpha',
    i: 'lowerRoman',
    I: 'upperRoman',
    decimal: 'decimal',
    'decimal-leading-zero': 'decimalZero',
    'lower-alpha': 'lowerAlpha',
    'lower-latin': 'lowerAlpha',
    'upper-alpha': 'upperAlpha',
    'upper-latin': 'upperAlpha',
    'lower-roman': 'lowerRoman',
    'upper-roman': 'upperRoman',
    'lower-greek': 'lowerGreek',
  }),
);

/** A number, or a bullet that says something: a box, a tick or a cross. */
export interface Marker {
  label?: string;
  sign?: string;
}

const integer = (text = ''): number | undefined => (/^\s*-?\d/.test(text) ? Number.parseInt(text, 10) : undefined);

export function markersOf(list: Element): [Element, Marker][] {
  const isEntry = (element: Element) => tagOf(element) === 'li';
  const entries = findAll(list, (element) => /^(li|ul|ol)$/.test(tagOf(element)) || isHidden(element)).filter(
    (element) => isEntry(element) && !isHidden(element),
  );
  const step = list.attributes.reversed === undefined ? 1 : -1;
  let next = integer(list.attributes.start) ?? (step > 0 ? 1 : entries.length);
  return entries.map((entry) => {
    const value = integer(entry.attributes.value) ?? next;
    next = value + step;
    const type = [entry, list]
      .map(({ style, attributes }) => style?.['list-style-type'] ?? attributes.type)
      .find(Boolean);
    const words = (type ?? (list.name === 'ol' ? '1' : '')).split(/\s+/);
    const format = words.map((word) => FORMATS.get(word)).find(Boolean);
    return [entry, format ? { label: `${counter(value, format)}.` } : { sign: /[☐☑☒✓✔✗✘✅❌]/.exec(type ?? '')?.[0] }];
  });
}
