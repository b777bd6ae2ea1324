// Reads documents into statements and an index of their terms. Nothing here depends on a focus or a model.
import type { Run } from '../method.ts';
import { sum } from '../totals.ts';
import type { Source, SourceDocument, Span } from '../types.ts';
import { clean } from './clean.ts';
import { statementsOf } from './statements/index.ts';
import type { Statement } from './statements/statement.ts';
import { countWords, isCapitalized, termsIn, type Word, wordsOf } from './words.ts';

/** A statement, as the methods see it. */
export interface Sentence extends Statement {
  /** Its place in `Reading.sentences`. */
  index: number;
  document: number;
  /** Its own words with all that governs them. */
  text: string;
  /** Without repeats. */
  terms: string[];
  /** How many words it has. */
  words: number;
}

export interface Reading {
  documents: readonly SourceDocument[];
  /** Of all documents, in order. */
  sentences: Sentence[];
  byDocument: Sentence[][];
  /** The sentences that hold each term, in order. */
  postings: Map<string, Sentence[]>;
  /** For each word's key, how often it is capitalized within a sentence, less how often it is not. */
  capitals: Map<string, number>;
}

/** A long loop over sentences lets an abort arrive this often. */
export const PAUSE_EVERY = 200;

/** A long lead-in is found by its last words, so that a list's index does not grow with the square of its size. */
const INDEXED_CHARACTERS = 400;

function add(reading: Reading, document: number, statement: Statement): void {
  const { lead, own, tail, kind } = statement;
  const words = wordsOf(own);
  const all: Word[] =
    lead || tail
      ? [...wordsOf(lead.slice(-INDEXED_CHARACTERS)), ...words, ...wordsOf(tail.slice(0, INDEXED_CHARACTERS))]
      : words;
  const index = reading.sentences.length;
  // The statement itself, since its list refers to it.
  const sentence = Object.assign(statement, {
    index,
    document,
    text: lead + own + tail,
    terms: termsIn(all),
    words: countWords(all),
  });
  reading.sentences.push(sentence);
  reading.byDocument[document].push(sentence);
  for (const term of sentence.terms) {
    const holders = reading.postings.get(term);
    if (holders) holders.push(sentence);
    else reading.postings.set(term, [sentence]);
  }
  if (kind !== 'prose' || words.every(isCapitalized)) return;
  for (const word of words.slice(1)) {
    if (word.term)
      reading.capitals.set(word.key, (reading.capitals.get(word.key) ?? 0) + (isCapitalized(word) ? 1 : -1));
  }
}

export async function readDocuments(
  documents: readonly SourceDocument[],
  run: Pick<Run, 'pause' | 'progress'>,
): Promise<Reading> {
  const byDocument = documents.map((): Sentence[] => []);
  const reading: Reading = { documents, sentences: [], byDocument, postings: new Map(), capitals: new Map() };
  const total = sum(documents, ({ text }) => text.length);
  let before = 0;
  let reported = 0;
  run.progress({ stage: 'read', done: 0 });
  for (const [document, source] of documents.entries()) {
    const statements: Statement[] = [];
    /** Finding the statements takes about half of the time, and indexing them the rest. */
    const advance = async (characters: number) => {
      await run.pause();
      const done = (before + characters / 2) / total;
      if (done < reported + 0.02) return;
      reported = done;
      run.progress({ stage: 'read', done });
    };
    for (const some of statementsOf(source)) {
      for (const statement of some) if (statements.push(statement) % PAUSE_EVERY === 0) await advance(statement.start);
    }
    for (const statement of statements) {
      add(reading, document, statement);
      if (reading.sentences.length % PAUSE_EVERY === 0) await advance(source.text.length + statement.start);
    }
    before += source.text.length;
  }
  run.progress({ stage: 'read', done: 1 });
  return reading;
}

/** Inverse sentence frequency. A term that the documents lack counts as the rarest. */
export const rarity = (reading: Reading, term: string): number =>
  Math.log(1 + (reading.sentences.length + 1) / (reading.postings.get(term)?.length ?? 1));

export const wordsIn = (sentences: Iterable<Sentence>): number => sum(sentences, ({ words }) => words);

/** The sentence `offset` places away in the same document. */
export function neighbour(reading: Reading, sentence: Sentence, offset: number): Sentence | undefined {
  const other = reading.sentences[sentence.index + offset];
  return other?.document === sentence.document ? other : undefined;
}

function placed(reading: Reading, document: number, { start, end }: Span): Source {
  const { text, pages, places, recognised } = reading.documents[document];
  const source: Source = { document, start, end, text: text.slice(start, end) };
  const place = places?.findLast((each) => each.start <= start)?.label;
  if (place) source.place = place;
  if (recognised?.some((span) => span.start < end && span.end > start)) source.isRecognised = true;
  if (!pages?.length) return source;
  const [page, lastPage] = [start, end - 1].map((at) => pages.findLastIndex((offset) => offset <= at) + 1);
  return { ...source, page, ...(lastPage > page && { lastPage }) };
}

export function sourceOf(reading: Reading, sentence: Sentence): Source {
  const source = placed(reading, sentence.document, sentence);
  // It also differs from the bare passage by a row's headers, and by the marks of quoted mail or of struck words.
  return clean(source.text).text === sentence.text ? source : { ...source, statement: sentence.text };
}

/** The sentences' own spans, and then those that govern them. */
export function sourcesOf(reading: Reading, sentences: readonly Sentence[]): Source[] {
  const sources = sentences.map((sentence) => sourceOf(reading, sentence));
  for (const { document, governors } of sentences) {
    for (const span of governors) {
      const isCited = sources.some(
        (other) => other.document === document && other.start <= span.start && other.end >= span.end,
      );
      if (!isCited) sources.push({ ...placed(reading, document, span), governs: true });
    }
  }
  return sources;
}
