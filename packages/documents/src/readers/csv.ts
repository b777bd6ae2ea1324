// CSV and TSV, with whichever separator gives the most rows of one width.
import { GistlensError } from '@gistlens/base/errors';
import Papa from 'papaparse';
import { assemble } from '../assemble.ts';
import { decodeText } from '../decode.ts';
import { refuseMisnamed } from '../foreign.ts';
import { checkCharacters, checkCount, MAX_CELLS } from '../limits.ts';
import { CELL_SEPARATOR, tidy } from '../passages.ts';
import type { Pause, Reader } from '../reader.ts';
import { gridOf } from '../sheets/grid.ts';
import type { SheetRow } from '../sheets/headers.ts';

/** In a tie the first wins: beside semicolons or tabs, commas are those of decimals and of prose. */
const SEPARATORS = ['\t', ';', '; ', '|', ',', ', '];
const SAMPLE_CHARACTERS = 100_000;
/** Line ends have been made alike by then, so that no text holds this. */
const NO_MARK = '\r';

interface Dialect {
  delimiter: string;
  quoteChar: string;
  /** How many fields most rows have. */
  width: number;
}

/** Papa Parse's own guess goes by the first ten rows, and a title among them misleads it. */
function dialectOf(text: string, separators: readonly string[]): Dialect {
  const isCut = text.length > SAMPLE_CHARACTERS;
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const lines = sample.split('\n').filter((line) => line.trim()).length;
  let best = { dialect: { delimiter: NO_MARK, quoteChar: '"', width: 1 }, score: 0 };
  for (const delimiter of separators) {
    const parse = (quoteChar: string) => Papa.parse<string[]>(sample, { delimiter, quoteChar, newline: '\n' });
    const quoted = parse('"');
    const isSound = quoted.errors.every(({ code }) => isCut && code === 'MissingQuotes');
    const { data } = isSound ? quoted : parse(NO_MARK);
    const counts = new Map<number, number>();
    for (const { length } of data) if (length > 1) counts.set(length, (counts.get(length) ?? 0) + 1);
    const [width, agreeing] = [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0] ?? [1, 0];
    const split = data.filter(({ length }) => length > 1).length;
    const filled = data.filter((row) => row.length > 1 || row[0].trim()).length;
    // Some programs quote nothing, so that a cell may open with a quotation. Every row then has the same width.
    const isBare = !isSound && agreeing === split && split > lines / 2;
    const score = (agreeing + split) / filled - (isSound ? 0 : 0.01);
    if (agreeing > 0 && (split > 1 || filled <= 2) && score > best.score)
      best = { dialect: { delimiter, quoteChar: isBare ? NO_MARK : '"', width }, score };
  }
  return best.dialect;
}

async function rowsIn(bytes: Uint8Array, pause: Pause): Promise<SheetRow[]> {
  refuseMisnamed(bytes);
  const written = decodeText(bytes).replace(/\r+\n?/g, (ends) =>
    ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length),
  );
  // Excel heeds a first line that names the separator, and does not count it as a row.
  const [hint = '', named] = /^"?sep=(.)"?\n/i.exec(written) ?? [];
  const text = written.slice(hint.length);
  const { width, ...dialect } = dialectOf(text, named ? [named] : SEPARATORS);
  await pause();
  const rows: SheetRow[] = [];
  let [number, filled, characters] = [0, 0, 0];
  let headerWidth = 0;
  Papa.parse<string[]>(text, {
    ...dialect,
    newline: '\n',
    fastMode: false,
    step({ data, errors }) {
      number++;
      if (errors.length > 0)
        throw new GistlensError('file-damaged', `has a quotation mark in row ${number} that is not closed or doubled.`);
      // ="007" is how an export keeps Excel from dropping the zeros.
      const texts = data.map((field) => tidy(field).replace(/^="(.*)"$/, '$1'));
      let cells = texts.flatMap((text, column) => (text ? { column, text } : []));
      if (cells.length === 0) return;
      if (data.length >= width) headerWidth ||= data.length;
      // An unquoted separator has pushed some of its cells under the wrong headers, and nothing tells which.
      if (texts.findLastIndex(Boolean) >= Math.max(width, headerWidth))
        cells = [{ column: 0, text: texts.join(CELL_SEPARATOR) }];
      filled += cells.length;
      checkCount(filled, MAX_CELLS, 'cells');
      for (const cell of cells) characters += cell.text.length;
      checkCharacters(characters);
      rows.push({ number, cells: cells.slice(), isAfterBlank: rows.at(-1)?.number !== number - 1 });
    },
  });
  await pause();
  return rows;
}

export const read: Reader = async (bytes, pause) => assemble(gridOf(await rowsIn(bytes, pause), '', { cells: 0 }));
