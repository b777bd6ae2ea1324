// The table as CSV for a spreadsheet: a row for each source, with its answers, then their passages, then its notes.
// CSV has no types, so what a spreadsheet would run or convert is marked as text in the ways that it knows.
import { citedBy, noticeText, placeOf, quotationOf, sectionsOf } from '@gistlens/element/parts';
import Papa from 'papaparse';
import { oneLine, type Shown } from './export.ts';
import { absenceOf, isUnsure, labelIn, noticesOf, rowsOf } from './state/cells.ts';
import type { Cell } from './state/work.ts';

/** Without it, Excel reads the file in the system's own code page. */
const BYTE_ORDER_MARK = '\ufeff';

/** Where Excel's separator is the semicolon, it begins a cell after each of those and each line end, quoted or not. */
const BEFORE_FORMULA = /(^|[;\n])(?=[\s"]*[=+\-@＝＋－＠])/g;

/** A spreadsheet keeps such a number exactly as it is written. */
const PLAIN_NUMBER = /^(?:0|[1-9]\d{0,10})$/;

const monthsIn = (locale?: string) =>
  Array.from({ length: 12 }, (_, month) =>
    new Date(2000, month).toLocaleString(locale, { month: 'long' }).toLowerCase(),
  );
const MONTHS = [...monthsIn('en'), ...monthsIn()];

/** Whether it may be taken for a figure, a date, a time or a truth value, and be shown as something else. */
function isConverted(text: string): boolean {
  const words = text.toLowerCase().match(/\p{L}+/gu) ?? [];
  const isOfValue = (word: string) => /^(?:[aept]|[ap]m)$/.test(word) || MONTHS.some((month) => month.startsWith(word));
  return /\d/.test(text) ? !PLAIN_NUMBER.test(text) && words.every(isOfValue) : /^(?:true|false)$/i.test(text);
}

/** An apostrophe stops a formula. A tab, which does not show, stops a conversion. */
function asText(lines: readonly string[]): string {
  const text = lines.map(oneLine).join('\n').replace(BEFORE_FORMULA, "$1'");
  return isConverted(text) && !text.startsWith("'") ? `\t${text}` : text;
}

export function toCsv({ sources, cells }: Shown): string {
  function columnsOf(cell: Cell) {
    const { title, summary, error } = cell;
    if (!summary) return { answer: ['not made'], passages: [], notes: error ? [`${title}: ${error}`] : [] };
    const label = labelIn(sources, cell);
    const said = sectionsOf(summary, label).flatMap(({ title, sentences }) => [
      ...(title ? [`${title}:`] : []),
      ...sentences.map(({ text }) => text),
    ]);
    const passages = summary.sentences.flatMap(citedBy).map((source) => {
      const place = placeOf('', source);
      return `“${quotationOf(source)}”${place && ` (${place})`}`;
    });
    const absence = absenceOf(cell);
    const notices = noticesOf(summary).filter(({ code }) => !absence || code !== 'focus-not-found');
    const doubts = summary.sentences.flatMap(({ text, warnings }) =>
      warnings.map(({ start, end, message }) => `Check “${text.slice(start, end)}”: ${message}`),
    );
    const notes = [...notices.map((notice) => noticeText(label, notice)), ...doubts].map((note) => `${title}: ${note}`);
    // Whoever reads only this column must not take a passage for an answer.
    if (isUnsure(cell, ['focus-uncertain', 'answerer-missing'])) said[0] = `unsure: ${said[0]}`;
    return { answer: said.length ? said : [absence ?? 'not found'], passages, notes };
  }

  const rows = rowsOf(cells);
  const titles = rows[0].map(({ title }) => title);
  const head = ['Source', ...titles, ...titles.map((title) => `Passage: ${title}`), 'Notes'].map((title) => [title]);
  const body = rows.map((row) => {
    const columns = row.map(columnsOf);
    return [
      [labelIn(sources, row[0])(0).name],
      ...columns.map(({ answer }) => answer),
      ...columns.map(({ passages }) => passages),
      columns.flatMap(({ notes }) => notes),
    ];
  });
  const table = [head, ...body].map((row) => row.map(asText));
  return `${BYTE_ORDER_MARK}${Papa.unparse(table, { quotes: true })}\r\n`;
}
