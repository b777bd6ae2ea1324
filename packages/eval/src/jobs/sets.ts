// Themes on Opinosis and plots on SQuALITY, each beside the default quotes at the same length.
import type { Summarizer, Summary } from 'gistlens';
import { type Part, type Row, readPart } from '../data/rows.ts';
import { countWords } from '../metrics/sentences.ts';
import { textScores } from '../metrics/text-scores.ts';
import type { Figures, Scored } from '../runs/store.ts';
import { OPINOSIS, SQUALITY } from '../trust/sets.ts';

const TOKENS_PER_WORD = 1.25;
const FIFTHS = 5;

/** Headings and counts are left out, since no reference has any. */
async function besideQuotes(summary: Summary, row: Row, summarizer: Summarizer): Promise<Figures> {
  const text = summary.sentences.map((sentence) => sentence.text).join(' ');
  const tokens = TOKENS_PER_WORD * countWords(text);
  const limits = { minTokens: Math.round(0.95 * tokens), maxTokens: Math.round(1.15 * tokens) };
  const quotes = await summarizer.summarize(row.documents, { ...limits, style: 'quotes' });
  const [ours, theirs] = [text, quotes.text].map((each) => textScores(each, row));
  return { rouge1: ours.rouge1, words: ours.words, quotesRouge1: theirs.rouge1, quotesWords: theirs.words };
}

/** A product's reference is one of each of its aspects' references, joined. */
export async function* scoreThemes(summarizer: Summarizer, folder: string, part: Part): AsyncGenerator<Scored> {
  const rows = readPart(folder, OPINOSIS, part);
  for (const group of new Set(rows.map((row) => row.group))) {
    const own = rows.filter((row) => row.group === group);
    const references = [0, 1, 2, 3].map((at) => own.map((row) => row.references[at % row.references.length]).join(' '));
    const row = { ...own[0], aspects: [], references };
    const summary = await summarizer.summarize(row.documents, { job: 'themes', style: 'quotes' });
    const { sections = [], sentences } = summary;
    const isExact = (count: number | undefined, at: number) =>
      count === new Set(sentences[at].sources.map(({ document }) => document)).size;
    const counts = { counts: sections.length, exact: sections.filter(({ count }, at) => isExact(count, at)).length };
    yield { id: group, group, figures: { ...(await besideQuotes(summary, row, summarizer)), ...counts } };
  }
}

export async function* scorePlots(summarizer: Summarizer, folder: string, part: Part): AsyncGenerator<Scored> {
  for (const row of readPart(folder, SQUALITY, part).filter(({ aspects }) => aspects.length === 0)) {
    const summary = await summarizer.summarize(row.documents, {
      focus: 'What is the plot of the story?',
      style: 'quotes',
    });
    const fifthOf = ({ start }: { start: number }) => Math.floor((FIFTHS * start) / row.documents[0].length);
    const fifths = new Set(summary.sentences.flatMap(({ sources }) => sources.map(fifthOf)));
    yield {
      id: row.id,
      group: row.group,
      figures: { ...(await besideQuotes(summary, row, summarizer)), stories: 1, whole: +(fifths.size === FIFTHS) },
    };
  }
}
