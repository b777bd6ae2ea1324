// Lines become a summary's sentences. Neighbours under one lead-in or speaker become one, so that it is said once.
import type { Reading, Sentence } from '../text/reading.ts';
import { GAP } from '../text/statements/statement.ts';
import { presentSentence, quoteSentence } from '../text/trace.ts';
import type { SummarySentence } from '../types.ts';
import type { Line } from './compose.ts';

const withoutGap = (text: string) => text.replace(new RegExp(`(?:^| )${GAP} ?$`), '').trimEnd();

/** What `line` repeats of the line before: their one lead-in, or that whole line where it is the lead-in. */
function repeatedIn(line: Line, before: Sentence, written: string): string | undefined {
  const { lead, governors, document } = line.home;
  if (document !== before.document || !lead || !line.text.startsWith(lead)) return undefined;
  const isUnder = governors.some(({ start, end }) => start <= before.start && end >= before.end);
  const isBeside =
    governors.length > 0 &&
    withoutGap(lead) === withoutGap(before.lead) &&
    governors[0].start === before.governors[0]?.start;
  // A reply or a closing "unless" must stay next to what it is about.
  if (withoutGap(before.tail) && withoutGap(before.tail) !== withoutGap(line.home.tail)) return undefined;
  const opening = isUnder ? withoutGap(written) : '';
  return isBeside ||
    (isUnder &&
      lead.includes(before.own) &&
      opening.includes(before.own) &&
      withoutGap(lead).replace(/:$/, '').endsWith(before.own))
    ? lead
    : undefined;
}

export function present(lines: readonly Line[], reading: Reading): SummarySentence[] {
  const sentences: SummarySentence[] = [];
  for (const [at, line] of lines.entries()) {
    const sentence = presentSentence(line.checked ?? quoteSentence(line.home, reading, line.text), reading);
    const [last, before] = [sentences.at(-1), lines[at - 1]?.home];
    const repeated = last && repeatedIn(line, before, last.text);
    if (!last || !repeated) {
      sentences.push(sentence);
      continue;
    }
    const kept = before.tail && last.text.endsWith(before.tail) ? last.text.slice(0, -before.tail.length) : last.text;
    const joint =
      line.home.index > before.index + 1
        ? ` ${GAP} `
        : /[\p{L}\d)]$/u.test(kept) && !/\b(?:and|or)$/.test(kept)
          ? '; '
          : ' ';
    const shift = kept.length + joint.length - repeated.length;
    const all = [...last.sources, ...sentence.sources];
    const sources = [...all.filter(({ governs }) => !governs), ...all.filter(({ governs }) => governs)];
    sentences[sentences.length - 1] = {
      text: kept + joint + sentence.text.slice(repeated.length),
      sources: sources.filter(
        (source, i) =>
          sources.findIndex(({ document, start }) => document === source.document && start === source.start) === i,
      ),
      warnings: [
        ...last.warnings.filter(({ end }) => end <= kept.length),
        ...sentence.warnings
          .filter(({ start }) => start >= repeated.length)
          .map((warning) => ({ ...warning, start: warning.start + shift, end: warning.end + shift })),
      ],
    };
  }
  return sentences;
}
