// Gathers passages from a stream of markup events, for HTML and for Word's XML.
import { CELL_SEPARATOR, SENTENCE_END, tidy } from './passages.ts';
import type { Paragraph as Passage } from './tree.ts';

/** A cell that holds a sentence of this many words is prose which a table merely lays out. */
const PROSE_CELL_WORDS = 15;

const isProse = ({ text, kind }: Passage): boolean =>
  !kind && SENTENCE_END.test(text) && text.split(' ', PROSE_CELL_WORDS).length === PROSE_CELL_WORDS;

export function createCollector() {
  const passages: Passage[] = [];
  /** For each open table row, the index in `passages` at which each of its cells starts. */
  const rows: number[][] = [];
  let pending = '';

  function endRow(): void {
    const starts = rows.pop();
    if (!starts?.length || passages.slice(starts[0]).some(isProse)) return;
    const cells = starts.map((start, index) => passages.slice(start, starts[index + 1]).map(({ text }) => text));
    const filled = cells.filter((cell) => cell.length > 0);
    if (filled.length === 1 && starts.length === 1) return;
    passages.length = starts[0];
    const text = filled.map((cell) => cell.join(' ')).join(CELL_SEPARATOR);
    if (text) passages.push({ type: 'paragraph', text, kind: 'table' });
  }

  return {
    passages,
    add(text: string): void {
      pending += text;
    },
    /** Ends the passage that is being gathered. */
    end(kind?: Passage['kind']): void {
      const text = kind === 'code' ? pending.replace(/\r\n?/g, '\n').replace(/^\n+/, '').trimEnd() : tidy(pending);
      if (text) passages.push({ type: 'paragraph', text, kind });
      pending = '';
    },
    startRow: () => void rows.push([]),
    startCell: () => void rows.at(-1)?.push(passages.length),
    endRow,
  };
}
