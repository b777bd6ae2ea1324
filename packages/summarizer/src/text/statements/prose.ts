// The statements of one paragraph, with what governs them from within it: a label, an opening quotation, a tick.
import type { Span } from '../../types.ts';
import type { Cleaned } from '../clean.ts';
import type { Kind } from '../layout/paragraphs.ts';
import { reverses } from '../operators.ts';
import { isPunctuated, type Usage } from '../sentences.ts';
import { warnsAhead } from './lead-ins.ts';
import { passagesOf } from './passages.ts';
import { GAP, type Governor, ours, type Statement, statementOf } from './statement.ts';

interface Setting {
  /** The headings, speakers and headers over the paragraph. */
  context: readonly Governor[];
  /** Its lead-ins, if it is an item. */
  leads: readonly Governor[];
  /** They are finished by its first sentence, without which its others would seem to finish them. */
  isOpen: boolean;
  /** Nothing but a colon before it shows that it is an item, nor how far that reaches. */
  isGuessed: boolean;
  /** It has a bullet or a number. */
  isItem: boolean;
  usage: Usage;
  mayHaveDateline: boolean;
}

/** "LONDON (Reuters) -", "LONDON —" or "(CNN)", before a news report's first word. */
const DATELINE =
  /^(?:\p{Lu}[\p{L}.,' ]{1,40} ?)?\(\p{Lu}[\p{L}. ]{1,20}\)(?: ?(?:--?|[–—_]) ?|(?=\p{Lu})|(?<=^\(.*) )|^\p{Lu}{3}[\p{Lu}. ]{0,20}(?:, [\p{L}. ]{2,20})? (?:--|[–—]) /u;
const LABEL = /^[^:.!?"“]{1,50}:(?= )/;
const EMPTY_BOX = /[☐□]|\[ \]/;
const TICKED_BOX = /[☒☑✓✔]|\[[xX]\]/;
const UNTICKED = ours('[Not ticked]');
/** A label or a "the following" within a paragraph reaches this many sentences, since some texts are one paragraph. */
const REACH = 6;
/** A colon reaches through a paragraph of up to this many characters. */
const LONGEST_GUESSED = 800;
/** "6. Trademarks." before a clause's first sentence. */
const RUN_IN_HEADING =
  /^[\d.]* ?\p{Lu}[\p{L}'’-]*(?:[ ,;/]+(?:\p{Lu}[\p{L}'’-]*|of|and|or|to|the|for|on|in|&)){0,7}\.$/u;

/** "Myth: …" and "The following claims are false." govern the sentences after them. */
function governsNext(own: string): boolean {
  const label = LABEL.exec(own)?.[0];
  if (label && label.split(' ').length <= 5) return reverses(label);
  const [lead, rest] = own.split(':', 2);
  return warnsAhead(lead) || (!!rest && /\b(?:not|never)$/i.test(lead));
}

export function proseOf({ text, offsets }: Cleaned, kind: Kind, setting: Setting): Statement[] {
  const { leads, usage } = setting;
  const dateline = (setting.mayHaveDateline && kind === 'prose' && !leads.length && DATELINE.exec(text)?.[0]) || '';
  const skip = dateline.length < text.length && !reverses(dateline) ? dateline.length : 0;
  const place = ({ start, end }: Span) => ({ start: offsets[skip + start], end: offsets[skip + end - 1] + 1 });
  const body = text.slice(skip);
  const quoted = (span: Span): Governor => ({ ...place(span), text: body.slice(span.start, span.end) });
  const isUnticked = EMPTY_BOX.test(text) && !TICKED_BOX.test(text);
  const passages = passagesOf(body, usage, leads.length > 0);

  const isLong = setting.isGuessed && body.length > LONGEST_GUESSED;
  const lastLed = !isLong ? Infinity : leads.some(({ text }) => reverses(text)) ? 2 * REACH : 0;
  /** The passage that the next ones hang on, and the last that does. */
  let head = setting.isOpen || isUnticked || /^[❌✗✘]/u.test(text) ? { at: 0, until: lastLed } : undefined;
  let label: Governor | undefined;
  const statements = passages.map((passage, at) => {
    const own = body.slice(passage.start, passage.end);
    const { piece, goesOn } = passage;
    const runStart = piece ? passages[at - piece] : undefined;
    const hung =
      head &&
      at > head.at &&
      (at <= head.until || /^\(?\d{1,2}[.)] /.test(own)) &&
      !(head.until < Infinity && LABEL.test(own));
    const openers = [
      hung && head ? passages[head.at] : undefined,
      passage.opener,
      runStart && isPunctuated(body.slice(runStart.start, runStart.end + 2)) ? runStart : undefined,
    ].flatMap((opener) => (opener ? [quoted(opener), ...(opener === passages[at - 1] ? [] : [ours(GAP)])] : []));
    // "Ann: Thanks. I will pay." is Ann's, though the text around it is no transcript.
    const speaker = label && !hung && at <= REACH && /\b(?:I|[Ww]e|[Mm]y|[Oo]ur)\b/.test(own) ? [label] : [];
    const marks = [...(isUnticked ? [UNTICKED] : []), ...speaker, ...openers, ...(piece ? [ours(GAP)] : [])];
    const isHeading =
      at === 0 &&
      setting.isItem &&
      (passages.length > 1 || /^\d/.test(own)) &&
      !setting.isOpen &&
      own.length < 70 &&
      RUN_IN_HEADING.test(own);
    const context = [...setting.context, ...(at <= lastLed ? leads : []), ...marks];
    const statement = statementOf(place(passage), own, isHeading ? 'heading' : kind, context);
    if (goesOn) statement.tail = ` ${GAP}`;
    if (piece !== undefined) statement.isPiece = true;
    if (isUnticked) statement.isSetAside = true;

    const name = LABEL.exec(own)?.[0];
    if (name) label = at === 0 && name.split(' ').length <= 5 ? quoted({ start: 0, end: name.length }) : undefined;
    if (head?.until !== Infinity && (name || governsNext(own))) {
      head = governsNext(own) ? { at, until: at + REACH } : undefined;
    }
    return statement;
  });
  if (skip === 0) return statements;
  const { length } = dateline.trimEnd();
  return [
    statementOf({ start: offsets[0], end: offsets[length - 1] + 1 }, text.slice(0, length), 'caption', []),
    ...statements,
  ];
}
