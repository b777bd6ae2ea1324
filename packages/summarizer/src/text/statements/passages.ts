// Cuts one paragraph into the spans that can be quoted alone. Sentences stay together within quotation marks or
// brackets, and where one replies to another.
import type { Span } from '../../types.ts';
import { type Split, splitSentences, type Usage } from '../sentences.ts';
import { repliesTo } from './replies.ts';

export interface Passage extends Split {
  /** It is in a quotation or a run that opened in this earlier passage, and was too long to keep whole. */
  opener?: Span;
}

/** The most characters that sentences are joined to. */
const LONGEST = { quotation: 450, reply: 1500 };
/** A mark that is not closed within this many sentences was never meant to be. */
const FURTHEST_CLOSE = 20;
const MARKS = /``|''|[“”«»「」()（）[\]"]/g;
/** German closes a quotation with the marks that open one elsewhere. */
const GERMAN_QUOTATION = /„([^„“”]*)“|(?<!\S)»(\p{L}[^«»]*)«/gu;

/** The marks that `text` leaves open, given those that were. Nothing when it opens a quotation within an open one. */
function stillOpen(text: string, open: string): string | undefined {
  let marks = open;
  for (const { 0: mark, index } of text.matchAll(MARKS)) {
    const kind = '()（）[]'.includes(mark) ? '(' : '"';
    const opens = mark === '"' ? /^[\s([—:]?$/.test(text[index - 1] ?? '') : '``“«「(（['.includes(mark);
    if (opens && kind === '"' && marks.includes(kind)) return undefined;
    marks = opens ? marks + kind : marks.replace(kind, '');
  }
  return marks;
}

/** The last of the sentences that a quotation or bracket, opened in the one at `first`, runs through. */
function closing(text: string, sentences: readonly Split[], first: number): number {
  let open: string | undefined = '';
  for (let at = first; at < Math.min(sentences.length, first + FURTHEST_CLOSE); at++) {
    open = stillOpen(text.slice(sentences[at].start, sentences[at].end), open);
    if (open === undefined || sentences[at].piece !== undefined) break;
    if (!open) return at;
  }
  return first;
}

export function passagesOf(text: string, usage: Usage, isItem: boolean): Passage[] {
  const sentences = splitSentences(text, usage, isItem);
  const marked = text.replace(GERMAN_QUOTATION, '“$1$2”');
  const passages: Passage[] = [];
  const textOf = ({ start, end }: Span) => text.slice(start, end);
  for (let at = 0; at < sentences.length; ) {
    const sentence = sentences[at];
    const last = closing(marked, sentences, at);
    const isShort = sentences[last].end - sentence.start <= LONGEST.quotation;
    const end = isShort ? sentences[last].end : sentence.end;
    const before = passages.at(-1);
    const mayJoin = before && (before.piece ?? sentence.piece) === undefined && end - before.start <= LONGEST.reply;
    const previous = mayJoin ? textOf(sentences[at - 1]) : '';
    if (mayJoin && (repliesTo(previous, textOf(sentence)) || /^\W*correction\b/i.test(previous))) {
      before.end = end;
    } else passages.push({ ...sentence, end });
    for (const inner of isShort ? [] : sentences.slice(at + 1, last + 1)) passages.push({ ...inner, opener: sentence });
    at = last + 1;
  }
  return passages;
}
