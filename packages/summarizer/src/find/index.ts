// Finds the foci with a finder. It is loaded with one; without, by-words.ts is all there is.
import type { Finder, Run } from '../method.ts';
import type { Reading } from '../text/reading.ts';
import type { Notice } from '../types.ts';
import { byMeaning } from './by-meaning.ts';
import { type Matched, matchWords } from './by-words.ts';
import { embedAll, type Vectors } from './embed.ts';
import { kinOf } from './kin.ts';
import { type Focus, type Relevance, relevanceOf } from './relevance.ts';
import { storeVectors } from './stored.ts';

/** Fewer words than this are read about as soon as a draft could be. */
const DRAFT_WORDS = 1500;
/** The least time between two drafts, and how many times its own making that must also be. */
const DRAFT_GAP = { ms: 3000, times: 5 };

const partial = (done: number): Notice => ({
  code: 'finder-partial',
  message: `So far ${Math.floor(100 * done)}% of the text has been searched by meaning, and all of it by words.`,
});

/** `onDraft` hears of what is found in the part that is ready, while a long text is read. */
export async function find(
  reading: Reading,
  texts: readonly string[],
  finder: Finder,
  run: Run,
  onDraft?: (relevance: Relevance) => Promise<void>,
): Promise<Relevance> {
  const matched: Matched[] = [];
  for (const text of texts) matched.push(matchWords(reading, text, await kinOf(reading, text, finder)));
  async function rank(vectors: Vectors, isWhole: boolean): Promise<Focus[]> {
    const foci: Focus[] = [];
    for (const each of matched) foci.push(...(await byMeaning(reading, each, vectors, finder, isWhole)));
    return foci;
  }

  let dueMs = 0;
  const vectors = await embedAll(reading, finder, run, async (ready, done, wordsLeft) => {
    const startMs = performance.now();
    if (!onDraft || wordsLeft < DRAFT_WORDS || startMs < dueMs) return;
    const relevance = relevanceOf(reading, done > 0 ? await rank(ready, false) : matched, false);
    await onDraft({ ...relevance, notices: [partial(done)], nearest: [] });
    dueMs = performance.now() + Math.max(DRAFT_GAP.ms, DRAFT_GAP.times * (performance.now() - startMs));
  });
  return relevanceOf(reading, await rank(vectors, true), true);
}

/** Each document's vectors, to keep. */
export async function index(reading: Reading, finder: Finder, run: Run): Promise<Uint8Array<ArrayBuffer>[]> {
  const vectors = await embedAll(reading, finder, run);
  return reading.byDocument.map((own) =>
    storeVectors(
      finder,
      own.map(({ text }) => text),
      own.map((sentence) => vectors[sentence.index]),
    ),
  );
}
