// A chart (ECMA-376 part 1, 21.2) as a table of the figures that it was last drawn from.
import { checkCount, MAX_CELLS } from '../limits.ts';
import { child, type Element, elementsIn, find, findAll, textOf } from '../markup.ts';
import { paragraph } from '../nodes.ts';
import { tidy } from '../passages.ts';
import { objectGap } from '../pictures.ts';
import { isTrue } from '../sheets/strings.ts';
import type { Cell, Node } from '../tree.ts';

type Shown = typeof import('../sheets/numbers.ts').shown;

const cell = (text = '', isHeader = false): Cell => ({ children: text ? [paragraph(text)] : [], isHeader });

function wordsOf(holder?: Element): string {
  const lines = findAll(child(holder, 'tx'), ({ name }) => name === 'p' || name === 'v');
  return tidy(lines.map((line) => textOf(line)).join(' '));
}

/** By their index. Categories may be in levels, of which the outer name only their first point. */
function pointsOf(source: Element | undefined, shown: Shown, countsFrom1904: boolean): Map<number, string> {
  const pattern = find(source, 'formatCode');
  const read = (level?: Element) =>
    findAll(level, ({ name }) => name === 'pt').map((point): [number, string] => {
      const [value, own = textOf(pattern)] = [tidy(textOf(point)), point.attributes.formatCode];
      const isNumber = pattern && value && Number.isFinite(Number(value));
      return [Number(point.attributes.idx), isNumber ? tidy(shown(Number(value), own, countsFrom1904)) : value];
    });
  const [inner = read(source), ...outer] = findAll(source, ({ name }) => name === 'lvl').map(read);
  const groupsOf = (at: number) => outer.map((level) => level.findLast(([from]) => from <= at)?.[1] ?? '').reverse();
  return new Map(inner.map(([at, text]) => [at, [...groupsOf(at), text].join(' ').trim()]));
}

export async function readChart(space?: Element): Promise<Node[]> {
  const { shown } = await import('../sheets/numbers.ts');
  const countsFrom1904 = elementsIn(space, 'date1904').some(({ attributes }) => isTrue(attributes.val ?? '1'));
  const chart = child(space, 'chart');
  const titlesOf = (...holders: (Element | undefined)[]) =>
    holders
      .map((holder) => wordsOf(child(holder, 'title')))
      .filter(Boolean)
      .join(', ');
  const axes = (name: string) => elementsIn(child(chart, 'plotArea'), name);
  const [title, corner] = [titlesOf(chart, ...axes('valAx')), titlesOf(...axes('catAx'), ...axes('dateAx'))];
  // Series that share their categories share a table.
  const tables = new Map<string, { categories: Map<number, string>; series: [string, Map<number, string>][] }>();
  for (const series of findAll(chart, ({ name }) => name === 'ser')) {
    const read = (name: string, other: string) =>
      pointsOf(child(series, name) ?? child(series, other), shown, countsFrom1904);
    const [categories, values] = [read('cat', 'xVal'), read('val', 'yVal')];
    if (values.size === 0) continue;
    for (const label of elementsIn(child(series, 'dLbls'), 'dLbl')) {
      const at = Number(child(label, 'idx')?.attributes.val);
      // What is typed is in runs. Fields only repeat the figure or its name.
      const typed = tidy(
        findAll(label, ({ name }) => name === 'r')
          .map((run) => textOf(run))
          .join(''),
      );
      if (/[\p{L}\d]/u.test(typed) && values.has(at) && typed !== values.get(at))
        values.set(at, `${values.get(at)} (${typed})`);
    }
    const key = JSON.stringify([...categories]);
    const table = tables.get(key) ?? { categories, series: [] };
    table.series.push([wordsOf(series) || 'Value', values]);
    tables.set(key, table);
  }
  if (tables.size === 0) return [objectGap()];
  return [...tables.values()].map(({ categories, series }) => {
    const indices = [...new Set(series.flatMap(([, values]) => [...values.keys()]))].sort((a, b) => a - b);
    checkCount(indices.length * series.length, MAX_CELLS, 'cells');
    const rows = [
      ...(title ? [[cell(title, true)]] : []),
      [cell(corner, !!corner), ...series.map(([name]) => cell(name, true))],
      ...indices.map((at) => [cell(categories.get(at)), ...series.map(([, values]) => cell(values.get(at)))]),
    ];
    return { type: 'table', rows };
  });
}
