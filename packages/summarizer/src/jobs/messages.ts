// The messages of a mail thread, in the order in which they were sent, whichever way the text runs or quotes them.
import { remembered } from '../remembered.ts';
import { MAIL_HEADER } from '../text/layout/quotes.ts';
import type { Reading, Sentence } from '../text/reading.ts';
import { isFinished } from '../text/statements/statement.ts';
import type { SourceDocument } from '../types.ts';
import { spotOf } from './places.ts';

export interface Message {
  sender?: string;
  /** As the thread writes it. */
  date?: string;
  /** Its own words, less those that another message has first-hand. */
  statements: Sentence[];
}

/** Where a message begins. */
interface Opening extends Omit<Message, 'statements'> {
  start: number;
  /** How deeply it is quoted by marks. */
  depth: number;
  timeMs?: number;
  isReply?: boolean;
}

const FROM = /^([> \t]*)\**From:\** *([^\n]+)\n((?:[> \t]*\**[\w-]+:[^\n]*\n|[> ]*[ \t]+\S[^\n]*\n){0,12})/gm;
const WROTE =
  /^([> \t]*)(?:On ((?:[^\n]|\n(?![> ]*\n)){4,200}?)|([^\n>:]{2,60}?))\s(?:wrote|writes):[ \t\r]*\n+([> \t]*)/gm;
/** A copy's time may be given in another zone. */
const [DAY_MS, SAME_MS] = [86_400_000, 60_000];
const depthOf = (marks: string) => marks.split('>').length - 1;

/** A date without its year, or in figures that countries read differently, is left to the order of the text. */
function timeOf(date = ''): number | undefined {
  const isPlain =
    /\d{4}-\d\d-\d\d/.test(date) || (/\b\d{4}\b/.test(date) && /\b[A-Z][a-z]{2,8}\.? \d|\d [A-Z][a-z]{2}/.test(date));
  const timeMs = Date.parse(date.replace(/\s+at\s+|,\s(?=\d\d?:)/, ' ').replace(/\(.*\)|(?<=\d)(?:st|nd|rd|th)/g, ''));
  return isPlain && Number.isFinite(timeMs) ? timeMs : undefined;
}

