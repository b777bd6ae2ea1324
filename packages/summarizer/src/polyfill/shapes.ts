// Makes a summary of the type, length and format that was asked for, within the specification's guidance.
import { LIMITS } from '../limits.ts';
import { clean } from '../text/clean.ts';
import { hasText } from '../text/visible.ts';
import type { SummarizeOptions, Summarizer, SummarySentence } from '../types.ts';
import { quotaExceeded } from './errors.ts';
import { escapeMarkdown } from './markdown.ts';
import type { Choices } from './options.ts';

interface Shape extends Pick<SummarizeOptions, 'length' | 'maxTokens'> {
  sentences?: number;
  words?: number;
}

const PARAGRAPH = {
  short: { length: 'short', maxTokens: 45, sentences: 1 },
  medium: { length: 'medium' },
  long: { length: 'long' },
} as const;
const headline = (words: number): Shape => ({
  length: 'short',
  maxTokens: Math.round(1.2 * words) + 3,
  sentences: 1,
  words,
});

const SHAPES: Record<Choices['type'], Record<Choices['length'], Shape>> = {
  tldr: PARAGRAPH,
  teaser: PARAGRAPH,
  headline: { short: headline(12), medium: headline(17), long: headline(22) },
  'key-points': {
    short: { length: 'medium', maxTokens: 85, sentences: 3 },
    medium: { length: 'long', maxTokens: 130, sentences: 5 },
    long: { length: 'long', maxTokens: 200, sentences: 7 },
  },
};

/** The API has no place for a warning, so a sentence in doubt gives way to the passage that it came from. */
function trusted({ text, warnings, sources }: SummarySentence): string {
  const inDoubt = warnings.some(({ code }) => code !== 'figures-differ');
  return clean(inDoubt ? (sources[0]?.statement ?? sources[0]?.text ?? '') : text).text;
}

function asHeadline(sentence: string, most: number): string {
  const words = sentence.replace(/(?<!\b\p{Lu})\.$/u, '').split(' ');
  return words.length > most
    ? `${words
        .slice(0, most)
        .join(' ')
        .replace(/[,;:]$/, '')}…`
    : words.join(' ');
}

const FOCUS_PIECE = new RegExp(`.{1,${LIMITS.focusCharacters}}(?=\\s|$)|.{${LIMITS.focusCharacters}}`, 'gs');

/** The pieces of the summary, to be appended to each other. */
export async function summaryChunks(
  engine: Summarizer,
  { type, length, format }: Choices,
  { input, context, signal }: { input: string; context: string; signal: AbortSignal },
): Promise<string[]> {
  if (!hasText(input)) return [];
  const { sentences: most, words, ...size } = SHAPES[type][length];
  const options = { ...size, signal, style: engine.model === 'none' ? 'quotes' : 'prose' } as const;
  const focus = context.match(FOCUS_PIECE) ?? [];
  if (focus.length > LIMITS.foci) {
    throw quotaExceeded('context', context.length, focus.slice(0, LIMITS.foci).join('').length);
  }
  let summary = await engine.summarize(input, { ...options, focus });
  // A context often describes the reader or the source, and names no subject of the input.
  if (summary.sentences.length === 0 && focus.length > 0) summary = await engine.summarize(input, options);
  if (summary.notices.some(({ code }) => code === 'language-unsupported')) {
    throw new DOMException('Only English can be summarized.', 'NotSupportedError');
  }
  const sentences = [...new Set(summary.sentences.map(trusted))].filter(Boolean).slice(0, most);
  return sentences.map((sentence, index) => {
    const plain = words ? asHeadline(sentence, words) : sentence;
    const text = format === 'markdown' ? escapeMarkdown(plain) : plain;
    if (type !== 'key-points') return index > 0 ? ` ${text}` : text;
    return `${index > 0 ? '\n' : ''}${format === 'markdown' ? '*' : '•'} ${text}`;
  });
}
