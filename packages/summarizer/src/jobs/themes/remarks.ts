// What reviews say, a thing at a time: "Great screen, but the battery dies" praises one and complains of another.
import { remembered } from '../../remembered.ts';
import type { Reading, Sentence } from '../../text/reading.ts';
import { termsOf } from '../../text/words.ts';
import { best } from '../../totals.ts';
import { spotOf } from '../places.ts';

/** From this many documents on, each is one review. Fewer hold one in each paragraph or row. */
export const MANY = 5;

export interface Remark {
  home: Sentence;
  /** The same for the remarks of one review. */
  review?: number;
  text: string;
  terms: string[];
  /** All that is to be quoted of a row, whose other cells only number or date it. */
  cell?: string;
}

const TURN = /(?<!\b(?:nothing|anything|all)),? (?:but|however,?|although|though|except that|whereas) |; /i;

const FEARED = /^(?:I|We)(?:['’]d)? (?:had )?(?:read|heard|expected|thought|feared|w(?:as|ere) (?:worried|afraid))\b/;
/** A row's cells, each under its header. */
const CELL = /; (?=[^;:]{1,60}: )| \| /;
/** A cell of so many words is someone's own, and no rating, date or name. */
const WORDY = 4;
/** So many lines in a row, each with whole sentences, are as many comments. */
const LINES = 8;

/** What the reviewer wrote, each with the header that must be read with it, as "Cons:" must. */
function cellsOf({ own }: Sentence): { lead: string; own: string }[] {
  const cells = own.split(CELL).map((cell) => {
    const [lead] = /^[^:]{1,60}: /.exec(cell) ?? [''];
    const text = cell.slice(lead.length);
    return { lead, own: text, words: text.match(/\p{L}+/gu)?.length ?? 0 };
  });
  const wordy = cells.filter(({ words }) => words >= WORDY);
  return wordy.length > 1 ? wordy : [{ ...(best(cells, ({ words }) => words) ?? cells[0]), lead: '' }];
}

function clausesOf(own: string): string[] {
  const clauses = own.split(TURN);
  // What was feared is no complaint.
  if (clauses.length > 1 && FEARED.test(own)) return clauses.slice(1);
  // "Not cheap but good" is one thought.
  return clauses.every((each) => termsOf(each).length > 1) ? clauses : [own];
}

/** Comments that were pasted one to a line. */
export const isByLine = remembered(({ documents, sentences }: Reading): boolean => {
  const lines = documents.flatMap(({ text }) => text.trim().split(/\r?\n/));
  const whole = lines.filter((line) => /^[^\p{Ll}].*[.!?]\s*$/u.test(line)).length;
  return whole >= Math.max(LINES, 0.75 * lines.length) && !sentences.some(({ speaker }) => speaker);
});

function cellOf(home: Sentence, reading: Reading) {
  const { within } = spotOf(reading, home).paragraph;
  const cell = within.findLast((part) => part.kind === 'cell');
  return cell && { row: cell.row, table: within.findLast((part) => part.kind === 'table')?.start };
}

const isSaid = ({ kind }: Sentence) => kind === 'prose' || kind === 'table';

/** The number of each statement's review. Those that name nothing count too. */
const numbersIn = remembered((reading: Reading): Map<Sentence, number> => {
  const numbers = new Map<Sentence, number>();
  const gap = isByLine(reading) ? /\n/ : /\n\s*\n/;
  function opens(home: Sentence, last: Sentence): boolean {
    if (home.document !== last.document || reading.documents.length >= MANY) return home.document !== last.document;
    const [cell, before] = [home, last].map((each) => cellOf(each, reading));
    if (cell || before) return cell?.table !== before?.table || cell?.row !== before?.row;
    const { paragraph } = spotOf(reading, home);
    const isItem = !!paragraph.mark && paragraph !== spotOf(reading, last).paragraph;
    return isItem || gap.test(reading.documents[home.document].text.slice(last.end, home.start));
  }
  let [count, last]: [number, Sentence?] = [0];
  for (const home of reading.sentences.filter(isSaid)) {
    count += +(!last || opens(home, last));
    numbers.set(home, count);
    last = home;
  }
  return numbers;
});

export const reviewsIn = (reading: Reading): number => new Set(numbersIn(reading).values()).size;

export const remarksIn = remembered((reading: Reading): Remark[] =>
  reading.sentences.filter(isSaid).flatMap((home) => {
    const [review, isCell] = [numbersIn(reading).get(home), !!cellOf(home, reading)];
    // A long cell's sentences are led by the rest of their row.
    const parts =
      home.kind === 'table' ? cellsOf(home) : [{ lead: isCell ? '' : home.lead, own: home.own + home.tail }];
    return parts.flatMap(({ lead, own }) =>
      clausesOf(own).flatMap((clause) => {
        const terms = termsOf(clause);
        return terms.length > 0
          ? { home, review, text: lead + clause, terms, cell: isCell ? lead + own : undefined }
          : [];
      }),
    );
  }),
);

export const reviewsOf = (remarks: readonly Remark[]): number => new Set(remarks.map(({ review }) => review)).size;
