// Markdown, by way of HTML: CommonMark with GitHub's tables, strikes, task lists and alerts.
import MarkdownIt from 'markdown-it';
import { assemble } from '../assemble.ts';
import { decodeText } from '../decode.ts';
import { parseHtml } from '../html/parse.ts';
import { walk } from '../html/walk.ts';
import { MAX_MARKDOWN_MARKS, MAX_NESTING, tooLarge } from '../limits.ts';
import { keepFootnotes, keepMentionedTags } from '../markdown-tags.ts';
import { readMathml } from '../math/mathml.ts';
import type { Reader } from '../reader.ts';
import { fromSymbolFont } from '../symbols.ts';

const FRONT_MATTER = /^\s*---[ \t]*\r?\n(\s*[\w-]+:[\s\S]*?)\n---[ \t]*(\r?\n|$)/;

// markdown-it drops what lies deeper than `maxNesting`; a limit above ours lets the file be refused instead.
const markdown = new MarkdownIt({ html: true, breaks: true, maxNesting: 2 * MAX_NESTING })
  .use(keepMentionedTags)
  .use(keepFootnotes);

const render = (text: string): string =>
  markdown
    .render(text.replace(FRONT_MATTER, '~~~\n$1\n~~~\n'))
    .replace(/(<li>(?:\n<p>)?)\[([ xX])\](?=\s)/g, (_, tags, mark) => tags + (mark === ' ' ? '☐' : '☒'))
    // An alert is the author's own word, though it is typed as a quotation.
    .replace(/<blockquote>(\n<p>)\[!(note|tip|important|warning|caution)\]/gi, '<blockquote role="note">$1$2:')
    // 5*10*20 is a product, which emphasis would make one figure.
    .replace(/(?<=\d)<em>([^<]*)<\/em>(?=\d)/g, '*$1*');

export const read: Reader = async (bytes, pause) => {
  const text = decodeText(bytes).replaceAll('\0', '');
  const mark = /[\n\r!-/:-@[-`{-~]/g;
  for (let marks = 1; mark.test(text); marks++) {
    if (marks > MAX_MARKDOWN_MARKS) throw tooLarge(`has more than ${MAX_MARKDOWN_MARKS} lines and punctuation marks`);
  }
  const html = render(text);
  await pause();
  return assemble(walk(parseHtml(html), fromSymbolFont, readMathml).nodes);
};