const senderOf = (text = '') =>
  text
    .slice(0, 200)
    .replace(/(?<=\S.*)[<[(].*|["*]/gs, '')
    .replace(/\s+/g, ' ')
    .trim() || undefined;

const isReadAsMail = ({ parts = [] }: SourceDocument) => parts.some((part) => part.kind === 'turn' && part.time);

function openingsOf(source: SourceDocument): Opening[] {
  const { text, parts = [] } = source;
  const isMail = isReadAsMail(source);
  const given = parts.flatMap((part): Opening[] => {
    if (part.kind !== 'turn' || !isMail) return [];
    const sender = text.slice(part.label.start, part.label.end);
    return [
      {
        start: part.start,
        depth: 0,
        sender,
        date: part.time?.replace(/T(\d\d:\d\d).*?(Z?)$/, (_, clock, zone) => ` ${clock}${zone && ' UTC'}`),
        timeMs: timeOf(part.time),
      },
    ];
  });
  const quotes = parts.filter(({ kind }) => kind === 'quote');
  const nestingAt = (at: number) => quotes.filter(({ start, end }) => start <= at && at < end).length;
  const headed = [...text.matchAll(FROM)].flatMap(({ 0: all, 1: marks, 2: sender, 3: after, index }): Opening[] => {
    const headers = `${text
      .slice(Math.max(0, index - 300), index)
      .split(/\n[> \r]*\n/)
      .at(-1)}${after}`;
    const date = /^[> \t]*\**(?:Date|Sent):\** *(.+?)\r?$/m.exec(headers)?.[1];
    if (!date && !/^[> \t]*\**(?:To|Subject):/m.test(headers)) return [];
    const depth = depthOf(marks) + nestingAt(index + all.length);
    return [
      {
        start: index,
        depth,
        sender: senderOf(sender),
        date,
        timeMs: timeOf(date),
        isReply: /Subject: *Re:/i.test(headers),
      },
    ];
  });
  const attributed = [...text.matchAll(WROTE)].flatMap(
    ({ 0: all, 1: marks, 2: said = '', 3: name, 4: next, index }): Opening[] => {
      const depth = Math.max(depthOf(marks), depthOf(next)) + nestingAt(index + all.length);
      const [, date, sender] =
        /^(.*(?:\d(?: ?[AP]M)?|day)),? (\D.*)$/.exec(said.replace(/[\s>]*\n[\s>]*/g, ' ').replace(/<.*/, '')) ?? [];
      return name && depth === 0
        ? []
        : [{ start: index, depth, sender: senderOf(sender ?? name), date, timeMs: timeOf(date) }];
    },
  );
  return [...given, ...headed, ...attributed].sort((a, b) => a.start - b.start);
}

/** Oldest first. A reply stands over what it quotes, unless the dates or the subjects show a file that runs forward. */
function inOrder(openings: readonly Opening[], isSorted: boolean): Opening[] {
  const top = openings.filter(({ depth }) => depth === 0);
  const times = top.flatMap(({ timeMs }) => timeMs ?? []);
  const isRising = times.length > 1 ? times[0] < times[times.length - 1] : top[0]?.isReply === false && top[1]?.isReply;
  const runsForward = isSorted || isRising;
  return openings.toSorted((a, b) => b.depth - a.depth || (runsForward ? a.start - b.start : b.start - a.start));
}

/** Headers, and the line that introduces a quotation. */
const isFrame = ({ own, kind }: Sentence) =>
  (kind !== 'prose' && kind !== 'table') || MAIL_HEADER.test(own) || /\b(?:wrote|writes):$/.test(own);

function messagesIn(reading: Reading, document: number) {
  const source = reading.documents[document];
  const openings = openingsOf(source);
  const owned = new Map<Opening, Sentence[]>();
  const unnamed: Opening[] = [];
  /** Those that are open, from the outermost. */
  let open: Opening[] = [];
  let next = 0;
  for (const statement of openings.length > 0 ? reading.byDocument[document] : []) {
    const quotes = spotOf(reading, statement).paragraph.within.filter(({ kind }) => kind === 'quote');
    const depth = quotes.filter(({ label }) => !label).length;
    for (; openings[next]?.start <= statement.start; next++)
      open = [...open.filter((each) => each.depth < openings[next].depth), openings[next]];
    const last = open.findLast((each) => each.depth <= depth);
    unnamed[depth] ??= { start: statement.start, depth };
    const opening = last?.depth === depth ? last : unnamed[depth];
    if (!owned.has(opening)) owned.set(opening, []);
    // A bare "Cancelled." is read as a reply to the header over it.
    const isBareReply = statement.kind === 'label' && isFinished(statement.own) && owned.get(opening)?.length === 0;
    if (isBareReply || !isFrame(statement)) owned.get(opening)?.push(statement);
  }
  // One without a date is taken to follow straight on the one before it.
  const ordered = inOrder([...owned.keys()], isReadAsMail(source));
  let timeMs = (ordered.find((each) => each.timeMs)?.timeMs ?? Number.MAX_SAFE_INTEGER) - 1;
  return ordered.map((opening) => {
    timeMs = opening.timeMs ?? timeMs;
    return {
      ...opening,
      isNewest: opening === ordered.at(-1),
      isDated: !!opening.timeMs,
      timeMs,
      statements: owned.get(opening) ?? [],
    };
  });
}

/** Oldest first. A document that is no mail has none. */
export const messagesOf = remembered((reading: Reading): Message[] => {
  const all = reading.documents
    .flatMap((_, document) => messagesIn(reading, document))
    .sort((a, b) => a.timeMs - b.timeMs);
  const isQuoted = (each: Sentence, { isDated, start }: (typeof all)[number]) =>
    each.isSetAside || (!isDated && start > reading.byDocument[each.document][0].start);
  const firstHand = new Set(
    all.flatMap((message) => message.statements.flatMap((each) => (isQuoted(each, message) ? [] : each.own))),
  );
  const [quoted, sent] = [new Set<string>(), new Map<string, number>()];
  const isFirst = ({ own }: Sentence) => !firstHand.has(own) && !quoted.has(own) && !!quoted.add(own);
  return all.flatMap((message) => {
    const { sender, date, timeMs, statements } = message;
    // Each file of a thread may hold the messages before it.
    const isNew = ({ own }: Sentence) =>
      timeMs - (sent.get(`${sender} ${own}`) ?? -Infinity) > (message.isNewest ? SAME_MS : DAY_MS);
    const own = statements.filter((each) => isNew(each) && (!isQuoted(each, message) || isFirst(each)));
    for (const each of own) sent.set(`${sender} ${each.own}`, timeMs);
    return own.length > 0 ? { sender, date, statements: own } : [];
  });
});
