// Lines become a summary's sentences. Neighbours under one lead-in or speaker become one, so that it is said once.
import type { Reading, Sentence } from '../text/reading.ts';
import { GAP, withoutGaps } from '../text/statements/statement.ts';
import { presentSentence, quoteSentence } from '../text/trace.ts';
import type { Source, Style, SummarySentence } from '../types.ts';
import type { Line } from './compose.ts';
import type { Judged } from './rivals.ts';

const isWithin = (inner: Sentence, { document, governors }: Sentence) =>
  inner.document === document && governors.some(({ start, end }) => start <= inner.start && end >= inner.end);

/** Whether both are items of a list, or the second goes straight on from the first, under the same lead. */
function goesOn(before: Sentence, { home, text }: Line): boolean {
  const isNext = home.index === before.index + 1 && home.kind === 'prose' && !home.list;
  if (!(isNext || (home.list?.isOpen && home.list === before.list)) || home.document !== before.document) return false;
  // A reply or a closing "unless" must stay next to what it is about.
  const [closing, nextClosing] = [before, home].map(({ tail }) => withoutGaps(tail));
  if (closing && closing !== nextClosing) return false;
  return !!home.lead && text.startsWith(home.lead) && withoutGaps(home.lead) === withoutGaps(before.lead);
}

function joined(last: SummarySentence, before: Sentence, next: SummarySentence, home: Sentence): SummarySentence {
  const kept = before.tail && last.text.endsWith(before.tail) ? last.text.slice(0, -before.tail.length) : last.text;
  const isBare = /[\p{L}\d)]$/u.test(kept) && !/\b(?:and|or)$/.test(kept);
  const head = kept + (home.index > before.index + 1 ? ` ${GAP} ` : isBare ? '; ' : ' ');
  const shift = head.length - home.lead.length;
  const all = [...last.sources, ...next.sources].sort((a, b) => +!!a.governs - +!!b.governs);
  const isFirst = (source: Source, i: number) =>
    all.findIndex(({ document, start }) => document === source.document && start === source.start) === i;
  return {
    text: head + next.text.slice(home.lead.length),
    sources: all.filter(isFirst),
    warnings: [
      ...last.warnings.filter(({ end }) => end <= kept.length),
      ...next.warnings
        .filter(({ start }) => start >= home.lead.length)
        .map((warning) => ({ ...warning, start: warning.start + shift, end: warning.end + shift })),
    ],
  };
}

export function present(all: readonly Line[], reading: Reading, judged: Judged): SummarySentence[] {
  // A line that governs another is said there.
  const lines = all.filter(
    ({ home }) => !all.some((other) => isWithin(home, other.home) && other.text.includes(home.own)),
  );
  const sentences: SummarySentence[] = [];
  for (const [at, line] of lines.entries()) {
    const checked = line.checked ?? quoteSentence(line.home, reading, line.text);
    const next = presentSentence(
      { ...checked, cited: [...checked.cited, ...(judged.get(line.home)?.agreeing ?? [])] },
      reading,
    );
    const [last, before] = [sentences.at(-1), lines[at - 1]?.home];
    if (last && goesOn(before, line)) sentences[sentences.length - 1] = joined(last, before, next, line.home);
    else sentences.push(next);
  }
  return sentences;
}

/** Chinese and Japanese have no space after a full stop. */
export const joinSentences = (sentences: readonly string[], style: Style): string =>
  style === 'bullets'
    ? sentences.map((text) => `- ${text}`).join('\n')
    : sentences.join(' ').replace(/([。！？][」』）”]?) /g, '$1');
