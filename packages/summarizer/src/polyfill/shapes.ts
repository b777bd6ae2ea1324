// Makes a summary of the type, length and format that was asked for, within the specification's guidance.
import { LIMITS } from '../limits.ts';
import { clean } from '../text/clean.ts';
import { hasText } from '../text/visible.ts';
import type { SummarizeOptions, Summarizer, Summary, SummaryEvent, SummarySentence } from '../types.ts';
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

/** The summary each time that more of it is final, which the draft before a `text` is. */
async function* finalParts(events: AsyncIterable<SummaryEvent>): AsyncGenerator<Summary> {
  let [draft, text] = [undefined as Summary | undefined, ''];
  for await (const event of events) {
    if (event.type === 'draft') draft = event.summary;
    if (event.type === 'done') yield event.summary;
    if (event.type !== 'text') continue;
    text += event.text;
    if (draft?.text === text) yield draft;
  }
}

/** The pieces of the summary, to be appended to each other. Each is a sentence, and comes once it has been checked. */
export async function* summaryChunks(
  engine: Summarizer,
  { type, length, format }: Choices,
  { input, context, signal }: { input: string; context: string; signal: AbortSignal },
): AsyncGenerator<string> {
  if (!hasText(input)) return;
  const { sentences: most, words, ...size } = SHAPES[type][length];
  const options = { ...size, signal, job: 'answer', style: engine.model === 'none' ? 'quotes' : 'prose' } as const;
  const foci = context.match(FOCUS_PIECE) ?? [];
  if (foci.length > LIMITS.foci) {
    throw quotaExceeded('context', context.length, foci.slice(0, LIMITS.foci).join('').length);
  }
  const said = new Set<string>();
  // A context often describes the reader or the source, and names no subject of the input.
  for (const focus of foci.length > 0 ? [foci, undefined] : [undefined]) {
    for await (const { sentences, notices } of finalParts(engine.stream(input, { ...options, focus }))) {
      // A context in another language gets quotes. Only a notice about the input names a document.
      if (notices.some(({ code, document }) => code === 'language-unsupported' && document !== undefined)) {
        throw new DOMException('Only English can be summarized.', 'NotSupportedError');
      }
      for (const sentence of sentences.map(trusted)) {
        if (!sentence || said.has(sentence)) continue;
        const plain = words ? asHeadline(sentence, words) : sentence;
        const text = format === 'markdown' ? escapeMarkdown(plain) : plain;
        if (type !== 'key-points') yield said.size > 0 ? ` ${text}` : text;
        else yield `${said.size > 0 ? '\n' : ''}${format === 'markdown' ? '*' : '•'} ${text}`;
        if (said.add(sentence).size === most) return;
      }
    }
    if (said.size > 0) return;
  }
}
