// Puts the chosen sentences in order, and smooths the joints between them.
import { plainMarks } from '../text/clean.ts';
import type { Reading } from '../text/reading.ts';
import { isBound, isFinished } from '../text/statements/statement.ts';
import { quoteSentence } from '../text/trace.ts';
import { sum } from '../totals.ts';
import type { Budget } from './budget.ts';
import type { Job, Line } from './compose.ts';
import { introduce } from './introduce.ts';
import { capitalize } from './shorten.ts';

/** These tie a sentence to the one before it in its source, and mislead after any other. */
const CONNECTIVE =
  /^(?:(?:But|And|Yet),? |(?:However|Meanwhile|Still|Also|So|Instead|Moreover|Furthermore|Nevertheless|Therefore|Thus|Finally|In addition|Additionally|For example|In contrast|By contrast|Similarly|As a result|On the other hand), )/i;

export const withoutConnective = (text: string): string =>
  CONNECTIVE.test(text) ? capitalize(text.replace(CONNECTIVE, '')) : text;

/** Closes a quotation that goes on in the source's next sentence, and opens one that began in the one before. */
function balanceQuotes(text: string): string {
  if (text.split('"').length % 2 || /\d"/.test(text)) return text;
  return /(?:^|[\s(])"[^"]*$/.test(text) ? `${text}"` : `"${text}`;
}

function smooth(line: Line, earlier: readonly Line[], reading: Reading): Line {
  const { lead, index } = line.home;
  if (isBound(line.home) || !line.text.startsWith(lead)) return line;
  let text = plainMarks(line.text.slice(lead.length)).replace(/^[,;:.]*\s+/, '');
  if (earlier.at(-1)?.home.index !== index - 1) text = text.replace(CONNECTIVE, '');
  if (!isFinished(text)) text = text.replace(/[,;:]?("?)$/, '.$1');
  const named = introduce(
    balanceQuotes(capitalize(text)),
    line.home,
    earlier.map((other) => other.text).join(' '),
    reading,
  );
  named.text = lead + named.text;
  if (named.text === line.text) return line;
  const { claim, cited } = quoteSentence(line.home, reading, named.text);
  const checked = { claim, cited: [...(line.checked?.cited ?? cited), ...named.cited], doubts: [] };
  return { ...line, text: named.text, checked };
}

/** Each document's sentences keep their order. `lines` is best first; only those that are `editable` are smoothed. */
export function arrange(lines: readonly Line[], job: Job, editable: (line: Line) => boolean): Line[] {
  const { reading, relevance, budget } = job;
  // A general summary opens with the document that has its best sentence. Otherwise the reader's order is kept.
  const documents = lines.map(({ home }) => home.document);
  const rank = ({ home }: Line) => (relevance.foci.length > 0 ? 0 : documents.indexOf(home.document));
  let spare = budget.maxTokens - sum(lines, ({ text }) => budget.tokensOf(text));
  const arranged: Line[] = [];
  for (const line of lines.toSorted((a, b) => rank(a) - rank(b) || a.home.index - b.home.index)) {
    const smoothed = editable(line) ? smooth(line, arranged, reading) : line;
    const added = budget.tokensOf(smoothed.text) - budget.tokensOf(line.text);
    arranged.push(added <= spare ? smoothed : line);
    if (added <= spare) spare -= added;
  }
  return arranged;
}

/** For a `maxTokens` that no whole sentence fits in. The cut is marked. */
export function cutToFit(line: Line, budget: Budget): Line {
  const words = line.text.split(/(?= )|(?=[、-鿿！-｠])/);
  while (words.length > 1 && budget.tokensOf(`${words.join('')}…`) > budget.maxTokens) words.pop();
  return { ...line, text: `${words.join('')}…` };
}
