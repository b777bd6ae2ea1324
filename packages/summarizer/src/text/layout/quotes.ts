// Quoted mail and block quotes in plain text: lines behind ">", and the earlier messages under a reply.
import type { Span } from '../../types.ts';
import type { Found, Piece } from './found.ts';
import { DIVIDER, type Line } from './lines.ts';

const MARKS = /^(?:> ?)+/;
/** ">5 mg" and "> 5 mg" are more than five, unless they stand among quoted lines. */
const SIGN = /^> ?[=\d\p{Sc}.−-]/u;
const DEEPEST = 8;
export const MAIL_HEADER = /^\*{0,2}(?:From|Sent|Date|To|Cc|Bcc|Subject|Reply-To|Importance|Attachments):/i;
const ATTRIBUTION = /^On .{4,200}\bwrote:$/;

function marked(lines: readonly Line[], text: string, found: Found): void {
  const open: Piece[] = [];
  let isThreshold = false;
  for (const [i, line] of lines.entries()) {
    const isSure = (other?: Line) => !!other && other.text.startsWith('>') && !SIGN.test(other.text);
    const above = lines[i - 1]?.text || (lines[i - 2]?.text ?? '');
    const isAmong = open.length > 0 || above.endsWith('wrote:') || (isSure(lines[i + 1]) && !above.endsWith(':'));
    isThreshold = line.text.startsWith('>') && (isThreshold || (!isSure(line) && !isAmong));
    const isQuoted = line.text.startsWith('>') && !isThreshold;
    const count = isQuoted ? (MARKS.exec(line.text)?.[0].replaceAll(' ', '').length ?? 0) : 0;
    open.length = Math.min(open.length, count);
    while (open.length < Math.min(count, DEEPEST)) {
      open.push({ kind: 'quote', start: line.start, end: line.end });
      found.parts.push(open[open.length - 1]);
    }
    for (const quote of open) quote.end = line.end;
    if (!isQuoted) continue;
    const [marks] = /^[\s>]*>/.exec(text.slice(line.start, line.end)) ?? [''];
    found.blanks.push({ start: line.start, end: line.start + marks.length });
  }
}

/** Outlook sets a block of headers over the earlier message, and Gmail a line. Neither need mark its lines. */
function unmarked(all: readonly Line[], found: Found): void {
  const lines = all.filter(({ text }) => text);
  let open: Span | undefined;
  let hasBody = false;
  for (let i = 0; i < lines.length; i++) {
    const { text, start, end } = lines[i];
    const isDated = () => lines.slice(i, i + 4).some((line) => /\b(?:Sent|Date):/.test(line.text));
    const opensHeaders = /^\*{0,2}From:/.test(text) && (isDated() || DIVIDER.test(lines[i - 1]?.text ?? ''));
    const wrapped =
      text.endsWith('wrote:') && !ATTRIBUTION.test(text) && ATTRIBUTION.test(`${lines[i - 1]?.text} ${text}`);
    const opens = opensHeaders || ((wrapped || ATTRIBUTION.test(text)) && !lines[i + 1]?.text.startsWith('>'));
    if (!opens || (opensHeaders && !hasBody)) {
      hasBody ||= !MAIL_HEADER.test(text);
      if (open) open.end = end;
      continue;
    }
    while (opensHeaders && MAIL_HEADER.test(lines[i + 1]?.text ?? '')) i++;
    open = { start: lines[i].end, end: lines[i].end };
    found.parts.push(
      Object.assign(open, { kind: 'quote' as const, label: { start: wrapped ? lines[i - 1].start : start, end } }),
    );
  }
}

export function quotesIn(lines: readonly Line[], text: string): Found {
  const found: Found = { parts: [], blanks: [] };
  marked(lines, text, found);
  unmarked(lines, found);
  return found;
}
