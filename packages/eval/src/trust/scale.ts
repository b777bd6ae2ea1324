// What `auto` costs: on one article beside a plain summary, and on a book and a thousand reviews.
import type { SummarizeOptions } from 'gistlens';
import { type DataSet, readPart, readRows } from '../data/rows.ts';
import { MACDOC, NEWTS } from '../data/sets.ts';
import { countWords } from '../metrics/sentences.ts';
import type { Bench } from '../runs/runner.ts';
import { addScores, forget } from '../runs/store.ts';
import { timed } from '../runs/timed.ts';
import { OPINOSIS, SQUALITY } from './sets.ts';

export const SCALE: DataSet = { ...MACDOC, name: 'scale' };
const ARTICLES = 6;
const BOOK_WORDS = 200_000;
const REVIEWS = 1000;

async function measure(bench: Bench, documents: string[], options: SummarizeOptions) {
  const summarizer = await bench.summarizer();
  return timed(() => summarizer.summarize(documents, options));
}

/** The stories, then news articles until it is long enough. */
function book(folder: string): string {
  const texts = new Set([SQUALITY, NEWTS].flatMap(({ file }) => readRows(folder, file).map((row) => row.documents[0])));
  let words = 0;
  return [...texts]
    .filter((text) => {
      const wanted = words < BOOK_WORDS;
      words += countWords(text);
      return wanted;
    })
    .join('\n\n');
}

export async function runScale(bench: Bench): Promise<void> {
  for (const name of ['article', 'large']) forget(bench.store, SCALE, name);
  const rows = readPart(bench.dataFolder, MACDOC, 'report');
  for (const row of [...new Map(rows.map((one) => [one.group, one])).values()].slice(0, ARTICLES)) {
    const auto = await measure(bench, row.documents, { focus: row.aspects });
    // The extra full stop keeps this call from finding the article already encoded.
    const plain = await measure(bench, [`. ${row.documents[0]}`], { steering: 'none', combine: 'mean' });
    addScores(bench.store, SCALE, 'article', row, { auto: auto.seconds, plain: plain.seconds });
  }
  const reviews = readRows(bench.dataFolder, OPINOSIS.file).filter(({ group }) => group.includes('bestwestern'));
  const inputs = [
    { id: 'book', documents: [book(bench.dataFolder)], aspects: ['Retief'] },
    { id: 'reviews', documents: reviews.flatMap((row) => row.documents).slice(0, REVIEWS), aspects: [] },
  ];
  for (const input of inputs) {
    const { result: summary, seconds } = await measure(bench, input.documents, { focus: input.aspects });
    bench.log(summary.text);
    addScores(
      bench.store,
      SCALE,
      'large',
      { id: input.id, group: input.id },
      {
        documents: input.documents.length,
        words: countWords(input.documents.join(' ')),
        encodedTokens: summary.timings.encodedTokens,
        seconds,
      },
    );
  }
}
