// Takes apart a reply and the earlier messages that hang under it, which mail programs head with a line or with headers.
import { runsOf } from '@gistlens/base/grouping';
import { leavesOf, lengthOf } from '../nodes.ts';
import { tidy } from '../passages.ts';
import type { Node } from '../tree.ts';
import { CLOCK } from './dates.ts';

/** An earlier message, as a later one quotes it. */
export interface Copy {
  sender: string;
  /** As it is written. */
  date: string;
  /** The line or the headers above it. */
  heading: string;
  nodes: Node[];
}

const label = (words: string) => new RegExp(`^\\*?(?:${words}) ?[:：]\\*? ?(.*)`, 'i');
const FROM = label('From|Von|De|Van|Da|Från|Fra|Od|От|发件人|差出人');
const DATE = label(
  'Sent|Date|Gesendet|Datum|Envoyé|Enviado(?: el)?|Fecha|Verzonden|Inviato|Data|Skickat|Sendt|Dato|Wysłano|Отправлено|Дата|发送时间|送信日時',
);
const SUBJECT = label('Subject|Betreff|Objet|Asunto|Onderwerp|Oggetto|Assunto|Ämne|Emne|Temat|Тема|主题|件名');
const RECIPIENTS = label(
  'To|B?cc|Reply-To|Importance|Attachments?|An|À|Para|Aan|A|Till|Til|Do|Kopie|Кому|Копия|收件人|宛先',
);
const WROTE = / (?:wrote|writes|schrieb|a écrit|escribió|schreef|ha scritto|escreveu|skrev|napisał\S*|пишет)(?=[ :])/;
const DIVIDER = /(?:^|\s)(?:[-_=]{2,} ?[\p{L} '’]{1,40} ?[-_=]{2,}|[-_=]{10,}|Begin forwarded message:)$/u;
const LONGEST_HEADING = 300;
const LONGEST_SIGNATURE = 600;

/** "Lee, Ann [mailto:ann@example.org]" is Lee, Ann. An address stands in for a name. */
function nameIn(text: string): string {
  const name = tidy(text.replace(/[<[(][^<>[\]()]*@.*/, '').replace(/^[\s,:"'*]+|[\s,:"'*]+$/g, ''));
  return name || (/[\w.+-]+@[\w.-]+/.exec(text)?.[0] ?? '');
}

/** As in "On 3 March 2025 at 10:02, Ann Lee wrote:" and "Am 03.03.25 um 10:02 schrieb Ann Lee:". */
function attributionIn(heading: string): Omit<Copy, 'nodes'> | undefined {
  if (heading.length > LONGEST_HEADING || !heading.endsWith(':')) return undefined;
  const [verb, clock] = [WROTE.exec(heading), CLOCK.exec(heading)];
  const end = clock ? clock.index + clock[0].length : (/^.*\b\d{4}\b(?=,)/.exec(heading)?.[0].length ?? 0);
  if (!verb || end === 0) return undefined;
  const isNameFirst = /^ (?:on|am) /.test(heading.slice(verb.index + verb[0].length));
  const sender = nameIn(isNameFirst ? heading.slice(0, verb.index) : heading.slice(end).replace(WROTE, ''));
  const date = heading.slice(isNameFirst ? verb.index + verb[0].length : 0, end).replace(/^ ?(?:on|am|le|el|op) /i, '');
  return sender ? { sender, date, heading } : undefined;
}

interface Line {
  text: string;
  /** What is no paragraph counts as one empty line. */
  node: Node;
}

/** What heads an earlier message at `at`, and how many lines that takes. */
function headingAt(lines: readonly Line[], at: number): (Omit<Copy, 'nodes'> & { length: number }) | undefined {
  const [{ text, node }, next] = [lines[at], lines[at + 1]];
  if (!FROM.test(text)) {
    const own = attributionIn(text);
    const isWrapped = !own && next?.node === node && /^(On|Am|Le|El|Op|Il|Em|Den) /.test(text);
    const found = own ?? (isWrapped ? attributionIn(`${text} ${next.text}`) : undefined);
    return found && { ...found, length: own ? 1 : 2 };
  }
  const isHeader = (line?: Line) => !!line && [DATE, SUBJECT, RECIPIENTS].some((header) => header.test(line.text));
  let end = at + 1;
  // A long list of recipients runs over its line.
  while (end < at + 20 && (isHeader(lines[end]) || (/[@;]/.test(lines[end]?.text) && isHeader(lines[end + 1])))) end++;
  const block = lines.slice(at, end).map((line) => line.text);
  const [from, date, subject] = [FROM, DATE, SUBJECT].map((header) =>
    block.map((line) => header.exec(line)?.[1]).find((value) => value !== undefined),
  );
  const sender = nameIn(from?.slice(0, LONGEST_HEADING) ?? '');
  // An itinerary has a from, a to and a date as well.
  if (!sender || !date || subject === undefined) return undefined;
  return { sender, date: date.slice(0, 100), heading: block.join('\n'), length: block.length };
}

/** A short ending under "--" is an aside. */
function withSignature(nodes: Node[]): Node[] {
  const start = nodes.findLastIndex((node) => node.type === 'paragraph' && /^--(\n|$)/.test(node.text));
  const signature = start < 0 ? [] : nodes.slice(start);
  if (lengthOf(signature) > LONGEST_SIGNATURE || signature.some(({ type }) => type === 'quote')) return nodes;
  for (const leaf of leavesOf(signature)) leaf.kind = 'aside';
  return nodes;
}

const isSaid = (nodes: readonly Node[]): boolean => leavesOf(nodes).some(({ kind }) => kind !== 'aside');

/** Without the rule or the "Original Message" that stood over what came next. */
function undivided(nodes: readonly Node[]): Node[] {
  const last = nodes.at(-1);
  if (last?.type !== 'paragraph') return withSignature([...nodes]);
  const text = last.text.slice(0, -100) + last.text.slice(-100).replace(DIVIDER, '');
  return withSignature([...nodes.slice(0, -1), ...(text ? [{ ...last, text }] : [])]);
}

/** The nodes that some lines make up. A paragraph may be among them only in part. */
function nodesOf(lines: readonly Line[]): Node[] {
  return runsOf(lines, (a, b) => a.node === b.node).map((run) => {
    const [{ node }] = run;
    return node.type === 'paragraph' ? { ...node, text: run.map(({ text }) => text).join('\n') } : node;
  });
}

/** A message's own part, and the copies under it from the latest to the earliest. */
export function splitHistory(body: Node[]): { own: Node[]; copies: Copy[] } {
  const lines = withSignature(body).flatMap((node) =>
    (node.type === 'paragraph' ? node.text : '').split('\n').map((text): Line => ({ text, node })),
  );
  const lastSaid = body.findLast((node) => isSaid([node]));
  const own: Node[] = [];
  const copies: Copy[] = [];
  let from = 0;
  /** Gives the lines up to `to`, and those from `rest` on, to the message that is open. */
  function close(to: number, rest = lines.length): void {
    const part = nodesOf(lines.slice(from, to));
    const into = copies.at(-1)?.nodes ?? own;
    for (const node of [...(to < lines.length ? undivided(part) : part), ...nodesOf(lines.slice(rest))])
      into.push(node);
  }
  for (let at = 0; at < lines.length; at++) {
    const heading = headingAt(lines, at);
    const after = at + (heading?.length ?? 0);
    const next = lines[after]?.node;
    // Answers between and under quoted lines need those lines where they are, so only a last quotation is taken.
    if (next?.type === 'quote' && next === lastSaid) {
      const inner = splitHistory(next.children);
      // Some programs put the heading inside the quotation, or have one on either side.
      const hasOwn = inner.own.length > 0 || inner.copies.length === 0;
      if (!heading && hasOwn) break;
      close(at, after + 1);
      return {
        own,
        copies: [...copies, ...(heading && hasOwn ? [{ ...heading, nodes: inner.own }] : []), ...inner.copies],
      };
    }
    if (!heading || !next || next.type === 'quote') continue;
    close(at);
    copies.push({ ...heading, nodes: [] });
    [from, at] = [after, after - 1];
  }
  close(lines.length);
  return { own, copies };
}
