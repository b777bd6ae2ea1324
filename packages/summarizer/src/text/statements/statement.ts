// The unit of finding, quoting and citing: a span of a document, with the spans that govern it.
import type { Span } from '../../types.ts';
import { ENDS_SENTENCE } from '../layout/lines.ts';
import type { Kind } from '../layout/paragraphs.ts';

/** What must be said before a span. One that is our own, such as "[Quoted]", is empty as a span. */
export interface Governor extends Span {
  text: string;
}

export interface List {
  /** The first statement of each item. */
  items: Statement[];
  /** Its items finish its lead-in. A title or a whole sentence over a list needs no finishing. */
  isOpen: boolean;
  /** Its items hold only together, as the conditions after "if:" do. */
  isWhole: boolean;
}

/** It is shown as `lead + own + tail`. `start` and `end` select its own span. */
export interface Statement extends Span {
  kind: Kind;
  /** On one line, with single spaces. A table's row has its headers woven in. */
  own: string;
  lead: string;
  tail: string;
  /** Where the words of `lead` and `tail`, and a row's headers, stand. */
  governors: Span[];
  speaker?: string;
  /** It is not the writer's own word: it is quoted, or its box is not ticked. */
  isSetAside?: boolean;
  /** It is part of a run without sentence ends. */
  isPiece?: boolean;
  /** The list that it is an item of, if that has a lead-in. */
  list?: List;
}

/** Stands for what lies between a governor and its span, or between two items. */
export const GAP = '…';

export const withoutGaps = (text: string): string => text.replaceAll(` ${GAP}`, '');

export const ours = (text: string): Governor => ({ start: 0, end: 0, text });

export const isFinished = (text: string): boolean => ENDS_SENTENCE.test(text.slice(-5));

export const announces = (text: string): boolean => /[:：]$/.test(text);

/** A heading, a name or an unfinished lead-in gets a colon. */
export const governorOf = ({ start, end }: Span, text: string): Governor => ({
  start,
  end,
  text: isFinished(text) || /[:：;,—–-]$/.test(text) ? text : `${text}:`,
});

export function statementOf({ start, end }: Span, own: string, kind: Kind, context: readonly Governor[]): Statement {
  let lead = '';
  const governors: Span[] = [];
  for (const governor of context) {
    const isSpan = governor.end > governor.start;
    if (isSpan && governors.some(({ start, end }) => start === governor.start || end === governor.end)) continue;
    if (isSpan) governors.push(governor);
    if (governor.text && !(governor.text === GAP && lead.endsWith(`${GAP} `))) lead += `${governor.text} `;
  }
  return { start, end, kind, own, lead, tail: '', governors };
}

/** Whether more than a speaker's name stands around its own words. */
export const isBound = ({ lead, tail, speaker, kind }: Statement): boolean =>
  !!tail || kind === 'table' || (!!lead && lead !== `${speaker}: `);
