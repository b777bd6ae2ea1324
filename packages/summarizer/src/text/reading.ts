// Reads documents into sentences and an index of their terms. Nothing here depends on a focus or a model.
import type { Run } from '../method.ts';
import { sum } from '../totals.ts';
import type { Source, SourceDocument, Span } from '../types.ts';
import { clean } from './clean.ts';
import { type Kind, paragraphsOf, speakersOf } from './paragraphs.ts';
import { splitSentences } from './sentences.ts';
import { isCapitalized, termsIn, wordsOf } from './words.ts';

/** `start` and `end` select the sentence in its document. */
export interface Sentence extends Span {
  /** Its place in `Reading.sentences`. */
  index: number;
  document: number;
  /** On one line, with single spaces. */
  text: string;
  kind: Kind;
  /** In a transcript, who is speaking. */
  speaker?: string;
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

/** "LONDON (Reuters) -", "LONDON —" or "(CNN)", before a news report's first word. */
const DATELINE =
  /^(?:\p{Lu}[\p{L}.,' ]{1,40} ?)?\(\p{Lu}[\p{L}. ]{1,20}\)(?: ?(?:--?|[–—_]) ?|(?=\p{Lu})|(?<=^\(.*) )|^\p{Lu}{3}[\p{Lu}. ]{0,20}(?:, [\p{L}. ]{2,20})? (?:--|[–—]) /u;

function spansOf(text: string, kind: Kind, first: boolean): (Span & { kind: Kind })[] {
  const dateline = (first && kind === 'prose' && DATELINE.exec(text)?.[0]) || '';
  const skip = dateline.length;
  const spans = splitSentences(text.slice(skip)).map(({ start, end }) => ({
    start: start + skip,
    end: end + skip,
    kind,
  }));
  return skip ? [{ start: 0, end: dateline.trimEnd().length, kind: 'caption' }, ...spans] : spans;
}

function add(reading: Reading, place: Omit<Sentence, 'index' | 'terms' | 'words'>): void {
  const words = wordsOf(place.text);
  const sentence = { ...place, index: reading.sentences.length, terms: termsIn(words), words: words.length };
  reading.sentences.push(sentence);
  reading.byDocument[place.document].push(sentence);
  for (const term of sentence.terms) {
    const holders = reading.postings.get(term);
    if (holders) holders.push(sentence);
    else reading.postings.set(term, [sentence]);
  }
  if (place.kind !== 'prose' || words.every(isCapitalized)) return;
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
    const paragraphs = paragraphsOf(source);
    const speakers = speakersOf(source.text, paragraphs);
    for (const [turn, paragraph] of paragraphs.entries()) {
      const { text, offsets } = clean(source.text, paragraph);
      for (const { start, end, kind } of spansOf(text, paragraph.kind, byDocument[document].length < 4)) {
        add(reading, {
          document,
          kind,
          speaker: speakers[turn],
          text: text.slice(start, end),
          start: offsets[start],
          end: offsets[end - 1] + 1,
        });
        if (reading.sentences.length % PAUSE_EVERY) continue;
        await run.pause();
        const done = (before + offsets[start]) / total;
        if (done < reported + 0.02) continue;
        reported = done;
        run.progress({ stage: 'read', done });
      }
    }
    before += source.text.length;
  }
  run.progress({ stage: 'read', done: 1 });
  return reading;
}

/** Inverse sentence frequency. A term that the documents lack counts as the rarest. */
export const rarity = (reading: Reading, term: string): number =>
  Math.log(1 + (reading.sentences.length + 1) / (reading.postings.get(term)?.length ?? 1));

/** The sentence `offset` places away in the same document. */
export function neighbour(reading: Reading, sentence: Sentence, offset: number): Sentence | undefined {
  const other = reading.sentences[sentence.index + offset];
  return other?.document === sentence.document ? other : undefined;
}

export function sourceOf(reading: Reading, { document, start, end }: Sentence): Source {
  const { text, pages } = reading.documents[document];
  const source = { document, start, end, text: text.slice(start, end) };
  return pages?.length ? { ...source, page: pages.findLastIndex((offset) => offset <= start) + 1 } : source;
}
