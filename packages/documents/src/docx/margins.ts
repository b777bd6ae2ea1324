// Headers, footers and comments stand beside a document's text, and become asides after it.
import { leavesOf } from '../nodes.ts';
import { tidy } from '../passages.ts';
import type { Node, Paragraph } from '../tree.ts';

const PAGE_NUMBER = /\b(page|p\.) ?\d+( ?(of|\/) ?\d+)?|^\d+( of \d+)?$/gi;
/** A running head that is only a name or a title, such as "Port of Saltmere". */
const NAME = /^(\p{Lu}\p{Ll}+[,.]?( (of|the|and|for|&))* ?){1,6}$/u;
const STATUS = /\b(draft|not|void|superseded|withdrawn|expired|confidential)\b/i;

const textsIn = (nodes: readonly Node[]): string[] => leavesOf(nodes).map(({ text }) => text);

const aside = (text: string): Paragraph => ({ type: 'paragraph', text, kind: 'aside' });

/** Each line once, without page numbers and bare names. */
export function runningText(nodes: readonly Node[]): Node[] {
  const lines = new Set(textsIn(nodes).map((text) => tidy(text.replace(PAGE_NUMBER, ''))));
  return [...lines].filter((text) => /\p{L}/u.test(text) && (!NAME.test(text) || STATUS.test(text))).map(aside);
}

/** With its author as a speaker, so that it is never quoted as the document's own word. */
export const commentOf = (nodes: readonly Node[], author = ''): Node => ({
  type: 'turn',
  speaker: tidy(author) ? `Comment by ${tidy(author)}` : 'Comment',
  children: textsIn(nodes).map(aside),
});
