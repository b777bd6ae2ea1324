// What the default method makes, with or without a model, and how that becomes an outcome.
import { highlightsOf, type Relevance } from '../find/relevance.ts';
import type { Outcome, Request, Run } from '../method.ts';
import type { Reading, Sentence } from '../text/reading.ts';
import { readShare } from '../text/unread.ts';
import { sum } from '../totals.ts';
import type { Coverage, Notice, SummarySentence } from '../types.ts';
import type { Job, Line } from './compose.ts';
import { notes } from './notices.ts';
import { joinSentences } from './present.ts';
import type { Judged } from './rivals.ts';

export interface Made {
  lines: readonly Line[];
  sentences: SummarySentence[];
  /** The statements that reached the model. */
  encoded: ReadonlySet<Sentence>;
  /** How many statements belong beside the lines, and had no room. */
  omitted: number;
  /** Whether any of the lines came from the model, where one was to write. */
  isUsed?: boolean;
}

/** What the checker makes of each line's statement beside those of other documents. */
export async function judgedOf(lines: readonly Line[], { reading, foreign }: Job, run: Run): Promise<Judged> {
  if (!run.checker || reading.documents.length < 2 || foreign.size > 0) return new Map();
  const homes = lines.map(({ home }) => home);
  return (await import('./disputes.ts')).judgeLines(homes, reading, run.checker, run);
}

function coverageOf(reading: Reading, { lines, encoded }: Made): Coverage[] {
  const size = ({ text }: { text: string }) => text.length;
  return reading.byDocument.map((sentences, document) => ({
    document,
    read: readShare(reading.documents[document]),
    encoded: sum(sentences, (sentence) => (encoded.has(sentence) ? size(sentence) : 0)) / (sum(sentences, size) || 1),
    share: sum(lines, (line) => (line.home.document === document ? size(line) : 0)) / (sum(lines, size) || 1),
  }));
}

/** A label claims nothing, so it is added after the checks. */
export function labelled(sentence: SummarySentence, label: string): SummarySentence {
  const shift = label.length + 1;
  const warnings = sentence.warnings.map((each) => ({ ...each, start: each.start + shift, end: each.end + shift }));
  return { ...sentence, text: `${label} ${sentence.text}`, warnings };
}

export function outcomeOf(
  made: Made,
  { style, teaching }: Request,
  reading: Reading,
  relevance: Relevance,
  notices: readonly Notice[],
): Outcome {
  const sentences = made.sentences.map((each, at) =>
    at === 0 && teaching?.label ? labelled(each, teaching.label) : each,
  );
  const divided = new Set(made.lines.flatMap(({ home }) => (home.isPiece ? home.document : [])));
  const texts = sentences.map(({ text }) => text);
  return {
    text: joinSentences(texts, style),
    tokens: [],
    sentences,
    notices: [
      ...relevance.notices,
      ...notices,
      ...(made.omitted > 0 ? [notes.omitted(made.omitted)] : []),
      ...[...divided].map(notes.unpunctuated),
    ],
    ...(relevance.nearest.length > 0 && { nearest: relevance.nearest }),
    coverage: coverageOf(reading, made),
    relevance: highlightsOf(reading, relevance.scores),
  };
}
