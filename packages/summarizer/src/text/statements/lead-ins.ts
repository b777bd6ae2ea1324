// What a paragraph gives to the list, table or quotation that follows it.
import type { Paragraph } from '../layout/paragraphs.ts';
import { isNegative, reverses } from '../operators.ts';
import { wordsOf } from '../words.ts';
import { announces, type Governor, governorOf, isFinished, type Statement } from './statement.ts';

/** A paragraph that has been read. */
export interface Previous {
  paragraph: Paragraph;
  statements: Statement[];
  /** Its own lead-ins. */
  leads: Governor[];
}

/** A lead-in is the last sentence before its list, and up to this many with it, back to one that points ahead. */
const LONGEST_LEAD = 3;
/** A longer sentence has a "not" or a "provided" somewhere, whatever it is about. */
export const BRIEF = 120;
const POINTS_AHEAD = /\b(?:the following|as follows|below|these|here (?:is|are)|this list)\b/i;

/** "These Terms" are the whole document, and not what comes next. */
const ITSELF = /\b[Tt]hese (?:\p{Lu}\p{Ll}|terms\b)/gu;

export const pointsAhead = (text: string): boolean => POINTS_AHEAD.test(text.replace(ITSELF, ''));

/** "The following claims are false." leads as surely as a colon does. */
export const warnsAhead = (text: string): boolean =>
  text.length <= BRIEF &&
  /\b(?:the following(?! (?:day|week|month|year|morning|season))|as follows|below)\b/i.test(text) &&
  reverses(text);

/** `isLoose` says that what follows could stand alone, as numbered clauses can. */
export function leadsOf(previous: Previous | undefined, isLoose: boolean): Governor[] {
  const last = previous?.statements.at(-1);
  if (
    !previous ||
    !last ||
    last.kind === 'table' ||
    last.kind === 'code' ||
    (/[☐☒☑]/.test(last.own) && !previous.paragraph.mark)
  )
    return [];
  const near = previous.statements.slice(-LONGEST_LEAD);
  const pointing = near.findIndex(({ own }) => pointsAhead(own) && (own === last.own || own.length <= BRIEF));
  const isUnfinished = !isFinished(last.own);
  const isParent = !!previous.paragraph.mark && (isUnfinished || previous.leads.length > 0);
  const isReversing = isUnfinished && last.own.length <= BRIEF && reverses(last.own);
  if (isLoose && !(announces(last.own) || pointing >= 0 || isParent || isReversing)) return [];
  if (last.kind === 'prose' && isUnfinished && (announces(last.own) || !previous.leads.length)) last.kind = 'label';
  return [...previous.leads, ...near.slice(pointing).map((statement) => governorOf(statement, statement.own))];
}

/** Conditions hold together unless their list says "or" or "any". */
export function holdTogether(lead: string, items: readonly Statement[]): boolean {
  if (items.some(({ own }) => /\bor$/i.test(own)) || /\b(?:any|one|either) of (?:the following|these)\b/i.test(lead))
    return false;
  // Each of several things that one must not do is forbidden alone.
  if (items.some(({ own }) => /\band$/i.test(own)) && !isNegative(wordsOf(lead))) return true;
  if (isFinished(lead) && !POINTS_AHEAD.test(lead)) return false;
  return /\b(?:if|unless|provided|where|when|only|conditions?|subject to|so long as|(?:all|both) of|must (?:have|include|contain))\b/i.test(
    lead,
  );
}
