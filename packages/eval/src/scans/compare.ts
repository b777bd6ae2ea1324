// Holds a text that was read from a scan to the text of the same pages in print.
import { diffArrays } from 'diff';
import type { Source, SourceDocument, Span, Summarizer } from 'gistlens';

interface Word extends Span {
  text: string;
}

const FOCI = 30;
/** Of their words, for two passages to be the same one. */
const SAME_PASSAGE = 0.8;

/** Runs of letters and digits, with the marks within a number. Case counts. */
export const wordsOf = (text: string): Word[] =>
  [...text.matchAll(/(?:[\p{L}\p{N}]|(?<=\d)[.,](?=\d))+/gu)].map(({ 0: word, index }) => ({
    text: word.normalize('NFKC'),
    start: index,
    end: index + word.length,
  }));

/** The greater of the words missed and the words added, wherever they stand. */
export function wrongInAnyOrder(truth: readonly Word[], read: readonly Word[]): number {
  const counts = new Map<string, number>();
  for (const { text } of truth) counts.set(text, (counts.get(text) ?? 0) + 1);
  for (const { text } of read) counts.set(text, (counts.get(text) ?? 0) - 1);
  return Math.max(
    ...[1, -1].map((sign) => [...counts.values()].reduce((sum, left) => sum + Math.max(0, sign * left), 0)),
  );
}

/** `wrong` counts the words that are changed, missing, added or out of their order. */
export function align(truth: readonly Word[], read: readonly Word[]) {
  const changes = diffArrays(...([truth, read].map((words) => words.map(({ text }) => text)) as [string[], string[]]));
  const matched = new Set<Word>();
  const differences: string[] = [];
  let [wrong, at] = [0, 0];
  for (const [index, { added, removed, value }] of changes.entries()) {
    const before = added && changes[index - 1]?.removed ? changes[index - 1].value : [];
    if (added || removed) {
      wrong += Math.max(0, value.length - before.length);
      differences.push(`${added ? '+' : '\n-'}${value.join(' ')}`);
    } else for (const word of read.slice(at, at + value.length)) matched.add(word);
    if (!removed) at += value.length;
  }
  return { wrong, matched, differences };
}

/** Of figures and names: how many were misread, how many were right, and how many of each were doubted. */
export function doubts(
  truth: readonly Word[],
  read: readonly Word[],
  matched: ReadonlySet<Word>,
  doubtful: readonly Span[],
) {
  const known = new Set(truth.map(({ text }) => text));
  const weighty = read.filter(({ text }) => /^\p{Lu}\p{L}|\d/u.test(text));
  const tally = (words: Word[]) => ({
    all: words.length,
    doubted: words.filter((word) => doubtful.some(({ start, end }) => start < word.end && end > word.start)).length,
  });
  return {
    misread: tally(weighty.filter((word) => !matched.has(word) && !known.has(word.text))),
    right: tally(weighty.filter((word) => matched.has(word))),
  };
}

function isSame(a: Source, b: Source): boolean {
  const [one, other] = [wordsOf(a.text), wordsOf(b.text)];
  return wrongInAnyOrder(one, other) <= (1 - SAME_PASSAGE) * Math.max(one.length, other.length);
}

/** The foci are those that gistlens suggests for the print, and then pairs of long words at even steps through it. */
export async function citations(summarizer: Summarizer, printed: SourceDocument, scanned: SourceDocument) {
  const suggested = await summarizer.suggest(printed);
  const pairs = printed.text.match(/\b[a-z]{6,} [a-z]{6,}\b/g) ?? [];
  const left = FOCI - suggested.length;
  const spread = Array.from({ length: left }, (_, at) => pairs[Math.floor((at * pairs.length) / left)] ?? []).flat();
  const counts = { foci: 0, allSame: 0, passages: 0, samePassages: 0 };
  const differences: string[] = [];
  for (const focus of new Set([...suggested, ...spread])) {
    const cited = async (document: SourceDocument) =>
      (await summarizer.summarize(document, { focus, style: 'quotes' })).sentences.flatMap(({ sources }) =>
        sources.filter(({ governs }) => !governs),
      );
    const [wanted, found] = [await cited(printed), await cited(scanned)];
    const lost = wanted.filter((one) => !found.some((other) => isSame(one, other)));
    const gained = found.filter((one) => !wanted.some((other) => isSame(one, other)));
    counts.foci++;
    counts.allSame += Number(lost.length + gained.length === 0);
    counts.passages += wanted.length;
    counts.samePassages += wanted.length - lost.length;
    differences.push(
      ...lost.map(({ text }) => `\n${focus} - ${text}`),
      ...gained.map(({ text }) => `\n${focus} + ${text}`),
    );
  }
  return { counts, differences };
}
