// A message's text as paragraphs and quotations, from its HTML or else from its plain text.
import { parseHtml } from '../html/parse.ts';
import { walk } from '../html/walk.ts';
import { checkCharacters, checkCount, MAX_HTML_ELEMENTS } from '../limits.ts';
import { readMathml } from '../math/mathml.ts';
import { lengthOf, paragraph } from '../nodes.ts';
import { tidy } from '../passages.ts';
import { fromSymbolFont } from '../symbols.ts';
import type { Node, PictureFile, Quote } from '../tree.ts';

const MOST_LINES = 500_000;
const DEEPEST_QUOTE = 100;
/** Mail programs wrap lines at a width between these. */
const [NARROWEST, WIDEST] = [64, 100];
/** ">5 mg" is more than five, unless it stands among quoted lines. */
const SIGN = /^> ?[=\d\p{Sc}]/u;
const OPENER = /^([-*•–] |\(?(\d{1,2}|[a-z])[.)] |\*?\p{Lu}[\p{L}-]* ?:|[-_=]{2,})/u;

/** A break stays, unless the next word would not have fitted on its line. */
function unwrapped(lines: readonly string[]): string {
  const isWrap = (above: string, line: string) =>
    above.length <= WIDEST && above.length + 1 + line.split(' ', 1)[0].length > NARROWEST && !OPENER.test(line);
  return lines.map((line, at) => (at === 0 ? '' : isWrap(lines[at - 1], line) ? ' ' : '\n') + line).join('');
}

function fromText(text: string): Node[] {
  checkCharacters(text.length);
  const open: Quote[] = [{ type: 'quote', children: [] }];
  let lines: string[] = [];
  const end = () => {
    if (lines.length > 0) open[open.length - 1].children.push(paragraph(unwrapped(lines)));
    lines = [];
  };
  const all = text.split(/\r*\n|\r/);
  checkCount(all.length, MOST_LINES, 'lines in one message');
  for (const [at, written] of all.entries()) {
    const isSure = (line = '') => line.startsWith('>') && !SIGN.test(line);
    const isQuoted =
      isSure(written) ||
      open.length > 1 ||
      isSure(all[at + 1]) ||
      /wrote:\s*$/.test(all[at - 1] || (all[at - 2] ?? ''));
    const marks = (isQuoted && /^>(?:[> ]*>)?/.exec(written)?.[0]) || '';
    const depth = Math.min(marks.replaceAll(' ', '').length, DEEPEST_QUOTE);
    const line = tidy(written.slice(marks.length));
    if (!line || line === '--' || depth !== open.length - 1) end();
    open.length = Math.min(open.length, depth + 1);
    while (open.length <= depth) {
      const quote: Quote = { type: 'quote', children: [] };
      open[open.length - 1].children.push(quote);
      open.push(quote);
    }
    if (line) lines.push(line);
  }
  end();
  return open[0].children;
}

export function bodyOf(html: string, text: string, pictureAt: (address: string) => PictureFile | undefined): Node[] {
  if (!html) return fromText(text);
  const { nodes, origins } = walk(parseHtml(html, MAX_HTML_ELEMENTS), fromSymbolFont, readMathml);
  const gaps = [...origins.keys()].filter((node) => node.type === 'gap');
  for (const gap of gaps) gap.picture = pictureAt(origins.get(gap)?.element.attributes.src ?? '');
  // Some programs quote with ">" in HTML too, where it is only text.
  const hasMarks = nodes.some((node) => node.type === 'paragraph' && /^>.*\n>/.test(node.text));
  return lengthOf(nodes) === 0 || (hasMarks && /^>/m.test(text)) ? [...fromText(text), ...gaps] : nodes;
}
