// What written minutes call a statement themselves: "Action: …", or an item under "Decisions".
import type { Reading, Sentence } from '../../text/reading.ts';
import { spotOf } from '../places.ts';

const LABEL =
  /^\W*(?:\d[\d.]* )?(?:(?<action>(?:new |open )?action(?:s| items?| points?)?|AI(?= ?[(:])|task(?:s|ing)|to[- ]?dos?|next steps?|follow[- ]ups?)|(?<agenda>agenda)|decisions?|resol(?:ved|utions?)|agreed|conclusions?|consensus|outcomes?)(?:\/\w+)?(?: ?\((?<aside>[^()]*)\))?(?:\W*$| ?[:–—-] )/i;
const PERSON = String.raw`(?:@\w+|\p{Lu}[\p{L}.]*(?: \p{Lu}[\p{L}.]*)?)`;
const PEOPLE = `(${PERSON}(?:(?:/|\\+|, | and | & )${PERSON})*)`;
/** "Kate - update the page", and "update the page (Kate)". */
const OWNED = new RegExp(String.raw`^${PEOPLE}(?: \([^()]*\))? ?[:–—-] |[([]${PEOPLE}[)\]]\.?$`, 'u');
export const BOX = /^(?:[☐☒☑□]|\[[ xX]\]) /;
const ALONE = new RegExp(`^${PEOPLE}:?$`, 'u');

export interface Label {
  kind: 'decision' | 'action' | 'agenda';
  owner?: string;
  /** The statement is the label, and no more. */
  isBare: boolean;
}

export const isLabel = (text: string): boolean => LABEL.exec(text)?.[0].length === text.length;

/** Its own, its lead-in's or its heading's. A line such as "New" may stand between it and the heading. */
export function labelOf(home: Sentence, reading: Reading): Label | undefined {
  const { own, governors, document } = home;
  const { text } = reading.documents[document];
  const { paragraph, headings } = spotOf(reading, home);
  // A label that was taken for a speaker reaches no further than its line, or the items under it.
  const turn = paragraph.within.findLast(({ kind }) => kind === 'turn');
  const isOutlived = (start: number) =>
    turn?.label?.start === start && !paragraph.mark && /\S\s*\n/.test(text.slice(turn.label.end + 1, paragraph.start));
  const over = governors.filter(({ start }) => !isOutlived(start)).map(({ start, end }) => text.slice(start, end));
  const titles = headings
    .slice(headings.at(-1)?.isGuessed && paragraph.mark && OWNED.test(own) ? -2 : -1)
    .map(({ title }) => title);
  const found = LABEL.exec(own) ?? LABEL.exec([...titles, ...over].findLast(isLabel) ?? '');
  if (!found) return;
  const { action, agenda, aside } = found.groups ?? {};
  const [, first, last] = OWNED.exec(own.replace(LABEL, '').replace(BOX, '')) ?? [];
  // A lead-in with a capital may be a subject, so only a handle is taken for a name.
  const owner = first ?? last ?? ALONE.exec(over.findLast((each) => each.startsWith('@')) ?? aside ?? '')?.[1];
  return { kind: action ? 'action' : agenda ? 'agenda' : 'decision', owner, isBare: isLabel(own) };
}
