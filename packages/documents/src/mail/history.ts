// Takes apart a reply and the earlier messages that hang under it, which mail programs head with a line or with headers.
import { leavesOf, lengthOf, paragraph } from '../nodes.ts';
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
  /** Its paragraph's index among the nodes, and its own in that. */
  node: number;
  index: number;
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

/** A message's own part, and the copy of the one before it, which may in turn hold others. */
export function splitHistory(body: readonly Node[]): { own: Node[]; copy?: Copy } {
  const nodes = withSignature([...body]);
  const lines = nodes.flatMap((each, node) =>
    (each.type === 'paragraph' ? each.text : '').split('\n').map((text, index) => ({ text, node, index })),
  );
  const part = (node: number, from: number, to?: number): Node[] => {
    const whole = nodes[node];
    const text = whole.type === 'paragraph' ? whole.text.split('\n').slice(from, to).join('\n') : '';
    return text ? [paragraph(text)] : [];
  };
  const undivided = (own: Node[]): Node[] => {
    const last = own.at(-1);
    if (last?.type !== 'paragraph') return withSignature(own);
    const text = last.text.slice(0, -100) + last.text.slice(-100).replace(DIVIDER, '');
    return withSignature([...own.slice(0, -1), ...(text ? [{ ...last, text }] : [])]);
  };
  const lastSaid = nodes.findLastIndex((node) => isSaid([node]));
  for (const [at, first] of lines.entries()) {
    const node = nodes[first.node];
    // Some programs put the heading inside the quotation.
    if (node.type === 'quote' && first.node === lastSaid) {
      const { own, copy } = splitHistory(node.children);
      if (copy && !isSaid(own))
        return { own: [...undivided(nodes.slice(0, first.node)), ...nodes.slice(first.node + 1)], copy };
    }
    const found = headingAt(lines, at);
    if (!found) continue;
    const last = lines[at + found.length - 1];
    const before = () => undivided([...nodes.slice(0, first.node), ...part(first.node, 0, first.index)]);
    const [rest, next] = [part(last.node, last.index + 1), nodes[last.node + 1]];
    if (rest.length > 0 || next?.type !== 'quote')
      return next || rest.length > 0
        ? { own: before(), copy: { ...found, nodes: [...rest, ...nodes.slice(last.node + 1)] } }
        : { own: nodes };
    // Answers between and under quoted lines need those lines where they are.
    if (last.node + 1 === lastSaid)
      return { own: [...before(), ...nodes.slice(last.node + 2)], copy: { ...found, nodes: next.children } };
  }
  return { own: nodes };
}
